"""Reading games and people, and the one atomic commit."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from redis.asyncio import Redis

from rules.journal import Move
from rules.pack import Pack
from rules.table import Game
from storage.change import DAY, RUN_WRITES, Change
from storage.keys import Keys
from storage.posts import Shown
from storage.records import FORMAT, Live, Person, Record, Sent, check_format
from storage.scripts import Script

T = TypeVar("T")

SEEN_LIFE = 2 * DAY

# Redis does not roll back a failed script, so every check comes before any write. A full server refuses
# only a script's first write, and only if it takes memory; so a SET goes first, to write all or nothing.
_COMMIT = f"""
if ARGV[1] ~= '' and redis.call('EXISTS', ARGV[1]) == 1 then return 'seen' end
local at = 3
for _ = 1, tonumber(ARGV[2]) do
  if (redis.call('HGET', ARGV[at], ARGV[at + 1]) or '') ~= ARGV[at + 2] then return 'conflict' end
  at = at + 3
end
if ARGV[1] ~= '' then redis.call('SET', ARGV[1], 1, 'EX', {SEEN_LIFE})
else redis.call('SET', KEYS[1], {FORMAT}, 'NX') end
{RUN_WRITES}
return 'done'
"""

_LOAD = """
local found = redis.call('HMGET', KEYS[1], 'format', 'rev', 'stamp', 'live')
local snapshot = found[3] and found[3] ~= ARGV[1] and redis.call('HGET', KEYS[1], 'snapshot')
return {found[1] or '', found[2] or '', found[3] or '', found[4] or '', snapshot or '',
        redis.call('HGET', KEYS[2], 'data') or '', redis.call('HGET', KEYS[3], 'lost') or '0'}
"""

_DROP_PACK = """
redis.call('SREM', KEYS[2], ARGV[1])
if redis.call('EXISTS', KEYS[2]) == 0 then redis.call('DEL', KEYS[1]) end
"""

_games = msgspec.json.Decoder(Game)
_lives = msgspec.json.Decoder(Live)
_moves = msgspec.json.Decoder(Move)
_people = msgspec.json.Decoder(Person)


class Conflict(Exception):
    """Someone else committed first; decide again."""


class AlreadySeen(Exception):
    """This update has been committed before."""


class Glance(Struct, frozen=True):
    """The result of one round trip: a game, a person as stored, and the bot's total downtime."""

    record: Record | None
    person: bytes
    lost: int


