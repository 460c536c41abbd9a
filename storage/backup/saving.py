"""Copying a running bot's data. Each game is read in one step, with all that belongs to it."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from typing import IO, Any

from redis.asyncio import Redis

from storage.backup import archive
from storage.backup.archive import Entry, Mail, Note, Progress
from storage.backup.outline import Outline, game_of_post, game_of_stale, outline
from storage.keys import ROOT, Keys
from storage.records import check_format

BATCH = 1000

_KEY = re.compile(rf"{ROOT}:(\d+):(?:game:([^:]+)$)?".encode())
_PACK = re.compile(r'"pack":"(\w+)"')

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
  local value = redis.call('GET', key)
  if value then found[#found + 1] = {key, value, redis.call('PTTL', key)} end
end
return found
"""


async def save(redis: Redis, stream: IO[bytes], made: int, progress: Progress) -> int:
    """Write every bot's data, changing none of it. Gives the number of games."""
    bots: dict[int, set[str]] = defaultdict(set)
    async for keys in _scan(redis, f"{ROOT}:*"):
        for found in filter(None, map(_KEY.match, keys)):
            bots[int(found[1])].update([found[2].decode()] if found[2] else [])
    done, saved, total = 0, 0, sum(map(len, bots.values()))
    with archive.writing(stream, made) as write:
        for bot, games in sorted(bots.items()):
            saver = _Saver(redis, bot, write)
            await saver.before_games()
            for game in sorted(games):
                if await saver.game(game):
                    saved += 1
                progress(done := done + 1, total)
            await saver.after_games()
    return saved


async def _scan(redis: Any, pattern: str) -> AsyncIterator[list[bytes]]:
    cursor = None
    while cursor != 0:
        cursor, keys = await redis.scan(cursor or 0, pattern, BATCH)
        if keys:
            yield keys


def _texts(values: list[bytes]) -> list[str]:
    return [value.decode() for value in values]


def _pairs(flat: list[bytes]) -> dict[str, str]:
    return dict(zip(_texts(flat[::2]), _texts(flat[1::2]), strict=True))


class _Saver:
    def __init__(self, redis: Any, bot: int, write: Callable[[Entry], None]) -> None:
        self._redis, self._bot, self._keys, self._write = redis, bot, Keys(bot), write
        self._read_game = redis.register_script(_GAME)
        self._read_notes = redis.register_script(_NOTES)
        self._packs: set[str] = set()
        # The chats whose mail was saved with each game.
        self._saved: dict[str, tuple[int, ...]] = {}

    async def before_games(self) -> None:
        check_format(int(await self._redis.get(self._keys.format) or 0))
        last, lost = await self._redis.hmget(self._keys.heartbeat, "last", "lost")
        self._write(archive.Bot(self._bot, int(last or 0), int(lost or 0)))
        # First, so that an update counts as seen only if its move is in the file.
        async for keys in _scan(self._redis, self._keys.seen("*")):
            await self._save_notes(keys)

    async def game(self, game: str) -> bool:
        """False if it has been deleted meanwhile."""
        keys = self._keys
        guess = outline(*await self._redis.hmget(keys.game(game), "snapshot", "live"))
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
            if not (fields := _pairs(flat)):
                return False
            check_format(int(fields.get("format", 0)))
            found = outline(fields.get("snapshot", "").encode(), fields.get("live", "").encode())
            if found == guess:
                break
            guess = found  # someone joined or the group migrated, so read again with the new keys
        entry = await self._entry(game, fields, found, rest)
        # A missing pack means that the game may have been deleted since it was read.
        if found.pack not in entry.packs and not await self._redis.exists(keys.game(game)):
            return False
        self._write(entry)
        self._saved[game] = found.chats
        return True

    async def _entry(
        self, game: str, fields: dict[str, str], found: Outline, rest: list[Any]
    ) -> archive.Game:
        moves, cards, timer, pointer, prompts, chats = rest
        journal, members, mail = _texts(moves), [], []
        for chat, (posts, stale, member) in zip(found.chats, chats, strict=True):
            if member:
                members.append(chat)
            posts = [post for post in posts if game_of_post(post) == game]
            stale = [field for field in stale if game_of_stale(field) == game]
            if posts or stale:
                mail.append(Mail(chat, _texts(posts), _texts(stale)))
        packs = sorted({found.pack, *(digest for move in journal for digest in _PACK.findall(move))})
        return archive.Game(
            game,
            fields,
            journal,
            _pairs(cards),
            timer=int(float(timer)),
            room=(found.chat, found.thread) if pointer.decode() == game else None,
            members=members,
            packs=[digest for digest in packs if await self._save_pack(digest)],
            mail=mail,
            prompts=self._notes(prompts),
        )

    async def _save_pack(self, digest: str) -> bool:
        if digest not in self._packs and (content := await self._redis.get(self._keys.pack(digest))):
            self._write(archive.Pack(digest, content.decode()))
            self._packs.add(digest)
        return digest in self._packs

    async def after_games(self) -> None:
        """Save people, prompts and other mail. This comes last, to include all that the games refer to."""
        chats: set[int] = set()
        async for keys in _scan(self._redis, self._keys.prefix + "*"):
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
            Note(key.decode().removeprefix(self._keys.prefix), value.decode(), life)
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
        found = zip(keys, await pipeline.execute(), strict=True)
        if people := {int(key.rpartition(b":")[2]): data.decode() for key, data in found if data}:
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
