"""The table's chances, as the Scenarist sees them when choosing a difficulty."""

from markupsafe import Markup

from bot.cards.voice import Voice
from rules import limits
from rules.outlook import difficulty_chances
from rules.scene import Scene
from rules.table import Hero, Table


def outlook(v: Voice, table: Table, heroes: list[Hero], scene: Scene | None, around: int) -> list[Markup]:
    """The chance of each difficulty near `around` by the end of this round, dice already rolled included."""
    chances = difficulty_chances(table, heroes, scene)
    if not chances:
        return []
    modest, bold = chances
    first = max(1, min(around - 2, limits.DIFFICULTY - 5))
    columns = {"outlook-chance": modest} if modest == bold else {"outlook-half": modest, "outlook-all": bold}
    rows = [[v.plain(name) for name in ("dial-difficulty", *columns)]]
    rows += [[str(n), *(v.chance(each[n]) for each in columns.values())] for n in range(first, first + 6)]
    lines = (
        "  ".join(cell.rjust(max(4, len(top))) for cell, top in zip(row, rows[0], strict=True))
        for row in rows
    )
    return [
        v("outlook" if len(columns) > 1 else "outlook-declared"),
        Markup("<pre>{}</pre>").format("\n".join(lines)),
    ]
