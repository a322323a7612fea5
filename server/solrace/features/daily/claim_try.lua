#!lua
-- Returns the room of a profile's try: this one, unless it has one already.
local tries, profile, room, expires = KEYS[1], unpack(ARGV)

redis.call('HSETNX', tries, profile, room)
redis.call('PEXPIREAT', tries, expires)
return redis.call('HGET', tries, profile)
