"""Which of the five endings a table comes to, and its words (S6)."""

import re
from collections.abc import Callable

from msgspec import Struct

from rules import events as ev
from rules.journal import Move
from rules.pack import ENDINGS, Ending, Pack
from rules.table import Problem, Project, Reached, Table
from rules.text import Text, say

_PLACEHOLDER = re.compile(r"\{(?:project|problem)\}")


class Finish(Struct, frozen=True):
    """An ending with what it mentions. `name` is one of ENDINGS."""

    name: str
    title: str
    text: str


def floors(heroes: int, short: bool = False) -> tuple[int, int, int, int]:
    """The lowest score of a flop, a muddle, a success and a triumph. See docs/balance.md.

    Each hero's project can add to the score, and a full game has three times the troubles to take from it.
    """
    heroes = max(1, heroes)
    return (-6, -3, heroes, 2 * heroes + 1) if short else (heroes - 20, heroes - 12, 1, heroes + 2)


def grade(score: int, heroes: int, short: bool = False) -> str:
    return ENDINGS[sum(score >= floor for floor in floors(heroes, short))]


def best_project(table: Table) -> Project | None:
    return max(table.projects.values(), key=lambda each: each.modifier, default=None)


def worst_problem(table: Table) -> Problem | None:
    return max(table.problems.values(), key=lambda each: each.rating, default=None)


def reached(table: Table, pack: Pack | None = None) -> Reached:
    """The ending for the table as it stands, with the pack's words for it in the table's language."""
    name = grade(table.score, len(table.seated), table.short)
    words = pack.endings.get(name, Ending()) if pack else Ending()
    parts = (words.title, words.text, words.project, words.problem)
    return Reached(name, Ending(*(say(each, table.language) for each in parts)))


def retells(move: Move) -> bool:
    """Whether this move's narration, if it has any, is the Scenarist's own ending."""
    return any(isinstance(each, ev.EndingReached) and each.ending.retold for each in move.events)


def finish(
    table: Table,
    general: Callable[[str], Ending],
    quoted: Callable[[Text], str],
    nested: Callable[[str, str], str] = lambda name, before: name,
) -> Finish:
    """The ending in plain words. `general` has those that the pack lacks, by the ending's name.

    `nested` fits a quoted name to the words before it, which may have left a quote open.
    It needs no pack once the finale has begun, since the table then holds its ending.
    """
    ending = table.ending or reached(table)
    own, spare = ending.words, general(ending.name)
    title = say(own.title or spare.title, table.language)
    if ending.retold:
        return Finish(ending.name, title, "")
    # A pack's text is not followed by general sentences, which may not suit it.
    words = (
        own
        if own.text
        else Ending(title, spare.text, own.project or spare.project, own.problem or spare.problem)
    )
    sentences = [say(words.text, table.language)]
    for sentence, thing in ((words.project, best_project(table)), (words.problem, worst_problem(table))):
        if sentence and thing:
            told, *rest = _PLACEHOLDER.split(say(sentence, table.language))
            for after in rest:
                told += nested(quoted(thing.title), told) + after
            sentences.append(told)
    return Finish(ending.name, title, " ".join(sentences))
