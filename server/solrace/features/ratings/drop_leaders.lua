#!lua flags=allow-oom
-- Takes off a leaderboard those of these profiles that have gone or are banned, and keeps it for the rest.

local leaders, kept = KEYS[1], ARGV[1]
for at = 2, #KEYS do
  if not in_good_standing(KEYS[at]) then redis.call('ZREM', leaders, ARGV[at]) end
end
if redis.call('PTTL', leaders) < kept - 86400000 then redis.call('PEXPIRE', leaders, kept) end
