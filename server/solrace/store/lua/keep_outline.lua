#!lua
-- Keeps an outline for as long as its record.

local expires = redis.call('PEXPIRETIME', KEYS[1])
if expires > 0 then redis.call('SET', KEYS[2], ARGV[1], 'PXAT', expires) end
