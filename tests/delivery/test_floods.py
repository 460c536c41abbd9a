from itertools import cycle

import pytest

from bot.routing.throttling import LOOKING
from tests.delivery.haste import SENT, group_calls, rush
from tests.delivery.waiting import metric
from tests.flows.wording import says, times
from tests.flows.world import forward, labels, last, transcript


@pytest.fixture
async def rested(paced):
    """A table of four with the whole minute's budget before it."""
    table = await paced.table(players=4)
    await paced.pause(63)
    return table


async def test_an_unhurried_action_with_a_helper_costs_at_most_16_group_calls(rested):
    """Seven seconds a tap and ten minutes between visits, so that every tap has an edit to itself."""
    table, world, (ann, bob, *_) = rested, rested.world, rested.players

    async def unhurried(deed):
        await deed
        await world.pause(7)

    async def roll_and_keep(person, card):
        await table.press(person, card, card.button("🎲").text)
        await table.keep(person, table.current(card))
        await world.pause(600)

    world.do, since = unhurried, len(world.tg.calls)
    card = await table.say(ann, "/act reads the tide tables")
    await table.press(ann, card, "occult lore", "political wisdom", "button-call-help")
    await world.pause(600)
    helper = await table.begin(bob, "button-help")
    await table.press(bob, helper, "clever talk")
    await roll_and_keep(bob, helper)
    await roll_and_keep(ann, table.current(card))
    await table.announce()
    await world.pause(600)
    assert len([call for call in group_calls(table, since) if call.method in SENT]) <= 16
    assert "tide tables" not in table.board.text


async def test_four_players_flat_out_cause_no_429_and_nobody_starves(rested):
    players, calls = await rush(rested, rested.world.pause, seconds=240, every=0.5)
    assert len(calls) >= 4 * 15
    # They ask for more than a group may be sent, so dice wait, but never for longer than Telegram's window.
    assert max(delay for each in players for delay in each.delays) < 60
    # Their taps race, and some actions take more of them, so the shares are only roughly even.
    assert min(each.finished for each in players) >= max(2, max(each.finished for each in players) / 2)


async def test_a_result_goes_before_check_marks_that_were_asked_for_earlier(rested):
    table, world, (ann, bob, cat, _) = rested, rested.world, rested.players
    rolling = await table.draft(ann, "rolls", "occult lore")
    picking = await table.say(bob, "/act dithers")
    while len([call for call in group_calls(table) if call.time > world.clock() - 60]) < 12:
        await cat.say(table.group, "/roll 1")
        await world.pause(1.1)
    await bob.tap(picking, "clever talk")
    await ann.tap(rolling, forward(rolling))
    await world.pause(4)
    assert says(last(table.group), "dice-rolled")
    assert not any("✓" in label for label in labels(picking))
    await world.settle()
    assert any("✓" in label for label in labels(picking))


async def saying(table, person, *texts):
    texts = cycle(texts)
    return lambda: person.say(table.group, next(texts))


async def tapping(person, message, *wanted):
    data = cycle([message.button(label).data for label in wanted])
    return lambda: person.tap_data(message, next(data))


async def back_and_forth(table, person):
    card = await table.say(person, "/act paces")
    on = card.button(table.t("button-to-resources")).data
    await table.press(person, card, "button-to-resources")
    data = cycle([card.button(table.t("button-back")).data, on])
    return lambda: person.tap_data(card, next(data))


async def toggling(table, person):
    card = await table.say(person, "/act fidgets")
    return lambda: person.tap(card, labels(card)[0])


async def bringing_down(table, person):
    await table.say(person, "/act is buried")
    todo = await table.world.private(person, "/todo")
    return await tapping(person, todo, table.t("button-bring-mine"))


async def fidgeting_then_acting(table, person):
    pace, act = await back_and_forth(table, person), await saying(table, person, "/act again", "/cancel")
    deeds = cycle([pace] * 30 + [act] * 30)
    return lambda: next(deeds)()


