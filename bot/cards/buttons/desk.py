"""The buttons and prompts of the Scenarist's desk: heroes, numbers, the story and the game's settings."""

from typing import Annotated

from bot.cards.buttons.wire import Language, Payload, by_place
from rules.dials import Dial

DIALS = tuple(Dial)

NumberedDial = Annotated[Dial, by_place(DIALS)]


class ShowDesk(Payload, tag="desk", frozen=True):
    pass


class ShowDecision(Payload, tag="decision", frozen=True):
    fingerprint: int


class TakeOffer(Payload, tag="take_offer", frozen=True):
    fingerprint: int
    declined: bool = False


class Approve(Payload, tag="approve", frozen=True):
    proposal: int
    approved: bool


class ShowHero(Payload, tag="hero", frozen=True):
    hero: int


class PickState(Payload, tag="state", frozen=True):
    """An `idea` below 0 asks for a state in the Scenarist's own words."""

    hero: int
    idea: int


class OwnState(Payload, tag="state", frozen=True):
    hero: int


class GiveState(Payload, tag="state_set", frozen=True):
    hero: int
    idea: int
    level: int


class TypeLevel(Payload, tag="state_level", frozen=True):
    hero: int
    idea: int


class MeantState(Payload, tag="state_meant", frozen=True):
    """Says which state a kept message meant: the hero's `state` or, below 0, a new one."""

    message: int
    state: int


class Grant(Payload, tag="grant", frozen=True):
    """For a `hindrance`, the number counts against the hero however it is signed."""

    hero: int
    project: int
    hindrance: bool = False


class GrantToWhom(Payload, tag="grant_to", frozen=True):
    pass


class ShowNumbers(Payload, tag="numbers", frozen=True):
    hero: int


class ShowDial(Payload, tag="dial", frozen=True):
    dial: NumberedDial
    owner: int
    item: int


class TurnDial(Payload, tag="dial_set", frozen=True):
    dial: NumberedDial
    owner: int
    item: int
    value: int | None = None


class Refresh(Payload, tag="refresh", frozen=True):
    """A `talent` below 0 means all of them."""

    hero: int
    talent: int


class ShowSeat(Payload, tag="seat", frozen=True):
    hero: int


class Proxy(Payload, tag="proxy", frozen=True):
    hero: int
    on: bool


class FreeHero(Payload, tag="release", frozen=True):
    hero: int
    player: int


class MarkAway(Payload, tag="set_away", frozen=True):
    hero: int
    away: bool


class ShowProjects(Payload, tag="projects", frozen=True):
    pass


class Retire(Payload, tag="retire", frozen=True):
    project: int


class AskNarration(Payload, tag="narrate", frozen=True):
    pass


class AskVoice(Payload, tag="voice", frozen=True):
    pass


class ShowOptions(Payload, tag="options", frozen=True):
    pass


class PickHouseRule(Payload, tag="house", frozen=True):
    """Places in `HOUSE_RULES` and `HOUSE_CHOICES`; below 0 for the list of them."""

    rule: int
    choice: int


class PickPace(Payload, tag="pace", frozen=True):
    hours: int
    from_offer: bool = False


class AutoVerdicts(Payload, tag="auto", frozen=True):
    on: bool


class TableLanguage(Payload, tag="tongue", frozen=True):
    language: Language


class Pause(Payload, tag="pause", frozen=True):
    on: bool
    from_desk: bool = False


class ShowPack(Payload, tag="pack", frozen=True):
    download: bool


class SendPack(Payload, tag="pack", frozen=True):
    pass


class ShowSuccessors(Payload, tag="successor", frozen=True):
    pass


class OfferTheChair(Payload, tag="offer", frozen=True):
    on: bool


class HandChairTo(Payload, tag="hand_over", frozen=True):
    user: int
    confirmed: bool


class DeleteGame(Payload, tag="delete", frozen=True):
    confirmed: bool


class NextStage(Payload, tag="stage", frozen=True):
    """With no `seal`, or an outdated one, it asks first."""

    stage: int
    seal: int


class Finale(Payload, tag="finale", frozen=True):
    seal: int = 0


class LastWord(Payload, tag="end", frozen=True):
    """Ends the game at once. Cards now ask through `CloseGame`."""


class CloseGame(Payload, tag="close_game", frozen=True):
    """While epilogues are due it asks first. `kept` is then the message that holds the last word."""

    confirmed: bool = False
    kept: int = 0


class TakeBack(Payload, tag="undo", frozen=True):
    """With no `move`, it asks first. With `run`, the bot's moves that led up to it go too."""

    move: int = -1
    run: bool = False
