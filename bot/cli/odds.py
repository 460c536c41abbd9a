"""`redhook odds`: the exact chances of a roll."""

import io
import json
import re
import sys
from typing import Annotated

import typer

from bot.cli.common import fail
from bot.server.console import say
from rules import limits
from rules.house import FiascoRule
from rules.odds import chances, net_distribution

BAR = 30
# A rarer net would be shown as 0.0%.
RAREST = 0.0005


def odds(
    dice: Annotated[str, typer.Argument(metavar="DICE", help=say("odds-cli-help-dice", most=limits.DICE))],
    difficulty: Annotated[str, typer.Option(metavar="N", help=say("odds-cli-help-difficulty"))] = "1",
    effort: Annotated[bool, typer.Option("--effort", help=say("odds-cli-help-effort"))] = False,
    secret: Annotated[bool, typer.Option("--secret", help=say("odds-cli-help-secret"))] = False,
    fiasco: Annotated[FiascoRule, typer.Option(help=say("odds-cli-help-fiasco"))] = FiascoRule.NET,
    as_json: Annotated[bool, typer.Option("--json", help=say("odds-cli-help-json"))] = False,
) -> None:
    pool = _number(re.sub(r"(?i)[dкд]6$", "", dice), 0, limits.DICE, "odds-cli-bad-dice")
    needed = _number(difficulty, 1, limits.DIFFICULTY, "odds-cli-bad-difficulty")
    found = chances(pool, secret=secret, difficulty=needed, effort=effort, rule=fiasco)
    thrown = pool + (3 if secret else 0)
    nets = net_distribution(thrown, effort=effort)
    if as_json:
        asked = {"dice": pool, "difficulty": needed, "effort": effort, "secret": secret}
        print(json.dumps(asked | found._asdict() | {"nets": nets}))
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The terminal's encoding may lack some of our characters.
        sys.stdout.reconfigure(errors="replace")
    print(say("odds-cli-roll-with-effort" if effort else "odds-cli-roll", dice=thrown, difficulty=needed))
    print(say("odds-cli-success", chance=_percent(found.success)))
    print(say("odds-cli-fiasco", chance=_percent(found.fiasco)))
    if secret:
        print(say("odds-cli-exposure", chance=_percent(found.exposure)))
    print("\n" + say("odds-cli-nets"))
    peak = max(nets.values())
    for net, chance in nets.items():
        if chance >= RAREST:
            print(f"{net:>4} {_percent(chance):>6} {'█' * round(BAR * chance / peak)}".rstrip())


def _number(typed: str, lowest: int, highest: int, complaint: str) -> int:
    if not re.fullmatch(r"\+?\d{1,9}", typed) or not lowest <= int(typed) <= highest:
        fail(say(complaint, lowest=lowest, highest=highest))
    return int(typed)


def _percent(chance: float) -> str:
    """Rounding never turns the unlikely into the impossible, or the likely into the certain."""
    shown = min(max(100 * chance, 0.1), 99.9) if 0 < chance < 1 else 100 * chance
    sign = "<" if 0 < chance < RAREST else ">" if 1 - RAREST < chance < 1 else ""
    return sign + say("odds-cli-percent", value=shown)
