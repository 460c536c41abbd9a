"""Putting a backup into Redis, through the same atomic commit as the bot's own moves."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import IO, Any

import msgspec
from msgspec import Struct
from redis.asyncio import Redis

from storage.backup import archive
from storage.backup.archive import BackupProblem, Mail, Note, Progress
from storage.backup.outline import game_of_post, game_of_stale, outline
from storage.change import Argument, Change
from storage.damage import number
from storage.freeing import KEEPER
from storage.records import check_format
from storage.store import Conflict, Store

# Lua cannot pass many more values to one command.
_CHUNK = 2000

Room = tuple[int, int]


class Contents(Struct):
    made: int = 0
    # By bot, each game and the room that points at it.
    games: dict[int, dict[str, Room | None]] = {}


class Tally(Struct):
    """`displaced` counts games that are not in the backup, and whose chat now points at one that is."""

    games: int = 0
    replaced: int = 0
    displaced: int = 0


def check(stream: IO[bytes], progress: Progress) -> Contents:
    """Read the whole file, and refuse it if anything is amiss."""
    contents, games = Contents(), None
    for entry in archive.reading(stream, progress):
        if isinstance(entry, archive.Header):
            contents.made = entry.made
        elif isinstance(entry, archive.Bot):
            games = contents.games.setdefault(entry.id, {})
        elif games is None:
            raise BackupProblem("damaged")
        elif isinstance(entry, archive.Game):
            games[entry.id] = entry.room
    return contents


async def restore(
    redis: Redis, stream: IO[bytes], contents: Contents, progress: Progress, *, overwrite: bool
) -> Tally:
    """`contents` is what `check` found in this same stream."""
    tally = Tally()
    bots = {
        bot: _Restorer(Store(redis, bot), games, tally, overwrite) for bot, games in contents.games.items()
    }
    taken = sum([await each.count_taken() for each in bots.values()])
    if taken and not overwrite:
        raise BackupProblem("games-exist", count=taken)
    for entry in archive.reading(stream, progress):
        if isinstance(entry, archive.Bot):
            restorer = bots[entry.id]
            await restorer.begin(entry)
        elif not isinstance(entry, archive.Header):
            await restorer.put(entry)
    for each in bots.values():
        await each.finish()
    return tally


class _Restorer:
    def __init__(self, store: Store, games: dict[str, Room | None], tally: Tally, overwrite: bool) -> None:
        self._store, self._redis, self._keys = store, store.redis, store.keys
        self._games, self._tally, self._overwrite = games, tally, overwrite
        self._packs: list[str] = []
        self._lost_shift = 0

    async def count_taken(self) -> int:
        """How many of the games exist already, or have another game in their room."""
        keys, taken = self._keys, 0
        check_format(int(await self._redis.get(keys.format) or 0))
        for game, room in self._games.items():
            format_, rev = await self._stored(game, "format", "rev")
            check_format(number(format_))
            if rev or await self._holder(room):
                taken += 1
        return taken

    async def _stored(self, game: str, *fields: str) -> list[Any]:
        """A key that is no hash holds nothing of the game, and makes way for it."""
        key = self._keys.game(game)
        if await self._redis.type(key) not in (b"hash", b"none"):
            if not self._overwrite:
                raise BackupProblem("games-exist", count=1)
            await self._redis.delete(key)
        return list(await self._redis.hmget(key, fields))

    async def _holder(self, room: Room | None) -> str:
        return (await self._store.games_in(room[0])).get(room[1], "") if room else ""

    async def begin(self, bot: archive.Bot) -> None:
        """Count the time since the backup as downtime for the restored games, and for no others."""
        heartbeat, change = self._keys.heartbeat, self._store.change()
        if bot.last:
            change.checks += [heartbeat, "last", ""]
            change.writes.append(("HSET", heartbeat, "last", bot.last, "lost", bot.lost))
        with suppress(Conflict):
            await self._store.commit(change)
        # A bot that has run on this server keeps its total downtime; each restored game is shifted to match.
        last, lost = (int(each or 0) for each in await self._redis.hmget(heartbeat, "last", "lost"))
        self._lost_shift = lost - bot.lost - (max(0, last - bot.last) if bot.last else 0)

    async def put(self, entry: archive.Entry) -> None:
        keys, change = self._keys, self._store.change()
        match entry:
            case archive.Game():
                return await self._put_game(entry)
            case archive.Pack():
                self._packs.append(entry.digest)
                change.writes.append(("SET", keys.pack(entry.digest), entry.content))
                change.writes.append(("SADD", keys.pack_games(entry.digest), KEEPER))
            case archive.People():
                # What a person has set since the backup is newer, and stays.
                change.writes += [
                    ("HSETNX", keys.person(u), "data", data) for u, data in entry.people.items()
                ]
            case archive.Notes():
                self._write_notes(change, entry.notes, "NX")
            case Mail():
                self._write_mail(change, entry, 0)
        return await self._store.commit(change)

    async def finish(self) -> None:
        for digest in self._packs:
            await self._store.drop_pack(digest, KEEPER)

    async def _put_game(self, game: archive.Game) -> None:
        keys, key = self._keys, self._keys.game(game.id)
        while True:
            old, snapshot, live = await self._redis.hmget(key, "rev", "snapshot", "live")
            holder = await self._holder(game.room)
            # Two saved games share a room if one replaced the other during the backup; the last one wins.
            displaces = bool(holder) and holder not in self._games
            if (old or displaces) and not self._overwrite:
                raise BackupProblem("raced", count=self._tally.games)
            change = self._store.change()
            change.checks += [key, "rev", old or ""]
            change.writes.append(("DEL", key, keys.journal(game.id), keys.cards(game.id)))
            if old:
                await self._clear_traces(change, game.id, snapshot, live)
            if game.room:
                change.point(*game.room, holder, game.id)
            # The new revision must differ from any that a running bot has cached, even for a deleted game.
            # The time in milliseconds is higher than all of them: no game commits 1,000 times a second.
            seconds, micros = await self._redis.time()
            self._write_game(change, game, max(number(old) + 1, seconds * 1000 + micros // 1000))
            with suppress(Conflict):
                await self._store.commit(change)
                break
        self._tally.games += 1
        if old:
            self._tally.replaced += 1
        if displaces:
            self._tally.displaced += 1

    async def _clear_traces(self, change: Change, game: str, snapshot: bytes, live: bytes) -> None:
        """Remove the memberships, queued posts and stale cards of the version that is being replaced."""
        keys, was = self._keys, outline(snapshot, live)
        for member in was.members:
            change.set_member(member, game, False)
        for chat in was.chats:
            posts = await self._redis.lrange(keys.posts(chat), 0, -1)
            stale = await self._redis.hkeys(keys.stale(chat))
            change.writes += [("LREM", keys.posts(chat), 0, p) for p in posts if game_of_post(p) == game]
            change.writes += [("HDEL", keys.stale(chat), f) for f in stale if game_of_stale(f) == game]

    def _write_game(self, change: Change, game: archive.Game, rev: int) -> None:
        def stored(texts: Iterable[str]) -> list[bytes]:
            return [text.encode("latin-1" if game.bytewise else "utf-8") for text in texts]

        keys, fields = self._keys, game.fields | {"rev": str(rev)}
        for name in ("live", "spare") if self._lost_shift else ():
            with suppress(msgspec.DecodeError):  # an unreadable game goes back as it was
                live = msgspec.json.decode(fields.get(name, ""), type=dict)
                live["lost"] = live.get("lost", 0) + self._lost_shift
                fields[name] = msgspec.json.encode(live).decode()
        _write_many(change, "HSET", keys.game(game.id), stored(chain(*fields.items())))
        _write_many(change, "RPUSH", keys.journal(game.id), stored(game.journal))
        _write_many(change, "HSET", keys.cards(game.id), stored(chain(*game.cards.items())))
        change.schedule(game.id, game.timer)
        change.writes += [("SADD", keys.pack_games(digest), game.id) for digest in game.packs]
        for member in game.members:
            change.set_member(member, game.id, True)
        for mail in game.mail:
            self._write_mail(change, mail, rev)
        self._write_notes(change, game.prompts)

    def _write_mail(self, change: Change, mail: Mail, rev: int) -> None:
        posts, stale = self._keys.posts(mail.chat), self._keys.stale(mail.chat)
        # A post that still waits here is not queued twice.
        change.writes += [("LREM", posts, 0, post) for post in mail.posts]
        _write_many(change, "RPUSH", posts, mail.posts)
        change.writes += [("HSET", stale, field, rev) for field in mail.stale]
        change.wake(mail.chat)

    def _write_notes(self, change: Change, notes: list[Note], *flags: str) -> None:
        prefix = self._keys.prefix
        change.writes += [("SET", prefix + note.name, note.value, "PX", note.life, *flags) for note in notes]


def _write_many(change: Change, command: str, key: str, values: Sequence[Argument]) -> None:
    change.writes += [(command, key, *values[at : at + _CHUNK]) for at in range(0, len(values), _CHUNK)]
