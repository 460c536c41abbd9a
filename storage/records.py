"""What is stored beside the journal. Field names are part of the stored format."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.cues import Cues
from rules.pack import Sheet
from rules.pool import Choice
from rules.prose import Marks, Prose
from rules.scene import Aim
from rules.table import Game
from storage.posts import Card

FORMAT = 2
# How the keys of the automatic Scenarist's timers begin, and the one that says that it has a move to make.
BOT_TIMER = "bot."
BOT_TURN = f"{BOT_TIMER}turn"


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

    @property
    def solo(self) -> bool:
        """It is one person's private chat, whose id is theirs."""
        return self.chat > 0


class Draft(Struct, frozen=True, omit_defaults=True):
    """An action that a player is still composing. Nothing is spent until it is declared, under this id."""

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
    # The talents that were ticked because the post names them.
    heard: tuple[int, ...] = ()
    # The seals of the pools through which the player's own picks have led, the latest last.
    seals: tuple[int, ...] = ()
    # Roll was pressed with no dice, so the card offers the ways out.
    warned: bool = False
    marks: tuple[Marks, ...] = ()

    @property
    def prose(self) -> Prose:
        return Prose.from_stored(self.text, self.marks)

    def with_prose(self, prose: Prose) -> "Draft":
        text, marks = prose.stored()
        return replace(self, text=text, marks=marks)


class MoveNotice(Struct, frozen=True, omit_defaults=True):
    """A message that says whose move it is. It lasts as long as one of its waits does."""

    waits: tuple[str, ...]
    # Whose private chat it is in, or 0 for a mention in the group.
    reader: int = 0
    reminder: bool = False
    # The lull's card makes this call already, so the mention is a line of that card.
    in_lull: bool = False


class Bulletin(Struct, frozen=True, omit_defaults=True):
    """The group's latest news, while bookkeeping may still join it."""

    number: int
    told: Card
    at: int
    loud: bool = False
    # It ends by saying who moves next.
    onward: bool = False


class Slot(Struct, frozen=True):
    """One key of the FSM's storage."""

    state: str | None = None
    draft: Draft | None = None


class Timer(Struct, frozen=True, array_like=True):
    """The Unix times of a move's deadline and of its reminder; 0 for none."""

    deadline: int = 0
    remind: int = 0


class Screen(Struct, frozen=True, omit_defaults=True):
    """A screen of the desk that can go out of date: its home, or one of a scene's."""

    key: str
    chat: int
    # The revision of the game that it was shown for.
    rev: int
    scene: int = 0
    round: int = 0
    # It has gone out of date once, and is only a menu now.
    bare: bool = False


class Correction(Struct, frozen=True):
    """Changes that the Scenarist has yet to apply. `of` is the fingerprint of the action as declared."""

    of: int
    choice: Choice


class Live(Struct, omit_defaults=True):
    """The state of a game that is not in its journal: its chat, drafts and timers."""

    room: Room
    serial: int = 0
    slots: dict[str, Slot] = {}
    timers: dict[str, Timer] = {}
    # The bot's total downtime, in seconds, when the timers were last set. Any since then extends them.
    lost: int = 0
    # The pace, in hours, by which the timers were set; 0 while the game has no deadlines.
    pace: int = 0
    scenarist_seen: int = 0
    told_closed: bool = False
    # Whispers that could not be delivered because the private chat was closed: (user id, message).
    unheard: tuple[tuple[int, Card], ...] = ()
    notices: dict[int, MoveNotice] = {}
    # For each open draft or action, the message in which its player told it. A scene's id is negated.
    posts: dict[int, int] = {}
    # The latest drafts that ended through no choice of their player's, for Try again.
    shelved: tuple[Draft, ...] = ()
    # The number of the latest notice or bulletin. Those depend on timing, which `serial` must not.
    numbered: int = 0
    bulletin: Bulletin | None = None
    # Those who have just acted or ruled, and until when each is taken to be looking at the chat.
    watching: dict[int, int] = {}
    screens: tuple[Screen, ...] = ()
    correction: Correction | None = None
    # Whispers whose copy waits for a closed private chat: (user id, the post's id).
    uncopied: tuple[tuple[int, int], ...] = ()
    # Who has been told how to add the parts of a post that privacy mode hides from the bot.
    hinted: tuple[int, ...] = ()
    # The latest bulletins, each as its number and the moves that it tells, for undo to take back.
    told: tuple[tuple[int, tuple[int, ...]], ...] = ()
    # The Scenarist who has been removed from the group, until they are seen there again.
    removed: int = 0
    # The Scenarist whom the bot has seen leave the group, whether removed or not, until they come back.
    departed: int = 0
    cues: Cues = ()
    # The seal of the part that the Scenarist's cue card shows, or 0 while there is no such card.
    cue_shown: int = 0
    cues_off: bool = False
    # How many paces the lull has lasted.
    lull_paces: int = 0
    # The rules that a game for one has taught, each with the spot on a card where it is said.
    lessons: dict[str, str] = {}
    # The key of the card on which a game for one goes on, and whether a later message has buried it.
    foremost: str = ""
    buried: bool = False
    # While the game waits for the person in charge: when their silence is announced, and whether it has been.
    abandoned_at: int = 0
    told_abandoned: bool = False

    def spare(self) -> "Live":
        """What play can neither do without nor work out again. It is stored twice, against damage."""
        return Live(
            self.room,
            serial=self.serial,
            numbered=self.numbered,
            lost=self.lost,
            scenarist_seen=self.scenarist_seen,
            told_closed=self.told_closed,
            told_abandoned=self.told_abandoned,
            unheard=self.unheard,
            uncopied=self.uncopied,
            removed=self.removed,
            departed=self.departed,
            cues=self.cues,
            cue_shown=self.cue_shown,
            cues_off=self.cues_off,
        )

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
    # The bytes of its journal.
    size: int = 0


class Asking(StrEnum):
    """How a question came to be put."""

    # A message of its own, with Cancel.
    PROMPT = "prompt"
    # A screen that they opened, or a refusal that asks again.
    SCREEN = "screen"
    # A screen that followed their last answer, and that they may not mean to use.
    SEQUEL = "sequel"
    WHISPER = "whisper"
    # They are playing a game for one, which takes whatever their hero does.
    TABLE = "table"


class Asked(Struct, frozen=True):
    """A question that is open in a private chat. `asks` is in the format of button data."""

    asks: str
    at: int
    how: Asking


class Sent(Struct, frozen=True, omit_defaults=True):
    """Someone's latest message, while the next may be more of the same album or split text."""

    chat: int
    message: int
    at: int
    album: str = ""
    length: int = 0
    # The message that began them, and whether the bot would not have it.
    first: int = 0
    refused: bool = False


class Person(Struct, frozen=True, omit_defaults=True):
    language: str
    # Telegram has refused a private message, and they have not written since.
    closed: bool = False
    # The id of the game that their private commands act on.
    game: str = ""
    # The id of a game that they are about to join, and to which they may send a hero sheet.
    guest: str = ""
    # How many times they have opened the private chat. If it grows while a message is being sent,
    # Telegram's refusal of that message is out of date and must not set `closed`.
    starts: int = 0
    zone: str = ""
    quiet: tuple[int, int] | None = None
    muted: bool = False
    # The hero that they are building by buttons.
    sheet: Sheet | None = None
    # The questions that plain text may answer, the latest first.
    asked: tuple[Asked, ...] = ()
    # Of `sheet`: the first of the messages that it was read from, and the hero whom it corrects.
    sheet_since: int = 0
    sheet_for: int = 0
