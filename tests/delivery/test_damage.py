"""Damage stays with the game or the person that has it."""

import pytest

from bot.app.deadlines import next_due
from storage.damage import Damage
from storage.survey import set_aside, survey
from tests.flows.wording import says
from tests.flows.world import last, transcript


async def game_of(table):
    return (await table.world.runtime.store.games_in(table.group.id))[0]


async def spoil(table, field, change):
    """And restart, since a worker would play on from the copy in its memory."""
    world = table.world
    key = world.runtime.store.keys.game(await game_of(table))
    await world.redis.hset(key, field, change(await world.redis.hget(key, field)))
    await world.restart()


async def spoil_journal(table, place=2):
    key = table.world.runtime.store.keys.journal(await game_of(table))
    await table.world.redis.lset(key, place, b"\xff" + (await table.world.redis.lindex(key, place))[1:])


async def damage(world):
    return {each.id: each.damage async for each in survey(world.redis) if each.damage}


def logged(world, event):
    return [entry.get("game") or entry.get("person") for entry in world.logs if entry["event"] == event]


@pytest.mark.parametrize(
    "change",
    [
        lambda old: old[:-5],
        lambda old: old.replace(b"Medea", b""),
        lambda old: b"\xff" + old,
        lambda old: b"",
    ],
    ids=["cut short", "still JSON", "no UTF-8", "empty"],
)
async def test_a_bad_snapshot_is_folded_again_from_the_journal(table, change):
    world, ann, game = table.world, table.players[0], await game_of(table)
    await table.act(ann, "rows out", "occult lore")
    card, before = (
        await table.draft(table.players[1], "listens", "button-secret"),
        await world.runtime.store.record(game),
    )
    await spoil(table, "snapshot", change)
    assert await damage(world) == {game: Damage.SNAPSHOT}
    assert "Medea" in (await table.sheet("Medea")).text
    assert (await world.runtime.store.record(game)).game == before.game
    assert (await damage(world), logged(world, "snapshot rebuilt")) == ({}, [game])
    await table.roll(table.players[1], card)
    assert len((await table.export())["rolls"]) == 2


@pytest.mark.parametrize("part", ["snapshot and journal", "live and spare", "rev", "key"])
async def test_a_game_that_cannot_be_rebuilt_is_kept_and_its_people_and_group_carry_on(table, part):
    world, sam, ann, game = table.world, table.scenarist, table.players[0], await game_of(table)
    keys, board = world.runtime.store.keys, table.board
    other = await world.do(world.tg.group("Innsmouth", [sam, ann], bot_admin=True))
    await world.say(sam, other, "/newgame en")
    await world.say(ann, other, "/join Moira")
    if part == "key":
        await world.redis.set(keys.game(game), "no hash")
    else:
        if "journal" in part:
            await spoil_journal(table)
        if "spare" in part:
            await spoil(table, "spare", lambda old: old[:-5])
        await spoil(table, part.split()[0], lambda old: b"?" + old[:-5])
    kept = [await world.redis.dump(key) for key in (keys.game(game), keys.journal(game))]

    assert says(await table.say(ann, "/act trips"), "oops-game-damaged")
    assert says(await table.press(ann, board, "button-act"), "oops-game-damaged")
    assert "Innsmouth" in (await world.private(ann, "/todo")).text
    assert "Innsmouth" in (await world.private(sam, "/desk")).text
    await world.wait(60)
    await table.say(ann, "/newgame en")
    assert await game_of(table) != game
    await table.say(sam, "/join Medea")
    assert (await table.say(sam, "/act begins afresh")).buttons
    assert kept == [await world.redis.dump(key) for key in (keys.game(game), keys.journal(game))]
    kind = Damage.STATE if "journal" in part else Damage.GAME
    assert (await damage(world), logged(world, "game set aside")) == ({game: kind}, [game])


@pytest.mark.parametrize("words", ["/todo", "/games", "/desk", "/sheet", "Is anyone there?"])
async def test_people_whose_only_game_is_set_aside_are_told_so_in_private(table, words):
    await spoil(table, "rev", lambda old: b"?")
    assert says(await table.world.private(table.scenarist, words), "oops-game-damaged")


