"""The bot as a stand-in: lent the chair by its Scenarist, or given a game that has been abandoned."""

from collections.abc import Sequence

from bot.app import playing
from bot.cards import chair as cards
from bot.cards.buttons.chair import GiveToBot, LendChair, Reclaim
from bot.cards.digest import rulings_since
from bot.cards.kit import card
from bot.cards.scope import Scope
from bot.cards.voice import Argument
from bot.handlers.games import scenarist_has_left
from bot.presenting.notices import is_asleep
from bot.presenting.questions import set_questions
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules.deciding.sitting import check_not_ended
from rules.journal import Move, is_whole
from rules.lending import lent_at, proxy_to_resume
from rules.refusal import Reason, Refused
from rules.table import Game, Phase
from storage.journals import worked_through
from storage.posts import Card

flow = Flow(Where.COMPANY, Needs.GAME)


async def tell(request: Request, user: int, message: str, /, **arguments: Argument) -> None:
    work, held = request.work, request.held
    s = await work.private_scope(held, user)
    work.tell(held, user, card([s.v(message, **arguments)]), silent=await is_asleep(work, held, user))


def _show_in_private(request: Request, content: Card) -> None:
    if request.private:
        request.show(content)
    else:
        request.work.tell(request.held, request.user.id, content)


async def _drop_questions(request: Request) -> None:
    """Text that they type later is no answer to a question that this game put to its Scenarist."""
    work, user, game = request.work, request.user.id, f":{request.held.id}"
    asked = (await work.person(user, request.table.language)).asked
    await set_questions(work, user, [each for each in asked if game not in each.asks])


@flow.tap(LendChair)
async def on_lend(request: Request, data: LendChair) -> None:
    table, user = request.table, request.user
    check_not_ended(table)
    if not table.keeps_chair(user.id):
        raise Refused(Reason.SCENARIST_ONLY)
    if table.standing_in:
        raise Oops("todo-lent")
    if not data.confirmed:
        request.show(request.confirmation([request.v("lend-confirm")], LendChair(confirmed=True)))
        return
    await request.run(do.SeatBot(user))
    request.held.live.correction = None
    await _drop_questions(request)
    if not request.private:
        request.remove_tapped()
    _show_in_private(request, cards.lent_card(await request.work.private_scope(request.held, user.id)))


def _meanwhile(s: Scope, game: Game, journal: Sequence[Move]) -> tuple[Card, int]:
    """The news since the chair was lent, and the hero for whom the Scenarist acts again."""
    if not is_whole(journal):
        return cards.return_card(s, None), 0
    return cards.return_card(s, rulings_since(s.v, s.view, journal, lent_at(journal))), proxy_to_resume(
        game, journal
    )


@flow.tap(Reclaim)
async def on_reclaim(request: Request, data: Reclaim) -> None:
    work, held, user = request.work, request.held, request.user
    if not held.table.keeps_chair(user.id):
        raise Oops("oops-not-lent")
    if not held.table.standing_in:
        raise Oops("reclaimed-already")
    s, journal = await work.private_scope(held, user.id), await playing.journal_of(work, held)
    told, proxy = await worked_through(journal, _meanwhile, s, held.game, journal)
    if held.table.phase is not Phase.ENDED:
        await request.run(do.HandOver(user))
        request.awaited = True
    if proxy:
        await request.run(do.ActFor(proxy))
    _show_in_private(request, told)


async def step_away(request: Request, leaving: bool | None) -> None:
    """A Scenarist's /away, which like a player's goes one way and then the other."""
    if leaving is None:
        leaving = not request.table.standing_in
    if leaving:
        await on_lend(request, LendChair())
    else:
        await on_reclaim(request, Reclaim())


@flow.tap(GiveToBot, where=Where.GROUP)
async def on_give_to_bot(request: Request, data: GiveToBot) -> None:
    """Where the bot has the game already, the sender only takes the organiser's place."""
    table, user = request.table, request.user
    if user.id == table.scenarist.id:
        await on_lend(request, LendChair())
        return
    if user.id == table.in_charge.id:
        raise Oops("todo-lent" if table.standing_in else "oops-organiser-already")
    is_admin = await request.is_admin()
    left = (is_admin or table.automatic) and await scenarist_has_left(request)
    command = do.SeatBot(user, abandoned=True)
    await playing.run(request.work, request.held, command, is_admin=is_admin, scenarist_left=left)
    message = "organiser-succeeded" if table.automatic else "chair-to-bot"
    await tell(request, table.in_charge.id, message, player=request.v.short(user.name, 40))
