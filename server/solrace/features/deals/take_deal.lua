#!lua
-- Takes a deal from the stock. An address that has had its allowance may not touch the reserve.

local stock, taken = KEYS[1], KEYS[2]
local reserve, allowance, window = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
local left = redis.call('LLEN', stock)
if left == 0 then return false end
if left <= reserve then
  if (tonumber(redis.call('GET', taken)) or 0) >= allowance then return false end
  redis.call('INCR', taken)
  redis.call('PEXPIRE', taken, window, 'NX')
end
return redis.call('LPOP', stock)
