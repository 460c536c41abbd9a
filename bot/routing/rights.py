"""Who may reach a handler, from where, and for which game."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.app.games import games_of
from bot.app.unit_of_work import Held
from bot.cards.personal import games_card
from bot.cards.voice import Voice
from bot.routing.bans import check_not_banned
from bot.routing.request import Kind, Oops, Request
from rules.refusal import Reason, Refused
from rules.table import Phase


class Where(Enum):
    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = auto()


class Needs(Enum):
    """Buttons carry these numbers, so a new one goes last."""

    NOTHING = auto()
    # In private: a game that the person plays, runs, or has asked to bring a hero to.
    GUEST = auto()
    # In a group: its game. In private: one that the person plays or runs.
    GAME = auto()
    SCENARIST = auto()


def _qualifies(request: Request, held: Held, needs: Needs) -> bool:
    if needs is Needs.SCENARIST:
        return request.user.id == held.table.scenarist.id
    return request.user.id in held.table.members or (needs is Needs.GUEST and request.person.guest == held.id)


async def admit(request: Request, where: Where, needs: Needs) -> bool:
    """Rights come from the sender's id and the chat, never from a button. False if we must ask first."""
    if where is (Where.GROUP if request.private else Where.PRIVATE):
        misplaced = "oops-group-only" if request.private else "oops-private-only"
        command = request.incoming.kind is Kind.COMMAND
        message = request.incoming.message
        if request.intent.verb == "hero" and message and (request.text or message.document):
            misplaced = "oops-sheet-in-group"
        raise Oops(
            misplaced if command else "oops-stale", command=request.intent.verb, bot=request.work.username
        )
    if request.game and request.private and not _qualifies(request, request.game, Needs.GUEST):
        request.game = None
        raise Oops("oops-not-member")
    if needs is Needs.NOTHING:
        return True
    if (
        not request.game
        and request.private
        and not request.intent.game
        and not await _choose_game(request, needs)
    ):
        return False
    if not request.game:
        raise Oops("oops-game-gone" if request.intent.game else "oops-no-game")
    if (request.private or needs is Needs.SCENARIST) and not _qualifies(request, request.game, needs):
        raise Refused(Reason.SCENARIST_ONLY) if needs is Needs.SCENARIST else Oops("oops-not-member")
    if request.private:
        await check_not_banned(request)
    return True


async def fitting_games(request: Request, needs: Needs) -> list[Held]:
    """The games that a private command may be meant for."""
    work, person = request.work, request.person
    games = await games_of(work, request.user.id)
    if (
        needs is Needs.GUEST
        and person.guest
        and (guest := await work.open(person.guest))
        and guest not in games
    ):
        games.append(guest)
    games = [held for held in games if _qualifies(request, held, needs)]
    games = [held for held in games if held.table.phase is not Phase.ENDED] or games
    games = [held for held in games if held.table.phase is Phase.PLAYING] or games
    return [held for held in games if held.id == person.game] or games


async def _choose_game(request: Request, needs: Needs) -> bool:
    work, person, games = request.work, request.person, await fitting_games(request, needs)
    if not games:
        raise Oops("oops-runs-none" if needs is Needs.SCENARIST else "oops-plays-none")
    if len(games) == 1:
        request.game = games[0]
        # A refusal is worded afresh from the update, and must name this game too.
        request.incoming.intent = replace(request.intent, game=request.game.id)
        request.note_presence()
        return True
    scopes = [work.scope(held, request.user.id, Voice.of(person)) for held in games]
    request.say(games_card(request.pen, scopes, "", "games-which", request.stash(), needs=needs.value))
    return False
