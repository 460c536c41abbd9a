"""What can happen to a group, a topic, a card or a private chat in the middle of a game."""

import pytest

from bot.playground.emulator import Message
from bot.playground.emulator.errors import bad
from tests.delivery.waiting import drained, narrate, told
from tests.flows.wording import newest, says, words
from tests.flows.world import HOUR, Table, forward, labels, last, transcript
from tests.process.rig import until


async def ready_to_roll(table, person):
    return await table.draft(person, "rows out", "occult lore")


def cards_of(table, hero):
    """The cards, with buttons, of this hero's action."""
    found = [m for m in table.group.messages if m.from_bot and m.buttons]
    return [m for m in found if says(m, "walk-acts", hero=hero) or says(m, "told-declares", hero=hero)]


@pytest.mark.parametrize("announce", [True, False])
async def test_a_group_becomes_a_supergroup_in_mid_roll(world, announce):
    table, tg = await world.table(supergroup=False), world.tg
    ann, bob, _ = table.players
    table.narration = await table.desk("button-narrate")
    await table.real_dice()
    await table.say(bob, "/act still thinks")
    card = await ready_to_roll(table, ann)
    tg.faults.fail(500, None, chat=table.group)
    await narrate(table, "tide 1", "tide 2")
    await ann.tap(card, forward(card))
    await table.scenarist.upgrade(table.group, announce=announce)
    tg.faults.clear()
    await drained(world)

    assert told(table) == [1, 2]
    assert table.group.pinned is table.board
    assert len(cards_of(table, "Moira")) == 1
    assert await table.tap(ann, card, forward(card))
    (card,) = cards_of(table, "Medea")
    await table.keep(ann, await table.type_faces(ann, card, "6 2"))
    await table.announce()
    assert [roll["faces"] for roll in (await table.export())["rolls"]] == [[6, 2]]


async def test_a_deleted_card_or_board_comes_back_when_it_next_changes(table):
    ann, sam = table.players[0], table.scenarist
    card = await ready_to_roll(table, ann)
    sam.delete(card)
    sam.delete(table.board)
    await table.press(ann, card, "button-call-help")
    assert table.group.pinned is table.board
    assert cards_of(table, "Medea")
    assert {call.method for call in table.world.tg.refusals} <= {"editMessageText", "deleteMessage"}


async def test_an_answer_to_a_deleted_command_still_arrives(table):
    ann, tg = table.players[0], table.world.tg
    tg.faults.fail(500, None, chat=table.group)
    ann.delete(await ann.say(table.group, "/cancel"))
    tg.faults.clear()
    await drained(table.world)
    assert last(table.group).text == table.t("oops-nothing-to-cancel")


async def in_topic(world, name, beside=None):
    sam, ann = world.tg.person("Sam"), world.tg.person("Ann")
    group = beside.group if beside else await world.do(world.tg.group("Forum", [sam, ann], forum=True))
    for person in (sam, ann):
        await world.do(person.enter(group)) if beside else None
        await world.private(person, "/start")
    table = Table(world, group, sam, [ann], "en")
    table.thread = await sam.open_topic(group, name)
    await table.say(sam, "/newgame", thread=table.thread)
    await table.say(ann, "/join Medea", thread=table.thread)
    table.narration = await table.desk("button-narrate")
    return table


async def test_a_game_whose_topic_is_deleted_goes_on_in_the_main_chat(world):
    table = await in_topic(world, "Harbour")
    (ann,) = table.players
    await table.say(ann, "/act rows out", thread=table.thread)
    table.scenarist.delete_topic(table.group, table.thread)
    await world.do(narrate(table, "tide 1"))
    assert told(table) == [1] and transcript(table.group).count(table.t("room-topic-gone")) == 1
    await table.roll(ann, await table.fill(ann, table.walk(ann), "occult lore"))
    assert len((await table.export())["rolls"]) == 1


@pytest.fixture
def closed(world, monkeypatch):
    """The topics in which Telegram takes no new message."""
    threads, methods = set(), world.tg.server._methods
    send = methods["sendMessage"]

    def guarded(params):
        if params.number("chat_id") < 0 and params.number("message_thread_id") in threads:
            raise bad("TOPIC_CLOSED")
        return send(params)

    monkeypatch.setitem(methods, "sendMessage", guarded)
    return threads


