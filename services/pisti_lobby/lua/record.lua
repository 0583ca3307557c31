-- Take in a table's summary, or its closing if there is none. Returns the players whose seats changed,
-- and those of its players who have another seat too.
local id, text, closed_at = ARGV[1], ARGV[2], tonumber(ARGV[3])
local stored = redis.call('HGET', tables, id)
local old, new = stored and cjson.decode(stored), text ~= '' and cjson.decode(text)
local dead = tonumber(redis.call('GET', closed_key(id)) or 0)
-- Either may be about an earlier sitting.
if new and new.version <= dead or old and closed_at > 0 and closed_at < old.version then return { {}, {} } end

local function seated_twice(summary)
  local players = {}
  for _, held in ipairs(summary and summary.occupancies or {}) do
    if redis.call('HLEN', seats_key(held.player)) > 1 then players[#players + 1] = held.player end
  end
  return players
end

for _, held in ipairs(new and new.occupancies or {}) do
  if redis.call('HDEL', promised_key(id), held.id) == 1 and old then rank_for_play_now(id, old) end
end
-- A repeated summary names them again, in case its first handler died before it could vacate their seats.
if old and new and new.version <= old.version then return { {}, seated_twice(old) } end

local before, changed = {}, {}
if old then
  for _, held in ipairs(old.occupancies) do
    before[held.player] = held
    redis.call('HDEL', seats_key(held.player), id)
  end
  for _, player in ipairs(old.named) do redis.call('SREM', named_key(player), id) end
  if old.invite ~= cjson.null and redis.call('HGET', codes, old.invite.code) == id then
    redis.call('HDEL', codes, old.invite.code)
  end
end
if new then
  for _, held in ipairs(new.occupancies) do
    local was = before[held.player]
    before[held.player] = nil
    if not was or was.left ~= held.left then changed[#changed + 1] = held.player end
  end
  for _, player in ipairs(new.removed) do
    if before[player] and new.host ~= cjson.null then
      redis.call('SET', removed_key(player), 1, 'EX', 600)
      redis.call('SET', remover_key(new.host), 1, 'EX', 600)
    end
  end
  index_players(id, new)
  redis.call('HSET', tables, id, text)
  if new.invite ~= cjson.null then redis.call('HSETNX', codes, new.invite.code, id) end
else
  redis.call('HDEL', tables, id)
  -- The latest are remembered, so that a late summary cannot list one again. They are counted, since a step of the
  -- clock would end a short expiry at once.
  local closed, REMEMBERED, WEEK = prefix .. ':closed', 16000, 604800
  redis.call('SET', closed_key(id), string.format('%d', math.max(dead, closed_at, old and old.version or 1)), 'EX', WEEK)
  if redis.call('LPUSH', closed, id) > REMEMBERED then redis.call('DEL', closed_key(redis.call('RPOP', closed))) end
  redis.call('EXPIRE', closed, WEEK)
end
for player in pairs(before) do changed[#changed + 1] = player end

local has_room, attended = false, false
for _, chair in ipairs(new and new.chairs or {}) do
  has_room = has_room or (chair.kind == 'human' and chair.player == cjson.null)
  attended = attended or (chair.player ~= cjson.null and not (chair.player.engine or chair.away or chair.held))
end
local number = redis.call('HGET', numbers, id) or redis.call('ZSCORE', offers, id)
redis.call('ZREM', offers, id)
-- A game that waits for its people, perhaps for a day, has nothing to show.
if new and new.invite == cjson.null and not new.sealed and (attended or not new.binds) then
  number = number or lowest_free_number()
  mark(number, 1)
  redis.call('HSET', numbers, id, number)
  local rank = not attended and 3 or (has_room and new.phase ~= 'choosing') and 0 or new.wants > 0 and 1 or 2
  redis.call('ZADD', order, number + rank * 1e9, id)
elseif number then
  mark(number, 0)
  redis.call('HDEL', numbers, id)
  redis.call('ZREM', order, id)
end
rank_for_play_now(id, new)
return { changed, seated_twice(new) }
