-- Take in a table's news, or its closing if there is none. Returns the players whose seats changed,
-- and those of its players who have another seat too.
local id, text = ARGV[1], ARGV[2]
if redis.call('EXISTS', closed_key(id)) == 1 then return { {}, {} } end
local stored = redis.call('HGET', tables, id)
local old, new = stored and cjson.decode(stored), text ~= '' and cjson.decode(text)

local function seated_twice(news)
  local players = {}
  for _, tenancy in ipairs(news and news.tenancies or {}) do
    if redis.call('HLEN', seats_key(tenancy.player)) > 1 then players[#players + 1] = tenancy.player end
  end
  return players
end

-- Repeated news names them again, in case its first handler died before it could vacate their seats.
if old and new and new.version <= old.version then return { {}, seated_twice(old) } end

local before, changed = {}, {}
if old then
  for _, tenancy in ipairs(old.tenancies) do
    before[tenancy.player] = tenancy
    redis.call('HDEL', seats_key(tenancy.player), id)
  end
  if old.invite ~= cjson.null and redis.call('HGET', codes, old.invite.code) == id then
    redis.call('HDEL', codes, old.invite.code)
  end
end
if new then
  for _, tenancy in ipairs(new.tenancies) do
    local was = before[tenancy.player]
    before[tenancy.player] = nil
    if not was or was.left ~= tenancy.left then changed[#changed + 1] = tenancy.player end
    redis.call('HSET', seats_key(tenancy.player), id, cjson.encode(tenancy))
  end
  redis.call('HSET', tables, id, text)
  if new.invite ~= cjson.null then redis.call('HSETNX', codes, new.invite.code, id) end
else
  redis.call('HDEL', tables, id)
  -- Remembered for a while, so that late news cannot list the table again.
  redis.call('SET', closed_key(id), 1, 'EX', 600)
end
for player in pairs(before) do changed[#changed + 1] = player end

local number = redis.call('HGET', numbers, id) or redis.call('ZSCORE', offers, id)
redis.call('ZREM', offers, id)
if new and new.invite == cjson.null then
  number = number or lowest_free_number()
  mark(number, 1)
  local has_room = false
  for _, chair in ipairs(new.chairs) do
    has_room = has_room or (chair.kind == 'human' and chair.player == cjson.null)
  end
  redis.call('HSET', numbers, id, number)
  redis.call('ZADD', order, number + (has_room and 0 or 1e9), id)
elseif number then
  mark(number, 0)
  redis.call('HDEL', numbers, id)
  redis.call('ZREM', order, id)
end
if new and new.wants > 0 then
  redis.call('ZADD', quick, string.format('%d', new.wants * 1e13 + new.opened), id)
else
  redis.call('ZREM', quick, id)
end
return { changed, seated_twice(new) }
