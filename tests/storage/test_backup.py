import asyncio
import gzip
import io
import itertools

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules.journal import fold
from storage.backup import BackupProblem, check, new_file, restore, save
from storage.keys import Keys
from storage.outbox import Outbox, Receipt
from storage.records import FORMAT, NewerFormat
from storage.store import AlreadySeen, Conflict, Store, read_person
from storage.timers import Timers
from tests.rules.playing import ANN, BOB, player, sheet
from tests.storage.saved import (
    BOT,
    GROUP,
    commit,
    contents,
    create,
    moving,
    narrate,
    narration,
    post,
    set_person,
)


def quiet(done, total):
    assert 0 <= done <= total


async def saved(redis, progress=quiet):
    stream = io.BytesIO()
    await save(redis, stream, 1000, progress)
    return stream


async def put(redis, stream, overwrite=False):
    return await restore(redis, stream, check(stream, quiet), quiet, overwrite=overwrite)


async def but_revisions(redis):
    found = await contents(redis)
    for key, value in found.items():
        if ":stale:" in key:
            found[key] = set(value)
        elif isinstance(value, dict):
            value.pop(b"rev", None)
    return found


async def test_everything_of_every_bot_comes_back(store, redis):
    await store.commit(narration(store, await create(store)), 77)
    await create(store, "g2", GROUP - 1)
    await create(Store(redis, BOT + 1))
    await set_person(store, ANN, "ru")
    await commit(store, "post", post("help"))
    await commit(store, "post", post("farewell", 9, "deleted"))
    await commit(store, "post", post("to a former player", 9, "g1"))
    await commit(store, "stash", ANN, 3, "лист")
    await redis.set(store.keys.prompt(ANN, 4), "verdict", ex=5000)
    await redis.hset(store.keys.heartbeat, mapping={"last": 1000, "lost": 30})
    before, untouched = await but_revisions(redis), await contents(redis)
    stream = await saved(redis)
    assert await contents(redis) == untouched
    await redis.flushall()
    assert (await put(redis, stream)).games == 3
    assert await but_revisions(redis) == before
    assert 4900 < await redis.ttl(store.keys.prompt(ANN, 4)) <= 5000
    record = await Store(redis, BOT).record("g1")
    with pytest.raises(AlreadySeen):
        await store.commit(narration(store, record), 77)
    [card] = (await Outbox(store, "worker").turn(GROUP, Receipt(store.change()))).cards
    assert (card.rev, card.shown.message) == (record.rev, 11)


def test_every_kind_of_key_is_either_saved_or_known_to_be_short_lived():
    kept = "format heartbeat timers due game journal cards pack pack_games person person_games chat"
    kept += " prompt stash seen posts stale"
    short_lived = "share setback sequel refused aside in_hand quota uploads workers"
    short_lived += " prefix next_slot lease hold window asked greeted"
    assert {name for name in dir(Keys(1)) if name[0] != "_"} == {*kept.split(), *short_lived.split()}


async def test_a_long_journal_and_an_unreadable_game_come_back(store, redis):
    await create(store, "long")
    await redis.rpush(store.keys.journal("long"), *(f'"{n}"' for n in range(9000)))
    await redis.hset(store.keys.game("odd"), mapping={"rev": 1, "snapshot": "?", "live": "?"})
    before, stream = await but_revisions(redis), await saved(redis)
    await redis.flushall()
    await put(redis, stream)
    assert await but_revisions(redis) == before


async def test_games_saved_in_the_middle_of_play_are_whole(real):
    store, games = Store(real, BOT), [f"g{n}" for n in range(6)]

    async def play(record):
        for n in itertools.count():
            if n % 5 == 0 and n < 35:
                user = 1000 + n
                change = moving(store, record, do.TakeHero(player(user), sheet(user), actor=user))
                change.set_member(user, record.game.id, True)
                change.post(post("joined", record.live.room.chat, record.game.id))
            else:
                change = narration(store, record)
            change.schedule(record.game.id, change.records[0].game.version)
            await store.commit(change)
            record = change.records[0]

    records = [await create(store, game, GROUP - n) for n, game in enumerate(games)]
    players = [asyncio.create_task(play(record)) for record in records]
    streams = [await saved(real) for _ in range(3)]
    for task in players:
        assert task.cancel()
    await asyncio.wait(players)
    versions = set()
    for stream, game in itertools.product(streams, games):
        await real.flushall()
        await put(real, stream)
        record = await Store(real, BOT).record(game)
        version = record.game.version
        versions.add(version)
        assert fold(game, await store.journal(record.game)) == record.game
        assert await real.llen(store.keys.journal(game)) == version
        assert await real.llen(store.keys.posts(record.live.room.chat)) == version - 1
        assert await real.zscore(store.keys.timers, game) == version
        members = {user for user in [100, ANN, *range(1000, 1035, 5)] if game in await store.games_of(user)}
        assert members == record.game.table.members
    assert len(versions) > 3


