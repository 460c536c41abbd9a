"""Chats as the live service has them: second bots, doubtful members, upgrades, and servers of one's own."""

import io
from pathlib import Path

import pytest

from bot.playground.emulator import SelfHosted
from storage import backup
from tests.delivery.test_chats import in_topic
from tests.delivery.waiting import drained
from tests.flows.wording import newest, says
from tests.flows.world import HOUR, last, transcript

PACK = Path(__file__).parents[1] / "fixtures" / "packs" / "small.yaml"


def count(chat, message):
    return sum(says(each, message) for each in chat.messages if each.from_bot)


async def test_the_greeting_names_both_cures_for_a_second_bot_and_both_work(world):
    table = await world.table(bot_admin=False)
    ann, sam = table.players[0], table.scenarist
    assert all(cure in newest(table.group, "greeting").text for cure in ("admin", "/ menu"))
    other = await sam.add_other_bot(table.group)

    async def heard(**how):
        other.say(table.group, "I rolled a 4")
        before = last(table.group)
        return await table.say(ann, "/sheet", **how) is not before

    assert not await heard(bare=True)
    assert await heard()
    await world.do(sam.promote_bot(table.group))
    assert await heard(bare=True)


async def test_an_anonymous_owner_is_neither_locked_out_nor_unseated(world):
    table = await world.table(bot_admin=False)
    sam, ann = table.scenarist, table.players[0]
    await world.do(sam.promote(table.group, ann))
    await sam.promote(table.group, sam, anonymous=True)
    board = table.board
    await table.press(sam, await table.say(sam, "/board"), "button-who")
    assert table.board is not board
    assert says(await table.say(ann, "/takeover"), "refused-not_abandoned")
    assert says(await table.say(ann, "/newgame"), "oops-game-running")


@pytest.mark.parametrize("doubt", ["left", "refused"])
@pytest.mark.parametrize("gone", ["leaves", "falls silent"])
async def test_in_doubt_the_chair_is_free_only_for_what_the_bot_has_seen(world, doubt, gone):
    table = await world.table(bot_admin=False, begun=False)
    sam, bob = table.scenarist, world.tg.person("Robin")
    await world.do(bob.enter(table.group))
    await world.do(sam.promote(table.group, bob))
    table.group.doubt = doubt
    for deed in (sam.leave, sam.enter):
        await world.do(deed(table.group))
    assert says(await table.say(bob, "/takeover"), "refused-not_abandoned")
    await (world.do(sam.leave(table.group)) if gone == "leaves" else world.wait(80))
    await table.say(bob, "/takeover")
    (game,) = (await world.runtime.store.games_in(table.group.id)).values()
    assert (await world.runtime.store.record(game)).game.table.scenarist.id == bob.id


async def upload(table):
    sam = table.scenarist
    await table.world.do(sam.send_document(sam.private, "pack.yaml", PACK.read_bytes()))
    return last(sam.private)


async def test_a_local_server_hands_files_over_on_disk_and_may_omit_fields(world, tmp_path):
    world.tg.hosting = SelfHosted(local=tmp_path)
    table = await world.table()
    (game,) = (await world.runtime.store.games_in(table.group.id)).values()
    before = (await world.runtime.store.record(game)).game.table.pack
    await upload(table)
    assert (await world.runtime.store.record(game)).game.table.pack != before
    assert not [entry for entry in world.logs if entry["log_level"] == "warning"]


@pytest.mark.parametrize("local", [False, True])
async def test_a_server_that_hands_over_no_files_is_named(table, monkeypatch, tmp_path, local):
    table.world.tg.hosting = SelfHosted(local=tmp_path if local else None)
    monkeypatch.setattr(SelfHosted, "save", lambda *_: str(tmp_path / "on-another-machine"))
    assert says(await upload(table), "oops-no-files")
    assert [entry["cause"] for entry in table.world.logs if entry["event"] == "download failed"] == [
        "no-files"
    ]


@pytest.mark.parametrize("first", ["join", "migration"])
async def test_an_upgrade_brings_no_second_welcome(world, first):
    table, tg = await world.table(supergroup=False), world.tg
    group, sam, old = table.group, table.scenarist, table.group.id
    await sam.upgrade(group, announce=False)

    def join():
        group.bot_status = "left"
        return sam._move_bot(group, "administrator", can_pin=True)

    deeds = [join, lambda: sam._notice(group, migrate_from_chat_id=old)]
    for deed in deeds if first == "join" else deeds[::-1]:
        await world.do(tg.acknowledged(deed()))
    await drained(world)
    assert (count(group, "greeting"), count(group, "board-scenarist")) == (0, 1)
    assert "deleteMessage" not in [call.method for call in tg.calls if call.chat == group.id]


async def test_a_game_is_found_after_topics_are_switched_off(world):
    table = await in_topic(world, "Harbour")
    other = await in_topic(world, "Attic", beside=table)
    table.scenarist.switch_off_topics(table.group)
    for each, deed in ((other, "climbs"), (table, "rows")):
        await each.say(each.players[0], f"/act {deed}")
    store = world.runtime.store
    records = [await store.record(game) for game in (await store.games_in(table.group.id)).values()]
    assert {each.live.room.topic: [d.text for d in each.live.drafts] for each in records} == {
        "": ["climbs"],
        "Harbour": ["rows"],
    }
    assert table.t("oops-no-game") not in transcript(table.group)


async def test_a_replaced_board_that_is_too_old_to_delete_is_unpinned(table):
    old = table.board
    table.world.clock.ahead += 49 * HOUR
    await table.say(table.players[0], "/board")
    assert table.group.pins == [table.board] and not old.deleted and not old.buttons


@pytest.mark.parametrize("how", ["command", "tap"])
@pytest.mark.parametrize("wiped", [True, False])
async def test_a_backup_from_before_an_upgrade_finds_its_group(world, how, wiped):
    table, stream = await world.table(supergroup=False), io.BytesIO()
    ann = table.players[0]
    await backup.save(world.redis, stream, world.clock.now(), lambda *_: None)
    await world.do(table.scenarist.upgrade(table.group))
    await drained(world)
    await world.stop()
    if wiped:
        await world.redis.flushall()
    stream.seek(0)
    contents = backup.check(stream, lambda *_: None)
    stream.seek(0)
    await backup.restore(world.redis, stream, contents, lambda *_: None, overwrite=True)
    await world.start()
    if how == "tap":
        await table.press(ann, table.board, "button-act")
    else:
        await table.say(ann, "/act rows out")
    await drained(world)
    assert table.walk(ann).buttons and table.t("oops-no-game") not in transcript(table.group)
