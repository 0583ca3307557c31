-- The latest closed tables are remembered, so that a late request cannot open one again. They are counted, since
-- a step of the clock would end a short expiry at once.
local closed, REMEMBERED, WEEK = prefix .. ':closed', 1000, 604800
return write_each(5, function(id, key, token, closed_at)
  redis.call('DEL', key)
  redis.call('HSET', key, 'token', token, 'closed', closed_at)
  redis.call('EXPIRE', key, WEEK)
  if redis.call('LPUSH', closed, id) > REMEMBERED then
    local oldest = table_key(redis.call('RPOP', closed))
    if redis.pcall('HEXISTS', oldest, 'closed') == 1 then redis.call('DEL', oldest) end
  end
  redis.call('EXPIRE', closed, WEEK)
  redis.call('ZREM', due, id)
  return true
end)
