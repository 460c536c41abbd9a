"""An update that cannot be read, or that hits a bug, is logged and acknowledged, and blocks nothing."""

import asyncio
import json

import aiohttp
import pytest
from redis.exceptions import DataError

from bot.server.polling import Poller
from bot.telegram.api import read_json
from tests.delivery.waiting import drained, errors, metric
from tests.flows.world import transcript

NONSENSE = [
    {},
    {"update_id": "seven"},
    {"update_id": 1, "message": 5},
    {"update_id": 2, "message": {"chat": {"id": "x"}, "text": 7}},
    {"update_id": 3, "callback_query": {"id": 4, "message": "x"}},
    {"update_id": 4, "callback_query": None},
    {"update_id": 5, "my_chat_member": {"chat": []}},
    {"update_id": 6, "a_kind_from_the_future": {"chat": {"id": 1}}},
]


@pytest.fixture(params=["webhook", "polling"])
async def table(table, request):
    if request.param == "webhook":
        yield table
        return
    await table.world.runtime.api.call("deleteWebhook")
    polling = asyncio.create_task(Poller(table.world.runtime).run())
    yield table
    polling.cancel()


async def push(world, *bodies):
    await world.tg.acknowledged(*map(world.tg.updates.push, bodies))
    await world.settle()


async def test_nonsense_is_acknowledged_and_the_next_update_is_served(table):
    world, said = table.world, len(table.group.messages)
    # The emulator's long poll cannot order an id that is no number.
    await push(
        world,
        *(each for each in NONSENSE if world.tg.updates.url or each.get("update_id") != "seven"),
        {"update_id": world.tg.updates.next_id},
    )
    assert transcript(table.group, said) == ""
    assert metric(world, "redhook_updates_total", outcome="unreadable") >= 5
    assert "update unreadable" in [entry["event"] for entry in world.logs]
    assert "Medea" in (await table.sheet("Medea")).text


async def test_an_unreadable_message_or_tap_gets_an_apology_but_table_talk_does_not(table, monkeypatch):
    world, tg, ann, sorry = table.world, table.world.tg, table.players[0], table.t("oops-bug")
    emit = tg.updates.emit
    spoilt = {"message": {"message_id": "first"}, "callback_query": {"from": {}}}
    monkeypatch.setattr(tg.updates, "emit", lambda kind, body, lane: emit(kind, body | spoilt[kind], lane))
    for talk in ("nice weather", "/roll@AnotherBot 3"):
        await table.say(ann, talk, bare=True)
    assert sorry not in transcript(table.group)
    assert (await table.say(ann, "/sheet")).text == sorry
    await push(world, tg.updates.recent[-1])
    assert transcript(table.group).count(sorry) == 1
    assert (await world.private(ann, "hello")).text == sorry
    assert await table.press(ann, table.board, "button-more") == sorry


@pytest.mark.parametrize("bug", [ZeroDivisionError, FileNotFoundError, DataError])
@pytest.mark.parametrize("place", ["bot.handlers.walk.check_entry", "bot.presenting.live_cards.places"])
async def test_a_bug_gets_an_apology_changes_nothing_and_blocks_nothing(table, monkeypatch, bug, place):
    world, ann, sorry = table.world, table.players[0], table.t("oops-bug")

    def buggy(*_):
        raise bug

    with monkeypatch.context() as patched:
        patched.setattr(place, buggy)
        assert (await table.say(ann, "/act trips")).text == sorry
        assert await table.press(ann, table.board, "button-act") == sorry
    assert errors(world) == ["handler failed"] * 2
    assert metric(world, "redhook_updates_total", outcome="failed") == 2
    assert (await table.say(ann, "/cancel")).text == table.t("oops-nothing-to-cancel")


async def test_a_body_that_is_no_json_is_acknowledged_and_half_an_emoji_is_read(world):
    table = await world.table()
    await table.say(table.players[0], "/act PLACE")
    half = json.dumps(world.tg.updates.recent[-1] | {"update_id": 1}).replace("PLACE", "waves \\ud83d")
    headers = {"X-Telegram-Bot-Api-Secret-Token": world.tg.updates.secret}
    for body in (b"", b"{", b"\xff\xfe", b"[1]", b"[" * 100_000, half.encode()):
        async with aiohttp.request("POST", world.tg.updates.url, data=body, headers=headers) as answer:
            assert answer.status == 200
    await drained(world)
    record = await world.runtime.store.record((await world.runtime.store.games_in(table.group.id))[0])
    assert record.live.drafts[-1].text.startswith("waves")


def test_broken_unicode_does_not_spoil_a_batch():
    assert read_json(b'["a\\ud83d", "b\xff", "\\ud83d\\ude00"]') == ["a?", "b\ufffd", "😀"]