SPAM = {
    "commands": lambda table, person: saying(table, person, "/roll 3", "/rules", "/sheet"),
    "nonsense": lambda table, person: saying(table, person, "/roll lots", "/undo"),
    "board": lambda table, person: saying(table, person, "/board"),
    "act and cancel": lambda table, person: saying(table, person, "/act a", "/act b", "/act c", "/cancel"),
    "away and back": lambda table, person: saying(table, person, "/away"),
    "leave and join": lambda table, person: saying(table, person, "/leave", "/join Barnaby"),
    "menus": lambda table, person: tapping(person, table.board, table.t("button-more")),
    "back and next": back_and_forth,
    "check marks": toggling,
    "bringing down from private": bringing_down,
    "edits, then posts": fidgeting_then_acting,
}


@pytest.mark.parametrize("kind", SPAM)
async def test_one_spammer_leaves_the_table_room_to_play(rested, kind):
    table, world, (ann, *_, dan) = rested, rested.world, rested.players
    card = await table.say(ann, "/act plays on")
    await world.pause(63)
    since, spam = len(world.tg.calls), await SPAM[kind](table, dan)
    for _ in range(80):
        await spam()
        await world.pause(0.5)
    spent = [call for call in group_calls(table, since) if call.method != "deleteMessage"]
    assert 6 <= len(spent) <= 15
    assert transcript(table.group).count(table.t("oops-slow-down")) <= 1

    step = card.text
    await ann.tap(card, forward(card))
    await ann.say(table.group, "/sheet")
    await world.pause(4)
    assert card.text != step
    assert "Medea" in last(table.group).text


def refusals(world):
    return metric(world, "redhook_refusals_total", reason="slow_down")


async def test_a_spammers_tap_is_answered_with_the_reason(rested):
    toasts = [await rested.press(rested.players[0], rested.board, "button-more") for _ in range(LOOKING + 1)]
    assert [toast == rested.t("oops-slow-down") for toast in toasts] == [False] * LOOKING + [True]
    assert refusals(rested.world) == 1


async def test_a_quick_player_is_never_told_to_slow_down(rested):
    """They make each tap two seconds after the card that offers it, and never rest."""
    table, world, ann = rested, rested.world, rested.players[0]

    async def soon(look):
        while not (found := look()):
            assert not refusals(world)
            await world.pause(0.5)
        await world.pause(2)
        return found

    def newest_about(deed):
        return next((m for m in table.group.messages[::-1] if m.from_bot and deed in m.root.text), None)

    for number in range(4):
        deed = f"hurries {number}"
        await ann.say(table.group, f"/act {deed}")
        card = await soon(lambda deed=deed: newest_about(deed))
        for place in (0, 1):
            await ann.tap(card, labels(card)[place])
            await world.pause(2)
        await ann.tap(card, table.t("button-roll"))
        rolled = await soon(lambda card=card, deed=deed: card.deleted and newest_about(deed))
        if label := forward(rolled):
            await ann.tap(rolled, label)
    assert not refusals(world)


async def test_a_newcomer_may_look_around_and_take_a_hero_within_a_minute(paced):
    table = await paced.table(players=0)
    eve = paced.tg.person("Eve")
    await eve.enter(table.group)
    await paced.pause(63)
    for text in ("/help", "/rules", "/board", "/sheet", "/odds 5", "/join Medea", "/sheet", "/project Fair"):
        await eve.say(table.group, text)
        await paced.pause(3)
    assert not refusals(paced)
    await paced.settle()
    assert "Fair" in transcript(table.group)


async def test_a_scenarist_setting_up_is_never_told_to_slow_down(paced):
    table = await paced.table(players=2)
    for number in range(25):
        state = ("damp", "tipsy", "cursed")[number % 3]
        await table.scenarist.say(table.scenarist.private, f"/state Medea {state} {number % 5 + 1}")
        await paced.pause(1)
    await paced.settle()
    assert not refusals(paced)
    assert times(table.group, "told-state-new") + times(table.group, "told-state-changed") == 25
