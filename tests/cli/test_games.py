"""`redhook games`, and what `backup` and `doctor` say of damage."""

import json

import pytest

from rules import commands as do
from storage.connection import open_redis
from storage.store import Store
from tests.cli.test_backup import redhook, refusal, server  # noqa: F401
from tests.storage.saved import BOT, GROUP, contents, create, moving, narrate


@pytest.fixture
async def store(server):  # noqa: F811
    made = Store(server[1], BOT)
    await narrate(made, await create(made, "g2", GROUP - 1), "Fog. " * 600)
    return made


@pytest.fixture
def run(redhook, server):  # noqa: F811
    return lambda *arguments, **more: redhook(*arguments, redis_url=server[0], **more)


async def spoil(store):
    journal = store.keys.journal("g2")
    await store.redis.lset(journal, 1, b"\xff" + await store.redis.lindex(journal, 1))


async def test_games_are_listed_by_size_with_no_token(run, store):
    live = await store.redis.hget(store.keys.game("g1"), "live")
    await store.redis.hset(store.keys.game("g1"), "live", live.replace(b"Group", b"Gr\\u001b[2Joup"))
    code, out, imports = await run("games", python=["-X", "importtime"])
    assert code == 0 and "aiogram" not in imports
    assert [line.split()[0] for line in out.splitlines()] == ["ID", "g2", "g1", "Games:"]
    assert "Gr?[2Joup" in out
    large, small = json.loads((await run("games", "--json"))[1])
    assert (large["id"], large["moves"], large["chat"]["id"], large["damage"]) == ("g2", 3, GROUP - 1, None)
    assert large["size"] > small["size"] + 3000 and "seed" not in json.dumps(large)


async def test_deleting_works_on_a_full_redis_and_on_a_damaged_game(run, store):
    await store.redis.hset(store.keys.game("g2"), mapping={"live": "?", "snapshot": "?"})
    await store.redis.config_set("maxmemory", 1)
    before = await contents(store.redis)
    assert "no game g3" in refusal(await run("games", "delete", "g2", "g3"))
    assert await contents(store.redis) == before
    assert await run("games", "delete", "g2") == (0, "Deleted: g2.\n", "")
    left = {key: value for key, value in (await contents(store.redis)).items() if "g2" in f"{key}{value}"}
    assert {key.split(":")[2] for key in left} <= {"posts", "stale", "prompt"}
    assert await store.record("g1") and await store.redis.keys("*:pack:*")
    assert (await run("games", "delete", "g1", lang="ru"))[1] == "Удалено: g1.\n"
    assert not await store.redis.keys("*:pack:*")


async def test_a_backup_names_damage_and_keeps_every_byte_that_it_can(run, redhook, store, tmp_path):  # noqa: F811
    await spoil(store)
    await store.redis.set(store.keys.game("g3"), "no hash")
    await store.redis.hset(store.keys.person(7), "data", b"\xff")
    code, out, _ = await run("backup", "b.gz")
    assert code == 0 and "Saved 2 games" in out and "g1" not in out
    assert "Game g2 is damaged, and is saved" in out and "Game g3 is damaged past copying" in out
    assert (await redhook("restore", "b.gz"))[0] == 0
    async with open_redis(None, tmp_path / "data", serving=False) as private:
        for game in ("g1", "g2"):
            journal = store.keys.journal(game)
            assert await private.lrange(journal, 0, -1) == await store.redis.lrange(journal, 0, -1)


async def test_a_backup_from_before_the_damage_mends_it(run, store):
    await run("backup", "b.gz")
    await spoil(store)
    await store.redis.set(store.keys.game("g1"), "no hash")
    assert (await run("restore", "b.gz", "--overwrite"))[0] == 0
    assert [each["damage"] for each in json.loads((await run("games", "--json"))[1])] == [None, None]


async def test_the_doctor_names_what_is_damaged_or_set_aside(run, store):
    assert "Stored games: 2, none damaged" in (await run("doctor"))[1]
    await spoil(store)
    await store.redis.hset(store.keys.game("g1"), "rev", "?")
    await store.redis.set(store.keys.aside("update", 5), "{}")
    await store.redis.hset(store.keys.person(7), "data", "?")
    await store.stored_person(7)
    before, out = await contents(store.redis), (await run("doctor"))[1]
    for words in (
        "g1 is damaged and set aside",
        "g2 has a damaged journal",
        "aside:update:5",
        "aside:person:7",
    ):
        assert words in out
    assert await contents(store.redis) == before


@pytest.mark.parametrize("ids", ["@sam", "12,abc", ",", "-5"])
async def test_allowed_users_must_be_ids(run, ids):
    assert "REDHOOK_ALLOWED_USERS must be" in refusal(await run("games", allowed_users=ids))


async def test_the_doctor_advises_no_deletion_of_a_game_that_may_play_on(run, store):
    await spoil(store)
    await store.redis.hset(store.keys.game("g2"), "snapshot", "?")
    await store.redis.hset(store.keys.game("g1"), "live", "?")
    out = (await run("doctor"))[1]
    assert "g1 has damaged drafts" in out and "Do not restart" in out and "games delete" not in out


async def test_a_game_with_a_bad_live_state_is_restored_to_its_room(run, store):
    await store.redis.hset(store.keys.game("g1"), "live", "?")
    await run("backup", "b.gz")
    await run("games", "delete", "g1", "g2")
    assert (await run("restore", "b.gz", "--overwrite"))[0] == 0
    assert await store.games_in(GROUP) == {0: "g1"}
    assert (await store.record("g1")).live.room.chat == GROUP


async def test_a_game_that_the_bot_runs_is_listed_with_its_organiser(run, store):
    record = await store.record("g1")
    organiser = record.game.table.scenarist
    await store.commit(moving(store, record, do.SeatBot(organiser, actor=organiser.id)))
    assert f"the bot, for {organiser.name} ({organiser.id})" in (await run("games"))[1]
    human, automatic = json.loads((await run("games", "--json"))[1])
    assert (human["organiser"], automatic["organiser"]) == (None, human["scenarist"])
    assert automatic["scenarist"] == {"id": BOT, "name": "the bot"}
