-- A chair is promised to a ticket until its table has answered, so a crowd is seated side by side.
local function promised_key(id) return prefix .. ':promised:' .. id end
local DROP_IN, RESULT, PROSPECT, ROOM, PROMISE_MS = 1, 2, 1e14, 1e13, 10000

local function promises(id)
  local fields, count = redis.call('HGETALL', promised_key(id)), 0
  for i = 1, #fields, 2 do
    if math.abs(now - fields[i + 1]) < PROMISE_MS then count = count + 1 end
  end
  return count
end

-- Without a summary, it is a table that Play now has yet to open.
local function rank_for_play_now(id, summary)
  local t = summary or { wants = 4, prospect = DROP_IN, opened = now }
  local room = t.wants - promises(id)
  local barred_by = summary and remover_key(tostring(t.host)) or closed_key(id)
  if room > 0 and (t.drop_in or redis.call('EXISTS', barred_by) == 0) then
    redis.call('ZADD', quick, string.format('%d', t.prospect * PROSPECT + room * ROOM + t.opened), id)
  else
    redis.call('ZREM', quick, id)
  end
end
