"""The game as it stands, read from the store, with the messages that show its cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from bot.cards.live import decisions, key_for
from bot.playground.emulator import Account, Chat, Message
from bot.playground.rig import Rig
from bot.presenting.live_cards import places
from locales import translate
from rules import events as ev
from rules.journal import Move, events_of
from rules.kinds import SceneKind
from rules.pack import Pack
from rules.scene import Scene
from rules.seats import Offer, offers
from rules.table import Table
from rules.views import View, view
from rules.waits import Wait, WaitKind
from storage.records import Draft, Record

# How many lines of each kind the locales have.
LINES = {"deed": 12, "aid": 4, "reward": 4, "epilogue": 5, "narration": 4, "last-word": 1}
# These can be left for later without holding up a scene.
_IDLE = {WaitKind.PRESENT, WaitKind.NAMING, WaitKind.NEXT, WaitKind.BEGIN, WaitKind.ABSENT, WaitKind.DONE}


@dataclass(frozen=True)
class Sight:
    rig: Rig
    record: Record
    pack: Pack
    events: list[ev.Event]
    cards: dict[str, Message]
    journal: Sequence[Move] = ()

    @property
    def table(self) -> Table:
        return self.record.game.table

    @property
    def group(self) -> Chat:
        """The chat in which the game is played: for a game for one, a private one."""
        return self.rig.table.telegram.chats[self.record.live.room.chat]

    @property
    def solo(self) -> bool:
        return self.record.live.room.solo

    @property
    def scenarist(self) -> Account:
        """While the bot has the chair, the organiser."""
        return self.rig.table.telegram.people[self.table.in_charge.id]

    @cached_property
    def view(self) -> View:
        return view(self.record.game, self.table.in_charge.id)

    @cached_property
    def waits(self) -> list[Wait]:
        return self.view.waits()

    @property
    def offers(self) -> list[Offer]:
        return offers(self.table, self.pack)

    @property
    def gathered(self) -> bool:
        """Whether everyone who can has had a hero."""
        table, cast = self.table, [self.scenarist] if self.solo else self.rig.table.cast
        known = {hero.former for hero in table.heroes.values()}
        seated = (each.id in known or table.hero_of(each.id) or table.keeps_chair(each.id) for each in cast)
        return all(seated) or not self.offers

    @property
    def quiet(self) -> bool:
        """Whether something new may begin: everyone has had a hero, and nobody is in the middle of a move."""
        return (
            self.gathered and not self.record.live.drafts and all(wait.kind in _IDLE for wait in self.waits)
        )

    def draft(self, person: Account) -> Draft | None:
        return next((each for each in reversed(self.record.live.drafts) if each.user == person.id), None)

    def card(self, wait: Wait) -> Message | None:
        """The message on which this move is made."""
        private = (key for key, decision in decisions(self.view).items() if decision == wait)
        return self.cards.get(next(private, None) or key_for(self.view, wait))

    @property
    def stage_scenes(self) -> list[Scene]:
        """The scenes that this stage has had, as they were opened."""
        scenes = (event.scene for event in self.events if isinstance(event, ev.SceneOpened))
        return [scene for scene in scenes if scene.stage == self.table.stage]

    def opened(self, kind: SceneKind) -> int:
        return Counter(scene.kind for scene in self.stage_scenes)[kind]

    def whim(self, about: object) -> Random:
        """A random generator seeded by the game and `about`, so that a hint stays the same between looks."""
        return Random(f"{self.record.game.id} {about}")

    def line(self, kind: str, turn: int) -> str:
        """A line of flavour. Successive turns give different ones."""
        number = (self.whim(kind).randrange(LINES[kind]) + turn) % LINES[kind]
        return translate(self.table.language, f"playground-{kind}-{number}")


async def look(rig: Rig, room: Chat | None = None) -> Sight | None:
    """None while the group, or else this private chat, has no game."""
    await rig.settle()
    store, chats = rig.runtime.store, rig.table.telegram.chats
    game = (await store.games_in((room or rig.table.group).id)).get(0)
    record = await store.record(game) if game else None
    if not record:
        return None
    cards = {}
    for chat, key in places(record.game, record.live):
        shown = await store.shown(record.game.id, chat, key)
        if shown and (message := chats[chat].history.get(shown.message)):
            cards[key] = message
    journal = await store.journal(record.game)
    return Sight(rig, record, await store.pack(record.game.table.pack), events_of(journal), cards, journal)
