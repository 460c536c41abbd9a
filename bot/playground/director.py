"""What the page needs from whoever knows the game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from secrets import token_hex
from typing import Protocol, runtime_checkable

from bot.playground.emulator import Account, Chat, Emulator, Message


class Way(StrEnum):
    """Which way to play a table is set for. The page's control for it has the same name."""

    HOSTED = "afresh"
    AUTOMATIC = "automatic"
    SOLO = "solo"


@dataclass(frozen=True, eq=False)
class Gathering:
    """The emulated group, and the people in it."""

    telegram: Emulator
    group: Chat
    cast: Sequence[Account]
    """The Scenarist first, then the players."""
    language: str
    mark: str = field(default_factory=token_hex)
    """Tells tables apart, since a new emulator repeats the ids of the last."""
    way: Way = Way.HOSTED
    """The game that the hints lead to. The visitor may start any other."""


@dataclass(frozen=True)
class Hint:
    """A newcomer's next step. The text is plain, and in the table's language."""

    text: str
    person: Account | None = None
    """Who should take it; the page offers to switch to them."""
    message: Message | None = None
    button: str | None = None
    """The exact label, under `message`, of a button to highlight."""
    prefill: str | None = None
    chat: Chat | None = None
    """Where to type `prefill`; the group unless given. With a `message`, it is a reply to that."""
    control: str | None = None
    """The id of the page's own control to press."""
    data: str | None = None
    """The button's data, which tells it from another with the same label."""


@dataclass(frozen=True)
class ExampleStep:
    caption: str
    total: int
    person: Account | None = None
    """Whose screen shows the step best."""
    chat: Chat | None = None
    message: Message | None = None
    """The card to look at; the newest message unless given."""


class Director(Protocol):
    """The page asks for `movers` and `hint` after every change in the emulator, and every few seconds.

    It makes the other calls one at a time, and asks nothing while the table may be being replaced.
    """

    @property
    def table(self) -> Gathering:
        """The table now in play. `start_afresh` and the example's steps may replace it."""

    async def scenarist(self) -> Account:
        """The first of the cast, unless the game has changed hands."""

    async def movers(self) -> Collection[Account]:
        """Those who have a move."""

    async def hint(self, current: Account) -> Hint | None: ...

    async def play_example(self, step: int) -> ExampleStep:
        """Play one step of the printed example. Steps come in order, and step 1 starts it anew."""

    async def let_others_play(self, human: Account | None) -> None:
        """Play for everyone but this person; for nobody if None. Called again when the person changes."""

    async def skip_day(self) -> None: ...

    async def start_afresh(self, language: str) -> None: ...


@runtime_checkable
class Versatile(Protocol):
    """A director that also knows the ways to play in which the bot is the Scenarist."""

    async def set_table(self, language: str, way: Way) -> None:
        """Start afresh, for this way to play."""

    async def title(self) -> str:
        """What to call whoever is in charge: "scenarist", "organiser" or, with no group's game, "player"."""
