import asyncio
import socket

import pytest
from msgspec.structs import replace
from redis.exceptions import OutOfMemoryError, ReadOnlyError

from rules.journal import fold
from storage.change import DAY, pack_digest
from storage.posts import Shown
from storage.records import FORMAT, NewerFormat, Person
from storage.store import AlreadySeen, Conflict, Store, read_person
from tests.rules.playing import ANN
from tests.storage.saved import (
    BOT,
    GROUP,
    PACK,
    commit,
    contents,
    create,
    creation,
    narrate,
    narration,
    set_person,
)


async def test_one_commit_stores_all_that_belongs_to_a_game(store, redis):
    made, other = await create(store), Store(redis, BOT)
    assert await other.record("g1") == made
    assert fold("g1", await other.journal(made.game)) == made.game
    assert await other.pack(made.game.table.pack) == PACK
    assert (await other.games_of(ANN), await other.games_in(GROUP)) == (["g1"], {0: "g1"})
    assert await other.shown("g1", GROUP, "board") == Shown(11, 99)
    assert await other.prompt(GROUP, 11) == "act:g1"
    assert await Store(redis, BOT + 1).record("g1") is None


async def test_of_many_commits_on_one_revision_exactly_one_stands(store):
    record = await create(store)
    commits = (store.commit(narration(store, record, f"take {n}"), n) for n in range(8))
    results = await asyncio.gather(*commits, return_exceptions=True)
    assert len([each for each in results if isinstance(each, Conflict)]) == 7
    after = await store.record("g1")
    assert (await store.journal(after.game))[-1].events[0].text == f"take {results.index(None)}"
    assert await store.redis.llen(store.keys.journal("g1")) == 3


@pytest.mark.parametrize("check", ["revision", "new game", "person", "pointer", "deletion"])
async def test_a_failed_check_writes_nothing_and_leaves_the_update_unseen(store, redis, check):
    old = await create(store)
    record = await narrate(store, old)
    await set_person(store, ANN, "en")
    change = narration(store, old if check == "revision" else record)
    match check:
        case "new game":
            change = creation(store, "g1", GROUP - 1)
        case "person":
            change.save_person(ANN, b"", Person("ru"))
        case "pointer":
            change.point(GROUP, 0, "", "g2")
        case "deletion":
            change.delete_game(old)
    before = await contents(redis)
    with pytest.raises(Conflict):
        await store.commit(change, 77)
    assert await contents(redis) == before
    assert await store.record("g1", change.records[0].rev) == record
    await store.commit(narration(store, record), 77)


async def test_an_update_applies_once_and_is_remembered_for_48_hours(store, redis):
    await store.commit(narration(store, await create(store)), 77)
    before = await contents(redis)
    with pytest.raises(AlreadySeen):
        await Store(redis, BOT).commit(narration(store, await store.record("g1")), 77)
    assert await contents(redis) == before
    assert 2 * DAY - 60 < await redis.ttl(store.keys.seen(77)) <= 2 * DAY
    another_bot = Store(redis, BOT + 1)
    await another_bot.commit(creation(another_bot), 77)


@pytest.mark.parametrize("update", [77, None])
@pytest.mark.parametrize("error", [OutOfMemoryError, ReadOnlyError])
async def test_a_full_or_read_only_server_takes_nothing_and_then_recovers(real, error, update):
    store = Store(real, BOT)
    record = await create(store)
    # Its first write frees memory, which a full server would let through.
    change = store.change()
    change.note_prompt(GROUP, 11, "")
    change.save_game(record, record.game, replace(record.live, serial=5), [])
    before = await contents(real)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if error is ReadOnlyError:
            await real.replicaof(*silent.getsockname())
        else:
            await real.config_set("maxmemory", 1)
        with pytest.raises(error):
            await store.commit(change, update)
        with pytest.raises(error):
            await store.check_writable()
        assert await store.record("g1") == record
        await real.replicaof("NO", "ONE")
    await real.config_set("maxmemory", 0)
    assert await contents(real) == before
    await store.commit(change, update)
    assert (await store.record("g1")).live.serial == 5


