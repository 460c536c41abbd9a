"""Taking, leaving and handing on heroes and the Scenarist's chair."""

from msgspec.structs import replace

from bot.app import playing
from bot.app.unit_of_work import Ending
from bot.cards.buttons.group import (
    LeaveHero,
    ListHeroes,
    LookAtHero,
    PickHero,
    ShowSheet,
    StepAway,
    TakeChair,
    TakeOver,
)
from bot.cards.heroes import offer_card, roster_card, sheet_card
from bot.cards.kit import card
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request, player_of
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules import names
from rules.deciding.sitting import own_hero
from rules.refusal import Reason, Refused
from rules.seats import Offer, former_hero, offers
from rules.table import Hero, Player

flow = Flow(Where.GROUP, Needs.GAME)


def _invite(request: Request) -> None:
    """Someone who looks for a hero may send one of their own in private."""
    if request.user.id not in request.table.members:
        request.remember(replace(request.person, guest=request.held.id))


@flow.tap(ListHeroes)
async def on_roster(request: Request, data: ListHeroes) -> None:
    _invite(request)
    request.show(roster_card(request.scope, await request.pack(), data.page))


async def _offer(request: Request, ref: int, tag: int) -> Offer:
    offered = offers(request.table, await request.pack(tag if ref < 0 else None))
    if offer := next((each for each in offered if each.ref == ref), None):
        return offer
    raise Oops("oops-hero-gone")


@flow.tap(LookAtHero)
async def on_look(request: Request, data: LookAtHero) -> None:
    request.show(offer_card(request.scope, await request.pack(), await _offer(request, data.ref, data.pack)))


async def _take(request: Request, offer: Offer) -> None:
    await request.run(do.TakeHero(request.user, offer.hero))


@flow.tap(PickHero)
async def on_take(request: Request, data: PickHero) -> None:
    offer = await _offer(request, data.ref, data.pack)
    await _take(request, offer)
    request.awaited = True
    request.show(roster_card(request.scope, await request.pack(), 0))
    request.answer("toast-taken", hero=request.v.short(offer.sheet.name))


@flow.command("join")
async def on_join(request: Request) -> None:
    table = request.table
    own = table.hero_of(request.user.id) if request.user.id != table.scenarist.id else None
    if own and own.away and not request.text:
        await request.run(do.SetAway(own.id, False))
    elif request.text:
        known = [*(Offer(hero.id, hero.sheet) for hero in table.seated), *offers(table, await request.pack())]
        place = names.find(request.text, [each.sheet.name for each in known])
        if place is None:
            raise parsing.unknown(
                request.v, request.text, [each.sheet.name for each in known], "oops-no-such-hero"
            )
        await _take(request, known[place])
    elif not own and (left := former_hero(table, request.user.id)):
        await request.run(do.TakeHero(request.user, left.id))
    else:
        await on_roster(request, ListHeroes(page=0))


@flow.tap(ShowSheet)
async def on_show_sheet(request: Request, data: ShowSheet) -> None:
    table = request.table
    chosen = (
        parsing.hero(request.v, table, request.text)
        if request.text
        else table.heroes.get(data.hero) or table.hero_of(request.user.id)
    )
    if not (chosen := chosen or next(iter(table.seated), None)):
        raise Oops("oops-no-heroes")
    request.show(sheet_card(request.scope, chosen))


def _seated(request: Request) -> Hero:
    if request.user.id == request.table.scenarist.id:
        raise Oops("oops-scenarist-stays")
    return own_hero(request.table, request.user.id)


@flow.tap(StepAway, where=Where.ANYWHERE)
@flow.command("away", where=Where.ANYWHERE)
async def on_away(request: Request, data: StepAway | None = None) -> None:
    hero = _seated(request)
    leaving = data.away if data else not hero.away
    await request.run(do.SetAway(hero.id, leaving))
    if leaving:
        request.held.drop_drafts(Ending.DROPPED, lambda draft: draft.user == request.user.id)
    if request.private or request.tapped:
        request.answer("toast-away" if leaving else "toast-back")


@flow.tap(LeaveHero)
@flow.command("leave")
async def on_leave(request: Request, data: LeaveHero | None = None) -> None:
    hero = _seated(request)
    if data and not data.hero:
        request.say(request.confirmation([request.v("leave-confirm", hero=hero.name)], LeaveHero(hero.id)))
        return
    if data and data.hero != hero.id:
        raise Refused(Reason.NOT_YOURS, hero=request.table.hero(data.hero).name)
    await request.run(do.ReleaseHero(hero.id))
    if request.tapped:
        request.show(card([request.v("done")]))


def _addressee(request: Request) -> Player:
    """The person to whose message the command replies."""
    quoted = request.incoming.message.reply_to_message if request.incoming.message else None
    if not quoted or not quoted.from_user or quoted.from_user.is_bot or quoted.forum_topic_created:
        raise Oops("oops-reply-to-person", command=request.intent.verb)
    return player_of(quoted.from_user)


@flow.command("give", needs=Needs.SCENARIST)
async def on_give(request: Request) -> None:
    player = _addressee(request)
    await request.run(do.GiveHero(parsing.hero(request.v, request.table, request.text).id, player))


@flow.command("handover", needs=Needs.SCENARIST)
async def on_hand_over(request: Request) -> None:
    await request.run(do.HandOver(_addressee(request)))


@flow.tap(TakeChair)
async def on_take_chair(request: Request, data: TakeChair) -> None:
    await request.run(do.HandOver(request.user))


@flow.tap(TakeOver)
@flow.command("takeover")
async def on_take_over(request: Request, data: TakeOver = TakeOver()) -> None:
    is_admin = await request.is_admin()
    left = is_admin and await request.status(request.table.scenarist.id) in ("left", "kicked")
    command = do.HandOver(request.user, abandoned=True)
    await playing.run(request.work, request.held, command, is_admin=is_admin, scenarist_left=left)
