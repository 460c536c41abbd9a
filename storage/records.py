"""What is stored beside the journal. Field names are part of the stored format."""

from msgspec import Struct

from rules.pack import Sheet
from rules.pool import Choice
from rules.scene import Aim
from rules.table import Game
from storage.posts import Card

FORMAT = 1


class NewerFormat(Exception):
    def __init__(self, found: int) -> None:
        super().__init__(found)
        self.found = found


def check_format(found: int) -> None:
    if found > FORMAT:
        raise NewerFormat(found)


class Room(Struct, frozen=True, omit_defaults=True):
    """Where a game is played."""

    chat: int
    title: str
    thread: int = 0
    topic: str = ""
    # The topic was deleted, so the game speaks in the group's main chat.
    topic_gone: bool = False
    # The bot was removed from the group, or may not write in it.
    barred: bool = False


class Draft(Struct, frozen=True, omit_defaults=True):
    """An action that is being put together. It spends nothing, and its id becomes the action's."""

    id: int
    hero: int
    user: int
    touched: int
    scene: int = 0
    round: int = 0
    lead: int = 0
    text: str = ""
    choice: Choice = Choice()
    aim: Aim = Aim()
    project: int = 0


class Slot(Struct, frozen=True):
    """One key of the FSM's storage."""

    state: str | None = None
    draft: Draft | None = None


class Timer(Struct, frozen=True, array_like=True):
    """When a wait runs out and when to remind of it; 0 for never."""

    deadline: int = 0
    remind: int = 0


class Live(Struct, omit_defaults=True):
    """The part of a game that is not history."""

    room: Room
    serial: int = 0
    slots: dict[str, Slot] = {}
    timers: dict[str, Timer] = {}
    # The bot's total downtime when the timers were last set.
    lost: int = 0
    # The pace, in hours, by which the timers were set; 0 while they stand still.
    pace: int = 0
    scenarist_seen: int = 0
    told_closed: bool = False
    # Whispers that a closed private chat refused, each with its reader.
    unheard: tuple[tuple[int, Card], ...] = ()

    @property
    def drafts(self) -> list[Draft]:
        return [slot.draft for slot in self.slots.values() if slot.draft]

    def slot(self, draft: int) -> Slot | None:
        return next((slot for slot in self.slots.values() if slot.draft and slot.draft.id == draft), None)


class Record(Struct, frozen=True):
    """A game as stored. `rev` grows with every commit; `stamp` changes only with the snapshot."""

    rev: int
    stamp: str
    game: Game
    live: Live


class Person(Struct, frozen=True, omit_defaults=True):
    language: str
    # Telegram has refused a private message, and they have not written since.
    closed: bool = False
    # The game that their private commands act on.
    game: str = ""
    # A game in which they have looked for a hero, and may offer one of their own.
    guest: str = ""
    # How often they have opened the private chat: a refusal older than the latest time is void.
    starts: int = 0
    zone: str = ""
    quiet: tuple[int, int] | None = None
    muted: bool = False
    # The hero that they are building by buttons.
    sheet: Sheet | None = None
