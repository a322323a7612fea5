#!lua
-- Bans a profile and tells the features, or lifts its ban. Returns 1 if there is such a profile.

local stream, profile, banned, event = KEYS[1], KEYS[2], ARGV[1], ARGV[2]
if redis.call('EXISTS', profile) == 0 then return 0 end
redis.call('HINCRBY', profile, 'version', 1)
if banned == '1' then
  redis.call('HSET', profile, 'banned', now)
  announce(stream, event)
else
  redis.call('HDEL', profile, 'banned')
end
return 1
