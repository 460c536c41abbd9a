"""Copying a running bot's data. Each game is read in one step, with all that belongs to it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import IO, Any

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from rules.journal import is_whole
from storage.backup import archive
from storage.backup.archive import Entry, Mail, Note, Progress
from storage.backup.outline import Outline, game_of_post, game_of_stale, outline
from storage.damage import is_wrong_type, number, read_live, read_moves, read_pack, read_snapshot
from storage.keys import Keys
from storage.records import check_format
from storage.survey import SCANNED, games_by_bot, scan

BATCH = SCANNED

_PACK = re.compile(rb'"pack":"(\w+)"')

# KEYS: the game, its journal, its cards, the timers and its group; then three for each chat:
# its posts, its stale cards and, if it is private, the set of its person's games.
_GAME = """
local game, thread, prefix = ARGV[1], ARGV[2], ARGV[3]
local cards = redis.call('HGETALL', KEYS[3])
local prompts, chats = {}, {}
for n = 1, #cards, 2 do
  local name = 'prompt:' .. string.match(cards[n], '^[^:]*') .. ':' .. string.match(cards[n + 1], '^[^:]*')
  local asks = redis.call('GET', prefix .. name)
  if asks then prompts[#prompts + 1] = {name, asks, redis.call('PTTL', prefix .. name)} end
end
for n = 6, #KEYS, 3 do
  chats[#chats + 1] = {redis.call('LRANGE', KEYS[n], 0, -1), redis.call('HKEYS', KEYS[n + 1]),
                       redis.call('SISMEMBER', KEYS[n + 2], game)}
end
return {redis.call('HGETALL', KEYS[1]), redis.call('LRANGE', KEYS[2], 0, -1), cards,
        redis.call('ZSCORE', KEYS[4], game) or '0', redis.call('HGET', KEYS[5], thread) or '', prompts, chats}
"""

_NOTES = """
local found = {}
for _, key in ipairs(KEYS) do
  local value = redis.call('MGET', key)[1]
  if value then found[#found + 1] = {key, value, redis.call('PTTL', key)} end
end
return found
"""


async def save(
    redis: Redis,
    stream: IO[bytes],
    made: int,
    progress: Progress,
    damaged: Callable[[str, bool], None] = lambda game, saved: None,
) -> int:
    """Write every bot's data, changing none of it. Gives the number of games.

    `damaged` is told of each game that is, and whether it could be saved as it stands.
    """
    bots = await games_by_bot(redis)
    done, saved, total = 0, 0, sum(map(len, bots.values()))
    with archive.writing(stream, made) as write:
        for bot, games in sorted(bots.items()):
            saver = _Saver(redis, bot, write, damaged)
            await saver.before_games()
            for game in sorted(games):
                if await saver.game(game):
                    saved += 1
                progress(done := done + 1, total)
            await saver.after_games()
    return saved


def _is_utf8(values: Iterable[bytes]) -> bool:
    try:
        for value in values:
            value.decode()
    except UnicodeError:
        return False
    return True


def _texts(values: list[bytes], encoding: str = "utf-8") -> list[str]:
    return [value.decode(encoding, "replace") for value in values]


def _pairs(flat: list[bytes], encoding: str) -> dict[str, str]:
    return dict(zip(_texts(flat[::2], encoding), _texts(flat[1::2], encoding), strict=True))


class _Saver:
    def __init__(
        self, redis: Any, bot: int, write: Callable[[Entry], None], damaged: Callable[[str, bool], None]
    ) -> None:
        self._damaged = damaged
        self._redis, self._bot, self._keys, self._write = redis, bot, Keys(bot), write
        self._read_game = redis.register_script(_GAME)
        self._read_notes = redis.register_script(_NOTES)
        # The packs that have been saved, and whether each can be read.
        self._packs: dict[str, bool] = {}
        # The chats whose mail was saved with each game.
        self._saved: dict[str, tuple[int, ...]] = {}

    async def before_games(self) -> None:
        check_format(int(await self._redis.get(self._keys.format) or 0))
        last, lost = await self._redis.hmget(self._keys.heartbeat, "last", "lost")
        self._write(archive.Bot(self._bot, int(last or 0), int(lost or 0)))
        # First, so that an update counts as seen only if its move is in the file.
        async for keys in scan(self._redis, self._keys.seen("*")):
            await self._save_notes(keys)

    async def game(self, game: str) -> bool:
        """False if it has been deleted meanwhile, or has a key of the wrong type."""
        try:
            return await self._game(game)
        except ResponseError as error:
            if not is_wrong_type(error):
                raise
            self._damaged(game, False)
            return False

    async def _game(self, game: str) -> bool:
        keys = self._keys
        snapshot, live, spare = await self._redis.hmget(keys.game(game), "snapshot", "live", "spare")
        guess = outline(snapshot, live if read_live(live) else spare)
        while True:
            names = [
                keys.game(game),
                keys.journal(game),
                keys.cards(game),
                keys.timers,
                keys.chat(guess.chat),
            ]
            for chat in guess.chats:
                names += [keys.posts(chat), keys.stale(chat), keys.person_games(chat)]
            flat, *rest = await self._read_game(names, [game, guess.thread, keys.prefix])
            if not (fields := dict(zip(flat[::2], flat[1::2], strict=True))):
                return False
            check_format(number(fields.get(b"format")))
            live, spare = fields.get(b"live"), fields.get(b"spare")
            found = outline(fields.get(b"snapshot"), live if read_live(live) else spare, rest[0])
            if found == guess:
                break
            guess = found  # someone joined or the group migrated, so read again with the new keys
        entry = await self._entry(game, flat, found, rest)
        # A missing pack means that the game may have been deleted since it was read.
        if found.pack not in entry.packs and not await self._redis.exists(keys.game(game)):
            return False
        self._write(entry)
        self._saved[game] = found.chats
        state = read_snapshot(fields.get(b"snapshot"), fields.get(b"stamp"))
        readable = state and read_live(fields.get(b"live")) and self._packs.get(found.pack)
        if not (readable and is_whole(read_moves(rest[0]))):
            self._damaged(game, True)
        return True

    async def _entry(self, game: str, fields: list[bytes], found: Outline, rest: list[Any]) -> archive.Game:
        moves, cards, timer, pointer, prompts, chats = rest
        members, mail, bytewise = [], [], not _is_utf8([*fields, *moves, *cards])
        encoding = "latin-1" if bytewise else "utf-8"
        for chat, (posts, stale, member) in zip(found.chats, chats, strict=True):
            if member:
                members.append(chat)
            posts = [post for post in posts if game_of_post(post) == game]
            stale = [field for field in stale if game_of_stale(field) == game]
            if posts or stale:
                mail.append(Mail(chat, _texts(posts), _texts(stale)))
        packs = sorted({found.pack, *(digest.decode() for move in moves for digest in _PACK.findall(move))})
        return archive.Game(
            game,
            _pairs(fields, encoding),
            _texts(moves, encoding),
            _pairs(cards, encoding),
            timer=int(float(timer)),
            room=(found.chat, found.thread) if pointer == game.encode() else None,
            members=members,
            packs=[digest for digest in packs if await self._save_pack(digest)],
            mail=mail,
            prompts=self._notes(prompts),
            bytewise=bytewise,
        )

    async def _save_pack(self, digest: str) -> bool:
        if digest not in self._packs and (content := (await self._redis.mget(self._keys.pack(digest)))[0]):
            self._write(archive.Pack(digest, content.decode(errors="replace")))
            self._packs[digest] = read_pack(content) is not None
        return digest in self._packs

    async def after_games(self) -> None:
        """Save people, prompts and other mail. This comes last, to include all that the games refer to."""
        chats: set[int] = set()
        async for keys in scan(self._redis, self._keys.prefix + "*"):
            kinds: dict[str, list[bytes]] = defaultdict(list)
            for key in keys:
                kinds[key.split(b":")[2].decode()].append(key)
            await self._save_notes(kinds["prompt"] + kinds["stash"])
            await self._save_people([key for key in kinds["person"] if not key.endswith(b":games")])
            chats |= {int(key.rpartition(b":")[2]) for key in kinds["posts"] + kinds["stale"]}
        for chat in sorted(chats):
            await self._save_other_mail(chat)

    def _notes(self, found: list[Any]) -> list[Note]:
        return [
            Note(key.decode().removeprefix(self._keys.prefix), value.decode(errors="replace"), life)
            for key, value, life in found
            if life > 0
        ]

    async def _save_notes(self, keys: list[bytes]) -> None:
        if keys:
            self._write(archive.Notes(self._notes(await self._read_notes(keys))))

    async def _save_people(self, keys: list[bytes]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for key in keys:
            pipeline.hget(key, "data")
        found = zip(keys, await pipeline.execute(raise_on_error=False), strict=True)
        if people := {
            int(key.rpartition(b":")[2]): data.decode(errors="replace")
            for key, data in found
            if isinstance(data, bytes)
        }:
            self._write(archive.People(people))

    async def _save_other_mail(self, chat: int) -> None:
        async def left_over(game: str) -> bool:
            if game in self._saved:
                return chat not in self._saved[game]
            # A deleted game's farewell is kept; the posts of a game newer than the backup are not.
            return not await self._redis.exists(self._keys.game(game))

        posts = await self._redis.lrange(self._keys.posts(chat), 0, -1)
        posts = [post for post in posts if await left_over(game_of_post(post))]
        stale = await self._redis.hkeys(self._keys.stale(chat))
        stale = [field for field in stale if await left_over(game_of_stale(field))]
        if posts or stale:
            self._write(Mail(chat, _texts(posts), _texts(stale)))
