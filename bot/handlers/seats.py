"""Taking, leaving and handing on heroes and the Scenarist's chair."""

from difflib import get_close_matches

from aiogram.types import Message
from msgspec.structs import replace

from bot.app import playing
from bot.app.unit_of_work import Ending
from bot.cards.buttons.chair import GiveToBot, Reclaim
from bot.cards.buttons.group import (
    ConfirmGive,
    ConfirmHandOver,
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
from bot.cards.voice import mention
from bot.handlers import chair
from bot.handlers.games import AUTO, scenarist_has_left, take_stashed
from bot.handlers.menus import show_own
from bot.presenting.notices import is_asleep
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request, player_of
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules import names
from rules.deciding import decide
from rules.deciding.sitting import own_hero
from rules.refusal import Reason, Refused
from rules.seats import Offer, former_hero, offers
from rules.table import Hero, Player

flow = Flow(Where.TABLE, Needs.GAME)


def _invite(request: Request) -> None:
    """Someone who looks for a hero may send one of their own in private."""
    if request.user.id not in request.table.members:
        request.remember(replace(request.person, guest=request.held.id))


@flow.tap(ListHeroes)
async def on_roster(request: Request, data: ListHeroes) -> None:
    _invite(request)
    show_own(request, data.reader, roster_card(request.scope, await request.pack(), data.page, request.user))


async def _offer(request: Request, ref: int, tag: int) -> Offer | None:
    offered = offers(request.table, await request.pack(tag if ref < 0 else None), request.user.id)
    return next((each for each in offered if each.ref == ref), None)


async def _hero_gone(request: Request, reader: int) -> None:
    """The reader's menu goes back to those who are free, so that it has no dead end."""
    if reader != request.user.id or request.table.hero_of(reader):
        raise Oops("oops-hero-gone")
    await on_roster(request, ListHeroes(0, reader))
    request.answer("toast-hero-gone")


@flow.tap(LookAtHero)
async def on_look(request: Request, data: LookAtHero) -> None:
    if offer := await _offer(request, data.ref, data.pack):
        show_own(request, data.reader, offer_card(request.scope, await request.pack(), offer, request.user))
    else:
        await _hero_gone(request, data.reader)


async def _take(request: Request, offer: Offer) -> bool:
    """False if the Scenarist is asked first."""
    await request.run(do.TakeHero(request.user, offer.hero))
    if not (seated := request.user.id in request.table.members):
        request.answer("wish-asked", hero=request.v.short(offer.sheet.name, 40))
    return seated


@flow.tap(PickHero)
async def on_take(request: Request, data: PickHero) -> None:
    if data.reader not in (0, request.user.id):
        # Its reader may have turned the page just now, so this person looks at the hero first.
        await on_look(request, LookAtHero(data.ref, data.pack, data.reader))
        return
    offer = await _offer(request, data.ref, data.pack)
    if not offer:
        await _hero_gone(request, data.reader)
        return
    if await _take(request, offer):
        request.awaited = True
        request.answer("toast-taken", hero=request.v.short(offer.sheet.name))
    request.remove_tapped()


@flow.command("join")
async def on_join(request: Request) -> None:
    table = request.table
    own = table.hero_of(request.user.id) if request.user.id != table.scenarist.id else None
    if own and own.away and not request.text:
        await request.run(do.SetAway(own.id, False))
    elif request.text:
        spoken_for = [hero for hero in table.heroes.values() if hero.player or hero.held_for]
        known = [*(Offer(hero.id, hero.sheet) for hero in spoken_for), *offers(table, await request.pack())]
        place = names.find_by_words(request.text, [each.sheet.name for each in known])
        if place is None:
            raise parsing.unknown(
                request.v, request.text, [each.sheet.name for each in known], "oops-no-such-hero"
            )
        await _take(request, known[place])
    elif not own and (left := former_hero(table, request.user.id)):
        await request.run(do.TakeHero(request.user, left.id))
    else:
        await on_roster(request, ListHeroes(page=0))


@flow.reply(ListHeroes)
async def on_hero_named(request: Request, data: ListHeroes) -> None:
    """Its reader may type a name instead of tapping one. Anyone else's reply is table talk."""
    if data.reader == request.user.id and request.text:
        await on_join(request)
        if request.held.moves:
            request.remove_answered()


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
    show_own(request, data.reader, sheet_card(request.scope, chosen, request.user.id))


def _seated(request: Request) -> Hero:
    if request.table.keeps_chair(request.user.id):
        raise Oops("oops-scenarist-stays")
    return own_hero(request.table, request.user.id)


@flow.tap(StepAway, where=Where.COMPANY)
@flow.command("away", where=Where.COMPANY)
async def on_away(request: Request, data: StepAway | None = None) -> None:
    if request.table.keeps_chair(request.user.id):
        await chair.step_away(request, data.away if data else None)
        return
    hero = _seated(request)
    leaving = data.away if data else not hero.away
    await request.run(do.SetAway(hero.id, leaving))
    if leaving:
        request.held.drop_drafts(Ending.DROPPED, lambda draft: draft.user == request.user.id)
    if request.private or request.tapped:
        request.answer("toast-away" if leaving else "toast-back")


@flow.tap(LeaveHero, where=Where.GROUP)
@flow.command("leave", where=Where.GROUP)
async def on_leave(request: Request, data: LeaveHero | None = None) -> None:
    hero = _seated(request)
    if data and not data.hero:
        request.say(request.confirmation([request.v("leave-confirm", hero=hero.name)], LeaveHero(hero.id)))
        return
    if data and data.hero != hero.id:
        raise Refused(Reason.NOT_YOURS, hero=request.table.hero(data.hero).name)
    await request.run(do.ReleaseHero(hero.id))
    if request.tapped:
        request.remove_tapped()


def _addressee(message: Message | None, command: str) -> Player:
    """The person to whose message the command replies."""
    quoted = message.reply_to_message if message else None
    if not quoted or not quoted.from_user or quoted.from_user.is_bot or quoted.forum_topic_created:
        raise Oops("oops-reply-to-person", command=command)
    return player_of(quoted.from_user)


def _rehearse(request: Request, command: do.Command) -> None:
    """What the rules would refuse is refused before the question, not after it."""
    decide(request.held.game, replace(command, actor=request.user.id))


@flow.command("give", where=Where.GROUP, needs=Needs.SCENARIST)
async def on_give(request: Request) -> None:
    v, player = request.v, _addressee(request.incoming.message, "give")
    hero = parsing.hero(v, request.table, request.text)
    _rehearse(request, do.GiveHero(hero.id, player))
    lines = [v("give-confirm", hero=hero.name, player=v.short(player.name, 40))]
    if hero.player:
        lines.append(v("give-replaces", player=v.short(hero.player.name, 40)))
    confirm = ConfirmGive(request.stash(), hero.id, hero.player.id if hero.player else 0)
    request.say(request.confirmation(lines, confirm))


@flow.tap(ConfirmGive, where=Where.GROUP, needs=Needs.SCENARIST)
async def on_confirm_give(request: Request, data: ConfirmGive) -> None:
    player = _addressee(await take_stashed(request, data.stashed), "give")
    hero = request.table.hero(data.hero)
    former = hero.player
    if former and former.id != data.former:
        raise Refused(Reason.OTHER_PLAYER, hero=hero.name)
    await request.run(do.GiveHero(hero.id, player))
    if former:
        work, held, heir = request.work, request.held, request.v.short(player.name, 40)
        told, aloud = (
            card([v("hero-given-away", former=mention(former), hero=hero.name, player=heir)])
            for v in ((await work.private_scope(held, former.id)).v, request.v)
        )
        work.tell(held, former.id, told, silent=await is_asleep(work, held, former.id), fallback=aloud)


@flow.command("handover", where=Where.GROUP, needs=Needs.SCENARIST)
async def on_hand_over(request: Request) -> None:
    v, player = request.v, _addressee(request.incoming.message, "handover")
    _rehearse(request, do.HandOver(player))
    lines = [v("handover-confirm", player=v.short(player.name, 40))]
    if hero := request.table.hero_of(player.id):
        lines.append(v("handover-frees", hero=hero.name))
    request.say(request.confirmation(lines, ConfirmHandOver(request.stash())))


@flow.tap(ConfirmHandOver, where=Where.GROUP, needs=Needs.SCENARIST)
async def on_confirm_hand_over(request: Request, data: ConfirmHandOver) -> None:
    player = _addressee(await take_stashed(request, data.stashed), "handover")
    hero = request.table.hero_of(player.id)
    await request.run(do.HandOver(player))
    if hero:
        await chair.tell(request, player.id, "hero-freed", hero=hero.name)


async def _tell_former_scenarist(request: Request) -> None:
    if (former := request.held.before.table.in_charge.id) != request.user.id:
        await chair.tell(request, former, "chair-taken", player=request.v.short(request.user.name, 40))


@flow.tap(TakeChair, where=Where.GROUP)
async def on_take_chair(request: Request, data: TakeChair) -> None:
    await request.run(do.HandOver(request.user))
    await _tell_former_scenarist(request)


@flow.tap(TakeOver, where=Where.GROUP)
@flow.command("takeover", where=Where.GROUP)
async def on_take_over(request: Request, data: TakeOver = TakeOver()) -> None:
    table, word = request.table, request.text.lower()
    # A slip of the thumb must not cost them their hero.
    if word not in AUTO and get_close_matches(word, (*AUTO, "bot", "бот")):
        raise Oops("oops-takeover")
    if table.standing_in and table.keeps_chair(request.user.id) and word not in AUTO:
        await chair.on_reclaim(request, Reclaim())
    elif table.automatic or word in AUTO:
        await chair.on_give_to_bot(request, GiveToBot())
    else:
        await _take_abandoned_chair(request)


async def _take_abandoned_chair(request: Request) -> None:
    is_admin = await request.is_admin()
    left = is_admin and await scenarist_has_left(request)
    command = do.HandOver(request.user, abandoned=True)
    await playing.run(request.work, request.held, command, is_admin=is_admin, scenarist_left=left)
    await _tell_former_scenarist(request)
