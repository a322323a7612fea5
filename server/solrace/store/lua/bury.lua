#!lua flags=allow-oom
-- Forgets a server, unless it has shown a sign of life meanwhile.

local server, silent_since = ARGV[1], now - ARGV[2]
if (tonumber(redis.call('ZSCORE', SERVERS, server)) or 0) <= silent_since then
  for _, room in ipairs(redis.call('HKEYS', followed_key(server))) do
    unfollow(room, server)
  end
  redis.call('ZREM', SERVERS, server)
  redis.call('HDEL', OUTAGES, server)
end
