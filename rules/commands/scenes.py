"""Commands that open, close and cancel scenes."""

from rules.commands.base import Command
from rules.pack import Trouble
from rules.prose import Prose
from rules.text import Text
from rules.waits import Wait


class PresentProject(Command, frozen=True):
    """`suggested` is a difficulty. A player may pass on only the one that the pack gives this idea."""

    needs_pack = True

    title: Text
    about: Text | Prose = ""
    suggested: int = 0


class AssignTask(Command, frozen=True):
    hero: int
    title: Text
    difficulty: int = 1
    about: Text | Prose = ""


class OpenTrouble(Command, frozen=True):
    """Open a trouble, or one prepared earlier, by its id.

    `drawn` is its place in the pack. Given the pack, the rules check it, or work it out if it is left out.
    """

    needs_pack = True

    trouble: Trouble | int
    drawn: int | None = None
    # The projects that it concerns.
    concerns: tuple[int, ...] = ()


class ImproveProject(Command, frozen=True):
    project: int


class WorkOffProblem(Command, frozen=True):
    problem: int


class Pass(Command, frozen=True):
    scene: int
    round: int
    hero: int


class SetDifficulty(Command, frozen=True):
    """Give a scene the difficulty that it awaits. `SetNumber` changes one that is set."""

    scene: int
    difficulty: int


class AllowTalent(Command, frozen=True):
    scene: int
    hero: int
    talent: int


class AnnounceVerdict(Command, frozen=True):
    """`early` closes the round as it stands; `give_up` ends a trouble that is not solved."""

    scene: int
    round: int
    narration: str | Prose = ""
    early: bool = False
    give_up: bool = False


class CancelRound(Command, frozen=True):
    scene: int
    round: int


class CancelScene(Command, frozen=True):
    """The pack tells where a trouble came from, if its scene was stored without an origin."""

    needs_pack = True

    scene: int


class BeginStage(Command, frozen=True):
    stage: int


class BeginFinale(Command, frozen=True):
    needs_pack = True


class Lapse(Command, frozen=True):
    """A wait's time has run out."""

    wait: Wait


class ConcernProject(Command, frozen=True):
    scene: int
    project: int
    on: bool


class WithdrawProject(Command, frozen=True):
    scene: int
