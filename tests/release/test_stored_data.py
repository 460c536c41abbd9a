"""Backups, journals, exports and packs of a release open whole."""

import asyncio
import gzip
import json
import os
import sys
from subprocess import PIPE, STDOUT

import msgspec
import pytest

from rules.journal import fold
from rules.reading import read_pack
from storage.pool import client_for
from storage.store import Store, read_person
from tests.release.files import FORMAT_1, GAMES, entries, lines, lost, name, read
from tests.release.stored import reopen, stored

every_game = pytest.mark.parametrize("folder", GAMES, ids=name)


def plain(value):
    return json.loads(msgspec.json.encode(value))


async def lost_from(folder, store):
    """Decoding skips a field that it does not know, so what was read is compared with what was written."""
    (saved,) = entries(folder, "game")
    record = await store.record(saved["id"])
    people = {user: data for each in entries(folder, "people") for user, data in each["people"].items()}
    was = {
        "snapshot": json.loads(saved["fields"]["snapshot"]),
        "live": json.loads(saved["fields"]["live"]),
        "journal": [json.loads(move) for move in saved["journal"]],
        "packs": {each["digest"]: json.loads(each["content"]) for each in entries(folder, "pack")},
        "people": {user: json.loads(data) for user, data in people.items()},
    }
    now = {
        "snapshot": record.game,
        "live": record.live,
        "journal": await store.journal(record.game),
        "packs": {digest: await store.pack(digest) for digest in was["packs"]},
        "people": {user: read_person(await store.stored_person(int(user))) for user in people},
    }
    return lost(was, plain(now))


async def redhook(home, *arguments, **settings):
    env = os.environ | {"REDHOOK_DATA_DIR": str(home)} | settings
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", *arguments, stdout=PIPE, stderr=STDOUT, env=env, cwd=home
    )
    said, _ = await process.communicate()
    return process.returncode, said.decode()


def test_the_journals_hold_every_kind_of_event_that_the_release_had():
    games = [game for folder in GAMES if folder.is_relative_to(FORMAT_1) for game in entries(folder, "game")]
    held = {event["e"] for game in games for move in game["journal"] for event in json.loads(move)["events"]}
    assert sorted(held) == lines(FORMAT_1 / "kinds.txt")
    assert len(held) == 59


@every_game
async def test_a_game_is_read_whole_folds_to_its_snapshot_and_exports_all_it_did(world, folder):
    table = await reopen(world, folder)
    assert not await lost_from(folder, world.runtime.store)
    game, journal = await stored(table)
    assert fold(game.id, journal) == game
    was = read(folder / "export.json")
    del was["format"]
    assert not lost(was, await table.export())


async def test_the_restore_command_takes_a_backup_of_the_release(redis_url, tmp_path):
    folder = FORMAT_1 / "post"
    async with client_for(redis_url) as redis:
        await redis.flushall()
        code, said = await redhook(tmp_path, "restore", folder / "backup.gz", REDHOOK_REDIS_URL=redis_url)
        assert code == 0, said
        assert not await lost_from(folder, Store(redis, entries(folder, "bot")[0]["id"]))


async def test_the_verify_command_passes_an_export_of_the_release(tmp_path):
    export = FORMAT_1 / "ended" / "export.json"
    code, said = await redhook(tmp_path, "verify", export)
    assert code == 0, said
    assert read(export)["seed_hash"] in said


@pytest.mark.parametrize(("file", "played"), [("pack.yaml.gz", "ended"), ("post/pack.yaml", "post")])
async def test_a_pack_file_reads_as_the_pack_that_the_release_stored(world, file, played):
    data = (FORMAT_1 / file).read_bytes()
    game, _ = await stored(await reopen(world, FORMAT_1 / played))
    pack = read_pack(gzip.decompress(data) if file.endswith(".gz") else data)
    assert pack == await world.runtime.store.pack(game.table.pack)
