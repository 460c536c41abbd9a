"""Two workers on one Redis, with no sticky routing. The tests share them, each at a table of its own."""

import asyncio
import signal
import subprocess
from functools import partial

import msgspec
import pytest

from bot.server.web import MOST_BYTES
from rules.packs import builtin
from rules.text import say
from storage.records import Timer
from tests.delivery.waiting import narrate, told
from tests.flows.world import last
from tests.process.rig import process_world, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

# `redhook`, with a bug whose exception quotes the player.
WITH_A_BUG = """
import runpy
from bot.routing.request import Request

def note_presence(request, sound=Request.note_presence):
    if "kraken" in request.text:
        raise ValueError(request.text)
    sound(request)

Request.note_presence = note_presence
runpy.run_module("bot", run_name="__main__")
"""


async def total(world, name):
    return sum([(await worker.metrics()).get(name, 0) for worker in world.workers])


async def narration(world):
    """A table, and an update that would narrate `tide 1` at it but has not been sent."""
    table = await world.table(players=1)
    table.narration = await table.desk("button-narrate")
    await world.do(narrate(table, "tide 0"))
    body = world.tg.updates.recent[-1]
    world.tg.updates.next_id += 1
    return table, {"update_id": world.tg.updates.next_id, "message": body["message"] | {"text": "tide 1"}}


async def test_a_wrong_or_missing_secret_gets_401_and_a_large_body_413(pair):
    (table, body), worker = await narration(pair), pair.workers[0]
    for secret in ("", "wrong", pair.tg.updates.secret[:-1], "пароль"):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        assert (await pair.post(worker, body, headers=headers))[0] == 401
    fits = msgspec.json.encode(body).ljust(MOST_BYTES)

    async def in_pieces(data):
        yield data

    for data in (fits + b" ", in_pieces(fits + b" ")):
        assert (await pair.post(worker, None, data=data))[0] == 413
    await pair.settle()
    assert told(table) == [0]
    assert (await pair.post(worker, None, data=in_pieces(fits)))[0] == 200
    await pair.settle()
    assert told(table) == [0, 1]


async def test_the_same_update_sent_to_both_at_once_applies_once(pair):
    table, body = await narration(pair)
    for number in range(1, 11):
        body = {"update_id": number, "message": body["message"] | {"text": f"tide {number}"}}
        answers = await asyncio.gather(*(pair.post(worker, body) for worker in pair.workers * 2))
        assert [status for status, _ in answers] == [200] * 4
    await pair.settle()
    assert told(table) == list(range(11))
    assert await total(pair, 'redhook_updates_total{outcome="repeated"}') == 30


async def test_players_whose_taps_race_through_both_lose_none(pair):
    table = await pair.table(players=4)
    cards = [await table.say(person, f"/act races {person.name}") for person in table.players]

    async def pick_four(person, card):
        for button in card.buttons[:4]:
            await person.tap_data(card, button.data)

    await pair.do(asyncio.gather(*map(pick_four, table.players, cards)))
    assert [sum("✓" in button.text for button in card.buttons) for card in cards] == [4] * 4


async def test_a_reminder_that_both_see_fall_due_is_sent_once(pair):
    tables = [await pair.table(players=1) for _ in range(4)]
    for table in tables:
        await table.say(table.players[0], "/project Raffle")
        table.heard = len(table.scenarist.private.messages)
    change = pair.store.change()
    for table in tables:
        old = await pair.record(table)
        timers = {key: Timer(timer.deadline, min(timer.remind, 1)) for key, timer in old.live.timers.items()}
        change.save_game(old, old.game, msgspec.structs.replace(old.live, timers=timers), [])
        change.schedule(old.game.id, 1)
    await pair.store.commit(change)

    async def fired():
        return not await pair.redis.zcount(pair.store.keys.timers, 0, 1)

    # Both are woken with their next look overdue, so they fire together.
    for worker in pair.workers:
        worker.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(2)
    for worker in pair.workers:
        worker.process.send_signal(signal.SIGCONT)
    await until(fired)
    await pair.settle()
    assert [len(table.scenarist.private.messages) - table.heard for table in tables] == [1] * 4


