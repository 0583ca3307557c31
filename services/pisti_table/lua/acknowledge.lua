-- Newer news under the same name still has to be sent.
if (redis.call('HGET', outbox, ARGV[1]) or '') == ARGV[2] then
  redis.call('HDEL', outbox, ARGV[1])
  redis.call('ZREM', outbox_due, ARGV[1])
end
