#!lua flags=allow-oom
-- Closes a room, unless it has changed since it was read.

local room, server, version, code_key = unpack(ARGV)
local key = room_key(room, 'room')
local stored_version, followers = unpack(redis.call('HMGET', key, 'version', 'followers'))
if stored_version == version or version == '' then
  redis.call('DEL', key, room_key(room, 'log'), room_key(room, 'scripts'), code_key)
  redis.call('ZREM', DEADLINES, room)
  redis.call('ZREM', LIVE, room)
  tell(followers, server, 'room ' .. room)
  ring()
end