async def reopen(table, closed):
    tg, service = table.world.tg, {"forum_topic_reopened": {}}
    notice = Message(table.group, table.scenarist.user, service=service, thread=closed.pop())
    await tg.acknowledged(tg.announce(tg.post(notice)))
    await drained(table.world)


async def is_barred(table):
    await table.world.tg.until(lambda: table.t("room-barred") in transcript(table.scenarist.private))


async def parked(table):
    """Until the bot has stopped trying for now."""
    world = table.world

    async def stopped():
        when = await world.redis.zscore(world.runtime.store.keys.due, table.group.id)
        return world.runtime.sender.idle and (
            when is None or when / 1000 > (await world.redis.time())[0] + 10
        )

    await until(stopped)


async def test_posts_wait_for_a_closed_topic_to_reopen(world, closed):
    table = await in_topic(world, "Harbour")
    closed.add(table.thread)
    await narrate(table, "tide 1", "tide 2")
    await is_barred(table)
    await parked(table)
    await reopen(table, closed)
    assert told(table) == [1, 2] and last(table.group, "tide").thread == table.thread
    assert table.t("room-open") in last(table.scenarist.private).text


async def test_a_closed_topic_does_not_hold_up_the_game_next_door(world, closed):
    table = await in_topic(world, "Harbour")
    other = await in_topic(world, "Attic", beside=table)
    closed.add(table.thread)
    await narrate(table, "tide 1")
    await narrate(other, "tide 2")
    await drained(world)
    assert [last(table.group, f"tide {n}").thread for n in (1, 2)] == [None, other.thread]
    assert table.t("room-barred") not in transcript(other.scenarist.private)


async def test_nor_does_a_closed_general_topic_whose_cards_come_when_it_reopens(world, closed):
    table = await world.table(forum=True)
    other = await in_topic(world, "Attic", beside=table)
    closed.add(None)
    await table.players[0].say(table.group, "/act rows out")
    await narrate(other, "tide 2")
    await drained(world)
    await is_barred(table)
    assert told(other) == [2] and not cards_of(table, "Medea")
    await reopen(table, closed)
    assert cards_of(table, "Medea")


@pytest.mark.parametrize(("shut", "let_in"), [("kick_bot", "add_bot"), ("restrict_bot", "reset_bot")])
async def test_a_shut_out_bot_keeps_the_posts_and_stops_the_clocks(table, shut, let_in):
    world, sam = table.world, table.scenarist
    table.narration = await table.desk("button-narrate")
    card = await ready_to_roll(table, table.players[0])
    await getattr(sam, shut)(table.group)
    await narrate(table, "tide 1", "tide 2")
    await parked(table)
    await world.wait(100)
    await getattr(sam, let_in)(table.group)
    await drained(world)
    assert told(table) == [1, 2]
    assert [transcript(sam.private).count(table.t(each)) for each in ("room-barred", "room-open")] == [1, 1]
    await table.roll(table.players[0], card)
    assert len((await table.export())["rolls"]) == 1


async def test_rights_that_go_and_return_unannounced_are_noticed(table, monkeypatch):
    monkeypatch.setattr("bot.delivery.setbacks._SOONEST_RETRY", 0.1)
    table.narration = await table.desk("button-narrate")
    table.group.bot_status = "restricted"
    await narrate(table, "tide 1", "tide 2")
    await is_barred(table)
    await table.world.tg.until(lambda: len(table.world.tg.refusals) > 3)
    table.group.bot_status = "administrator"
    await drained(table.world)
    assert told(table) == [1, 2]
    assert table.t("room-open") in last(table.scenarist.private).text


@pytest.mark.parametrize("known", [True, False])
async def test_a_refusal_that_is_overtaken_by_the_bots_return_does_not_bar_it(table, known):
    world, sam = table.world, table.scenarist
    table.narration = await table.desk("button-narrate")
    await sam.kick_bot(table.group)
    if not known:
        await sam.add_bot(table.group)
    await drained(world)

    async def rested():
        return not await world.redis.exists(world.runtime.store.keys.hold(table.group.id))

    await until(rested)
    call = world.runtime.api.call

    async def late(method, payload, **options):
        if payload["chat_id"] != table.group.id:
            return await call(method, payload, **options)
        world.runtime.api.call, table.group.bot_status = call, "kicked"
        try:
            return await call(method, payload, **options)
        finally:
            await sam.add_bot(table.group)

    world.runtime.api.call = late
    await narrate(table, "tide 1")
    await world.tg.until(lambda: told(table))
    await drained(world)
    news = [
        m.text
        for m in sam.private.messages
        if table.t("room-barred") in m.text or table.t("room-open") in m.text
    ]
    assert table.t("room-open") in news[-1]


