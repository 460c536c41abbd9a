"""The buttons and prompts of a group, outside an action."""

from bot.cards.buttons.wire import Language, Payload


class NewGame(Payload, tag="new_game", frozen=True):
    language: Language
    automatic: bool = False


class ClaimMessage(Payload, tag="who", frozen=True):
    """Says who is behind a message that was sent as the group or as a channel."""

    message: int
    as_admin: bool


class ListHeroes(Payload, tag="heroes", frozen=True):
    """`reader`, here and below, is the person whose menu the button is on."""

    page: int
    reader: int = 0


class LookAtHero(Payload, tag="look", frozen=True):
    """`ref` is a hero's id or, below 0, a place in the pack counted from −1. `pack` is the pack's tag."""

    ref: int
    pack: int
    reader: int = 0


class PickHero(Payload, tag="take", frozen=True):
    ref: int
    pack: int
    reader: int = 0


class ShowSheet(Payload, tag="sheet", frozen=True):
    hero: int = 0
    reader: int = 0


class ShowMore(Payload, tag="more", frozen=True):
    pass


class StepAway(Payload, tag="away", frozen=True):
    away: bool


class LeaveHero(Payload, tag="leave", frozen=True):
    """With no hero, it asks first."""

    hero: int


class ConfirmGive(Payload, tag="give_hero", frozen=True):
    """`stashed` is the command, whose reply names the person. `former` played the hero when it was sent."""

    stashed: int
    hero: int
    former: int


class ConfirmHandOver(Payload, tag="give_chair", frozen=True):
    stashed: int


class AskPause(Payload, tag="ask_pause", frozen=True):
    pass


class TakeChair(Payload, tag="chair", frozen=True):
    pass


class TakeOver(Payload, tag="take_over", frozen=True):
    pass


class BringCards(Payload, tag="bring", frozen=True):
    """A scene's cards, the board (0), or the sender's own cards (−1)."""

    scene: int


class ListIdeas(Payload, tag="ideas", frozen=True):
    author: int = 0
    page: int = 0


class LookAtIdea(Payload, tag="idea", frozen=True):
    place: int
    pack: int
    author: int


class PresentIdea(Payload, tag="present", frozen=True):
    place: int
    pack: int
    author: int


class PresentOwn(Payload, tag="present", frozen=True):
    author: int = 0


class WithdrawOwnProject(Payload, tag="unpresent", frozen=True):
    scene: int


class ShowFestival(Payload, tag="festival", frozen=True):
    pass


class Improve(Payload, tag="improve", frozen=True):
    project: int


class WorkOff(Payload, tag="work_off", frozen=True):
    problem: int


class PassRound(Payload, tag="pass", frozen=True):
    scene: int
    round: int


class ClaimReward(Payload, tag="name_reward", frozen=True):
    question: int
    as_project: bool = False


class Epilogue(Payload, tag="epilogue", frozen=True):
    """`rewriting` is the hero whose epilogue a reply replaces."""

    rewriting: int = 0


class Dismiss(Payload, tag="dismiss", frozen=True):
    owner: int
