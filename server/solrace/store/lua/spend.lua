#!lua flags=allow-oom
-- Takes `cost` from an allowance that grows back. Returns 0, and takes nothing, unless at least 1 is left.
-- The key lasts until the allowance is whole again, so its expiry is all that needs to be kept.
local key, burst, ms_each, cost = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

local owed = math.max(0, redis.call('PTTL', key))
if owed + ms_each > burst * ms_each then return 0 end
if cost > 0 then redis.call('SET', key, 1, 'PX', owed + cost * ms_each) end
return 1
