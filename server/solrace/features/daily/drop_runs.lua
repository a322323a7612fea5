#!lua flags=allow-oom
-- Takes a profile out of some days. KEYS has each day's runs, table and climbs.
-- A `mark` is left in place of its run, so that the result cannot come in afterwards.
local profile, mark, expires = unpack(ARGV)

for at = 1, #KEYS, 3 do
  redis.call('HDEL', KEYS[at], profile)
  redis.call('ZREM', KEYS[at + 1], profile)
  redis.call('HDEL', KEYS[at + 2], profile)
  if mark ~= '' then
    redis.call('HSET', KEYS[at], profile, mark)
    redis.call('PEXPIREAT', KEYS[at], expires)
  end
end
