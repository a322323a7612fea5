#!lua flags=allow-oom
-- Removes an entry that needs nothing more.

local stream, steps, entry = KEYS[1], KEYS[2], ARGV[1]
redis.call('XACK', stream, EVENT_GROUP, entry)
redis.call('XDEL', stream, entry)
redis.call('DEL', steps)
