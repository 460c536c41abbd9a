"""What a card is drawn with: a pen for its buttons, and a scope for what its reader may know."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bot.app.automatic import lull_ends
from bot.cards.buttons.wire import Payload, write
from bot.cards.kit import Row
from bot.cards.voice import Argument, Voice, clip
from rules.pack import Pack
from rules.pool import fingerprint
from rules.views import View
from storage.posts import Button
from storage.records import Draft, Live

T = TypeVar("T")

PAGE = 10


class Pen:
    """Makes the buttons of one game, or of none, in one reader's language."""

    def __init__(self, voice: Voice, game: str = "") -> None:
        self.v = voice
        self.game = game

    def pick(self, label: str, payload: Payload, *, on: bool = False, fresh: bool = False) -> Button:
        """A button whose label is a name or a number. `on` marks a choice already made."""
        mark = "✓ " if on else ""
        return Button(mark + clip(label, 60), write(payload, self.game, fresh=fresh))

    def button(self, message: str, payload: Payload, /, **arguments: Argument) -> Button:
        return self.pick(self.v.plain(message, **arguments), payload)

    def opener(self, message: str, payload: Payload, /, **arguments: Argument) -> Button:
        """A button that answers in a new message and leaves its own as it is."""
        return self.pick(self.v.plain(message, **arguments), payload, fresh=True)

    def forward(self, message: str, payload: Payload, /, **arguments: Argument) -> Button:
        """The step's one plain way forward."""
        return replace(self.button(message, payload, **arguments), style="success")

    def danger(self, message: str, payload: Payload, /) -> Button:
        return replace(self.button(message, payload), style="danger")

    def back(self, payload: Payload) -> Row:
        return [self.button("button-back", payload)]

    def asks(self, payload: Payload) -> str:
        """What a reply to the card means."""
        return write(payload, self.game)

    def paged(
        self, items: Sequence[T], page: int, to_page: Callable[[int], Payload]
    ) -> tuple[Sequence[T], Row]:
        """One page of a list, and the buttons that turn it."""
        last = max(0, len(items) - 1) // PAGE
        page = max(0, min(page, last))
        turns = [
            self.pick(arrow, to_page(to))
            for arrow, to in (("◀️", page - 1), ("▶️", page + 1))
            if 0 <= to <= last
        ]
        return items[page * PAGE : (page + 1) * PAGE], turns


class Scope(Pen):
    """One reader's view of one game, and all that a card may draw on.

    It keeps only the public parts of `live`, which also holds whispers.
    """

    def __init__(self, view: View, live: Live, voice: Voice, bot: str, pack: Pack | None = None) -> None:
        super().__init__(voice.in_game(view.table, live.room), view.id)
        self.view = view
        self.table = view.table
        self.room = live.room
        self.timers = live.timers
        self.lull_ends = lull_ends(live)
        self.slots = live.slots
        self.notices = live.notices
        self.watching = live.watching
        self.lessons = live.lessons
        self.bot = bot
        # A pack's story parts touch secrets and coming troubles, so only the Scenarist's cards reach them.
        running = view.reader == view.table.scenarist.id
        self.pack = pack if running else None
        self.cues_off = live.cues_off

    @property
    def drafts(self) -> list[Draft]:
        return [slot.draft for slot in self.slots.values() if slot.draft]

    @property
    def pack_tag(self) -> int:
        """Goes with any place in the pack, so that a button never picks from another pack."""
        return fingerprint(self.table.pack) % 2**16

    def private_link(self, message: str, purpose: str = "g") -> Button:
        return Button(self.v.plain(message), url=f"https://t.me/{self.bot}?start={purpose}_{self.game}")
