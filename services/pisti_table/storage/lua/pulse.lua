-- Record a gateway's pulse, wake the tables that it tells something new, and return the tables' versions.
local gateway, number, reported = ARGV[1], tonumber(ARGV[2]), cjson.decode(ARGV[3])

-- The new token fails any write that was prepared without this news.
local function wake(id, ...)
  if not redis.call('ZSCORE', due, id) then return end
  redis.call('ZADD', due, 0, id)
  redis.pcall('HSET', table_key(id), 'token', gateway .. number, ...)
end

local function watchers_of(someone)
  local fields, watchers = redis.call('HGETALL', watchers_key(someone)), {}
  for i = 1, #fields, 2 do watchers[fields[i]] = fields[i + 1] end
  watchers.number = nil
  return watchers
end

local function drop(lost)
  -- If it has not been heard since a silence, its players' clocks were already restarted for that.
  local made_up_for = tonumber(redis.call('ZSCORE', gateways, lost)) < tonumber(redis.call('HGET', pulse, 'mended') or 0)
  for id, players in pairs(watchers_of(lost)) do
    for player in players:gmatch('%x+') do
      if made_up_for then wake(id) else wake(id, 'cut:' .. player, now) end
    end
  end
  -- It may also hold players who came after its last pulse. Their tables read this before any deadline fires.
  if not made_up_for then redis.call('HSET', pulse, 'lost', now) end
  redis.call('DEL', watchers_key(lost))
  redis.call('ZREM', gateways, lost)
end

local function record()
  local latest = tonumber(redis.call('HGET', watchers_key(gateway), 'number') or 0)
  if number <= latest then return end
  if silent() then
    redis.call('HSET', pulse, 'mended', now)
    for _, id in ipairs(redis.call('ZRANGE', due, 0, -1)) do wake(id) end
    for _, other in ipairs(redis.call('ZRANGE', gateways, 0, -1)) do redis.call('ZADD', gateways, now - 1, other) end
  end
  for _, lost in ipairs(redis.call('ZRANGEBYSCORE', gateways, '-inf', now - GAP_MS)) do drop(lost) end
  redis.call('HSET', pulse, 'last', now)
  redis.call('ZADD', gateways, now, gateway)

  local key, known = watchers_key(gateway), watchers_of(gateway)
  redis.call('HSET', key, 'number', number)
  for id, players in pairs(reported) do
    if players ~= '' and known[id] ~= players then
      redis.call('HSET', key, id, players)
      wake(id)
    end
  end
  for id in pairs(known) do
    if (reported[id] or '') == '' then
      redis.call('HDEL', key, id)
      wake(id)
    end
  end
end

if redis.call('EXISTS', due) == 1 then
  record()
elseif redis.call('EXISTS', pulse) == 1 then
  for _, other in ipairs(redis.call('ZRANGE', gateways, 0, -1)) do drop(other) end
  redis.call('DEL', pulse)
end

local versions = {}
for id in pairs(reported) do
  versions[id] = tonumber(redis.pcall('HGET', table_key(id), 'version')) or 0
end
return cjson.encode(versions)
