local id = ARGV[1]
local fields = redis.pcall('HGETALL', table_key(id))
if fields.err then fields = { 'state', 'not a hash' } end
local present = {}
for _, gateway in ipairs(redis.call('ZRANGE', gateways, 0, -1)) do
  present[#present + 1] = redis.call('HGET', watchers_key(gateway), id) or ''
end
return { now, fields, table.concat(present, ','), silent() and 1 or 0, redis.call('HGET', pulse, 'mended') or 0 }
