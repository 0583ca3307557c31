-- Runs `write` for each of several tables whose token is as expected, for which `*` matches any. Each has `width`
-- arguments: its id, the expected token, the new one, those of `write`, and how many letters follow.
local function write_each(width, write)
  local outcomes, at = {}, 1
  while at <= #ARGV do
    local id, expected, letters_at = ARGV[at], ARGV[at + 1], at + width
    local key, after = table_key(id), letters_at + 3 * ARGV[letters_at - 1]
    local current = expected == '*' or (redis.pcall('HGET', key, 'token') or '') == expected
    local written = current and write(id, key, unpack(ARGV, at + 2, letters_at - 2))
    if written then
      if not latest then note_time() end
      -- A letter is its addressee, name and body.
      for i = letters_at, after - 1, 3 do
        local letters, letters_due = outbox(ARGV[i])
        redis.call('HSET', letters, ARGV[i + 1], ARGV[i + 2])
        redis.call('ZADD', letters_due, now + 1500, ARGV[i + 1])
      end
    end
    outcomes[#outcomes + 1], at = written and 1 or 0, after
  end
  return outcomes
end
