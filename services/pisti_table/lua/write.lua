-- The start of every write: compare the table's token, for which `*` matches any.
local id, expected, token = ARGV[1], ARGV[2], ARGV[3]
local key = table_key(id)
if expected ~= '*' and (redis.pcall('HGET', key, 'token') or '') ~= expected then return 0 end

-- The arguments from `first` on are the names and bodies of news for the lobby.
local function post_news(first)
  for i = first, #ARGV, 2 do
    redis.call('HSET', outbox, ARGV[i], ARGV[i + 1])
    redis.call('ZADD', outbox_due, now + 1500, ARGV[i])
  end
end