@pytest.mark.parametrize("running_here", [False, True])
async def test_the_time_since_the_backup_is_downtime(store, redis, running_here):
    await create(store)  # its timers were set when 30 s had been lost
    await redis.hset(store.keys.heartbeat, mapping={"last": 1000, "lost": 50})
    stream = await saved(redis)
    await redis.flushall()
    if running_here:
        await redis.hset(store.keys.heartbeat, mapping={"last": 8990, "lost": 7})
    await put(redis, stream)
    await Timers(store).beat(9000)
    glance = await store.glance("g1")
    assert glance.lost - glance.record.live.lost == 20 + (7990 if running_here else 8000)
    assert glance.lost == (7 if running_here else 8050)


@pytest.mark.parametrize("clash", ["same game", "same chat"])
async def test_nothing_is_overwritten_unasked(store, redis, clash):
    await create(store, "a", GROUP - 1)
    await create(store, "g1")
    stream = await saved(redis)
    await redis.flushall()
    await create(store, "g1" if clash == "same game" else "new")
    before = await contents(redis)
    with pytest.raises(BackupProblem) as caught:
        await put(redis, stream)
    assert (caught.value.reason, caught.value.facts) == ("games-exist", {"count": 1})
    assert await contents(redis) == before
    tally = await put(redis, stream, overwrite=True)
    assert (tally.games, tally.replaced, tally.displaced) == (
        (2, 1, 0) if clash == "same game" else (2, 0, 1)
    )
    assert await store.games_in(GROUP) == {0: "g1"}
    assert bool(await store.record("new")) == (clash == "same chat")


async def test_overwriting_leaves_no_trace_of_later_moves_and_keeps_newer_settings(store, redis):
    record = await create(store)
    await commit(store, "post", post("help"))
    await set_person(store, ANN, "ru")
    stream = await saved(redis)
    await set_person(store, ANN, "en")
    before = await but_revisions(redis)
    change = moving(store, await narrate(store, record), do.TakeHero(player(BOB), sheet(BOB), actor=BOB))
    change.set_member(BOB, "g1", True)
    change.schedule("g1", 99_999)
    await store.commit(change)
    await put(redis, stream, overwrite=True)
    assert await but_revisions(redis) == before
    assert read_person(await store.stored_person(ANN)).language == "en"


@pytest.mark.parametrize("emptied", [False, True])
async def test_a_running_bot_neither_shows_nor_commits_to_what_it_had_cached(store, redis, emptied):
    old = await create(store)
    stream = await saved(redis)
    cached = await narrate(store, old)
    if emptied:
        await redis.flushall()
    await put(redis, stream, overwrite=True)
    for record in (old, cached):
        with pytest.raises(Conflict):
            await store.commit(narration(store, record))
    now = await store.record("g1", int(await redis.hget(store.keys.game("g1"), "rev")))
    assert replace(now, rev=old.rev) == old and now.rev > cached.rev
    assert await narrate(store, now) == await Store(redis, BOT).record("g1")


@pytest.mark.parametrize("where", ["store", "game"])
async def test_newer_data_is_neither_saved_nor_overwritten(store, redis, where):
    await create(store)
    stream = await saved(redis)
    if where == "store":
        await redis.set(store.keys.format, FORMAT + 1)
    else:
        await redis.hset(store.keys.game("g1"), "format", FORMAT + 1)
    before = await contents(redis)
    with pytest.raises(NewerFormat):
        await saved(redis)
    with pytest.raises(NewerFormat):
        await put(redis, stream, overwrite=True)
    assert await contents(redis) == before


async def test_a_full_server_can_still_be_saved(real):
    await create(Store(real, BOT))
    await real.script_flush()
    await real.config_set("maxmemory", 1)
    assert check(await saved(real), quiet).games == {BOT: {"g1": (GROUP, 0)}}


def reason(content):
    with pytest.raises(BackupProblem) as caught:
        check(io.BytesIO(content), quiet)
    return caught.value.reason


async def test_any_cut_or_changed_byte_is_noticed(real):
    await create(Store(real, BOT))
    whole = (await saved(real)).getvalue()
    plain = gzip.decompress(whole)
    assert {reason(whole[:size]) for size in range(3, len(whole))} == {"truncated"}
    for at in range(10, len(whole)):  # gzip's own first bytes hold none of our data
        assert reason(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
    lines = plain.splitlines(keepends=True)
    assert reason(gzip.compress(plain.replace(b"hello", b"jello"))) == "damaged"
    assert reason(gzip.compress(b"".join(lines[:2] + lines[3:]))) == "damaged"
    assert reason(gzip.compress(b"".join(lines[:-1]))) == "truncated"
    assert reason(whole + whole) == reason(whole + b"junk") == "damaged"
    assert reason(b"") == reason(plain) == reason(gzip.compress(b"a tarball")) == "foreign"
    for field, known in ((b'"redhook_backup":%d', 1), (b'"format":%d', FORMAT)):
        assert reason(gzip.compress(plain.replace(field % known, field % (known + 1), 1))) == "newer-file"


def test_a_failed_backup_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "backup"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), new_file(path, overwrite=True) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


def test_a_file_that_appears_during_a_backup_is_not_replaced(tmp_path):
    path = tmp_path / "backup"
    with pytest.raises(BackupProblem), new_file(path, overwrite=False):
        path.write_bytes(b"theirs")
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"theirs")]
