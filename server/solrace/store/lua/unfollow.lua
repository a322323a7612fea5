#!lua flags=allow-oom
-- Stops a room's news, unless the server has signed up again with a newer ticket.

local room, server, ticket = unpack(ARGV)
if (tonumber(redis.call('HGET', followed_key(server), room)) or 0) <= tonumber(ticket) then
  unfollow(room, server)
end
