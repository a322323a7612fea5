#!lua
-- Returns the time, whether this server may have been taken for dead, the servers that seem dead now,
-- and the time of this server's last heartbeat.
-- It is a write, so it fails whenever a move would: out of memory, or on a replica.

local SERVERS, OUTAGES = unpack(KEYS)
local server, silent_since = ARGV[1], now - ARGV[2]
local last = tonumber(redis.call('ZSCORE', SERVERS, server)) or 0
redis.call('ZADD', SERVERS, now, server)
if outages > outages_of(OUTAGES, server) then redis.call('HSET', OUTAGES, server, outages) end
tell(server, nil, 'beat')
ring()
return { now, last <= silent_since and 1 or 0, redis.call('ZRANGE', SERVERS, '-inf', silent_since, 'BYSCORE'), last }
