"""Who may reach a handler, from where, and for which game."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.app.games import games_of, solo_game
from bot.app.unit_of_work import Held
from bot.cards.personal import games_card, which_heading
from bot.cards.voice import Voice
from bot.routing.bans import check_not_banned
from bot.routing.request import Kind, Oops, Request
from rules.facts import Facts
from rules.refusal import Reason, Refused
from rules.seats import is_abandoned
from rules.table import Phase


class Where(Enum):
    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = auto()
    # Where the game is played: its group, or the private chat of a game for one.
    TABLE = auto()
    # In a group, or in private about a group's game.
    COMPANY = auto()


class Needs(Enum):
    """Buttons carry these numbers, so a new one goes last."""

    NOTHING = auto()
    # In private: a game that the person plays, runs, or has asked to bring a hero to.
    GUEST = auto()
    # In a group: its game. In private: one that the person plays or runs.
    GAME = auto()
    SCENARIST = auto()
    # The Scenarist or, while the bot has the chair, the organiser.
    IN_CHARGE = auto()


_RULING = (Needs.SCENARIST, Needs.IN_CHARGE)


def _qualifies(request: Request, held: Held, needs: Needs) -> bool:
    if needs is Needs.SCENARIST:
        return request.user.id == held.table.scenarist.id
    if needs is Needs.IN_CHARGE:
        return request.user.id == held.table.in_charge.id
    return request.user.id in held.table.members or (needs is Needs.GUEST and request.person.guest == held.id)


def turn_to(request: Request, held: Held) -> None:
    request.game = held
    # A refusal is worded afresh from the update, and must name this game too.
    request.incoming.intent = replace(request.intent, game=held.id)
    request.note_presence()


def _is_in_place(request: Request, where: Where) -> bool:
    return {
        Where.GROUP: not request.private,
        Where.PRIVATE: request.private,
        Where.ANYWHERE: True,
        Where.TABLE: request.at_table,
        Where.COMPANY: not request.solo,
    }[where]


def _misplaced(request: Request) -> Oops:
    verb, message = request.intent.verb, request.incoming.message
    if request.incoming.kind is not Kind.COMMAND:
        return Oops("oops-game-gone" if request.intent.game and not request.game else "oops-stale")
    if verb == "hero" and message and (request.text or message.document):
        return Oops("oops-sheet-in-group", command=verb, bot=request.work.username)
    where = "oops-group-only" if request.private else "oops-private-only"
    return Oops(where, command=verb, bot=request.work.username)


def _unqualified(request: Request, needs: Needs) -> Oops | Refused:
    table = request.table
    if needs is Needs.IN_CHARGE and table.automatic:
        gone = is_abandoned(
            table, Facts(scenarist_silent=request.work.now - request.held.live.scenarist_seen)
        )
        name = request.v.short(table.in_charge.name, 40)
        return Oops("oops-organiser-silent" if gone else "oops-organiser-only", name=name)
    if needs is Needs.SCENARIST and table.keeps_chair(request.user.id):
        return Oops("oops-lent")
    return Refused(Reason.SCENARIST_ONLY) if needs in _RULING else Oops("oops-not-member")


async def admit(request: Request, where: Where, needs: Needs) -> bool:
    """Rights come from the sender's id and the chat, never from a button. False if we must ask first."""
    unnamed = request.private and not request.game and not request.intent.game
    if unnamed and where is Where.TABLE and (own := await solo_game(request.work, request.chat)):
        turn_to(request, own)
    if not _is_in_place(request, where):
        raise _misplaced(request)
    if request.game and request.private and not _qualifies(request, request.game, Needs.GUEST):
        request.game = None
        raise Oops("oops-not-member")
    if needs is Needs.NOTHING:
        return True
    if unnamed and not request.game and not await _choose_game(request, needs, where is Where.ANYWHERE):
        return False
    if not request.game:
        raise Oops("oops-game-gone" if request.intent.game else "oops-no-game")
    if (request.private or needs in _RULING) and not _qualifies(request, request.game, needs):
        raise _unqualified(request, needs)
    if request.private:
        await check_not_banned(request)
    return True


async def fitting_games(request: Request, needs: Needs, with_solo: bool = False) -> list[Held]:
    """The games that a private command may be meant for. A game for one is never the chosen one."""
    work, person = request.work, request.person
    games = [held for held in await games_of(work, request.user.id) if not held.room.solo]
    if with_solo and (own := await solo_game(work, request.user.id)):
        games.append(own)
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
    if any(held.id == person.game for held in games):
        return [held for held in games if held.id == person.game or held.room.solo]
    return games


async def _choose_game(request: Request, needs: Needs, with_solo: bool) -> bool:
    work, person, games = request.work, request.person, await fitting_games(request, needs, with_solo)
    if not games and needs is Needs.SCENARIST and await fitting_games(request, Needs.IN_CHARGE):
        raise Oops("oops-bot-runs")
    if not games and await solo_game(work, request.user.id):
        raise Oops("oops-not-for-solo")
    if not games:
        raise Oops("oops-runs-none" if needs in _RULING else "oops-plays-none")
    if len(games) == 1:
        turn_to(request, games[0])
        return True
    scopes = [work.scope(held, request.user.id, Voice.of(person)) for held in games]
    heading = which_heading(scopes)
    request.say(games_card(request.pen, scopes, "", heading, request.stash(), needs=needs.value))
    return False
