"""Each chat's posts and stale cards, the lease on a chat, and the shared record of calls made."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from storage.change import DAY, RUN_WRITES, Argument, Change
from storage.posts import Post, Shown, Stale
from storage.scripts import Script
from storage.store import Store

LEASE_MS = 5000
WINDOW = 20
# No call is booked, and no chat put off, further ahead than these, except by a clock since set back.
_FURTHEST_SLOT_MS = 10 * 60 * 1000
_FURTHEST_HOLD_MS = 2 * DAY * 1000

_NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
"""

# Removes what was delivered, then takes or renews the chat's lease and returns what is still to send.
_TURN = f"""
local due, posts, stale, lease, hold, window = unpack(KEYS)
local chat, worker, prefix, delivered = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
{_NOW}
-- The delivered post is found by its stored bytes: a migration may have put older posts before it.
local news = delivered == '' or redis.call('LREM', posts, 1, delivered) == 1
local at = 6
for _ = 1, tonumber(ARGV[5]) do
  if redis.call('HGET', stale, ARGV[at]) == ARGV[at + 1] then redis.call('HDEL', stale, ARGV[at]) end
  at = at + 2
end
-- A receipt is sent again if this script's reply is lost. Its writes may queue posts, so they run only once.
if news then {RUN_WRITES} end
local holder = redis.call('GET', lease)
if holder and holder ~= worker and redis.call('PTTL', lease) < {_FURTHEST_SLOT_MS} then
  redis.call('ZADD', due, now + redis.call('PTTL', lease), chat)
  return {{}}
end
local head = redis.call('LINDEX', posts, 0)
local cards = redis.call('HGETALL', stale)
local held = redis.call('PTTL', hold)
if held > {_FURTHEST_HOLD_MS} then held = 0 end
if held > 0 or (not head and #cards == 0) then
  redis.call('DEL', lease)
  local later = held > 0 and tonumber(redis.call('GET', hold))
  if later then redis.call('ZADD', due, now + held + later, chat) else redis.call('ZREM', due, chat) end
  return {{}}
end
redis.call('SET', lease, worker, 'PX', {LEASE_MS})
redis.call('ZADD', due, now + {LEASE_MS}, chat)
local shown = {{}}
for n = 1, #cards, 2 do
  local game, key = string.match(cards[n], '^([^|]*)|([^|]*)|')
  shown[#shown + 1] = redis.call('HGET', prefix .. 'game:' .. game .. ':cards', chat .. ':' .. key) or ''
end
return {{now, head or '', cards, shown, redis.call('LRANGE', window, 0, -1)}}
"""

_DUE = f"""
{_NOW}
local chats = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, ARGV[1])
if #chats > 0 then return chats end
return redis.call('ZRANGEBYSCORE', KEYS[1], now + 2 * {_FURTHEST_HOLD_MS}, '+inf', 'LIMIT', 0, ARGV[1])
"""

_RESERVE = f"""
{_NOW}
local function next_free(key)
  local moment = tonumber(redis.call('GET', key) or 0)
  return moment > now + {_FURTHEST_SLOT_MS} and now or math.max(now, moment)
end
local slot = next_free(KEYS[1])
if slot - now > tonumber(ARGV[3]) then return -1 end
if tonumber(ARGV[4]) > 0 then
  -- Each call puts the person further in debt, which time pays off.
  local debt = next_free(KEYS[3]) - now + tonumber(ARGV[4])
  if debt > tonumber(ARGV[4]) * tonumber(ARGV[5]) then return -1 end
  redis.call('SET', KEYS[3], now + debt, 'PX', debt)
end
redis.call('SET', KEYS[1], slot + tonumber(ARGV[2]), 'PX', slot - now + 1000)
redis.call('LPUSH', KEYS[2], string.format('%.0f:%s', slot, ARGV[1]))
redis.call('LTRIM', KEYS[2], 0, {WINDOW - 1})
redis.call('PEXPIRE', KEYS[2], slot - now + 65000)
return slot - now
"""

_LOAD = f"""
{_NOW}
return {{now, redis.call('LRANGE', KEYS[1], 0, -1), redis.call('LRANGE', KEYS[2], -ARGV[1], -1)}}
"""

_RENEW = """
for _, lease in ipairs(KEYS) do
  if redis.call('GET', lease) == ARGV[1] then redis.call('PEXPIRE', lease, ARGV[2]) end
end
"""

_COUNT_REFUSAL = f"""
if redis.call('HGET', KEYS[1], 'call') ~= ARGV[1] then
  redis.call('HSET', KEYS[1], 'call', ARGV[1], 'since', ARGV[2], 'tries', 0)
end
redis.call('EXPIRE', KEYS[1], {DAY})
return {{redis.call('HINCRBY', KEYS[1], 'tries', 1), redis.call('HGET', KEYS[1], 'since')}}
"""

_MOVE = """
while redis.call('LMOVE', KEYS[1], KEYS[2], 'RIGHT', 'LEFT') do end
redis.call('DEL', KEYS[3])
redis.call('ZADD', KEYS[4], 0, ARGV[1])
"""

_posts = msgspec.json.Decoder(Post)


class _Dated(Struct):
    """Only a post's time, so that posts written by a newer release can be read too."""

    at: int


class Call(Struct, frozen=True):
    """A call made to a chat: when, by Redis's clock in milliseconds, and for whom."""

    at: int
    by: int


class Due(Struct, frozen=True):
    """A card to redraw, the game revision that outdated it, and the message that shows it, if any."""

    stale: Stale
    rev: int
    shown: Shown | None