@pytest.mark.parametrize("change", [lambda old: old[:-5], lambda old: b""], ids=["cut short", "empty"])
async def test_a_game_with_a_bad_live_state_loses_only_drafts_and_timers(table, change):
    world, (ann, bob, *_), game = table.world, table.players, await game_of(table)
    await table.act(ann, "rows out", "occult lore")
    lost = await table.draft(bob, "listens", "button-secret")
    before = await world.runtime.store.record(game)
    await spoil(table, "live", change)
    kept = await world.redis.hget(world.runtime.store.keys.game(game), "live")

    card = await table.draft(bob, "listens again", "button-secret")
    after = await world.runtime.store.record(game)
    assert (after.game, after.live.room) == (before.game, before.live.room)
    assert [draft.id for draft in after.live.drafts] == [before.live.serial + 1]
    assert all(number > before.live.numbered for number in after.live.notices)
    await table.roll(bob, lost)
    assert (await world.runtime.store.record(game)).game == before.game
    await table.roll(bob, card)
    assert len((await table.export())["rolls"]) == 2
    (key,) = await set_aside(world.redis, "live")
    assert (await world.redis.get(key), logged(world, "drafts and timers reset")) == (kept, [game])
    assert await damage(world) == {}


async def test_a_game_with_a_bad_live_state_gets_whole_new_deadlines_unasked(table):
    world, game = table.world, await game_of(table)
    await table.act(table.players[0], "rows out", "occult lore")
    await world.wait(2)
    before = await world.runtime.store.record(game)
    key = world.runtime.store.keys.game(game)
    await world.redis.hset(key, "live", (await world.redis.hget(key, "live"))[:-5])
    assert await damage(world) == {game: Damage.LIVE}
    await world.wait(23)
    after = await world.runtime.store.record(game)
    assert after.game == before.game and after.live.timers.keys() == before.live.timers.keys() != set()
    assert next_due(after.live) > world.clock.now()


async def test_a_game_that_only_a_worker_has_whole_is_saved_by_its_next_move(table):
    world, game = table.world, await game_of(table)
    await spoil_journal(table)
    await world.redis.hset(world.runtime.store.keys.game(game), "snapshot", "{")
    assert await damage(world) == {game: Damage.STATE}
    await table.act(table.players[0], "rows out", "occult lore")
    assert await damage(world) == {game: Damage.JOURNAL}


async def test_a_game_with_a_bad_journal_plays_on_to_its_end(table):
    world, sam, ann, game = table.world, table.scenarist, table.players[0], await game_of(table)
    await spoil_journal(table)
    await table.act(ann, "rows out", "occult lore")
    assert says(await world.private(sam, "/undo"), "refused-history_lost")
    assert says(await table.say(ann, "/export"), "refused-history_lost")
    assert "Red Hook" in (await world.private(ann, "/todo")).text
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    assert (await world.runtime.store.record(game)).game.table.phase == "finale"
    assert (await damage(world), logged(world, "journal damaged")) == ({game: Damage.JOURNAL}, [game])


@pytest.mark.parametrize("how", ["cut", "key"])
async def test_damaged_settings_are_kept_and_start_afresh(table, how):
    world, ann, keys = table.world, table.players[0], table.world.runtime.store.keys
    if how == "cut":
        await world.redis.hset(keys.person(ann.id), "data", '{"language":"e')
    else:
        await world.redis.set(keys.person(ann.id), "no hash")
    kept = await world.redis.dump(keys.person(ann.id))
    await table.act(ann, "rows out", "occult lore")
    assert "Red Hook" in (await world.private(ann, "/todo")).text
    assert not says(transcript(ann.private) + transcript(table.group), "oops-bug")
    (key,) = await set_aside(world.redis, "person")
    assert (await world.redis.dump(key), logged(world, "settings set aside")) == (kept, [ann.id])


async def test_the_built_in_pack_stands_in_until_a_damaged_one_is_sent_again(table):
    world, sam, game = table.world, table.scenarist, await game_of(table)
    pack = b"title: Dunwich\nprojects:\n- {title: A barn, difficulty: 2}\n"
    await world.do(sam.send_document(sam.private, "pack.yaml", pack))
    key = world.runtime.store.keys.pack((await world.runtime.store.record(game)).game.table.pack)
    await world.redis.set(key, (await world.redis.get(key))[:-5])
    await world.restart()
    assert (await table.say(table.players[0], "/project")).buttons
    assert (await damage(world), logged(world, "pack damaged")) == ({game: Damage.PACK}, [game])
    await world.do(sam.send_document(sam.private, "pack.yaml", pack))
    assert "Dunwich" in last(sam.private).text
    assert await damage(world) == {}
