#!lua flags=allow-oom
-- Returns the ids of entries: those whose lease has run out, and then new ones.
-- All servers go by one name, because a lease is judged by its age alone, and names would pile up.

local stream, most, lease = KEYS[1], ARGV[1], ARGV[2]
if redis.call('XLEN', stream) == 0 then return {} end
if #redis.call('XINFO', 'GROUPS', stream) == 0 then redis.call('XGROUP', 'CREATE', stream, EVENT_GROUP, 0) end

local overdue = redis.call('XAUTOCLAIM', stream, EVENT_GROUP, 'server', lease, 0, 'COUNT', most)[2]
local new = redis.call('XREADGROUP', 'GROUP', EVENT_GROUP, 'server', 'COUNT', most, 'STREAMS', stream, '>')
local taken = {}
for _, entries in ipairs({ overdue, new and new[1][2] or {} }) do
  for _, entry in ipairs(entries) do
    table.insert(taken, entry[1])
  end
end
return taken
