"""A game's settings, its pack, handing it over and deleting it."""

from msgspec.structs import replace

from bot import typed
from bot.cards import desk_options as cards
from bot.cards.desk import desk_card
from bot.cards.kit import card
from bot.cards.lines import HOUSE_RULES
from bot.cards.live import BOARD
from bot.flow import Flow, Needs, Where
from bot.handlers.games import language_named
from bot.turn import Turn
from bot.verbs import Verb
from rules import commands as do
from rules import events as ev
from rules.journal import events_of
from rules.table import found
from storage.posts import File, Remove, Say

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


@flow.tap(Verb.OPTIONS)
async def options(turn: Turn) -> None:
    turn.done(cards.options_card(turn.scope))


@flow.tap(Verb.HOUSE)
async def house(turn: Turn, place: int, choice: int) -> None:
    if place < 0:
        turn.show(cards.house_card(turn.scope))
        return
    rule = typed.at(HOUSE_RULES, place)
    if choice < 0:
        turn.show(cards.house_rule_card(turn.scope, rule))
    else:
        turn.play(
            do.SetHouseRules(replace(turn.table.house, **{rule: typed.at(cards.HOUSE_CHOICES[rule], choice)}))
        )
        turn.done(cards.house_card(turn.scope))


@flow.tap(Verb.PACE)
async def pace(turn: Turn, hours: int) -> None:
    turn.play(do.SetPace(hours))
    await options(turn)


@flow.tap(Verb.AUTO)
async def auto(turn: Turn, on: int) -> None:
    turn.play(do.SetAutoVerdicts(bool(on)))
    await options(turn)


@flow.tap(Verb.TONGUE)
async def tongue(turn: Turn, number: int) -> None:
    turn.play(do.SetLanguage(language_named(number)))
    await options(turn)


@flow.tap(Verb.PAUSE)
async def pause(turn: Turn, on: int, from_desk: int = 0) -> None:
    turn.play(do.SetPause(bool(on)))
    if from_desk:
        turn.done(desk_card(turn.scope))


@flow.tap(Verb.PACK)
async def pack(turn: Turn, download: int) -> None:
    if download:
        turn.work.post(turn.chat, File("pack", turn.v.language), turn.held.id)
    else:
        turn.show(cards.pack_card(turn.scope, await turn.pack()))


@flow.tap(Verb.SUCCESSOR)
async def successor(turn: Turn) -> None:
    turn.done(cards.successor_card(turn.scope))


@flow.tap(Verb.OFFER)
async def offer(turn: Turn, on: int) -> None:
    turn.play(do.OfferChair(bool(on)))
    await successor(turn)


@flow.tap(Verb.HAND_OVER)
async def hand_over(turn: Turn, user: int, confirmed: int) -> None:
    hero = found(turn.table.hero_of(user))
    player = found(hero.player)
    if confirmed:
        turn.play(do.HandOver(player))
        turn.done(card([]))
    else:
        question = turn.v("hand-over-confirm", player=player.name, hero=hero.name)
        turn.show(turn.confirmation([question], Verb.HAND_OVER, user, 1))


@flow.tap(Verb.DELETE)
async def delete(turn: Turn, confirmed: int) -> None:
    held, work = turn.held, turn.work
    if not confirmed:
        turn.show(turn.confirmation([turn.v("delete-confirm")], Verb.DELETE, 1))
        return
    assert held.old
    room, change = held.room, work.change
    events = events_of(await work.store.journal(held.game))
    change.delete_game(held.old, {e.pack for e in events if isinstance(e, ev.GameCreated | ev.PackChanged)})
    held.deleted = True
    for user in held.table.members:
        change.set_member(user, held.id, False)
    if (await work.store.games_in(room.chat)).get(room.thread) == held.id:
        change.point(room.chat, room.thread, held.id, "")
    if board := await work.store.shown(held.id, room.chat, BOARD):
        work.post(room.chat, Remove(board.message))
    work.post(
        room.chat, Say(card([work.scope(held).v("deleted")])), thread=0 if room.topic_gone else room.thread
    )
    turn.show(card([turn.v("deleted")]))
