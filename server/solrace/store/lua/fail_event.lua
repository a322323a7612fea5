#!lua
-- Counts a delivery that failed by the entry's own fault. Returns how many have.

local stream, steps, entry = KEYS[1], KEYS[2], ARGV[1]
if #redis.call('XRANGE', stream, entry, entry) == 0 then return 0 end
local failures = redis.call('HINCRBY', steps, 'failures', 1)
redis.call('PEXPIRE', steps, EVENTS_KEPT_MS)
return failures
