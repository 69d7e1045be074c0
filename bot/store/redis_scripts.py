"""The Lua that makes a change of several steps whole. A script's keys share one cluster slot.

A lifetime is in milliseconds: 0 keeps a value for good, and -1 deletes it.
"""

# The chat's lock and the token it must still hold, if any. For each other key, a lifetime and a
# value. So a replica that stood still while its lock ran out cannot undo what came after.
WRITE = """
if ARGV[1] ~= '' and redis.call('GET', KEYS[1]) ~= ARGV[1] then
  return redis.error_reply('ERR a lock was lost')
end
for i = 2, #KEYS do
  local key, lifetime, value = KEYS[i], ARGV[2 * i - 2], ARGV[2 * i - 1]
  if lifetime == '-1' then redis.call('DEL', key)
  elseif lifetime == '0' then redis.call('SET', key, value)
  else redis.call('SET', key, value, 'PX', lifetime) end
end
"""

# The two dumps give a name, a lifetime and a value for each entry.
DUMP_RECORD = """
local value, left = redis.call('GET', KEYS[1]), redis.call('PTTL', KEYS[1])
return value and {{ARGV[1], left == -1 and 0 or math.max(left, 1), value}} or {}
"""

NEXT_LETTER = """
if ARGV[3] then redis.call('ZREM', KEYS[1], ARGV[3]) end
return redis.call('ZRANGEBYLEX', KEYS[1], ARGV[1], ARGV[2], 'LIMIT', 0, 1)
"""

# Before Redis 7.4 a hash's fields cannot expire, so a sorted set beside it holds their deadlines.
_TABLE = """
local rows, deadlines = KEYS[1], KEYS[2]
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local function sweep()
  local expired = redis.call('ZRANGEBYSCORE', deadlines, 0, now)
  for _, name in ipairs(expired) do redis.call('HDEL', rows, name) end
  if #expired > 0 then redis.call('ZREMRANGEBYSCORE', deadlines, 0, now) end
end
"""

ROWS = f"""{_TABLE}
sweep()
return redis.call('HGETALL', rows)
"""

DUMP_ROWS = f"""{_TABLE}
sweep()
local found, pairs = {{}}, redis.call('HGETALL', rows)
for i = 1, #pairs, 2 do
  local deadline = redis.call('ZSCORE', deadlines, pairs[i])
  table.insert(found, {{pairs[i], deadline and deadline - now or 0, pairs[i + 1]}})
end
return found
"""

# HSET, HSETNX or HINCRBY, and then a name, a lifetime and a value for each row.
CHANGE_ROWS = f"""{_TABLE}
sweep()
for i = 2, #ARGV, 3 do
  local name, lifetime = ARGV[i], tonumber(ARGV[i + 1])
  if lifetime < 0 then
    redis.call('HDEL', rows, name)
    redis.call('ZREM', deadlines, name)
  elseif redis.call(ARGV[1], rows, name, ARGV[i + 2]) == 1 or ARGV[1] ~= 'HSETNX' then
    if lifetime == 0 then redis.call('ZREM', deadlines, name)
    else redis.call('ZADD', deadlines, now + lifetime, name) end
  end
end
-- A table that nobody asks for again goes with its last row.
local last = redis.call('ZRANGE', deadlines, -1, -1, 'WITHSCORES')[2]
local all_expire = last and redis.call('ZCARD', deadlines) == redis.call('HLEN', rows)
for _, key in ipairs(KEYS) do
  if all_expire then redis.call('PEXPIREAT', key, last) else redis.call('PERSIST', key) end
end
"""

# A token and a lifetime. Finding our own token, we have repeated a request whose answer was lost.
LOCK = """
return redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2]) and 1
  or redis.call('GET', KEYS[1]) == ARGV[1]
"""
RENEW = "return redis.call('GET', KEYS[1]) == ARGV[1] and redis.call('PEXPIRE', KEYS[1], ARGV[2])"
UNLOCK = "return redis.call('GET', KEYS[1]) == ARGV[1] and redis.call('DEL', KEYS[1])"

# A sliding window. The arguments are those of `Peers.take`, with times in seconds.
TAKE = """
local events, most, span, ticket = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
local clock = redis.call('TIME')
local now = tonumber(ARGV[4]) or clock[1] + clock[2] / 1e6
redis.call('ZREMRANGEBYSCORE', events, '-inf', now - span)
if not redis.call('ZSCORE', events, ticket) and redis.call('ZCARD', events) >= most then
  return tostring(redis.call('ZRANGE', events, 0, 0, 'WITHSCORES')[2] + span - now)
end
redis.call('ZADD', events, now, ticket)
redis.call('PEXPIRE', events, math.ceil(1000 * span))
return 0
"""
