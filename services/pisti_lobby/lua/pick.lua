-- Choose one table for a party of "Play now", and promise it the chairs. Returns its id and whether it has yet to
-- be opened. Every copy of one request is sent to the same table, or to none.
local party, seed = cjson.decode(ARGV[1]), ARGV[2]
local tickets, avoided, NONE = party.tickets, {}, '-'
local function choice_key(ticket) return prefix .. ':choice:' .. ticket end
local function heading_key(player) return prefix .. ':heading:' .. player end -- the table promised to them

local function rank_again(id)
  local stored = redis.call('HGET', tables, id)
  rank_for_play_now(id, stored and cjson.decode(stored))
end

for _, id in ipairs(party.avoid) do
  avoided[id] = true
  if redis.call('HDEL', promised_key(id), unpack(tickets)) > 0 then rank_again(id) end
end

local count = #party.avoid
for _, player in ipairs(party.apart) do
  local theirs = redis.call('HKEYS', seats_key(player))
  theirs[#theirs + 1] = redis.call('GET', heading_key(player)) or nil
  for _, id in ipairs(theirs) do avoided[id], count = true, count + 1 end
end

local function first_of(ids)
  for _, id in ipairs(ids) do
    if not avoided[id] then return id end
  end
end

local function open_table()
  local lowest, highest = '-inf', '+inf'
  local moved = party.moved_from ~= cjson.null
  if moved or redis.call('EXISTS', removed_key(party.players[1])) == 1 then
    lowest = string.format('%d', DROP_IN * PROSPECT + #tickets * ROOM)
    highest = string.format('(%d', ((moved and DROP_IN or RESULT) + 1) * PROSPECT)
  end
  return first_of(redis.call('ZRANGEBYSCORE', quick, lowest, highest, 'LIMIT', 0, count + 1))
end

local function new_table()
  top_up_offers(seed)
  for _, id in ipairs(redis.call('ZRANGE', offers, 0, -1)) do
    if not avoided[id] and promises(id) == 0 then return id end
  end
  return seed:sub(1, 16)
end

-- A party may have grown since some of it were sent on their way. The rest follow, or their table would deal them in.
local function earlier_choice()
  local choice
  for _, ticket in ipairs(tickets) do
    local id = redis.call('GET', choice_key(ticket))
    if id and not avoided[id] and (not choice or choice == NONE) then choice = id end
  end
  return choice
end

local id = earlier_choice()
if not id and party.merging then
  -- Of two tables that could join each other, the first to ask moves.
  id = promises(party.moved_from) == 0 and open_table() or NONE
  if id ~= NONE then redis.call('ZREM', quick, party.moved_from) end
end
id = id or open_table() or new_table()
for _, ticket in ipairs(tickets) do redis.call('SET', choice_key(ticket), id, 'EX', 60) end
if id == NONE then return false end

for _, ticket in ipairs(tickets) do redis.call('HSET', promised_key(id), ticket, now) end
redis.call('PEXPIRE', promised_key(id), PROMISE_MS)
for _, player in ipairs(party.players) do redis.call('SET', heading_key(player), id, 'PX', PROMISE_MS) end
rank_again(id)
return { id, 1 - redis.call('HEXISTS', tables, id) }
