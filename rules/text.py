"""Names and descriptions, which a pack may give in several languages."""

Text = str | dict[str, str]


def say(text: Text, language: str) -> str:
    """The text in that language, or else in the first one it has."""
    if isinstance(text, str):
        return text
    return text.get(language) or next(iter(text.values()), "")


def spellings(text: Text) -> list[str]:
    return [text] if isinstance(text, str) else list(text.values())


def fold(name: str) -> str:
    """The form in which names are compared: case, spacing and ё/е make no difference."""
    return " ".join(name.casefold().replace("ё", "е").replace("’", "'").split())


def same(one: Text, other: Text) -> bool:
    """Whether the two share a spelling in any language."""
    return not {fold(name) for name in spellings(one)}.isdisjoint(fold(name) for name in spellings(other))
