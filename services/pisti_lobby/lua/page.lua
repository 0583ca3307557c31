-- One page of the room: occupied tables, and empty ones in the places that are left.
local wanted, seed = tonumber(ARGV[1]), ARGV[2]
local PLACES, OCCUPIED = 12, 9
top_up_offers(seed)
local pages = math.max(1, math.ceil(redis.call('ZCARD', order) / OCCUPIED))
local page = math.min(wanted, pages - 1)
local ids, listed = redis.call('ZRANGE', order, page * OCCUPIED, (page + 1) * OCCUPIED - 1), {}
for i, id in ipairs(ids) do
  listed[i] = { redis.call('HGET', numbers, id), redis.call('HGET', tables, id) }
end
return { page, pages, listed, redis.call('ZRANGE', offers, 0, PLACES - #ids - 1, 'WITHSCORES') }