@pytest.mark.parametrize("how", ["blocked", "blocked unannounced", "deactivated"])
async def test_a_player_who_cannot_be_reached_is_mentioned_instead(table, how):
    ann, bob, cat = table.players
    if how == "blocked":
        await bob.block()
    bob.private.bot_status = "member" if how == "deactivated" else "kicked"
    bob.deactivated = how == "deactivated"
    heard = len(cat.private.messages)
    await table.call_help(ann, await ready_to_roll(table, ann))
    mention = newest(table.group, "notice-mention", what=words("wait-help", about="Medea"))
    assert f"tg://user?id={bob.id}" in mention.html
    assert f"id={cat.id}" not in mention.html and len(cat.private.messages) == heard + 1
    assert not await table.world.redis.exists(table.world.runtime.store.keys.posts(bob.id))


@pytest.mark.parametrize("opened", [False, True])
async def test_a_scenarist_whose_private_chat_is_closed_is_told_once_and_the_decisions_wait(world, opened):
    table = await world.table(opened=opened, players=2)
    sam = table.scenarist
    if opened:
        await sam.block()
    for person, talent in zip(table.players, ("occult lore", "threads"), strict=True):
        await table.act(person, "waits", talent)
    plea = table.t("room-scenarist-closed", player="Sam")
    assert transcript(table.group).count(plea) == 1
    await world.wait(100)
    assert transcript(table.group).count(plea) == 1
    await table.press(sam, last(table.group, plea), "button-desk")
    assert sum(table.t("button-announce") in labels(each) for each in sam.private.messages) == 2
    await table.announce()
    await table.announce()


async def test_a_start_that_overtakes_a_refusal_keeps_the_private_chat_open(table):
    world, sam, call = table.world, table.scenarist, table.world.runtime.api.call
    sam.private.bot_status = "kicked"

    async def late(method, payload, **options):
        try:
            return await call(method, payload, **options)
        finally:
            if payload["chat_id"] == sam.id and sam.private.bot_status == "kicked":
                sam.private.bot_status = "member"
                await sam.say(sam.private, "/start")

    world.runtime.api.call = late
    await table.act(table.players[0], "waits", "occult lore")
    assert table.decision("button-announce")


async def test_the_board_is_pinned_once_the_bot_may_pin(world):
    table = await world.table(bot_admin=False)
    assert table.group.pinned is None
    assert [call.method for call in world.tg.refusals] == ["pinChatMessage"]
    assert table.t("room-barred") not in transcript(table.scenarist.private)
    await world.do(table.scenarist.promote_bot(table.group))
    assert table.group.pinned is table.board


async def test_privacy_mode_is_enough_to_play(world):
    table = await world.table(bot_admin=False)
    ann = table.players[0]
    await table.real_dice()
    card = await table.say(ann, "/act", bare=True)
    await table.reply(ann, card, "whistles")
    await table.roll(ann, await table.fill(ann, card, "occult lore"), "6 6")
    (roll,) = (await table.export())["rolls"]
    assert (roll["action"], roll["faces"]) == ("whistles", [6, 6])


@pytest.mark.parametrize("hours", [1, 49])
async def test_a_card_brought_down_leaves_no_working_copy_however_old(table, hours):
    old = table.board
    table.world.clock.ahead += hours * HOUR
    await table.say(table.players[0], "/board")
    assert table.board is not old and table.group.pinned is table.board
    assert old.deleted if hours < 48 else not old.deleted and not old.buttons


async def test_taps_on_an_inaccessible_message_work(table):
    ann, sam = table.players[0], table.scenarist
    card = await table.say(ann, "/act squints")
    data = card.button("occult lore").data
    assert says(await table.world.do(ann.tap_data(card, data, inaccessible=True)), "toast-pool", dice=2)
    desk = await table.desk()
    sam.delete(desk)
    await table.tap(sam, desk, "Medea")
    assert table.t("button-task") in labels(last(sam.private))
