"""Commands about who sits at the table."""

from rules.commands.base import Command
from rules.pack import Sheet
from rules.table import Game, Player
from rules.text import Text


class CreateGame(Command, frozen=True):
    """If it is `automatic` the bot takes the chair, and `scenarist` is the organiser."""

    scenarist: Player
    language: str
    pack: str
    seed: str
    gathering: bool = False
    automatic: bool = False
    short: bool = False


class PlayAgain(CreateGame, frozen=True, kw_only=True):
    """Create a game with the table of a `former` one, in which the `troubles` of these titles were met.

    The players who are `gone` leave their heroes free.
    """

    former: Game
    troubles: tuple[Text, ...] = ()
    gone: tuple[int, ...] = ()


class TakeHero(Command, frozen=True):
    """Take a hero who is in the game already, by id, or one of the pack's, by sheet.

    With `switch`, the player's present hero is left first. A second secret of the table's own heroes
    needs the Scenarist's leave, so the command then only asks for it.
    """

    needs_pack = True

    player: Player
    hero: int | Sheet
    switch: bool = False


class ReleaseHero(Command, frozen=True):
    """With `player`, only if that person still plays the hero."""

    hero: int
    player: int = 0


class GiveHero(Command, frozen=True):
    hero: int
    player: Player


class SetAway(Command, frozen=True):
    hero: int
    away: bool


class ActFor(Command, frozen=True):
    """Act for this hero or, with 0, for nobody. `stop` ends acting for this hero and no other."""

    hero: int
    stop: bool = False


class RenamePlayer(Command, frozen=True):
    """One's own name, as Telegram has it now."""

    player: Player


class OfferChair(Command, frozen=True):
    offered: bool


class HandOver(Command, frozen=True):
    """With `abandoned`, an admin claims the chair of a Scenarist who is gone."""

    scenarist: Player
    abandoned: bool = False

    @property
    def needs_presence(self) -> bool:
        return self.abandoned


class SubmitSheet(Command, frozen=True):
    """A new hero or, for a hero's id or a known name, a corrected sheet."""

    player: Player
    sheet: Sheet
    hero: int = 0


class WithdrawSheet(Command, frozen=True):
    """Take back one's own sheet before the Scenarist has answered it."""

    proposal: int


class AnswerProposal(Command, frozen=True):
    proposal: int
    approved: bool
    reason: str = ""


class KeepWaiting(Command, frozen=True):
    """Decline the offer to stop waiting for a hero who has missed a deadline."""

    hero: int
