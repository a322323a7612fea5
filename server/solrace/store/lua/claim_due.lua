#!lua flags=allow-oom
-- Returns rooms whose deadline has come. They come due again soon, in case this server dies.

local DEADLINES, most, lease = KEYS[1], ARGV[1], ARGV[2]
local rooms = redis.call('ZRANGE', DEADLINES, '-inf', now, 'BYSCORE', 'LIMIT', 0, most)
for _, room in ipairs(rooms) do
  redis.call('ZADD', DEADLINES, now + lease, room)
end
return rooms
