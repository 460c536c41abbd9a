"""Words in one reader's language. This is the one place where users' text is escaped."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from bot.app.zones import local
from locales import has_message, translate
from rules.table import Player, Table
from rules.text import Text, say
from storage.records import Person, Room

Argument = Text | int


@lru_cache(maxsize=4096)
def _words(
    language: str, message: str, arguments: tuple[tuple[str, str | int], ...], variants: tuple[str, ...]
) -> str:
    message = next(filter(has_message, (f"{message}-{each}" for each in variants)), message)
    words = translate(language, message, **dict(arguments))
    for _, value in arguments:
        # "Sabellicus Jr." ends a sentence by itself.
        if isinstance(value, str) and value.endswith("."):
            words = words.replace(f"{value}.", value).replace(f"{value}</b>.", f"{value}</b>")
    return words


class Voice:
    """With the variant `automatic`, the message `told-paused-automatic` is said in place of `told-paused`.

    The first of the `variants` that a message has is taken.
    """

    def __init__(self, language: str, zone: str = "", variants: tuple[str, ...] = ()) -> None:
        self.language = language
        self.zone = zone
        self.variants = variants

    @classmethod
    def of(cls, person: Person) -> "Voice":
        return cls(person.language, person.zone)

    def in_game(self, table: Table, room: Room) -> "Voice":
        """The same voice, with the variants that suit this game."""
        return self._for(solo=room.solo, automatic=table.automatic)

    def run_by(self, *, bot: bool) -> "Voice":
        """For a past event, since the chair may have changed hands."""
        return self._for(solo=self.solo, automatic=bot)

    def _for(self, *, solo: bool, automatic: bool) -> "Voice":
        variants = ("solo", "automatic") if solo else ("automatic",) if automatic else ()
        return self if variants == self.variants else Voice(self.language, self.zone, variants)

    @property
    def solo(self) -> bool:
        return "solo" in self.variants

    def __call__(self, message: str, /, **arguments: Argument) -> Markup:
        """The message as HTML. Every argument that is not `Markup` already stays text."""
        safe = tuple((k, x if isinstance(x, int) else str(self.html(x))) for k, x in arguments.items())
        return Markup(_words(self.language, message, safe, self.variants))

    def plain(self, message: str, /, **arguments: Argument) -> str:
        """The message for a button or a toast, where there is no markup."""
        given = tuple((k, x if isinstance(x, int) else self.text(x)) for k, x in arguments.items())
        return _words(self.language, message, given, self.variants)

    def text(self, text: Text) -> str:
        return say(text, self.language)

    def html(self, text: Text) -> Markup:
        return escape(self.text(text))

    def short(self, text: Text, most: int = 60) -> str:
        return clip(self.text(text), most)

    def quote(self, text: Text, most: int | None = None) -> Markup:
        said = self.short(text, most) if most else self.text(text)
        return Markup("<blockquote>{}</blockquote>").format(said) if said else Markup()

    def time(self, moment: int) -> Markup:
        """Telegram shows it in each reader's own zone; the text inside is for clients that cannot."""
        fallback = f"{local(moment, self.zone):%d.%m %H:%M} {self.zone or 'UTC'}"
        return Markup('<tg-time unix="{}" format="wt">{}</tg-time>').format(moment, fallback)

    def chance(self, chance: float) -> str:
        """A percentage that never rounds a mere possibility to 0 or to 100."""
        percent = round(chance * 100)
        if percent == 0 and chance > 0:
            return "<1%"
        return ">99%" if percent == 100 and chance < 1 else f"{percent}%"


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def plain_number(number: int) -> str:
    return signed(number).lstrip("+")


def listed(items: Iterable[str], separator: str = ", ") -> Markup:
    return Markup(separator).join(items)


def summed(terms: Iterable[tuple[str, int]]) -> Markup:
    """Named numbers as a sum: `guile 1 + wordsmith 2 − Fatigue 1`."""
    parts = [f"{'−' if value < 0 else '+'} {f'{name} {abs(value)}'.lstrip()}" for name, value in terms]
    return escape(" ".join(parts).removeprefix("+ "))


def mention(player: Player) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(player.id, clip(player.name, 40))
