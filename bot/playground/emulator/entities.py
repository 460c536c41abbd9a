"""What Telegram makes of a message's entities: which may lie inside which, and how many it keeps."""

from bot.playground.emulator.errors import Json

MOST_ENTITIES = 100
STYLES = ("bold", "italic", "underline", "strikethrough", "spoiler")
QUOTES = ("blockquote", "expandable_blockquote")
MONOSPACE = ("code", "pre")


def end_of(entity: Json) -> int:
    return int(entity["offset"] + entity["length"])


def in_order(entities: list[Json]) -> list[Json]:
    """By where they start, the outer before the inner."""
    return sorted(entities, key=lambda entity: (entity["offset"], -entity["length"]))


def clip(entities: list[Json], start: int, end: int) -> list[Json]:
    """The entities of one stretch of a text, counted from its start."""
    spans = ((entity, max(entity["offset"], start), min(end_of(entity), end)) for entity in entities)
    return [
        entity | {"offset": left - start, "length": right - left}
        for entity, left, right in spans
        if left < right
    ]


def arrange(entities: list[Json]) -> list[Json]:
    """Drop, without a word, all that Telegram drops.

    Quotes do not nest. Links, code and times hold neither each other nor a quote. A style, even a spoiler,
    stops at code. Only the first hundred entities are kept.
    """
    ordered = in_order(entities)
    quotes = _apart([each for each in ordered if each["type"] in QUOTES])
    edges = [edge for quote in quotes for edge in (quote["offset"], end_of(quote))]
    others = [each for each in ordered if each["type"] not in STYLES + QUOTES]
    others = _apart([each for each in others if not any(each["offset"] < at < end_of(each) for at in edges)])
    code = [each for each in others if each["type"] in MONOSPACE]
    whole = {id(each) for each in quotes + others}
    styles = _joined([each for each in ordered if each["type"] in STYLES])
    kept = []
    for entity in ordered:
        if id(entity) in whole:
            kept.append(entity)
        elif id(entity) in styles:
            kept += _around(entity["type"], entity["offset"], styles[id(entity)], code)
    return in_order(kept)[:MOST_ENTITIES]


def _apart(ordered: list[Json]) -> list[Json]:
    kept: list[Json] = []
    for entity in ordered:
        if not kept or end_of(kept[-1]) <= entity["offset"]:
            kept.append(entity)
    return kept


def _joined(ordered: list[Json]) -> dict[int, int]:
    """Stretches of one style that touch are one: where each ends, by the identity of its first entity."""
    ends: dict[int, int] = {}
    latest: dict[str, int] = {}
    for entity in ordered:
        first = latest.get(entity["type"])
        if first is None or ends[first] < entity["offset"]:
            first = latest[entity["type"]] = id(entity)
        ends[first] = max(ends.get(first, 0), end_of(entity))
    return ends


def _around(style: str, start: int, end: int, code: list[Json]) -> list[Json]:
    starts = [start, *(max(end_of(each), start) for each in code)]
    ends = [*(min(each["offset"], end) for each in code), end]
    return [
        {"type": style, "offset": left, "length": right - left}
        for left, right in zip(starts, ends, strict=True)
        if left < right
    ]
