"""Every parser of what people type, and a seeded source of texts that are meant to hurt them."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.app.zones import read_zone
from bot.routing import parsing
from bot.routing.request import Oops
from rules import hearing, limits, names
from rules.pack import Sheet
from rules.packs import builtin
from rules.prose import Passage
from rules.reading import Unreadable, is_sheet, read_part, read_sheet
from rules.refusal import Refused

SCRAPS = [
    *"\"'«»“”‘„,;:.?!()[]{}-—+*_|•#=/`@&%ёxaя🐙\u0301\u0316\t\n 16",
    *(" ", " ", "\n", "||", "**", "\u0301\u0316", "a ", "1 ", " 2", " 2, ", "(3) ", ". ", ", ", " - ", "d6"),
    *("Secret", "my ", "тайна ", "Name: ", "About: ", "Weakness: ", "Talents: ", "Good (+3): ", "minus "),
    *("not ", "не ", "if ", "or ", "maybe ", "and ", "to ", "would ", "guile ", "хитрость ", "хитр", "gui"),
    *("occult lore ", "word ", "слово ", "Word", "ова", "ing "),
]
LONG_NAMES = [{"en": f"{'word ' * 38}{n}", "ru": f"{'слово ' * 32}{n}"} for n in range(limits.PACK_HEROES)]
TALENTS = ["guile", "хитрость", "occult lore", "x", *(each.name for each in builtin().heroes[0].talents)]
FULLEST = [*TALENTS, *LONG_NAMES][: limits.TALENTS]
TOP = "Name: A\nTalents: tact 1\n"


class Parser(NamedTuple):
    name: str
    parse: Callable
    most: int = limits.POST
    openings: tuple = ("",)

    def run(self, text):
        """A refusal is an answer. Anything else that is raised is a crash."""
        with suppress(Unreadable, Oops, Refused):
            self.parse(text)


PARSERS = [
    Parser(
        "a sheet",
        read_sheet,
        limits.NARRATION,
        ("", TOP, TOP + "About: ", TOP + "Weakness: ", TOP + "Secret: "),
    ),
    Parser("a sheet's weakness", lambda text: read_part(Sheet("", ()), "weakness", text), limits.NARRATION),
    Parser("a sheet's talents", lambda text: read_part(Sheet("", ()), "talents", text), limits.NARRATION),
    Parser("a sheet's secret", lambda text: read_part(Sheet("", ()), "secret", text), limits.NARRATION),
    Parser("sheet or talk", is_sheet),
    Parser("a name among 100", lambda text: (names.find(text, LONG_NAMES), names.nearest(text, LONG_NAMES))),
    Parser("a name and more", lambda text: names.candidates(text, LONG_NAMES[: limits.HEROES_EVER])),
    Parser("talents in a post", lambda text: hearing.heard(text, FULLEST, [(5, 9)] * 200)),
    Parser("a list of talents", lambda text: hearing.listed(text, FULLEST)),
    Parser("a number", parsing.number),
    Parser("a name and a number", lambda text: parsing.name_and_number(text, "oops-state-form")),
    Parser("a title", lambda text: parsing.title_and_pitch(Passage(text))),
    Parser("a speaker", lambda text: parsing.speaker_and_line(Passage(text))),
    Parser("dice", parsing.dice_and_note, openings=("", "4")),
    Parser("faces", parsing.faces),
    Parser("a time zone", read_zone),
]


def hostile(luck, parser, length):
    """Few scraps, repeated, are what makes a pattern backtrack. Fresh words are what defeats a cache."""
    scraps = luck.sample(SCRAPS, luck.choice([1, 1, 2, 2, 3, 5, 12]))
    if luck.random() < 0.5:
        body = "".join(scraps) * length
    else:
        letters = luck.choice(["", "", "abcdefgilnos", "аеиостхрлвя"])
        fresh = (
            "".join(luck.choices(letters, k=luck.randrange(5))) if letters else "" for _ in range(length // 2)
        )
        body = "".join(luck.choice(scraps) + each for each in fresh)
    opening = luck.choice(parser.openings)
    return (opening + body)[: length - 12] + luck.choice(["", *SCRAPS])
