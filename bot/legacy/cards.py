"""Pens that take a verb and bare numbers, and the card functions that went with them."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from bot.app.unit_of_work import Ending
from bot.cards import scope
from bot.cards.buttons.wire import Payload, decode, language_number, write
from bot.cards.desk import dial_screen
from bot.cards.endings import unsettled_card
from bot.cards.kit import Row
from bot.cards.voice import Argument, Voice, clip
from bot.legacy.verbs import Verb, encode
from locales import LANGUAGES
from rules.dials import Dial
from rules.pool import Means
from rules.scene import Factor
from rules.views import TABLE, View, view
from storage.posts import Button, Card
from storage.records import Live, Record

T = TypeVar("T")
# Today's cards may be drawn with these pens too.
Asked = Verb | Payload


def data_of(verb: Asked, game: str, numbers: Sequence[int], fresh: bool = False) -> str:
    if isinstance(verb, Payload):
        return write(verb, game, fresh=fresh)
    return encode(verb, game, *numbers, fresh=fresh)


class Pen(scope.Pen):
    def pick(self, label: str, verb: Asked, *numbers: int, on: bool = False, fresh: bool = False) -> Button:
        return Button(("✓ " if on else "") + clip(label, 60), data_of(verb, self.game, numbers, fresh))

    def button(self, message: str, verb: Asked, /, *numbers: int, **arguments: Argument) -> Button:
        return self.pick(self.v.plain(message, **arguments), verb, *numbers)

    def opener(self, message: str, verb: Asked, /, *numbers: int, **arguments: Argument) -> Button:
        return self.pick(self.v.plain(message, **arguments), verb, *numbers, fresh=True)

    def forward(self, message: str, verb: Asked, /, *numbers: int, **arguments: Argument) -> Button:
        return replace(self.button(message, verb, *numbers, **arguments), style="success")

    def danger(self, message: str, verb: Asked, /, *numbers: int) -> Button:
        return replace(self.button(message, verb, *numbers), style="danger")

    def back(self, verb: Asked, *numbers: int) -> Row:
        return [self.button("button-back", verb, *numbers)]

    def asks(self, verb: Asked, *numbers: int) -> str:
        return data_of(verb, self.game, numbers)

    def paged(self, items: Sequence[T], page: int, verb: Any, *numbers: int) -> tuple[Sequence[T], Row]:
        if callable(verb):
            return super().paged(items, page, verb)
        to_page: Any = lambda to: encode(verb, self.game, *numbers, to)  # noqa: E731
        return _Verbatim(self.v).paged(items, page, to_page)


class _Verbatim(scope.Pen):
    """Takes a button's data ready made."""

    def pick(self, label: str, payload: Any, *, on: bool = False, fresh: bool = False) -> Button:
        return Button(label, payload)


class Scope(Pen, scope.Scope):
    def __init__(self, view: View, live: Live, voice: Voice, bot: str) -> None:
        scope.Scope.__init__(self, view, live, voice, bot)
        self.live = live


def dial_home(s: scope.Scope, dial: Dial, owner: int) -> tuple[Verb, tuple[int, ...]]:
    intent = decode(write(dial_screen(s, dial, owner), s.game))
    assert intent
    return Verb(intent.verb), intent.numbers


def language_buttons(s: scope.Pen, verb: Verb, current: str = "") -> list[Button]:
    pen = Pen(s.v, s.game)
    return [
        pen.pick(Voice(each).plain("language-name"), verb, language_number(each), on=each == current)
        for each in LANGUAGES
    ]


def left_card(s: scope.Scope, old: Record, key: str, endings: dict[int, str], undone: bool) -> Card:
    why = {draft: Ending(message.removeprefix("ending-")) for draft, message in endings.items()}
    return unsettled_card(scope.Scope(view(old.game, TABLE), old.live, s.v, s.bot), s, key, why, undone)


def offered_factors(means: Means) -> list[tuple[Factor, bool]]:
    return means.factors()