async def test_a_commit_that_crosses_the_memory_limit_is_written_whole(real):
    store = Store(real, BOT)
    change = narration(store, await create(store))
    for message in range(40):
        change.stash(GROUP, message, "x" * 10)
        change.writes.append(("SETRANGE", store.keys.stash(GROUP, message), 200_000, "x"))
    await real.config_set("maxmemory", (await real.info("memory"))["used_memory"] + 2_000_000)
    await store.commit(change, 77)
    with pytest.raises(OutOfMemoryError):
        await store.check_writable()
    assert len(await store.stashed(GROUP, 39)) == 200_001


async def test_a_server_that_has_forgotten_our_scripts_is_taught_them_again(store, redis):
    record = await create(store)
    await redis.script_flush()
    assert await narrate(store, record) == await store.record("g1")


async def test_the_cache_keeps_a_snapshot_only_while_no_worker_has_changed_it(store, redis):
    first, other = await create(store), Store(redis, BOT)
    await commit(other, "save_game", first, first.game, replace(first.live, serial=9), [])
    second = await store.record("g1")
    assert second.game is first.game and (second.rev, second.live.serial) == (2, 9)
    third = await narrate(other, second)
    assert await store.record("g1", second.rev) is second
    assert await store.record("g1", third.rev) == third
    await commit(other, "delete_game", third)
    assert await store.record("g1") is None
    assert not await redis.exists(store.keys.journal("g1"), store.keys.cards("g1"), store.keys.timers)


async def test_a_journal_ends_at_the_state_asked_for(store):
    old = await create(store)
    await narrate(store, old)
    assert fold("g1", await store.journal(old.game)) == old.game


async def test_a_pack_is_stored_once_and_goes_with_its_last_game(store, redis):
    await create(store, "g1")
    await create(store, "g2", GROUP - 1)
    digest = pack_digest(PACK)
    assert digest != pack_digest(replace(PACK, title="Another"))
    await store.drop_pack(digest, "g1")
    assert await Store(redis, BOT).pack(digest) == PACK
    await store.drop_pack(digest, "g2")
    assert await redis.keys("*:pack:*") == []


async def test_a_person_is_saved_read_with_a_game_and_deleted(store):
    await set_person(store, ANN, "ru")
    glance = await store.glance("no such game", ANN)
    assert (glance.record, read_person(glance.person)) == (None, Person("ru"))
    await commit(store, "save_person", ANN, glance.person, None)
    assert read_person(await store.stored_person(ANN)) is None


async def test_prompts_stashes_and_counts_expire(store, redis):
    change = store.change()
    change.note_prompt(GROUP, 1, "act")
    change.stash(GROUP, 1, "лист")
    change.count_asked(GROUP, ANN, 2)
    change.count_asked(GROUP, ANN, 3)
    await store.commit(change)
    assert (await store.stashed(GROUP, 1), await store.asked(GROUP, ANN)) == ("лист", 5)
    keys = store.keys.prompt(GROUP, 1), store.keys.stash(GROUP, 1), store.keys.asked(GROUP, ANN)
    assert [await redis.ttl(key) for key in keys] == pytest.approx([90 * DAY, 2 * DAY, 60], abs=30)


async def test_a_newer_format_is_refused_and_left_alone(store, redis):
    await store.check_format()
    assert int(await redis.get(store.keys.format)) == FORMAT
    await create(store)
    await redis.set(store.keys.format, FORMAT + 1)
    await redis.hset(store.keys.game("g1"), mapping={"format": FORMAT + 1, "snapshot": "?", "live": "?"})
    before = await contents(redis)
    with pytest.raises(NewerFormat):
        await store.check_format()
    for worker in (store, Store(redis, BOT)):
        with pytest.raises(NewerFormat):
            await worker.record("g1")
    assert await contents(redis) == before
