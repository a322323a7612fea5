#!lua
-- Adds a table to those of an address. If that makes too many, returns the one that would close first.

local tables, deadlines = KEYS[1], KEYS[2]
local room, most, lifetime = ARGV[1], tonumber(ARGV[2]), ARGV[3]
local first, first_due
if redis.call('SCARD', tables) >= most then
  for _, other in ipairs(redis.call('SMEMBERS', tables)) do
    local due = tonumber(redis.call('ZSCORE', deadlines, other))
    if not due then
      redis.call('SREM', tables, other)
    elseif not first or due < first_due then
      first, first_due = other, due
    end
  end
end
redis.call('SADD', tables, room)
redis.call('PEXPIRE', tables, lifetime)
if redis.call('SCARD', tables) <= most then return false end
redis.call('SREM', tables, first)
return first
