#!lua flags=allow-oom
-- Stops a room's news, unless the server has signed up again with a newer ticket.

local key, followed = unpack(KEYS)
local room, server, ticket = unpack(ARGV)
if (tonumber(redis.call('HGET', followed, room)) or 0) <= tonumber(ticket) then
  unfollow(key, followed, room, server)
end
