-- Claim, for a short lease, the deadlines that are near and the news that is unacknowledged.
local horizon = now + ARGV[1]
local LEASE_MS, MOST = 1500, 500
local deadlines, news = {}, {}

-- The other arguments are the names and bodies of delivered news. Newer news of one name has yet to be sent.
for i = 2, #ARGV, 2 do
  if (redis.call('HGET', outbox, ARGV[i]) or '') == ARGV[i + 1] then
    redis.call('HDEL', outbox, ARGV[i])
    redis.call('ZREM', outbox_due, ARGV[i])
  end
end

if not silent() then
  deadlines = redis.call('ZRANGEBYSCORE', due, '-inf', horizon, 'WITHSCORES', 'LIMIT', 0, MOST)
  for i = 1, #deadlines, 2 do
    -- Past the horizon, or the next sweep would take the lease for a deadline.
    redis.call('ZADD', due, horizon + LEASE_MS, deadlines[i])
  end
end
for _, name in ipairs(redis.call('ZRANGEBYSCORE', outbox_due, '-inf', now, 'LIMIT', 0, MOST)) do
  redis.call('ZADD', outbox_due, now + LEASE_MS, name)
  news[#news + 1] = { name, redis.call('HGET', outbox, name) or '' }
end
return { now, redis.call('ZCARD', due), redis.call('ZCARD', outbox_due), deadlines, news }
