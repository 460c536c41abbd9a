"""The chronicle: a game as a festival programme, on one page that needs nothing else."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.cards.ending import ending_words
from bot.cards.voice import Voice, plain_number, signed
from bot.chronicle.ledger import ledger
from bot.chronicle.luck import Plot, luck
from bot.chronicle.pictures import Fetched, Gallery
from bot.chronicle.posts import as_html, sendings
from bot.chronicle.story import tell
from rules.journal import Move
from rules.outcome import share
from rules.scene import WEAKNESS_DICE
from rules.table import FATIGUE


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"signed": signed, "number": plain_number, "kind": lambda part: type(part).__name__}
    templates.filters |= {"sendings": sendings, "as_html": as_html}
    templates.globals |= {"share": share, "FATIGUE": FATIGUE, "WEAKNESS_DICE": WEAKNESS_DICE}
    return templates


def render(
    game_id: str, journal: Sequence[Move], title: str, language: str, pictures: Fetched | None = None
) -> str:
    voice, dice = Voice(language), ledger(game_id, journal)
    paths, ending = luck(dice), ending_words(voice, dice.table)

    def words(message: str, **arguments: str | int) -> str:
        return voice.plain(f"chronicle-{message}", **arguments)

    def date(moment: int) -> str:
        day = datetime.fromtimestamp(moment, UTC)
        return words("date", day=day.day, month=day.month, year=str(day.year))

    def decimal(number: float, sign: str = "") -> str:
        shown = f"{number:{sign}.1f}".replace("-", "−").replace(".", words("decimal-mark"))
        return shown if round(number, 1) else "0"

    return (
        _templates()
        .get_template("chronicle.html")
        .render(
            t=words,
            say=voice.text,
            decimal=decimal,
            embed=Gallery(pictures or {}).embed,
            fatigue=voice.plain("fatigue"),
            language=language,
            title=title,
            dates=list(dict.fromkeys(date(move.at) for move in (journal[0], journal[-1]))),
            table=dice.table,
            dice=dice,
            ending=ending,
            grade=voice.plain(f"finish-{ending.name}"),
            story=tell(game_id, journal, dice.table, voice),
            luck=paths,
            plot=Plot(paths),
        )
    )
