"""A sheet as text to copy, correct and send back."""

import re
from collections.abc import Mapping

from rules.pack import Sheet
from rules.reading.items import NOTHING
from rules.reading.labels import LABELS, label_inside, part_of
from rules.reading.parts import is_number
from rules.reading.quoting import quote, unquote
from rules.reading.secrecy import secret_at
from rules.text import Text, say

_PLAIN_NAME = re.compile(r"[^\W\d_]++(?:[ '’-][^\W\d_]++)*+")


def write_sheet(sheet: Sheet, labels: Mapping[str, str], language: str) -> str:
    """`labels` is keyed by the sheet's fields. One that is missing, or would not be read back, is our own."""
    own = LABELS.get(language, LABELS["en"])

    def label(key: str) -> str:
        given = labels.get(key, "").strip(": ")
        return given if part_of(given) == key else own[key][0]

    def prose(key: str, text: Text) -> list[str]:
        said = " ".join(say(text, language).split())
        risky = unquote(said) != said or label_inside(said) or NOTHING.fullmatch(said) or is_number(said)
        risky = risky or "||" in said or ">!" in said
        risky = risky or (key != "secret" and _hints(said, bool(sheet.secret), key == "weakness"))
        return [f"{label(key)}: {quote(said) if risky else said}"] if said else []

    def listed(key: str, items: list[tuple[Text, int, str]]) -> list[str]:
        lines = [
            f"- {_name(say(name, language))} {number}" + (f" [kind: {_name(kind)}]" if kind else "")
            for name, number, kind in items
        ]
        return [f"{label(key)}:", *lines] if lines else []

    return "\n".join(
        prose("name", sheet.name)
        + prose("about", sheet.about)
        + listed("talents", [(talent.name, talent.strength, talent.kind) for talent in sheet.talents])
        + listed("resources", [(resource.name, resource.points, "") for resource in sheet.resources])
        + prose("weakness", sheet.weakness)
        + prose("secret", sheet.secret)
    )


def _name(name: str) -> str:
    name = " ".join(name.split())
    plain = _PLAIN_NAME.fullmatch(name) and not part_of(name.split("-")[0]) and not _hints(name, True)
    return name if plain else quote(name)


def _hints(text: str, labelled: bool, weakness: bool = False) -> bool:
    """Whether the reader would ask if this public text is a secret."""
    return secret_at(text, opening=True, labelled=labelled, weakness=weakness) is not None
