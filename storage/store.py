"""Reading games and people, and the one atomic commit."""

from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec
import structlog
from msgspec import Struct
from msgspec.structs import replace
from redis.asyncio import Redis
from redis.exceptions import ReadOnlyError, ResponseError

from rules.journal import LOST, Move, is_whole
from rules.pack import Pack
from rules.packs import builtin
from rules.table import Game
from storage import damage
from storage.change import ASIDE_LIFE, DAY, RUN_WRITES, Argument, Change, encode
from storage.damage import Damage, is_wrong_type
from storage.journals import read_journal, worked_through
from storage.keys import Keys
from storage.posts import Shown
from storage.records import FORMAT, Person, Record, Sent, Timer, check_format
from storage.scripts import Script

T = TypeVar("T")

log = structlog.get_logger()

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
-- The other keys are packs that a game has let go of, each with its set of games.
for n = 2, #KEYS, 2 do
  if redis.call('EXISTS', KEYS[n + 1]) == 0 then redis.call('DEL', KEYS[n]) end
end
return 'done'
"""

# A game of the first release has no size until its next commit.
_LOAD = """
local found = redis.call('HMGET', KEYS[1], 'format', 'rev', 'stamp', 'live', 'size')
local snapshot = found[3] ~= ARGV[1] and redis.call('HGET', KEYS[1], 'snapshot')
local size = tonumber(found[5] or '')
if not size then
  size = 0
  for _, move in ipairs(redis.call('LRANGE', KEYS[1] .. ':journal', 0, -1)) do size = size + #move end
end
return {found[1] or '', found[2] or '', found[3] or '', found[4] or '', snapshot or '', size,
        redis.call('HGET', KEYS[2], 'data') or '', redis.call('HGET', KEYS[3], 'lost') or '0'}
"""

_MEND = """
if redis.call('HGET', KEYS[1], 'rev') == ARGV[1] then
  redis.call('HSET', KEYS[1], 'stamp', ARGV[2], 'snapshot', ARGV[3])
end
"""

_RESET_LIVE = f"""
local found = redis.call('HMGET', KEYS[1], 'rev', 'live')
if found[1] ~= ARGV[1] or (found[2] or '') ~= ARGV[2] then return 0 end
redis.call('SET', KEYS[2], ARGV[2], 'EX', {ASIDE_LIFE})
redis.call('HSET', KEYS[1], 'rev', ARGV[3], 'live', ARGV[4])
redis.call('ZADD', KEYS[3], 1, ARGV[5])
return 1
"""

_SET_PERSON_ASIDE = f"""
if redis.call('EXISTS', KEYS[1]) == 0 then return end
if redis.call('TYPE', KEYS[1]).ok == 'hash' and redis.call('HGET', KEYS[1], 'data') ~= ARGV[1] then return end
redis.call('RENAME', KEYS[1], KEYS[2])
redis.call('EXPIRE', KEYS[2], {ASIDE_LIFE})
"""

_COUNT_UPLOAD = f"""
if redis.call('SISMEMBER', KEYS[1], ARGV[1]) == 1 then return 1 end
if redis.call('SCARD', KEYS[1]) >= tonumber(ARGV[2]) then return 0 end
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('EXPIRE', KEYS[1], {DAY}, 'NX')
return 1
"""

_DROP_PACK = """
redis.call('SREM', KEYS[2], ARGV[1])
if redis.call('EXISTS', KEYS[2]) == 0 then redis.call('DEL', KEYS[1]) end
"""


class Conflict(Exception):
    """Someone else committed first; decide again."""


class AlreadySeen(Exception):
    """This update has been committed before."""


class Glance(Struct, frozen=True):
    """The result of one round trip: a game, a person as stored, and the bot's total downtime."""

    record: Record | None
    person: bytes
    lost: int
    # The game is there, but can be neither read nor rebuilt.
    set_aside: bool = False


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
    return damage.read_settings(stored)


