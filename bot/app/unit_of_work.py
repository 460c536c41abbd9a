"""One unit of work: the games and people that it reads, and everything that it will commit at once."""

import secrets
from collections.abc import Callable
from enum import StrEnum, auto

from msgspec.structs import replace

from bot.app.downtime import reset_clocks
from rules.journal import Move
from rules.pack import Pack
from rules.table import Game, Table
from rules.waits import Wait
from storage.posts import AnyOrder, Post, Stale, Urgency
from storage.records import Bulletin, Draft, Live, Person, Record, Room
from storage.store import Store, read_person


class Ending(StrEnum):
    """Why a draft ended without becoming an action."""

    DROPPED = auto()
    LAPSED = auto()
    OVERTAKEN = auto()


class Held:
    """A game as this unit of work has changed it so far."""

    def __init__(self, old: Record | None, game: Game, live: Live) -> None:
        self.old = old
        self.game = game
        self.live = replace(
            live,
            slots=dict(live.slots),
            timers=dict(live.timers),
            notices=dict(live.notices),
            posts=dict(live.posts),
        )
        self.moves: list[Move] = []
        self.stale: list[Stale] = []
        self.endings: dict[int, Ending] = {}
        # The waits whose notice is due, and those whose reminder is due.
        self.new_waits: list[Wait] = []
        self.reminders: list[Wait] = []
        self.closed_bulletins: list[Bulletin] = []
        self.deleted = False

    @property
    def id(self) -> str:
        return self.game.id

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def before(self) -> Game:
        return self.old.game if self.old else Game(self.id)

    @property
    def room(self) -> Room:
        return self.live.room

    @property
    def rev(self) -> int:
        """The revision that this unit's commit will give the game."""
        return self.old.rev + 1 if self.old else 1

    @property
    def changed(self) -> bool:
        return not self.old or bool(self.moves or self.stale) or self.live != self.old.live

    def drop_drafts(self, ending: Ending, which: Callable[[Draft], bool]) -> bool:
        gone = {key: slot.draft for key, slot in self.live.slots.items() if slot.draft and which(slot.draft)}
        for key, draft in gone.items():
            del self.live.slots[key]
            self.endings[draft.id] = ending
        return bool(gone)

    def refresh(self, key: str, urgency: Urgency, by: int = 0) -> None:
        self.stale.append(Stale(self.id, key, urgency, by))


class UnitOfWork:
    """`actor` is the person for whom it is done, or 0 for the bot itself."""

    def __init__(self, store: Store, now: int, actor: int = 0) -> None:
        self.store = store
        self.now = now
        self.actor = actor
        self.anonymous = False
        self.lost = 0
        # It leaves the automatic Scenarist a move to make.
        self.bot_is_due = False
        self.change = store.change()
        self.games: dict[str, Held] = {}
        # The games that it asked for and that are too damaged to open.
        self.set_aside: set[str] = set()
        self.posts: list[Post] = []
        self._stored: dict[int, bytes] = {}
        self._people: dict[int, Person | None] = {}

    @property
    def author(self) -> int:
        """Whom posts and notices may name as their cause: nobody, after an anonymous command."""
        return 0 if self.anonymous else self.actor

    async def open(self, game: str) -> Held | None:
        if game not in self.games:
            glance = await self.store.glance(game, self.actor)
            self.lost = glance.lost
            self._note_person(self.actor, glance.person)
            if glance.set_aside:
                self.set_aside.add(game)
            if not glance.record:
                return None
            held = self.games[game] = Held(glance.record, glance.record.game, glance.record.live)
            reset_clocks(held.live, glance.lost, self.now, held.table.pace)
        return self.games[game]

    async def create(self, room: Room) -> Held:
        game = secrets.token_hex(5)
        await self.open(game)
        self.games[game] = Held(None, Game(game), Live(room, lost=self.lost))
        return self.games[game]

    async def pack(self, held: Held) -> Pack:
        """A pack that this unit has just been given is not in the store yet."""
        digest = held.table.pack
        return self.change.unsaved_packs.get(digest) or await self.store.pack(digest, held.id)

    def _note_person(self, user: int, stored: bytes) -> None:
        if user not in self._stored:
            self._stored[user], self._people[user] = stored, read_person(stored)

    async def known(self, user: int) -> Person | None:
        if user not in self._stored:
            self._note_person(user, await self.store.stored_person(user))
        return self._people[user]

    async def person(self, user: int, language: str) -> Person:
        return await self.known(user) or Person(language)

    def remember(self, user: int, person: Person | None) -> None:
        """The person must have been read first."""
        self._people[user] = person

    def save_people(self) -> None:
        for user, person in self._people.items():
            if person != read_person(self._stored[user]):
                self.change.save_person(user, self._stored[user], person)

    def post(self, chat: int, order: AnyOrder, game: str = "", thread: int = 0) -> None:
        self.posts.append(new_post(self.now, chat, order, game, thread, self.author))


def new_post(now: int, chat: int, order: AnyOrder, game: str = "", thread: int = 0, by: int = 0) -> Post:
    return Post(secrets.token_hex(8), now, chat, order, game, thread, by)
