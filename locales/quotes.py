"""Quotes within quotes: «„so“» in Russian, “‘so’” in English."""

import re

# For a message's opening quote: the marks of a quotation inside it, and of one inside that.
_LEVELS = {"«": ("„“", "«»"), "“": ("‘’", "“”")}
_STRAIGHT = ('"', "&#34;")
_CLOSERS = {"«": "»", "„": "“”", "“": "”", "‘": "’", '"': '"'}
# An argument may be HTML already, where a straight quote is escaped and a tag's own are not text.
# A ’ before a letter is an apostrophe.
_MARK = re.compile(r"""<[a-z-]+ [a-z-]+="[^<>]*>|&\#34;|[«»„“”‘"]|’(?!\w)""")


def has_quotes(text: str) -> bool:
    return _MARK.search(text) is not None


def nested(text: str, before: str) -> str:
    """`text` as it should stand in a message after the words `before`, which may leave a quote open."""
    outer = next((mark for mark in _LEVELS if before.rfind(mark) > before.rfind(_CLOSERS[mark])), None)
    if not outer:
        return text
    levels = _LEVELS[outer]
    opened: list[str] = []

    def turned(found: re.Match[str]) -> str:
        mark = '"' if found[0] in _STRAIGHT else found[0]
        previous = text[found.start() - 1 : found.start()]
        # A straight quote opens only where a word may begin: 12" is a measure.
        opens = mark != '"' or not previous.strip() or previous in "([«„“‘"
        if opened and mark in _CLOSERS[opened[-1]] and not (mark == '"' and opens):
            opened.pop()
            return levels[len(opened) % 2][1]
        paired = mark != '"' or found[0] in text[found.end() :]
        if mark in _CLOSERS and opens and paired:
            opened.append(mark)
            return levels[(len(opened) - 1) % 2][0]
        return found[0]

    return _MARK.sub(turned, text)
