"""Quotation marks, inside which a sheet's commas, colons and numbers are only text."""

import re

# A straight quote after a letter or a digit is a sign for inches.
_PAIRED = r'(?<!\w)"(?:[^"]|"")*+"|«(?:[^«»]|«[^«»]*+»)*+»|[“”][^“”]*+”|„[^„“”]*+[“”]'
_QUOTED = re.compile(_PAIRED)
# Single quotes double as apostrophes, so they count only around a whole text.
_WHOLLY = re.compile(rf"{_PAIRED}|‘[^‘]*’|'[^']*'")
_EMPHASIS = re.compile(r"(\*\*|__|\*|`)([^*_`]+)\1")


def mask(text: str) -> str:
    """The text at the same length, with whatever is quoted turned into letters."""
    return _QUOTED.sub(lambda quoted: "q" * len(quoted[0]), text)


def is_quoted(text: str) -> bool:
    return bool(_WHOLLY.fullmatch(text))


def unquote(text: str) -> str:
    if emphasis := _EMPHASIS.fullmatch(text):
        text = emphasis[2].strip()
    if not is_quoted(text):
        return text
    return (text[1:-1].replace('""', '"') if text[0] == '"' else text[1:-1]).strip()


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
