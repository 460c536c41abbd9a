"""What every card is built from."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.voice import Voice, clip
from rules.scene import Scene
from rules.table import FATIGUE, Hero, State, Table
from storage.posts import Button, Card
from storage.records import Room

Row = list[Button]

# About how many characters fit across a phone's keyboard.
WIDTH = 36
BLANK = Markup("\n")


def primary(button: Button) -> Button:
    return replace(button, style="primary")


def wary(button: Button) -> Button:
    """For a step that is hard to take back, where it may appear under the finger that has just tapped."""
    return replace(button, wary=True)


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
    """Every private message names its game, unless the game is played right there."""
    return content if room.solo else headed([Markup("🎪 <b>{}</b>").format(game_name(room))], content)


def footed(room: Room, content: Card) -> Card:
    """A question names its game last, since a notification and a reply's quote show only the beginning."""
    return replace(content, html=content.html + str(Markup("\n\n🎪 <i>{}</i>").format(game_name(room))))


def _width(label: str) -> float:
    """In Latin letters. Cyrillic ones are a little wider."""
    return sum(1.08 if each.isalpha() and not each.isascii() else 1 for each in label)


def packed(buttons: Iterable[Button], most: int = 2) -> list[Row]:
    """Rows of as many buttons as fit on a phone without cutting a label. A row's buttons are equally wide."""
    rows: list[Row] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        # A choice's mark is always counted, so that marking it never moves the buttons.
        widest = max((_width(each.label.removeprefix("✓ ")) for each in row), default=0) + 2
        if row and len(row) <= most and widest * len(row) <= WIDTH + 2:
            rows[-1] = row
        else:
            rows.append([button])
    return rows


def numbered(number: str, name: str) -> str:
    """A label with its number first, where a narrow screen cannot cut it off."""
    return f"{number} · {name}"


def grid(buttons: Sequence[Button], across: int) -> list[Row]:
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


def hero_name(v: Voice, hero: Hero) -> str:
    return v.short(hero.name)


def state_name(v: Voice, state: State) -> str:
    return v.plain("fatigue") if state.id == FATIGUE else v.short(state.name)


def scene_name(v: Voice, table: Table, scene: Scene) -> str:
    if not scene.traits.shared and not scene.title:
        return v.plain("scene-untitled", hero=hero_name(v, table.heroes[scene.hero]))
    return v.plain(f"scene-name-{scene.kind}", title=v.short(scene.title))
