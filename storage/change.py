"""Everything that one commit checks and writes."""

import hashlib
from collections.abc import Iterable

import msgspec

from rules.journal import Move
from rules.pack import Pack
from rules.table import Game
from storage.damage import new_stamp
from storage.keys import Keys
from storage.posts import Post, Shown, Stale
from storage.records import FORMAT, Live, Person, Record, Sent

Argument = str | bytes | int

DAY = 24 * 60 * 60
PROMPT_LIFE = 90 * DAY
STASH_LIFE = 2 * DAY
SEQUEL_LIFE = 60 * 60
ASIDE_LIFE = 30 * DAY

# Runs the commands that `Change.packed` lays out, from ARGV[at] on.
RUN_WRITES = """
while at <= #ARGV do
  local size = tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, at + size))
  at = at + size + 1
end
"""

encode = msgspec.json.encode


def pack_digest(pack: Pack) -> str:
    # Absent story parts are left out, so that a pack with none keeps the digest that its games know.
    story = ("opening", "stages", "characters", "endings", "lines")
    parts = {key: value for key, value in msgspec.structs.asdict(pack).items() if value or key not in story}
    return hashlib.sha256(encode(parts)).hexdigest()[:32]


class Change:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self.checks: list[Argument] = []
        self.writes: list[tuple[Argument, ...]] = []
        self.records: list[Record] = []
        self.unsaved_packs: dict[str, Pack] = {}
        self.released: list[tuple[str, str]] = []
        self.chats: set[int] = set()
        # The bytes that it stashes, and those of each pack that it saves.
        self.stashed = 0
        self.packs: dict[str, int] = {}
        # It takes no lasting room, so even a full Redis is made to accept it.
        self.when_full = False

    def packed(self) -> list[Argument]:
        return [argument for write in self.writes for argument in (len(write), *write)]

    def _write(self, *command: Argument) -> None:
        self.writes.append(command)

    def save_game(self, old: Record | None, game: Game, live: Live, moves: Iterable[Move]) -> Record:
        key = self._keys.game(game.id)
        self.checks += [key, "rev", old.rev if old else ""]
        rev, stamp = old.rev + 1 if old else 1, old.stamp if old else ""
        entries = [encode(move) for move in moves]
        size = (old.size if old else 0) + sum(map(len, entries))
        fields: list[Argument] = ["format", FORMAT, "rev", rev, "live", encode(live), "size", size]
        fields += ["spare", encode(live.spare())]
        if entries:
            snapshot = encode(game)
            stamp = new_stamp(snapshot)
            fields += ["stamp", stamp, "snapshot", snapshot]
            self._write("RPUSH", self._keys.journal(game.id), *entries)
        self._write("HSET", key, *fields)
        self.records.append(Record(rev, stamp, game, live, size))
        return self.records[-1]

    def expect(self, old: Record) -> None:
        """Commit only if the game is still as it was read."""
        self.checks += [self._keys.game(old.game.id), "rev", old.rev]

    def delete_game(self, old: Record, packs: Iterable[str] = ()) -> None:
        keys, game = self._keys, old.game.id
        self.expect(old)
        self._write("DEL", keys.game(game), keys.journal(game), keys.cards(game), keys.aside("live", game))
        self.schedule(game, 0)
        self.released += [(digest, game) for digest in packs]

    def save_pack(self, pack: Pack, game: str) -> str:
        digest, stored = pack_digest(pack), encode(pack)
        self.packs[digest], self.unsaved_packs[digest] = len(stored), pack
        # Written even if it is there, which mends a damaged copy.
        self._write("SET", self._keys.pack(digest), stored)
        self._write("SADD", self._keys.pack_games(digest), game)
        return digest

    def save_person(self, user: int, old: bytes, person: Person | None) -> None:
        key = self._keys.person(user)
        self.checks += [key, "data", old]
        if person:
            self._write("HSET", key, "data", encode(person))
        else:
            self._write("DEL", key)

    def set_member(self, user: int, game: str, member: bool) -> None:
        self._write("SADD" if member else "SREM", self._keys.person_games(user), game)

    def point(self, chat: int, thread: int, old: str, game: str) -> None:
        """Set the game of a chat or topic, provided that it is still `old`. An empty `game` clears it."""
        key = self._keys.chat(chat)
        self.checks += [key, thread, old]
        if game:
            self._write("HSET", key, thread, game)
        else:
            self._write("HDEL", key, thread)

    def schedule(self, game: str, when: int) -> None:
        if when:
            self._write("ZADD", self._keys.timers, when, game)
        else:
            self._write("ZREM", self._keys.timers, game)

    def wake(self, chat: int) -> None:
        if chat not in self.chats:
            self.chats.add(chat)
            self._write("ZADD", self._keys.due, 0, chat)

    def lift_hold(self, chat: int) -> None:
        self._write("DEL", self._keys.hold(chat))
        self.wake(chat)

    def post(self, post: Post) -> None:
        self._write("RPUSH", self._keys.posts(post.chat), encode(post))
        self.wake(post.chat)

    def mark_stale(self, chat: int, stale: Stale, rev: int) -> None:
        self._write("HSET", self._keys.stale(chat), stale.field, rev)
        self.wake(chat)

    def note_shown(self, game: str, chat: int, key: str, shown: Shown) -> None:
        self._write("HSET", self._keys.cards(game), f"{chat}:{key}", f"{shown.message}:{shown.digest}")

    def forget_shown(self, game: str, chat: int, key: str) -> None:
        self._write("HDEL", self._keys.cards(game), f"{chat}:{key}")

    def note_prompt(self, chat: int, message: int, asks: str) -> None:
        if asks:
            self._write("SET", self._keys.prompt(chat, message), asks, "EX", PROMPT_LIFE)
        else:
            self._write("DEL", self._keys.prompt(chat, message))

    def stash(self, chat: int, message: int, content: str) -> None:
        """Keep what a person sent until they choose by a button what to do with it. "" deletes it."""
        if content:
            self._write("SET", self._keys.stash(chat, message), content, "EX", STASH_LIFE)
            self.stashed += len(content.encode())
        else:
            self._write("DEL", self._keys.stash(chat, message))

    def expect_sequel(self, user: int, sent: Sent) -> None:
        self._write("SET", self._keys.sequel(sent.chat, user), encode(sent), "EX", SEQUEL_LIFE)

    def note_refused(self, chat: int, message: int, digest: str) -> None:
        """An edit of a refused message is another try at it. "" says that it has been taken."""
        if digest:
            self._write("SET", self._keys.refused(chat, message), digest, "EX", STASH_LIFE)
        else:
            self._write("DEL", self._keys.refused(chat, message))

    def set_greeted(self, chat: int, greeted: bool) -> None:
        """Telegram reports the bot's arrival twice, and only one of the two commits may greet."""
        key = self._keys.greeted(chat)
        if greeted:
            self.checks += [key, "greeted", ""]
            self._write("HSET", key, "greeted", 1)
            self._write("EXPIRE", key, STASH_LIFE)
        else:
            self._write("DEL", key)

    def use_quota(self, user: int, name: str, used: int, more: int) -> None:
        """Add to a person's count for the day, provided that it is still `used`."""
        key = self._keys.quota(user)
        self.checks += [key, name, used or ""]
        self._write("HSET", key, name, used + more)
        self._write("EXPIRE", key, DAY, "NX")

    def set_update_aside(self, update: int, content: bytes) -> None:
        self._write("SET", self._keys.aside("update", update), content, "EX", ASIDE_LIFE)

    def count_asked(self, chat: int, user: int, calls: int) -> None:
        key = self._keys.asked(chat, user)
        self._write("SET", key, 0, "EX", 60, "NX")
        self._write("INCRBY", key, calls)
