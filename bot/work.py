"""One unit of work: the games and people that it reads, and everything that it will commit at once."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards import fitting
from bot.cards.kit import Scope, titled
from bot.cards.lines import is_news, line
from bot.cards.voice import Voice
from bot.clock import Clock
from bot.delivery.api import Api
from bot.metrics import Metrics
from rules.commands import Command
from rules.deciding import decide
from rules.journal import Move, clone, replay
from rules.pack import Pack
from rules.table import Game, Table
from rules.views import TABLE, view, visible
from storage.posts import AnyOrder, Card, Post, Say, Stale, Urgency
from storage.records import Draft, Live, Person, Record, Room, Timer
from storage.store import Store, read_person


@dataclass
class Services:
    store: Store
    api: Api
    clock: Clock
    metrics: Metrics
    pacing: bool
    username: str = ""
    # Called after a commit for each chat that has something new to send.
    wake: Callable[[int], None] = lambda chat: None


class Held:
    """A game as this unit of work has changed it so far."""

    def __init__(self, old: Record | None, game: Game, live: Live) -> None:
        self.old = old
        self.game = game
        self.live = replace(live, slots=dict(live.slots), timers=dict(live.timers))
        self.moves: list[Move] = []
        self.stale: list[Stale] = []
        # Why each dropped draft ended, as a message for its card.
        self.endings: dict[int, str] = {}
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

    def drop_drafts(self, ending: str, which: Callable[[Draft], bool]) -> bool:
        gone = {key: slot.draft for key, slot in self.live.slots.items() if slot.draft and which(slot.draft)}
        for key, draft in gone.items():
            del self.live.slots[key]
            self.endings[draft.id] = ending
        return bool(gone)

    def refresh(self, key: str, urgency: Urgency, by: int = 0) -> None:
        self.stale.append(Stale(self.id, key, urgency, by))

    def news(self, voice: Voice) -> list[Markup]:
        """What the table is told of this unit's moves."""
        game = clone(self.before)
        told = (
            line(voice, game.table, event)
            for move in self.moves
            for event in replay(game, move.events)
            if visible(event, game.table) and is_news(game.table, event, move)
        )
        return [each for each in told if each]


class Work:
    def __init__(self, services: Services, actor: int = 0) -> None:
        self.services = services
        self.store = services.store
        self.actor = actor
        self.now = services.clock.now()
        self.lost = 0
        self.change = services.store.change()
        self.games: dict[str, Held] = {}
        self.posts: list[Post] = []
        self._stored: dict[int, bytes] = {}
        self._people: dict[int, Person | None] = {}

    async def open(self, game: str) -> Held | None:
        if game not in self.games:
            glance = await self.store.glance(game, self.actor)
            self.lost = glance.lost
            self._note_person(self.actor, glance.person)
            if not glance.record:
                return None
            held = self.games[game] = Held(glance.record, glance.record.game, glance.record.live)
            _stop_clocks(held.live, glance.lost)
        return self.games[game]

    async def create(self, room: Room) -> Held:
        game = secrets.token_hex(5)
        await self.open(game)
        self.games[game] = Held(None, Game(game), Live(room, lost=self.lost))
        return self.games[game]

    def play(self, held: Held, command: Command) -> None:
        held.game, move = decide(held.game, replace(command, actor=self.actor, at=self.now))
        held.moves.append(move)

    async def pack(self, held: Held) -> Pack:
        return await self.store.pack(held.table.pack)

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

    def scope(self, held: Held, reader: int = TABLE, voice: Voice | None = None) -> Scope:
        voice = voice or Voice(held.table.language)
        return Scope(view(held.game, reader), held.live, voice, self.services.username)

    async def private_scope(self, held: Held, user: int) -> Scope:
        return self.scope(held, user, Voice.of(await self.person(user, held.table.language)))

    def post(self, chat: int, order: AnyOrder, game: str = "", thread: int = 0) -> None:
        for part in _parts(order) if isinstance(order, Say) else [order]:
            self.posts.append(new_post(self.now, chat, part, game, thread, self.actor))

    def announce(self, held: Held, order: AnyOrder | Card) -> None:
        self.post(held.room.chat, Say(order) if isinstance(order, Card) else order, held.id)

    def tell(
        self,
        held: Held,
        user: int,
        content: Card,
        *,
        silent: bool = False,
        fallback: Card | None = None,
        precious: bool = False,
    ) -> None:
        self.post(
            user,
            Say(titled(held.room, content), silent=silent, fallback=fallback, precious=precious),
            held.id,
        )


def new_post(now: int, chat: int, order: AnyOrder, game: str = "", thread: int = 0, by: int = 0) -> Post:
    return Post(secrets.token_hex(8), now, chat, order, game, thread, by)


def _parts(order: Say) -> list[Say]:
    """A long text as several messages, the last of which has the buttons."""
    if order.photo and len(fitting.split(order.card.html, fitting.CAPTION)) > 1:
        return [Say(Card(""), photo=order.photo), *_parts(replace(order, photo=""))]
    *earlier, last = fitting.split(order.card.html)
    first = [Say(Card(text), silent=order.silent, precious=order.precious) for text in earlier]
    return [*first, replace(order, card=replace(order.card, html=last))]


def _stop_clocks(live: Live, lost: int) -> None:
    """Time during which the bot was down does not count against anyone."""
    shift, live.lost = max(0, lost - live.lost), lost
    if shift:
        live.scenarist_seen += shift
        live.timers = {
            key: Timer(timer.deadline and timer.deadline + shift, timer.remind and timer.remind + shift)
            for key, timer in live.timers.items()
        }