class Backlog(Struct, frozen=True):
    now: int
    head: bytes
    cards: list[Due]
    # Newest first.
    calls: list[Call]

    def post(self) -> Post | None:
        return _posts.decode(self.head) if self.head else None


class Receipt(Struct):
    """The post and cards delivered since the last turn, and the writes (`notes`) that record the result."""

    notes: Change
    head: bytes = b""
    cards: list[Due] = []


class Share(Struct, frozen=True):
    """One person's calls in all chats: `burst` at once, and then one in every `spacing_ms`."""

    spacing_ms: int
    burst: int


def _calls(entries: Iterable[bytes], now: int) -> list[Call]:
    calls = (Call(*map(int, entry.split(b":"))) for entry in entries)
    return [call for call in calls if call.at <= now + _FURTHEST_SLOT_MS]


class Outbox:
    def __init__(self, store: Store, worker: str) -> None:
        self._redis, self._keys, self._worker = store.redis, store.keys, worker
        self._turn = Script(store.redis, _TURN)
        self._due = Script(store.redis, _DUE)
        self._reserve = Script(store.redis, _RESERVE)
        self._load = Script(store.redis, _LOAD)
        self._renew = Script(store.redis, _RENEW)
        self._move = Script(store.redis, _MOVE)
        self._count_refusal = Script(store.redis, _COUNT_REFUSAL)

    async def due(self, most: int) -> list[int]:
        return [int(chat) for chat in await self._due([self._keys.due], [most])]

    async def turn(self, chat: int, receipt: Receipt) -> Backlog | None:
        """Record a delivery and give what is left. None if the chat is empty, on hold or leased elsewhere."""
        keys = self._keys
        arguments: list[Argument] = [chat, self._worker, keys.prefix, receipt.head, len(receipt.cards)]
        for card in receipt.cards:
            arguments += [card.stale.field, card.rev]
        answer = await self._turn.even_if_full(
            [
                keys.due,
                keys.posts(chat),
                keys.stale(chat),
                keys.lease(chat),
                keys.hold(chat),
                keys.window(chat),
            ],
            arguments + receipt.notes.packed(),
        )
        if not answer:
            return None
        now, head, stale, shown, calls = answer
        cards = [
            Due(Stale.parse(field), int(rev), Shown.parse(message))
            for field, rev, message in zip(stale[::2], stale[1::2], shown, strict=True)
        ]
        return Backlog(now, head, cards, _calls(calls, now))

    async def reserve(
        self, chat: int, by: int, spacing_ms: int, patience_ms: int, share: Share | None = None
    ) -> int | None:
        """Book the bot's next free slot, and give the milliseconds until it.

        None if it is too far off, or `by` has had their share.
        """
        keys, own = self._keys, share if share and by else Share(0, 0)
        wait = await self._reserve.even_if_full(
            [keys.next_slot, keys.window(chat), keys.share(by)],
            [by, spacing_ms, patience_ms, own.spacing_ms, own.burst],
        )
        return None if wait < 0 else int(wait)

    async def count_refusal(self, chat: int, call: str, now: int) -> tuple[int, int]:
        """How often Telegram has refused this call in a row, and when it first did."""
        tries, since = await self._count_refusal.even_if_full([self._keys.setback(chat)], [call, now])
        return tries, int(since)

    async def load(self, chat: int) -> tuple[int, list[Call], list[Post]]:
        """Redis's time, the chat's latest calls, and the newest of the posts that wait."""
        now, calls, posts = await self._load([self._keys.window(chat), self._keys.posts(chat)], [5 * WINDOW])
        return now, _calls(calls, now), [_posts.decode(post) for post in posts]

    async def renew(self, chats: Iterable[int], life_ms: int = LEASE_MS) -> None:
        await self._renew([self._keys.lease(chat) for chat in chats], [self._worker, life_ms])

    async def release(self, chats: list[int]) -> None:
        await self.renew(chats, 0)
        await self._redis.zadd(self._keys.due, dict.fromkeys(chats, 0), xx=True)

    async def hold(self, chat: int, seconds: float, *, retry: bool = True, later: float = 0) -> None:
        """Send nothing to the chat for `seconds`.

        After that, the next commit resumes it. With `retry` it also resumes by itself, `later` seconds on.
        """
        value = int(later * 1000) if retry else "park"
        await self._redis.set(self._keys.hold(chat), value, px=max(1, int(seconds * 1000)))

    async def move(self, chat: int, to: int) -> None:
        """Put a migrated group's posts ahead of the supergroup's own."""
        keys = self._keys
        await self._move([keys.posts(chat), keys.posts(to), keys.stale(chat), keys.due], [to])

    async def is_behind(self, chat: int) -> bool:
        """Whether a message may have reached the chat without its id being stored yet."""
        return bool(await self._redis.exists(self._keys.lease(chat), self._keys.posts(chat)))

    async def depth(self, most: int = 1000) -> tuple[int, int | None]:
        """How much waits in the first `most` chats that have work, and when the oldest post was made."""
        chats = [int(chat) for chat in await self._redis.zrange(self._keys.due, 0, most - 1)]
        pipeline = self._redis.pipeline(transaction=False)
        for chat in chats:
            pipeline.llen(self._keys.posts(chat)).hlen(self._keys.stale(chat)).lindex(
                self._keys.posts(chat), 0
            )
        found = await pipeline.execute()
        made = [msgspec.json.decode(head, type=_Dated).at for head in found[2::3] if head]
        return sum(found[0::3]) + sum(found[1::3]), min(made, default=None)
