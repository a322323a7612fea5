#!lua flags=no-writes
-- Returns each profile's name, or nil for one that has gone or is banned.

local names = {}
for index, profile in ipairs(KEYS) do
  local name, banned = unpack(redis.call('HMGET', profile, 'name', 'banned'))
  names[index] = not banned and name
end
return names