async def test_metrics_show_refusals_and_what_waits(pair):
    table, _ = await narration(pair)
    await table.say(table.players[0], "/finish")
    assert await total(pair, 'redhook_refusals_total{reason="scenarist_only"}') == 1
    pair.tg.faults.fail(500, None, chat=table.group)
    await narrate(table, "tide 1", "tide 2")

    async def aged():
        metrics = await pair.workers[0].metrics()
        return metrics["redhook_outbox_age_seconds"] >= 1 and metrics["redhook_outbox_depth"] >= 2

    await until(aged)
    pair.tg.faults.clear()
    await pair.settle()
    assert (await pair.workers[1].metrics())["redhook_outbox_depth"] == 0


async def test_failures_are_logged_with_no_secret_and_no_words_of_a_player(folder, monkeypatch):
    def buggy(command, popen=subprocess.Popen, **options):
        return popen([command[0], "-c", WITH_A_BUG, "serve"], **options)

    async with process_world(folder, own_redis=True) as world:
        monkeypatch.setattr(subprocess, "Popen", buggy)
        worker = world.worker()
        await worker.start()
        table, body = await narration(world)
        tg, (ann,), secret = world.tg, table.players, say(builtin().heroes[0].secret, "en")
        await world.do(tg.acknowledged(tg.updates.push(body | {"message": {"text": secret, "date": secret}})))
        tg.faults.fail(500, method="download")
        await world.do(table.scenarist.send_document(table.scenarist.private, "hero.txt", secret.encode()))
        assert table.t("oops-download") in last(table.scenarist.private).text
        assert (await table.say(ann, f"/act kraken {secret}")).text == table.t("oops-bug")
        game = world.store.keys.game((await world.record(table)).game.id)
        await world.redis.hset(game, "live", msgspec.json.encode({"room": secret}))
        assert (await table.say(ann, f"/act {secret}")).buttons
        await world.redis.hset(game, "rev", secret)
        assert (await table.say(ann, f"/act {secret}")).text == table.t("oops-game-damaged")

        assert {"update unreadable", "drafts and timers reset", "game set aside"} <= set(worker.events)
        (failure,) = [entry for entry in worker.logs if entry["event"] == "handler failed"]
        assert failure["exception"][0]["type"] == "ValueError" and failure["exception"][0]["frames"]
        world.check_logs(secret, "kraken")


async def test_they_share_the_pacing_and_take_over_from_each_other_within_ten_seconds(folder):
    async with process_world(folder, own_redis=True, limits=True) as world:
        tg, workers = world.tg, [world.worker() for _ in range(3)]
        await asyncio.gather(*(worker.start() for worker in workers))
        tg.updates.balance(*(worker.hook for worker in workers))
        crowd = [tg.person(f"Guest {number}") for number in range(45)]
        await asyncio.gather(*(each.say(each.private, "/roll 1") for each in crowd for _ in range(2)))
        await world.settle()
        assert [len(each.private.messages) for each in crowd] == [4] * 45
        # Slots are booked in Redis, so it is there that a loaded machine cannot blur them.
        windows = [await world.redis.lrange(world.store.keys.window(each.id), 0, -1) for each in crowd]
        slots = sorted(int(entry.split(b":")[0]) for window in windows for entry in window)
        assert len(slots) >= 90 and all(
            later - slot >= 1000 for slot, later in zip(slots, slots[30:], strict=False)
        )

        for number in (signal.SIGTERM, signal.SIGKILL):
            eve, holder = tg.person("Eve"), workers.pop()
            tg.updates.balance(holder.hook)
            for worker in workers:
                worker.process.send_signal(signal.SIGSTOP)
            tg.faults.fail(500, None, chat=eve.private)
            for dice in (1, 2, 3):
                await eve.say(eve.private, f"/roll {dice}")
            lease = world.store.keys.lease(eve.id)
            held_by, gone = await until(partial(world.redis.get, lease)), tg.clock()
            holder.process.send_signal(number)
            for worker in workers:
                worker.process.send_signal(signal.SIGCONT)

            async def taken_over(lease=lease, held_by=held_by):
                return await world.redis.get(lease) not in (None, held_by)

            await until(taken_over)
            print(f"{number.name}: taken over after {tg.clock() - gone:.1f} s")
            assert tg.clock() - gone < 10
            tg.faults.clear()
            assert await holder.exit_code() == (0 if number == signal.SIGTERM else -number)
            await world.settle()
            answers = [message.text for message in eve.private.messages if message.from_bot]
            assert [len(text.split("\n")[1].split()) for text in answers] == [1, 2, 3]
