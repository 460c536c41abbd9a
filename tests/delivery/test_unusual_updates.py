"""Only what the bot uses of an update is validated, so the rest can neither slow it nor spoil it."""

import json
import random

import pytest
from aiogram.types import Update

from bot.telegram.trimming import trimmed
from tests.delivery import hostile
from tests.delivery.waiting import metric
from tests.flows.wording import says
from tests.flows.world import last, transcript

DEEP = {"blocks": [*hostile.rich(depth=16), {"type": "hologram", "beams": [1]}]}
MESSAGE = {"message_id": 1, "date": 1, "chat": {"id": -1, "type": "group"}, "from": {"id": 2}}
# What aiogram requires and the bot never reads, and what an older server does not know.
OMITTED = {"is_bot", "file_unique_id", "chat_instance", "icon_color", "can_manage_chat", "can_post_stories"}


def depth(value):
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if children is None else 1 + max(map(depth, children), default=0)


def altered(value, change):
    if isinstance(value, list):
        return [altered(each, change) for each in value]
    if isinstance(value, dict):
        return change({name: altered(each, change) for name, each in value.items()})
    return value


def alter_updates(world, monkeypatch, change):
    emit = world.tg.updates.emit
    monkeypatch.setattr(
        world.tg.updates, "emit", lambda kind, body, lane: emit(kind, altered(body, change), lane)
    )


@pytest.mark.parametrize("kind", ["message", "edited_message"])
@pytest.mark.parametrize("place", ["", "reply_to_message", "pinned_message", "external_reply", "unheard_of"])
def test_no_tree_reaches_validation(kind, place):
    rich = MESSAGE | {"rich_message": DEEP}
    message = MESSAGE | {"text": "/keep", place: rich | {"reply_to_message": rich}} if place else rich
    made = trimmed({"update_id": 1, kind: message})
    assert depth(made) <= 5 and "rich_message" not in json.dumps(made)
    assert getattr(Update.model_validate(made), kind).text


def test_a_tap_under_a_rich_message_and_a_kind_from_the_future_are_read():
    tap = {"id": "1", "from": {"id": 2}, "data": "x", "message": MESSAGE | {"rich_message": DEEP}}
    assert depth(trimmed({"update_id": 1, "callback_query": tap})) == 4
    assert trimmed({"update_id": 1, "channel_post": MESSAGE, "dream": DEEP}) == {"update_id": 1}


@pytest.mark.parametrize(
    "change",
    [
        lambda each: {name: value for name, value in each.items() if name not in OMITTED},
        lambda each: each | {"unheard_of": DEEP, "poll": 5, "via_bot": [], "quote": {"position": "x"}},
    ],
    ids=["fields omitted", "fields added"],
)
async def test_a_game_is_played_through_a_server_that_differs(world, monkeypatch, change):
    alter_updates(world, monkeypatch, change)
    table = await world.table()
    ann, sam = table.players[0], table.scenarist
    await table.act(ann, "rows out", "occult lore")
    await world.do(ann.send_photo(table.group, caption="/say The pier"))
    await world.do(
        sam.send_document(sam.private, "pack.yaml", b"title: Dunwich\nprojects: [{title: A, difficulty: 1}]")
    )
    assert last(sam.private, "Dunwich")
    await world.do(sam.promote(table.group, ann))
    await world.do(sam.remove(table.group, table.players[1]))
    export = await table.export()
    assert len(export["rolls"]) == 1 and sum(bool(hero["player"]) for hero in export["heroes"]) == 2
    assert not metric(world, "redhook_updates_total", outcome="unreadable")


async def test_any_value_in_any_field_is_read_or_is_unreadable_and_never_a_bug(table):
    world, rng, ann = table.world, random.Random(12), table.players[0]
    await table.act(ann, "rows out", "occult lore")
    await world.do(
        ann.send_photo(table.group, caption="/say <b>The pier</b>", styled=True, reply_to=table.board)
    )
    await world.do(ann.leave(table.group))
    junk = [None, True, -1, 0, 10**30, 1.5, "", "x", [], [[]], [None], {}, {"type": {}}, DEEP]
    for _ in range(1500):
        raw = rng.choice(world.tg.updates.recent)
        raw = altered(
            raw, lambda each: {k: rng.choice(junk) if rng.random() < 0.08 else v for k, v in each.items()}
        )
        parsed = world.runtime.intake._reader.parse(raw)
        assert parsed is None or parsed.update_id == raw["update_id"]


async def test_a_message_too_large_to_read_whole_is_refused_whole(table):
    ann = table.players[0]
    card = await table.say(ann, "/act rows out")
    await table.world.do(ann.send_rich(table.group, hostile.rich(2000, 5, "ebb "), reply_to=card))
    assert says(last(table.group), "oops-too-much")
    assert "ebb" not in transcript(table.group)


async def test_a_large_batch_is_read_whole_and_in_order(world):
    await world.runtime.api.call("deleteWebhook")
    sent = [
        {"update_id": number, "message": MESSAGE | {"rich_message": {"blocks": hostile.rich(300, 5, "ü")}}}
        for number in range(1, 6)
    ]
    for body in sent:
        world.tg.updates.push(body)
    assert await world.runtime.api.call("getUpdates") == sent
