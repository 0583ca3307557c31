-- The keys of the directory.
local tables = prefix .. ':tables' -- each open table's latest summary
local numbers = prefix .. ':numbers' -- each public table's number in the room
local order = prefix .. ':order' -- public tables: those that want someone first, deserted ones last
local offers = prefix .. ':offers' -- the ids that the empty tables will have, by number
local taken = prefix .. ':taken' -- a bit for each number that a table or an offer has
local quick = prefix .. ':quick' -- tables with room for "Play now": by prospect, then by room, then by age
local codes = prefix .. ':codes' -- private tables by their short code

local function seats_key(player) return prefix .. ':seats:' .. player end
local function named_key(player) return prefix .. ':named:' .. player end -- the tables that show their name
-- For a while after a removal, "Play now" sends nobody to a table that this host sets, and that guest to no host's.
local function remover_key(player) return prefix .. ':remover:' .. player end
local function removed_key(player) return prefix .. ':removed:' .. player end
local function closed_key(id) return prefix .. ':closed:' .. id end -- the highest version that it can have had

local function index_players(id, summary)
  for _, held in ipairs(summary.occupancies) do redis.call('HSET', seats_key(held.player), id, cjson.encode(held)) end
  for _, player in ipairs(summary.named) do redis.call('SADD', named_key(player), id) end
end

local function lowest_free_number() return redis.call('BITPOS', taken, 0) + 1 end

local function mark(number, bit) redis.call('SETBIT', taken, number - 1, bit) end

-- Keep the lowest free numbers on offer. `seed` is fresh randomness, from which their ids are made.
local function top_up_offers(seed)
  local OFFERS = 12
  while true do
    local number = lowest_free_number()
    if redis.call('ZCARD', offers) >= OFFERS then
      local highest = redis.call('ZRANGE', offers, -1, -1, 'WITHSCORES')
      if tonumber(highest[2]) < number then return end
      redis.call('ZREM', offers, highest[1])
      mark(highest[2], 0)
    end
    mark(number, 1)
    redis.call('ZADD', offers, number, redis.sha1hex(seed .. number):sub(1, 16))
  end
end
