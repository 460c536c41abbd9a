"""What earlier releases stored must open, and what later ones store must be left alone."""

import pytest

from rules import events as ev
from rules.journal import fold
from storage.records import FORMAT
from tests.delivery.waiting import drained
from tests.flows.world import forward, last, transcript
from tests.flows.writers import edit, story, write
from tests.process.rig import until
from tests.release.files import FIXTURES, FORMAT_1, entries, lines
from tests.release.stored import old, reopen, stored, stored_names


def test_stored_names_and_the_verbs_of_buttons_are_pinned():
    """Add a new verb, class or optional field to names.txt. Any other change takes a new format."""
    pinned = (FIXTURES / f"format-{FORMAT}" / "names.txt").read_text(encoding="utf-8").splitlines()
    assert stored_names() == pinned
    assert {f"e {kind.__name__}" for kind in ev.kinds()} <= {line.partition(":")[0] for line in pinned}


@pytest.mark.parametrize("file", ["names.txt", "fields.txt"])
def test_a_later_format_keeps_every_name_of_format_1_in_its_order(file):
    now = lines(FIXTURES / f"format-{FORMAT}" / file)
    for line in lines(FORMAT_1 / file):
        owner, _, names = line.partition(":")
        later = [each.partition(":")[2].split() for each in now if each.partition(":")[0] == owner]
        assert any([name for name in each if name in names.split()] == names.split() for each in later), line


async def test_a_game_of_format_1_migrates_with_its_journal_untouched_and_takes_posts(world):
    table = await reopen(world, FORMAT_1)
    (saved,), keys, ann = entries(FORMAT_1, "game"), world.runtime.store.keys, table.players[0]
    await world.redis.set(keys.format, 1)
    await world.restart()
    assert int(await world.redis.get(keys.format)) == 2
    assert int(await world.redis.hget(keys.game(saved["id"]), "format")) == 1
    old_posts = await story(table)
    assert any("Туман густеет" in each for each in old_posts)

    post = await write(table, ann, "/say Medea sihgs.")
    await edit(table, ann, post, "/say Medea <i>sighs</i>.")
    assert int(await world.redis.hget(keys.game(saved["id"]), "format")) == 2
    assert await story(table) == [*old_posts, "Medea sighs."]
    moves = await world.redis.lrange(keys.journal(saved["id"]), 0, len(saved["journal"]) - 1)
    assert [each.decode() for each in moves] == saved["journal"]
    game, journal = await stored(table)
    assert fold(game.id, journal) == game

    menu = await table.say(table.scenarist, "/drop")
    await table.tap(table.scenarist, menu, "Туман густеет")
    assert not any("Туман густеет" in each for each in await story(table))


async def test_the_old_buttons_and_prompts_of_format_1_work_and_the_game_plays_on(world):
    table = await reopen(world, FIXTURES / "format-1")
    sam, (ann, bob, cat, dan), group = table.scenarist, table.players, table.group

    draft, rolled = old(group, "talent:*")[0], old(group, "keep:*")
    verdict, passing = old(sam.private, "verdict:*"), old(group, "pass:*")
    whisper = last(ann.private, "The idol winks")
    before = (await table.export())["rolls"]
    await world.wait(1)

    await table.tap(sam, *verdict)
    assert isinstance((await stored(table))[1][-1].events[0], ev.RoundSettled)
    await table.tap(bob, *rolled)
    await table.announce()
    await table.tap(ann, draft, forward(draft))
    # Her penalties take the one die that she has picked.
    await table.press(ann, await table.fill(ann, draft), "button-roll-nothing")
    await table.announce()
    talents = (await table.export())["heroes"][0]["talents"]
    assert "persuasive speech" in [each["name"] for each in talents if each["spent"]]
    await table.reply(ann, whisper, "I wink back.")
    assert "I wink back." in last(sam.private).text
    await table.tap(dan, *passing)
    await table.pass_(ann, bob, cat)
    await table.announce()
    await table.undo()
    await table.desk("button-troubles", "The mayor molts", "button-unleash")
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    assert "Туман густеет" in (await table.say(sam, "/export")).document.data.decode()

    export = await table.export()
    assert export["rolls"][:-1] == before
    assert export["rolls"][-1]["action"] == "is still choosing"
    game, journal = await stored(table)
    assert fold(game.id, journal) == game
    assert table.t("oops-bug") not in transcript(group) + transcript(sam.private)


@pytest.fixture
async def newer(table):
    """The key of the table's game, which a later release has rewritten in the middle of a walk."""
    table.draft = await table.say(table.players[0], "/act waits")
    key = table.world.runtime.store.keys.game((await stored(table))[0].id)
    await table.world.redis.hset(key, mapping={"format": FORMAT + 1, "snapshot": "?", "stamp": "new"})
    return key


async def test_a_game_of_a_newer_format_is_refused_and_left_as_it_is(table, newer):
    world, ann, refusal = table.world, table.players[0], table.t("oops-newer-format")
    before = [await world.redis.dump(key) for key in (newer, f"{newer}:journal")]
    assert await table.tap(ann, table.draft, "occult lore") == refusal
    assert (await table.say(ann, "/act again")).text == refusal
    assert (await table.say(table.scenarist, "/newgame")).text == refusal
    assert (await world.private(table.scenarist, "/desk")).text == refusal
    await world.do(ann.leave(table.group))
    await world.wait(25)
    assert [await world.redis.dump(key) for key in (newer, f"{newer}:journal")] == before
    assert await world.redis.zcard(world.runtime.store.keys.timers) == 1
    other = await world.table(title="Innsmouth")
    assert (await other.say(other.players[0], "/act goes on")).buttons


async def test_a_post_of_a_newer_release_waits_for_a_worker_that_can_read_it(table):
    world, keys, chat = table.world, table.world.runtime.store.keys, table.group.id
    post = b'{"id":"00","at":1,"chat":1,"order":{"do":"Sing"}}'
    await world.redis.set(keys.format, FORMAT + 1)
    await world.redis.rpush(keys.posts(chat), post)
    await world.redis.zadd(keys.due, {chat: 0})
    await until(lambda: world.redis.exists(keys.hold(chat)))
    assert await world.redis.lpop(keys.posts(chat)) == post
    await drained(world)
