-- Compare and set a table, with its deadline and its news. An empty state closes it; the token `*` matches any.
local id, expected, token, state, version, deadline, prepared = unpack(ARGV, 1, 7)
local key = table_key(id)
if expected ~= '*' and (redis.pcall('HGET', key, 'token') or '') ~= expected then return 0 end
-- A worker that was frozen would start the next clock in the past.
if prepared ~= '' and now - prepared > GAP_MS then return 0 end

if state == '' then
  redis.call('DEL', key)
  -- Remembered for a while, so that a late request cannot open the table again.
  redis.call('HSET', key, 'token', token, 'closed', 1)
  redis.call('EXPIRE', key, 600)
  redis.call('ZREM', due, id)
else
  -- Pulses skip a partition without tables, and that was no outage.
  if expected == '' and redis.call('EXISTS', due) == 0 then redis.call('HSET', pulse, 'last', now) end
  redis.call('HSET', key, 'token', token, 'state', state, 'version', version)
  redis.call('ZADD', due, deadline, id)
end
for i = 8, #ARGV, 2 do
  redis.call('HSET', outbox, ARGV[i], ARGV[i + 1])
  redis.call('ZADD', outbox_due, now + 1500, ARGV[i])
end
return now
