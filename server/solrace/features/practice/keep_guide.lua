#!lua
-- Keeps a table's guide, unless the table has closed meanwhile.

if redis.call('EXISTS', KEYS[1]) == 1 then
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
end
