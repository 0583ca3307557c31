-- Deals, games and reviews, kept until they are too old or too many. ARGV starts with those two limits.
local items, ages, size = prefix .. ':items', prefix .. ':ages', prefix .. ':bytes'
local oldest_kept, budget = now - ARGV[1], tonumber(ARGV[2])

-- What Redis spends on an item besides its text.
local OVERHEAD = 250

local function trim()
  for _ = 1, 1000 do
    local oldest = redis.call('ZRANGE', ages, 0, 0, 'WITHSCORES')
    if not oldest[1] then return end
    if tonumber(oldest[2]) >= oldest_kept and tonumber(redis.call('GET', size)) <= budget then return end
    redis.call('DECRBY', size, redis.call('HSTRLEN', items, oldest[1]) + OVERHEAD)
    redis.call('HDEL', items, oldest[1])
    redis.call('ZREM', ages, oldest[1])
  end
end

local function put(name, at, text)
  if redis.call('HSETNX', items, name, text) == 1 then
    redis.call('ZADD', ages, at, name)
    redis.call('INCRBY', size, #text + OVERHEAD)
  end
  trim()
end

local function get(...)
  trim()
  return select('#', ...) > 0 and redis.call('HMGET', items, ...) or {}
end
