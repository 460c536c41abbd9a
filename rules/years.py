"""Next year's festival: who may call it, what it keeps of the last, and how it speaks of that."""

from collections.abc import Iterable

from rules import limits
from rules.endings import best_project, reached, worst_problem
from rules.last_year import LastYear, trouble_mark
from rules.pack import Pack
from rules.parts import filled, written
from rules.refusal import Reason, Refused
from rules.table import Phase, Table
from rules.text import Text, say

# Enough for the largest pack, and as many again that were lent to it or improvised.
_MOST_MET = 2 * limits.PACK_TROUBLES


def remembered(table: Table, troubles: Iterable[Text]) -> LastYear:
    """A finished game with these troubles' titles, as the next one knows it."""
    earlier, met = table.last_year or LastYear(0, ""), dict.fromkeys(map(trouble_mark, troubles))
    project, problem = best_project(table), worst_problem(table)
    return LastYear(
        earlier.number + 1,
        (table.ending or reached(table)).name,
        # One that went badly is no fond memory.
        project.title if project and project.modifier >= 0 else "",
        problem.title if problem else "",
        (*(each for each in earlier.met if each not in met), *met)[-_MOST_MET:],
    )


def recency(table: Table, title: Text) -> int:
    return table.last_year.recency(title) if table.last_year else 0


def own_scenarist(table: Table) -> int:
    """The person whose game it is to run, even while the bot stands in; 0 if it is the bot's own."""
    return table.in_charge.id if table.keeps_chair(table.in_charge.id) else 0


def check_caller(table: Table, user: int) -> None:
    """Anyone who was at the table may call it together again."""
    if table.phase is not Phase.ENDED:
        raise Refused(Reason.NOT_OVER)
    if user not in table.members:
        raise Refused(Reason.NOT_AT_TABLE)


def yearly(table: Table, pack: Pack, kind: str, **names: Text) -> str:
    """This year's line of that kind. The years take the lines in turn."""
    lines, language = written(pack, kind), table.language
    if not lines or not table.last_year:
        return ""
    line = say(lines[(table.last_year.number - 1) % len(lines)], language)
    return filled(line, {key: say(name, language) for key, name in names.items()})


def recollection(table: Table, pack: Pack, last: LastYear) -> str:
    """The opening of a later year."""
    told = [
        yearly(table, pack, f"recall-{last.ending}"),
        yearly(table, pack, "recall-project", project=last.project) if last.project else "",
        yearly(table, pack, "recall-problem", problem=last.problem) if last.problem else "",
    ]
    return " ".join(filter(None, told))