class Store:
    """Records are shared through a cache: treat them as read-only."""

    def __init__(self, redis: Redis, bot_id: int) -> None:
        # redis-py types each reply as "bytes or str, awaitable or not"; ours are always awaited bytes.
        self.redis: Any = redis
        self.keys = Keys(bot_id)
        self._commit = Script(redis, _COMMIT)
        self._load = Script(redis, _LOAD)
        self._drop_pack = Script(redis, _DROP_PACK)
        self._mend = Script(redis, _MEND)
        self._reset_live = Script(redis, _RESET_LIVE)
        self._set_person_aside = Script(redis, _SET_PERSON_ASIDE)
        self._count_upload = Script(redis, _COUNT_UPLOAD)
        self._logged = _Recent[bool](1024)
        self._records = _Recent[Record](128)
        self._packs = _Recent[Pack](16)

    def change(self) -> Change:
        return Change(self.keys)

    async def check_format(self) -> None:
        """Mark the store with our format, so that an earlier release keeps off it; refuse one of a newer.

        Format 2 only adds to format 1, so nothing is rewritten: a game is marked when it next changes.
        """
        found = int(await self.redis.get(self.keys.format) or 0)
        check_format(found)
        if found < FORMAT:
            await self.redis.set(self.keys.format, FORMAT)

    async def check_writable(self) -> None:
        await self.redis.set(self.keys.seen("probe"), 1, ex=1)

    async def commit(self, change: Change, update: int | str | None = None) -> None:
        seen = "" if update is None else self.keys.seen(update)
        keys = [self.keys.format]
        arguments = [seen, len(change.checks) // 3, *change.checks, *change.packed()]
        for digest, game in change.released:
            keys += [self.keys.pack(digest), self.keys.pack_games(digest)]
            arguments += [3, "SREM", self.keys.pack_games(digest), game]
        answer = await (self._commit.even_if_full if change.when_full else self._commit)(keys, arguments)
        if answer == b"seen":
            raise AlreadySeen
        if answer == b"conflict":
            raise Conflict
        for record in change.records:
            self._records.put(record.game.id, record)

    async def glance(self, game: str, user: int = 0) -> Glance:
        cached = self._records.get(game)
        keys = [self.keys.game(game), self.keys.person(user), self.keys.heartbeat]
        try:
            found = await self._load(keys, [cached.stamp if cached else ""])
        except ResponseError as error:
            if not is_wrong_type(error):
                raise
            return await self._glance_apart(game, user)
        format_, rev, stamp, stored_live, snapshot, size, person, lost = found
        if person and not read_person(person):
            person = await self._reset_person(user, person)
        if not (rev or stored_live or stamp):
            return Glance(None, person, int(lost))
        if format_.isdigit():
            check_format(int(format_))
        stamped, live = stamp.decode(errors="replace"), damage.read_live(stored_live)
        if not live and rev.isdigit() and await self._use_spare(game, rev, stored_live):
            return await self.glance(game, user)
        state = cached.game if cached and cached.stamp == stamped else damage.read_snapshot(snapshot, stamp)
        if not state and live and rev.isdigit():
            stamped, state = await self._rebuild(game, rev)
        if not (state and live and rev.isdigit()):
            self._log_damage(game, Damage.GAME)
            return Glance(None, person, int(lost), set_aside=True)
        record = Record(int(rev), stamped, state, live, size)
        self._records.put(game, record)
        return Glance(record, person, int(lost))

    async def _glance_apart(self, game: str, user: int) -> Glance:
        """One of the keys is of the wrong type: the person's, or else the game's."""
        if await self.redis.type(self.keys.person(user)) not in (b"hash", b"none"):
            await self.stored_person(user)
            return await self.glance(game)
        self._log_damage(game, Damage.GAME)
        lost = await self.redis.hget(self.keys.heartbeat, "lost")
        return Glance(None, await self.stored_person(user), int(lost or 0), set_aside=True)

    async def _use_spare(self, game: str, rev: bytes, damaged: bytes) -> bool:
        """Put the spare in place of a damaged live state, which is kept. False if there is no sound spare."""
        spare = damage.read_live(await self.redis.hget(self.keys.game(game), "spare"))
        if not spare:
            return False
        # The game falls due at once. Dropping this timer, which is no wait's, makes it set all of them anew.
        live = replace(spare, timers={"reset": Timer()})
        keys = [self.keys.game(game), self.keys.aside("live", game), self.keys.timers]
        if await self._reset_live.even_if_full(keys, [rev, damaged, int(rev) + 1, encode(live), game]):
            log.warning("drafts and timers reset", game=game)
        return True

    async def _rebuild(self, game: str, rev: bytes) -> tuple[str, Game | None]:
        """The snapshot's new stamp, and the game as its journal has it."""
        journal = await read_journal(self.redis, self.keys.journal(game))
        state = await worked_through(journal, damage.refold, game, journal)
        if not state:
            return "", None
        snapshot = encode(state)
        stamp = damage.new_stamp(snapshot)
        arguments: list[Argument] = [rev, stamp, snapshot]
        with suppress(ReadOnlyError):
            await self._mend.even_if_full([self.keys.game(game)], arguments)
        log.warning("snapshot rebuilt", game=game)
        return stamp, state

    def _log_damage(self, game: str, part: Damage) -> None:
        if not self._logged.get(f"{game}:{part}"):
            self._logged.put(f"{game}:{part}", True)
            log.warning("game set aside" if part is Damage.GAME else f"{part} damaged", game=game)

    async def _reset_person(self, user: int, stored: bytes) -> bytes:
        """Their settings start afresh. Gives what is stored of them now."""
        keys = [self.keys.person(user), self.keys.aside("person", user)]
        await self._set_person_aside(keys, [stored])
        log.warning("settings set aside", person=user)
        return b""

    async def record(self, game: str, rev: int = 0) -> Record | None:
        """The game as it is now; a cached copy serves only if it is of revision `rev`."""
        cached = self._records.get(game)
        return cached if cached and cached.rev == rev else (await self.glance(game)).record

    async def journal(self, game: Game, first: int = 0) -> list[Move]:
        """The moves that led to this state of the game, from place `first` on, and none made since."""
        moves = await read_journal(self.redis, self.keys.journal(game.id), first, game.version)
        if len(moves) < game.version - first:
            # Nothing says which are missing, so none can be given its place.
            moves = [LOST] * (game.version - first)
        if not is_whole(moves):
            self._log_damage(game.id, Damage.JOURNAL)
        return moves

    async def pack(self, digest: str, game: str = "") -> Pack:
        """The built-in pack stands in for one that is damaged. `game` is for the log."""
        pack = self._packs.get(digest)
        if not pack:
            (stored,) = await self.redis.mget(self.keys.pack(digest))
            pack = damage.read_pack(stored)
        if not pack:
            self._log_damage(game, Damage.PACK)
            return builtin()
        self._packs.put(digest, pack)
        return pack

    async def pack_size(self, digest: str) -> int:
        return int(await self.redis.strlen(self.keys.pack(digest)))

    async def drop_pack(self, digest: str, game: str) -> None:
        """Forget a deleted game's pack, unless another game has it."""
        await self._drop_pack([self.keys.pack(digest), self.keys.pack_games(digest)], [game])

    async def stored_person(self, user: int) -> bytes:
        try:
            stored: bytes = await self.redis.hget(self.keys.person(user), "data") or b""
        except ResponseError as error:
            if not is_wrong_type(error):
                raise
            return await self._reset_person(user, b"")
        return await self._reset_person(user, stored) if stored and not read_person(stored) else stored

    async def quota_used(self, user: int, name: str) -> int:
        return int(await self.redis.hget(self.keys.quota(user), name) or 0)

    async def count_upload(self, user: int, message: int, most: int) -> bool:
        """False if it is one too many for the day. It counts at once, whatever comes of the file."""
        return bool(await self._count_upload([self.keys.uploads(user)], [message, most]))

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
