"""What every card is built from."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.voice import Argument, Voice, clip
from bot.verbs import Verb, encode
from rules.pool import fingerprint
from rules.scene import AimKind, Scene, SceneKind
from rules.table import FATIGUE, Hero, State, Table
from rules.views import View
from storage.posts import Button, Card
from storage.records import Live, Room

T = TypeVar("T")
Row = list[Button]

# About how many characters fit across a phone's keyboard.
WIDTH = 36
PAGE = 10
BLANK = Markup("\n")


class Pen:
    """Makes the buttons of one game, or of none, in one reader's language."""

    def __init__(self, voice: Voice, game: str = "") -> None:
        self.v = voice
        self.game = game

    def pick(self, label: str, verb: Verb, *numbers: int, on: bool = False, fresh: bool = False) -> Button:
        """A button whose label is a name or a number. `on` marks a choice already made."""
        return Button("✓ " * on + clip(label, 60), encode(verb, self.game, *numbers, fresh=fresh))

    def button(self, message: str, verb: Verb, /, *numbers: int, **arguments: Argument) -> Button:
        return self.pick(self.v.plain(message, **arguments), verb, *numbers)

    def opener(self, message: str, verb: Verb, /, *numbers: int, **arguments: Argument) -> Button:
        """A button that answers in a new message and leaves its own as it is."""
        return self.pick(self.v.plain(message, **arguments), verb, *numbers, fresh=True)

    def forward(self, message: str, verb: Verb, /, *numbers: int, **arguments: Argument) -> Button:
        """The step's one plain way forward."""
        return replace(self.button(message, verb, *numbers, **arguments), style="success")

    def danger(self, message: str, verb: Verb, /, *numbers: int) -> Button:
        return replace(self.button(message, verb, *numbers), style="danger")

    def back(self, verb: Verb, *numbers: int) -> Row:
        return [self.button("button-back", verb, *numbers)]

    def asks(self, verb: Verb, *numbers: int) -> str:
        return encode(verb, self.game, *numbers)

    def paged(self, items: Sequence[T], page: int, verb: Verb, *numbers: int) -> tuple[Sequence[T], Row]:
        """One page of a list, and the buttons that turn it."""
        last = max(0, len(items) - 1) // PAGE
        page = max(0, min(page, last))
        turns = [self.pick("◀️", verb, *numbers, page - 1)] * (page > 0)
        turns += [self.pick("▶️", verb, *numbers, page + 1)] * (page < last)
        return items[page * PAGE : (page + 1) * PAGE], turns


class Scope(Pen):
    """One reader's view of one game, and all that a card may draw on."""

    def __init__(self, view: View, live: Live, voice: Voice, bot: str) -> None:
        super().__init__(voice, view.id)
        self.view = view
        self.table = view.table
        self.live = live
        self.bot = bot

    @property
    def pack_tag(self) -> int:
        """Goes with any place in the pack, so that a button never picks from another pack."""
        return fingerprint(self.table.pack) % 2**16

    def private_link(self, message: str, purpose: str = "g") -> Button:
        return Button(self.v.plain(message), url=f"https://t.me/{self.bot}?start={purpose}_{self.game}")


def primary(button: Button) -> Button:
    return replace(button, style="primary")


def card(lines: Iterable[str | None], rows: Iterable[Row] = (), asks: str = "") -> Card:
    """Empty lines and rows are left out; `BLANK` stands for a gap."""
    text = Markup("\n").join("" if line is BLANK else line for line in lines if line)
    while "\n\n\n" in text:
        text = text.replace("\n\n\n", "\n\n")
    return Card(str(text.strip()), [row for row in rows if row], asks)


def headed(heading: Iterable[str], below: Card) -> Card:
    return replace(below, html=card([*heading, Markup(below.html)]).html)


def game_name(room: Room) -> str:
    return clip(room.title, 60) + (f" · {clip(room.topic or f'#{room.thread}', 40)}" if room.thread else "")


def titled(room: Room, content: Card) -> Card:
    """Every private message names its game."""
    return headed([Markup("🎪 <b>{}</b>").format(game_name(room))], content)


def packed(buttons: Iterable[Button], most: int = 2) -> list[Row]:
    """Rows of as many buttons as fit on a phone without cutting a label. A row's buttons are equally wide."""
    rows: list[Row] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        # A choice's mark is always counted, so that marking it never moves the buttons.
        widest = max((len(each.label.removeprefix("✓ ")) for each in row), default=0) + 2
        if row and len(row) <= most and widest * len(row) <= WIDTH + 2:
            rows[-1] = row
        else:
            rows.append([button])
    return rows


def grid(buttons: Sequence[Button], across: int) -> list[Row]:
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


def hero_name(v: Voice, hero: Hero) -> str:
    return v.short(hero.name)


def state_name(v: Voice, state: State) -> str:
    return v.plain("fatigue") if state.id == FATIGUE else v.short(state.name)


def scene_name(v: Voice, table: Table, scene: Scene) -> str:
    if scene.kind is SceneKind.TASK and not scene.title:
        return v.plain("scene-untitled", hero=hero_name(v, table.heroes[scene.hero]))
    return v.plain(f"scene-name-{scene.kind}", title=v.short(scene.title))


def needed(scene: Scene | None) -> int:
    """The net at which one action counts as a success."""
    lone = scene and scene.kind is SceneKind.TASK and scene.aim.kind is AimKind.PLAIN
    return (scene.difficulty or 1) if scene and lone else 1
