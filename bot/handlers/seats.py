"""Taking, leaving and handing on heroes and the Scenarist's chair."""

from msgspec.structs import replace

from bot import typed
from bot.cards.heroes import Offer, offer_card, offers, roster_card, sheet_card
from bot.cards.kit import card
from bot.flow import Flow, Needs, Where
from bot.timing import HOUR
from bot.turn import Oops, Turn, player_of
from bot.verbs import Verb
from rules import commands as do
from rules import names
from rules.deciding.sitting import own_hero
from rules.refusal import Reason, Refused
from rules.table import Hero, Player

flow = Flow(Where.GROUP, Needs.GAME)

# A game counts as abandoned after this many of its paces with no sign of the Scenarist, and never sooner.
ABANDONED_PACES, ABANDONED_HOURS = 3, 72


def _invite(turn: Turn) -> None:
    """Someone who looks for a hero may send one of their own in private."""
    if turn.user.id not in turn.table.members:
        turn.remember(replace(turn.person, guest=turn.held.id))


@flow.tap(Verb.HEROES)
async def roster(turn: Turn, page: int) -> None:
    _invite(turn)
    turn.show(roster_card(turn.scope, await turn.pack(), page))


async def _offer(turn: Turn, ref: int, tag: int) -> Offer:
    offered = offers(turn.table, await turn.pack(tag if ref < 0 else None))
    if offer := next((each for each in offered if each.ref == ref), None):
        return offer
    raise Oops("oops-hero-gone")


@flow.tap(Verb.LOOK)
async def look(turn: Turn, ref: int, tag: int) -> None:
    turn.show(offer_card(turn.scope, await turn.pack(), await _offer(turn, ref, tag)))


def _take(turn: Turn, offer: Offer) -> None:
    turn.play(do.TakeHero(turn.user, offer.ref if offer.ref > 0 else offer.sheet))


@flow.tap(Verb.TAKE)
async def take(turn: Turn, ref: int, tag: int) -> None:
    offer = await _offer(turn, ref, tag)
    _take(turn, offer)
    turn.awaited = True
    turn.show(roster_card(turn.scope, await turn.pack(), 0))
    turn.answer("toast-taken", hero=turn.v.short(offer.sheet.name))


@flow.command("join")
async def join(turn: Turn) -> None:
    table = turn.table
    own = table.hero_of(turn.user.id) if turn.user.id != table.scenarist.id else None
    if own and own.away and not turn.text:
        turn.play(do.SetAway(own.id, False))
    elif turn.text:
        known = [*(Offer(hero.id, hero.sheet) for hero in table.seated), *offers(table, await turn.pack())]
        place = names.find(turn.text, [each.sheet.name for each in known])
        if place is None:
            raise typed.unknown(turn.v, turn.text, [each.sheet.name for each in known], "oops-no-such-hero")
        _take(turn, known[place])
    elif not own and (
        left := [hero for hero in table.heroes.values() if not hero.player and hero.former == turn.user.id]
    ):
        turn.play(do.TakeHero(turn.user, left[-1].id))
    else:
        await roster(turn, 0)


async def show_sheet(turn: Turn, hero: int = 0) -> None:
    table = turn.table
    chosen = (
        typed.hero(turn.v, table, turn.text)
        if turn.text
        else table.heroes.get(hero) or table.hero_of(turn.user.id)
    )
    if not (chosen := chosen or next(iter(table.seated), None)):
        raise Oops("oops-no-heroes")
    turn.show(sheet_card(turn.scope, chosen))


flow.tap(Verb.SHEET)(show_sheet)


def _seated(turn: Turn) -> Hero:
    if turn.user.id == turn.table.scenarist.id:
        raise Oops("oops-scenarist-stays")
    return own_hero(turn.table, turn.user.id)


@flow.command("away", where=Where.ANYWHERE)
@flow.tap(Verb.AWAY, where=Where.ANYWHERE)
async def away(turn: Turn, on: int | None = None) -> None:
    hero = _seated(turn)
    leaving = not hero.away if on is None else bool(on)
    turn.play(do.SetAway(hero.id, leaving))
    if leaving:
        turn.held.drop_drafts("ending-dropped", lambda draft: draft.user == turn.user.id)
    if turn.private or turn.tapped:
        turn.answer("toast-away" if leaving else "toast-back")


@flow.command("leave")
@flow.tap(Verb.LEAVE)
async def leave(turn: Turn, confirmed: int | None = None) -> None:
    hero = _seated(turn)
    if confirmed == 0:
        turn.say(turn.confirmation([turn.v("leave-confirm", hero=hero.name)], Verb.LEAVE, hero.id))
        return
    if confirmed not in (None, hero.id):
        raise Refused(Reason.NOT_YOURS, hero=turn.table.hero(confirmed or 0).name)
    turn.play(do.ReleaseHero(hero.id))
    if turn.tapped:
        turn.show(card([turn.v("done")]))


def _addressee(turn: Turn) -> Player:
    """The person to whose message the command replies."""
    quoted = turn.incoming.message.reply_to_message if turn.incoming.message else None
    if not quoted or not quoted.from_user or quoted.from_user.is_bot or quoted.forum_topic_created:
        raise Oops("oops-reply-to-person", command=turn.intent.verb)
    return player_of(quoted.from_user)


@flow.command("give", needs=Needs.SCENARIST)
async def give(turn: Turn) -> None:
    player = _addressee(turn)
    turn.play(do.GiveHero(typed.hero(turn.v, turn.table, turn.text).id, player))


@flow.command("handover", needs=Needs.SCENARIST)
async def hand_over(turn: Turn) -> None:
    turn.play(do.HandOver(_addressee(turn)))


@flow.tap(Verb.CHAIR)
async def take_chair(turn: Turn) -> None:
    if not turn.table.chair_offered:
        raise Oops("oops-stale")
    turn.play(do.HandOver(turn.user))


@flow.command("takeover")
@flow.tap(Verb.TAKE_OVER)
async def take_over(turn: Turn) -> None:
    table, live = turn.table, turn.held.live
    if turn.user.id == table.scenarist.id:
        raise Refused(Reason.ALREADY_DONE)
    if not await turn.is_admin():
        raise Oops("oops-admins-only")
    hours = max(ABANDONED_HOURS, ABANDONED_PACES * table.pace)
    silent = turn.work.now - live.scenarist_seen >= hours * HOUR
    if not silent and await turn.status(table.scenarist.id) not in ("left", "kicked"):
        raise Oops("oops-not-abandoned", days=hours // 24)
    turn.play(do.HandOver(turn.user, abandoned=True))
