-- Store tables with their deadlines and their letters. An empty `state` is an unchanged one.
return write_each(9, function(id, key, token, state, progress, version, deadline, prepared)
  -- A worker that was frozen would start the next clock in the past.
  if prepared ~= '' and math.abs(now - prepared) > GAP_MS then return false end

  if state ~= '' and redis.call('HSET', key, 'state', state) == 1 then
    -- The table opens, perhaps not for the first time.
    redis.call('HDEL', key, 'closed')
    redis.call('PERSIST', key)
    -- Pulses skip a partition without tables, and that was no outage.
    if redis.call('EXISTS', due) == 0 then redis.call('HSET', pulse, 'last', now) end
  end
  redis.call('HSET', key, 'token', token, 'progress', progress, 'version', version)
  redis.call('ZADD', due, deadline, id)
  return true
end)
