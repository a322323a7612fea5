#!lua flags=allow-oom
-- Forgets a profile's link code, and all of its keys but this one.

local profile, own = KEYS[1], 'key:' .. ARGV[1]
if redis.call('HEXISTS', profile, own) == 0 then return end
for _, field in ipairs(redis.call('HKEYS', profile)) do
  if field == 'link' or (string.sub(field, 1, 4) == 'key:' and field ~= own) then
    redis.call('HDEL', profile, field)
  end
end
redis.call('HSET', profile, 'keys', 1)
