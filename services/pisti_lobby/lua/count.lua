-- Add a game to a player's totals, once however often it is reported.
local game, at, since, opposition, won, pistis, keep_ms = unpack(ARGV)
local profile, games = prefix .. ':profile', prefix .. ':games'
if tonumber(since) <= tonumber(redis.call('HGET', profile, 'forgotten') or 0) then return end
if redis.call('ZADD', games, 'NX', at, game) == 0 then return end

redis.call('ZREMRANGEBYRANK', games, 0, -101)
redis.call('PEXPIRE', games, keep_ms)
redis.call('HINCRBY', profile, 'games:' .. opposition, 1)
redis.call('HINCRBY', profile, 'wins:' .. opposition, won)
redis.call('HINCRBY', profile, 'pistis:' .. opposition, pistis)
redis.call('HSET', profile, 'format', 1)
redis.call('PERSIST', profile)
