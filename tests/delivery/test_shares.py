"""Many chats at once: nobody's flood holds up another table."""

from bot.app.unit_of_work import new_post
from bot.delivery import pacing
from storage.outbox import Outbox, Receipt
from storage.posts import Card, Say
from tests.delivery.waiting import told
from tests.flows.world import forward

YEAR_MS = 365 * 24 * 3600 * 1000


async def flood(world, senders, groups, each):
    """Queue narrations for many groups, from these senders in turn."""
    owner, change = world.tg.person("Flood"), world.runtime.store.change()
    chats = [await world.tg.group(f"Flood {n}", [owner]) for n in range(groups)]
    await world.settle()
    for place, chat in enumerate(chats):
        by = senders[place % len(senders)]
        for n in range(each):
            change.post(new_post(world.clock.now(), chat.id, Say(Card(f"tide {n}")), by=by))
    await world.runtime.store.commit(change)
    await world.runtime.sender.look()
    await world.still()
    return chats


async def seconds_for_a_step(table, card):
    world, edits, began = table.world, card.edits, table.world.clock()
    await table.players[0].tap(card, forward(card))
    while card.edits == edits:
        await world.pause(0.1)
    return world.clock() - began


async def ready(paced):
    table = await paced.table(players=1)
    card = await table.say(table.players[0], "/act waits")
    await table.tap(table.players[0], card, "occult lore")
    await paced.pause(70)
    return table, card


async def test_one_persons_flood_keeps_to_their_share_and_all_of_it_arrives(paced):
    table, card = await ready(paced)
    chats = await flood(paced, [1], groups=70, each=2)
    since, began = len(paced.tg.calls), paced.clock()
    assert await seconds_for_a_step(table, card) < 1.5
    await paced.pause(5)
    sent = sum(call.chat != table.group.id for call in paced.tg.calls[since:])
    assert sent <= pacing.SHARE.burst + (paced.clock() - began) * 1000 / pacing.SHARE.spacing_ms
    await paced.settle()
    assert all([each.text for each in chat.messages[-2:]] == ["tide 0", "tide 1"] for chat in chats)


async def test_a_step_earns_its_turn_while_many_people_keep_the_bot_busy(paced):
    table, card = await ready(paced)
    await flood(paced, range(1, 81), groups=80, each=4)
    assert await seconds_for_a_step(table, card) < 6


async def test_a_step_earns_its_turn_while_its_own_group_is_full_of_posts(paced):
    table, card = await ready(paced)
    change = paced.runtime.store.change()
    for n in range(65):
        change.post(new_post(paced.clock.now(), table.group.id, Say(Card(f"tide {n}"))))
    await paced.runtime.store.commit(change)
    await paced.runtime.sender.look()
    assert await seconds_for_a_step(table, card) < 65
    await paced.settle()
    assert told(table) == list(range(65))


async def test_what_a_wrong_clock_has_booked_holds_up_no_chat(world):
    store, chat = world.runtime.store, -5
    keys, outbox, redis = store.keys, Outbox(store, "worker"), world.redis
    await world.stop()
    far = (await redis.time())[0] * 1000 + YEAR_MS
    change = store.change()
    change.post(new_post(0, chat, Say(Card("tide"))))
    await store.commit(change)
    for key, value in (
        (keys.next_slot, far),
        (keys.share(1), far),
        (keys.lease(chat), "x"),
        (keys.hold(chat), 0),
    ):
        await redis.set(key, value, px=YEAR_MS)
    await redis.lpush(keys.window(chat), f"{far}:1")
    await redis.zadd(keys.due, {chat: far})
    assert await outbox.due(10) == [chat]
    backlog = await outbox.turn(chat, Receipt(store.change()))
    assert backlog.head and not backlog.calls
    assert await outbox.reserve(chat, 1, pacing.SPACING_MS, 0, pacing.SHARE) == 0
