#!lua
-- Keeps a profile's first run of a day. One with a score goes into the table.
local runs, table_key, climbs, profile_key = unpack(KEYS)
local profile, run, score, climb, expires, climbs_expire, most = unpack(ARGV)

if not in_good_standing(profile_key) or redis.call('HSETNX', runs, profile, run) == 0 then return end
if score ~= '' then
  redis.call('ZADD', table_key, score, profile)
  redis.call('ZREMRANGEBYRANK', table_key, most, -1)
  redis.call('HSET', climbs, profile, climb)
end
redis.call('PEXPIREAT', runs, expires)
redis.call('PEXPIREAT', table_key, expires)
redis.call('PEXPIREAT', climbs, climbs_expire)
