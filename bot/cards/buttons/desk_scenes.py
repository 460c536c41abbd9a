"""The buttons and prompts with which the Scenarist runs scenes."""

from enum import IntEnum

from bot.cards.buttons.wire import Payload


class Fix(IntEnum):
    """The part of a declaration that a correction changes."""

    TALENT = 0
    POINTS = 1
    SECRET = 2
    WEAKNESS = 3
    MARK = 4


class Closing(IntEnum):
    SETTLE = 0
    GIVE_UP = 1
    CANCEL_ROUND = 2
    CANCEL_SCENE = 3


class SetTask(Payload, tag="task", frozen=True):
    hero: int


class TaskText(Payload, tag="task_text", frozen=True):
    hero: int
    difficulty: int


class ListScenes(Payload, tag="scenes", frozen=True):
    pass


class ShowScene(Payload, tag="scene", frozen=True):
    scene: int


class ShowAction(Payload, tag="action", frozen=True):
    action: int


class FixAction(Payload, tag="fix", frozen=True):
    """Corrects at once. Cards now gather changes through `Amend`."""

    action: int
    part: Fix
    item: int
    value: int


class Amend(Payload, tag="amend", frozen=True):
    action: int
    part: Fix
    item: int
    value: int


class ApplyAmends(Payload, tag="apply", frozen=True):
    """`seal` is the fingerprint of the declaration that the card showed."""

    action: int
    seal: int


class ListConcerns(Payload, tag="concerns", frozen=True):
    scene: int


class NameConcern(Payload, tag="name_concern", frozen=True):
    scene: int
    project: int
    on: bool


class StrikeAction(Payload, tag="strike", frozen=True):
    action: int


class ListBarred(Payload, tag="barred", frozen=True):
    scene: int


class AllowBarred(Payload, tag="allow", frozen=True):
    scene: int
    hero: int
    talent: int


class PickDifficulty(Payload, tag="difficulty", frozen=True):
    scene: int
    value: int | None = None


class Announce(Payload, tag="verdict", frozen=True):
    scene: int
    round: int
    from_desk: bool = False


class CloseScene(Payload, tag="close", frozen=True):
    scene: int
    round: int
    how: Closing
    confirmed: bool


class AnswerExposure(Payload, tag="exposure", frozen=True):
    question: int
    idea: int = -1
    level: int = 0


class Lift(Payload, tag="lift", frozen=True):
    question: int


class Rate(Payload, tag="rate", frozen=True):
    question: int
    rating: int | None = None


class Award(Payload, tag="award", frozen=True):
    question: int


class Waive(Payload, tag="waive", frozen=True):
    question: int


class ListTroubles(Payload, tag="troubles", frozen=True):
    page: int


class ShowTrouble(Payload, tag="deck", frozen=True):
    place: int
    pack: int


class Prepare(Payload, tag="prepare", frozen=True):
    """A `place` below 0 asks for a trouble of the Scenarist's own. The numbers are as in `Unleash`."""

    place: int
    pack: int
    difficulty: int = 0
    limit: int = 0


class PrepareOwn(Payload, tag="prepare", frozen=True):
    pass


class ShowPrepared(Payload, tag="prepared", frozen=True):
    prepared: int


class Tune(Payload, tag="tune", frozen=True):
    prepared: int
    difficulty: int
    limit: int


class Unleash(Payload, tag="unleash", frozen=True):
    """`ref` is a prepared trouble's id or, below 0, a place in the pack counted from −1.

    A trouble of the pack's is opened with the numbers that its card showed; with none, with the pack's.
    """

    ref: int
    pack: int
    difficulty: int = 0
    limit: int = 0


class Discard(Payload, tag="discard", frozen=True):
    prepared: int
