"""`redhook verify`: checks the dice of a finished game's JSON export against its seed."""

import io
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import fail
from bot.server.console import Stop, say

if TYPE_CHECKING:
    from bot.chronicle.proving import Facts, Fault
    from bot.chronicle.shapes import Proof

LARGEST_MB = 64
QUOTED = 260


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=say("verify-help-file"))],
) -> None:
    from bot.chronicle.proving import Unfit, faults, read

    try:
        proof = read(_contents(file))
    except Unfit as unfit:
        raise Stop(f"verify-{unfit.reason}", file=str(file), **_printable(unfit.facts)) from None
    if found := faults(proof):
        more = [say("verify-more", count=len(found) - 1)] if found[1:] else []
        fail(" ".join([say("verify-failed"), _worded(found[0]), *more]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    _report(proof)


def _contents(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(LARGEST_MB * 2**20 + 1)
    except FileNotFoundError:
        raise Stop("reading-no-file", file=str(file)) from None
    except IsADirectoryError:
        raise Stop("reading-folder", file=str(file)) from None
    except OSError as error:
        raise Stop("reading-cannot-open", file=str(file), reason=error.strerror or "") from None
    if len(content) > LARGEST_MB * 2**20:
        raise Stop("verify-too-big", file=str(file), limit=LARGEST_MB)
    return content


def _printable(facts: "Facts") -> "Facts":
    """A name in the file must not be able to write to the terminal."""
    return {
        name: "".join(c if c.isprintable() else " " for c in fact[:QUOTED]) if isinstance(fact, str) else fact
        for name, fact in facts.items()
    }


def _worded(fault: "Fault") -> str:
    what = say(f"verify-fault-{fault.reason}", **_printable(fault.facts))
    if not (at := fault.place):
        return what
    facts = _printable({"number": str(at.number), "hero": at.hero, "roll": str(at.roll), "what": what})
    return say(f"verify-at-{at.part.replace('_', '-')}", **facts | {"what": what})


def _report(proof: "Proof") -> None:
    drawn: Counter[str] = Counter()
    typed: Counter[str] = Counter()
    for throw in proof.dice_log:
        dice = len(throw.faces) + len(throw.secret_faces)
        if throw.typed:
            typed[throw.hero] += dice
        else:
            drawn[throw.fate] += dice
    print(say("verify-passed", dice=drawn.total(), rolls=len(proof.rolls)))
    if drawn["undone"] or drawn["cancelled"]:
        print(say("verify-taken-back", undone=drawn["undone"], cancelled=drawn["cancelled"]))
    if cuts := sum(bool(throw.cut_to) for throw in proof.dice_log):
        print(say("verify-cuts", count=cuts))
    if typed.total():
        whose = ", ".join(f"{hero} {dice}" for hero, dice in typed.items() if dice)
        print(say("verify-typed", dice=typed.total(), **_printable({"whose": whose})))
    print(say("verify-compare", hash=proof.seed_hash))