class _Recent(Generic[T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._items: OrderedDict[str, T] = OrderedDict()

    def get(self, key: str) -> T | None:
        return self._items.get(key)

    def put(self, key: str, item: T) -> None:
        self._items[key] = item
        self._items.move_to_end(key)
        if len(self._items) > self._size:
            self._items.popitem(last=False)


def read_person(stored: bytes) -> Person | None:
    return _people.decode(stored) if stored else None


class Store:
    """Records are shared through a cache: treat them as read-only."""

    def __init__(self, redis: Redis, bot_id: int) -> None:
        # redis-py types each reply as "bytes or str, awaitable or not"; ours are always awaited bytes.
        self.redis: Any = redis
        self.keys = Keys(bot_id)
        self._commit = Script(redis, _COMMIT)
        self._load = Script(redis, _LOAD)
        self._drop_pack = Script(redis, _DROP_PACK)
        self._records = _Recent[Record](128)
        self._packs = _Recent[Pack](16)

    def change(self) -> Change:
        return Change(self.keys)

    async def check_format(self) -> None:
        """Mark a new store with our format, and refuse one of a newer."""
        found = await self.redis.get(self.keys.format)
        if found:
            check_format(int(found))
        else:
            await self.redis.set(self.keys.format, FORMAT, nx=True)

    async def check_writable(self) -> None:
        await self.redis.set(self.keys.seen("probe"), 1, ex=1)

    async def commit(self, change: Change, update: int | str | None = None) -> None:
        seen = "" if update is None else self.keys.seen(update)
        arguments = [seen, len(change.checks) // 3, *change.checks, *change.packed()]
        answer = await self._commit([self.keys.format], arguments)
        if answer == b"seen":
            raise AlreadySeen
        if answer == b"conflict":
            raise Conflict
        for record in change.records:
            self._records.put(record.game.id, record)
        for digest, game in change.released:
            await self.drop_pack(digest, game)

    async def glance(self, game: str, user: int = 0) -> Glance:
        cached = self._records.get(game)
        keys = [self.keys.game(game), self.keys.person(user), self.keys.heartbeat]
        format_, rev, stamp, live, snapshot, person, lost = await self._load(
            keys, [cached.stamp if cached else ""]
        )
        if not rev:
            return Glance(None, person, int(lost))
        check_format(int(format_))
        state = cached.game if cached and not snapshot else _games.decode(snapshot)
        record = Record(int(rev), stamp.decode(), state, _lives.decode(live))
        self._records.put(game, record)
        return Glance(record, person, int(lost))

    async def record(self, game: str, rev: int = 0) -> Record | None:
        """The game as it is now; a cached copy serves only if it is of revision `rev`."""
        cached = self._records.get(game)
        return cached if cached and cached.rev == rev else (await self.glance(game)).record

    async def journal(self, game: Game, first: int = 0) -> list[Move]:
        """The moves that led to this state of the game, from place `first` on, and none made since."""
        entries = await self.redis.lrange(self.keys.journal(game.id), first, game.version - 1)
        return [_moves.decode(entry) for entry in entries]

    async def pack(self, digest: str) -> Pack:
        pack = self._packs.get(digest) or msgspec.json.decode(
            await self.redis.get(self.keys.pack(digest)), type=Pack
        )
        self._packs.put(digest, pack)
        return pack

    async def drop_pack(self, digest: str, game: str) -> None:
        """Forget a deleted game's pack, unless another game has it."""
        await self._drop_pack([self.keys.pack(digest), self.keys.pack_games(digest)], [game])

    async def stored_person(self, user: int) -> bytes:
        return await self.redis.hget(self.keys.person(user), "data") or b""

    async def games_of(self, user: int) -> list[str]:
        return sorted(game.decode() for game in await self.redis.smembers(self.keys.person_games(user)))

    async def games_in(self, chat: int) -> dict[int, str]:
        """A chat's games by topic; the main chat is topic 0."""
        found = await self.redis.hgetall(self.keys.chat(chat))
        return {int(thread): game.decode() for thread, game in found.items()}

    async def shown(self, game: str, chat: int, key: str) -> Shown | None:
        return Shown.parse(await self.redis.hget(self.keys.cards(game), f"{chat}:{key}"))

    async def all_shown(self, game: str, chat: int, keys: Sequence[str]) -> list[Shown | None]:
        found = await self.redis.hmget(self.keys.cards(game), [f"{chat}:{key}" for key in keys])
        return [Shown.parse(each) for each in found]

    async def has_posts(self, chat: int) -> bool:
        """Whether this chat has queued posts and a worker is sending them now."""
        return bool(await self.redis.exists(self.keys.posts(chat), self.keys.lease(chat)) == 2)

    async def prompt(self, chat: int, message: int) -> str:
        return bytes(await self.redis.get(self.keys.prompt(chat, message)) or b"").decode()

    async def stashed(self, chat: int, message: int) -> str:
        return bytes(await self.redis.get(self.keys.stash(chat, message)) or b"").decode()

    async def sent(self, chat: int, user: int) -> Sent | None:
        stored = await self.redis.get(self.keys.sequel(chat, user))
        return msgspec.json.decode(stored, type=Sent) if stored else None

    async def refused(self, chat: int, message: int) -> str:
        return bytes(await self.redis.get(self.keys.refused(chat, message)) or b"").decode()

    async def is_greeted(self, chat: int) -> bool:
        return bool(await self.redis.exists(self.keys.greeted(chat)))

    async def asked(self, chat: int, user: int) -> int:
        """How often this person has been asked to slow down in the current minute."""
        return int(await self.redis.get(self.keys.asked(chat, user)) or 0)
