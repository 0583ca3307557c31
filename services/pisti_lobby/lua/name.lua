-- Note the name under which a player finished a deal, unless they have since deleted it.
local name, since, keep_ms = unpack(ARGV)
local profile = prefix .. ':profile'
if tonumber(since) <= tonumber(redis.call('HGET', profile, 'forgotten') or 0) then return end

-- A profile without totals lasts only as long as the deals that it names.
local lasting = redis.call('PTTL', profile) == -1
redis.call('HSET', profile, 'format', 1)
redis.call('HSETNX', profile, 'name', name)
if not lasting then redis.call('PEXPIRE', profile, keep_ms) end
