"""Telegram down, slow, refusing, or losing its answer."""

import pytest

from bot.delivery.errands import Errands
from tests.delivery.waiting import drained, errors, metric, narrate, told
from tests.flows.wording import says
from tests.flows.world import HOUR, forward, last

TIDES = [f"tide {number}" for number in range(5)]


@pytest.fixture
async def table(table):
    table.narration = await table.desk("button-narrate")
    return table


@pytest.mark.parametrize("status", [500, 502, 429, 401])
async def test_refused_posts_wait_and_then_arrive_in_order(table, status, monkeypatch):
    monkeypatch.setattr("bot.delivery.setbacks._BAD_TOKEN_PAUSE", 0.05)
    world, tg = table.world, table.world.tg
    tg.faults.fail(status, None, chat=table.group)
    await narrate(table, *TIDES)
    await tg.until(lambda: len(tg.refusals) >= 2)
    assert told(table) == []
    tg.faults.clear()
    await drained(world)
    assert told(table) == [0, 1, 2, 3, 4]
    assert metric(world, "redhook_telegram_calls_total", method="sendMessage", status=str(status)) >= 2


async def test_a_429_is_obeyed_although_more_is_committed_meanwhile(table):
    tg = table.world.tg
    tg.faults.fail(429, chat=table.group, retry_after=2)
    since = len(tg.calls)
    await narrate(table, *TIDES)
    await drained(table.world)
    refused, following, *_ = [call for call in tg.calls[since:] if call.chat == table.group.id]
    assert refused.status == 429 and following.time - refused.time >= 1.99
    assert told(table) == [0, 1, 2, 3, 4]


async def test_an_outage_in_mid_flow_loses_nothing_and_is_logged_once(table):
    world, tg = table.world, table.world.tg
    tg.faults.fail(500, None, method="sendMessage")
    await narrate(table, *TIDES[:3])
    tg.faults.clear()
    tg.faults.down = True
    await table.scenarist.say(table.scenarist.private, TIDES[3], reply_to=table.narration, wait=False)
    await tg.until(lambda: sum(call.description == "down" for call in tg.calls) >= 6)
    tg.faults.clear()
    await tg.acknowledged()
    await drained(world)
    assert told(table) == [0, 1, 2, 3]
    events = [entry["event"] for entry in world.logs if entry["event"].startswith("telegram")]
    assert events == ["telegram does not answer", "telegram answers again"]


async def test_slow_answers_keep_the_order_and_repeat_nothing(table):
    table.world.tg.faults.stall(0.4, chat=table.group)
    table.world.tg.faults.slow = 0.05
    await narrate(table, *TIDES)
    await drained(table.world)
    assert told(table) == [0, 1, 2, 3, 4]


async def test_a_lost_answer_repeats_that_one_message(table):
    table.world.tg.faults.drop_answer(chat=table.group)
    await narrate(table, *TIDES[:3])
    await drained(table.world)
    assert told(table) == [0, 0, 1, 2]


async def test_a_lost_answer_to_an_edit_leaves_no_trace(table):
    ann = table.players[0]
    card = await table.say(ann, "/act waits")
    count = len(table.group.messages)
    table.world.tg.faults.drop_answer(chat=table.group)
    await table.tap(ann, card, "occult lore")
    assert (card.edits, len(table.group.messages)) == (1, count)


async def test_faces_typed_before_we_have_noted_their_prompt_are_taken(table):
    ann, tg = table.players[0], table.world.tg
    await table.real_dice()
    card = await table.draft(ann, "waits", "occult lore")
    tg.faults.drop_answer(None, chat=table.group)
    edits = card.edits
    await ann.tap(card, forward(card))
    await tg.until(lambda: card.edits > edits)
    await ann.say(table.group, "6 5", reply_to=card)
    tg.faults.clear()
    await drained(table.world)
    assert [roll["faces"] for roll in (await table.export())["rolls"]] == [[6, 5]]


@pytest.mark.parametrize("how", ["hangs", "fails", "floods"])
async def test_one_stuck_chat_delays_no_other_and_no_tap(table, how):
    world, tg, ann = table.world, table.world.tg, table.players[0]
    other, card = await world.table(title="Innsmouth"), await table.say(ann, "/act waits")
    if how == "hangs":
        tg.faults.stall(600, None, chat=table.group)
    else:
        tg.faults.fail(500 if how == "fails" else 429, None, chat=table.group, retry_after=600)
    await narrate(table, *TIDES)
    assert (await ann.tap(card, "occult lore")).answered
    await other.players[0].say(other.group, "/act is not held up")
    await tg.until(lambda: says(last(other.group), "step-talents"))
    assert told(table) == []
    for _, task in world.runtime.sender._couriers.values():
        task.cancel()


async def test_no_deadline_passes_while_telegram_is_down(table, monkeypatch):
    world, tg = table.world, table.world.tg
    monkeypatch.setattr("bot.server.scheduler._TELEGRAM_DOWN", 0)
    card = await table.say(table.players[0], "/act waits")
    tg.faults.fail(502, None)
    await narrate(table, "tide 1")
    await tg.until(lambda: len(tg.refusals) > 3)
    for _ in range(2):
        world.clock.ahead += 15 * HOUR
        await world.runtime.scheduler.tick()
    tg.faults.clear()
    await drained(world)
    await world.runtime.scheduler.tick()
    await world.wait(20)
    assert forward(card)
    await world.wait(5)
    assert not forward(card)


async def test_a_post_that_cannot_be_made_or_read_is_skipped(table, monkeypatch):
    world, make = table.world, Errands.for_post

    async def buggy(self, post):
        errand = await make(self, post)
        if errand and "tide 1" in errand.payload.get("text", ""):
            raise FileNotFoundError
        return errand

    monkeypatch.setattr(Errands, "for_post", buggy)
    await world.redis.rpush(world.runtime.store.keys.posts(table.group.id), "not a post")
    await narrate(table, *TIDES[:3])
    await drained(world)
    assert told(table) == [0, 2]
    assert errors(world) == ["delivery failed"] * 2


async def test_markup_that_telegram_refuses_goes_as_plain_text(table, monkeypatch):
    monkeypatch.setattr("bot.telegram.fitting.fit", lambda html: html + "<b>")
    await table.say(table.players[0], "/sheet")
    assert "occult lore" in last(table.group).text
    assert errors(table.world) == ["markup refused"]


async def test_an_idle_bot_asks_redis_nothing_about_any_game_or_chat(table):
    world = table.world
    await table.say(table.players[0], "/act waits")
    await table.scenarist.kick_bot(table.group)
    await drained(world)
    async with world.redis.monitor() as monitor:
        commands = [(await monitor.next_command())["command"] for _ in range(18)]
    assert not [each for each in commands if ":game:" in each or str(table.group.id) in each]
