"""One scripted game played twice: once under `kill -9`, once in peace with the same dice."""

import random
import re
from collections import Counter
from unittest.mock import patch

from msgspec import Struct
from msgspec.structs import asdict, replace

from bot.delivery.copies import copy_keys
from rules import events as ev
from rules.journal import events_of, fold
from rules.prose import Marks, Passage
from rules.writings import writings
from storage.pool import client_for
from tests.flows.world import World, labels
from tests.process.forking import ForkedWorker
from tests.process.killer import TWICE, Killer, chats_of, plan_of
from tests.process.rig import process_world
from tests.process.script import ROUND, Script
from tests.release.stored import stored

_STYLES = re.compile(r"<(s|i|a|tg-spoiler)\b.*?</\1>")


def essence(table, journal):
    """The moves less what goes by the clock. A repeat shifts message ids, so people's are counted instead."""
    theirs = [(c.id, m.id) for c in chats_of(table) for m in c.messages if m.author and not m.service]
    places = {source: place for place, source in enumerate(theirs)}

    def timeless(value):
        if isinstance(value, Marks | Passage) and value.message:
            return replace(value, at=0, message=places[value.chat, value.message])
        if isinstance(value, ev.Said):
            value = replace(value, before=0)
        if isinstance(value, Struct):
            return replace(value, **{name: timeless(each) for name, each in asdict(value).items()})
        return tuple(map(timeless, value)) if type(value) is tuple else value

    return [timeless(replace(move, at=0)) for move in journal]


def look_of(message):
    """Deadlines aside."""
    html = re.sub("<tg-time.*?</tg-time>", "", message.html)
    return message.from_bot, html, labels(message), message.photo and message.photo.id, message.reaction


def repeats_in(chat, calm, unnoted):
    """The chat must show what it does in peace, and besides that only messages that a kill left unnoted."""
    due = [look_of(each) for each in calm.messages if not each.service]
    # For each number of due messages that may have been seen by now, the repeats passed on the way.
    ways = {0: []}
    for message in (each for each in chat.messages if not each.service):
        look, reached = look_of(message), max(ways)
        passed = {n: [*repeats, message] for n, repeats in ways.items() if message in unnoted}
        ways = passed | {n + 1: repeats for n, repeats in ways.items() if due[n : n + 1] == [look]}
        assert ways, f"{chat} shows {look} where in peace it has {due[reached : reached + 1]}"
    assert len(due) in ways, f"{chat} lacks {due[max(ways) :]}"
    return ways[len(due)]


def _words(post):
    words = " ".join(each.text for each in post.messages).split()
    return words[len(post.command.split()) :]


def _photos(messages):
    return [each.photo.id for each in messages if each.photo]


def _styled(messages):
    return [found[0] for each in messages for found in _STYLES.finditer(each.html)]


def check_posts(told, journal, copies):
    """Against what their authors last wrote, so that a fault which the game in peace shares shows too."""
    found = writings(journal).values()
    for post in told:
        first = post.messages[0]
        holding = [each for each in found if each.ever.passage((first.chat.id, first.id))]
        assert len(holding) == 1, f"{first} is in {len(holding)} posts"
        writing, copy = holding[0], copies[holding[0].id]
        assert (writing.undone or writing.prose.is_empty) == post.gone, f"{first} should be gone: {post.gone}"
        whole = writing.ever.whole()
        assert whole.text.split() == _words(post), f"{first} is stored as {whole.text}"
        assert [each.file for each in whole.pictures] == _photos(post.messages)
        if post.gone or not first.chat.person:
            assert not copy, f"{first} should have no copy"
            continue
        # Its first line says who speaks.
        shown = "\n".join(each.text for each in copy).partition("\n")[2]
        assert shown.split() == _words(post), f"{first} is copied as {copy}"
        assert (_photos(copy), _styled(copy)) == (_photos(post.messages), _styled(post.messages))


async def copies_in(table, game, journal):
    """For each post, the group's messages that the bot keeps as its copy."""
    group, copies = table.group, {}
    for number in writings(journal):
        shown = await table.world.store.all_shown(game.id, group.id, copy_keys(number))
        copies[number] = [group.history[each.message] for each in shown if each and each.message]
    return copies


async def seated(world):
    table = await world.table(players=4, begun=False)
    await table.press(table.scenarist, table.decision("button-begin"), "button-begin")
    return table


async def in_peace(redis_url, dice, seed, turns):
    async with client_for(redis_url) as redis:
        await redis.flushall()
        world = World(redis)
        async with world.tg:
            await world.start()
            try:
                with patch("bot.handlers.games.new_seed", return_value=dice):
                    table = await seated(world)
                await Script(table, seed).play(lambda turn: turn < turns)
                return table, (await stored(table))[1]
            finally:
                await world.stop()


async def survive(parent, folder, redis_url, *, seed, bot_kills, redis_kills):
    """Gives the counts."""
    rng = random.Random(seed)
    async with process_world(folder) as world:
        worker = ForkedWorker(parent, world.tg, folder, seed)
        world.workers.append(worker)
        await worker.start()
        table = await seated(world)
        killer, script = Killer(table, rng, plan_of(rng, bot_kills, redis_kills), ROUND), Script(table, seed)
        world.do = killer.do
        try:
            turns = await script.play(lambda _: killer.plan)
        finally:
            # First, since the script soon stumbles over a lost update, and that would hide the cause.
            assert "update set aside" not in worker.events, "an innocent update was set aside"
        # Many taps do no harm twice, so the few updates that kills repeat would be too weak a test.
        for update in list(world.tg.updates.recent):
            world.tg.updates.push(update, lane="again")
        await world.settle()
        assert await world.journal(table) == killer.journal, "an update applied twice"
        journal, game = await world.journal(table), (await world.record(table)).game
        copies = await copies_in(table, game, journal)
        assert not await world.redis.keys(world.store.keys.aside("*", "*"))

    assert not [entry for entry in worker.logs if entry["level"] == "error"]
    assert (killer.counts["kills of bot"], killer.counts["kills of redis"]) == (bot_kills, redis_kills)
    alone = worker.events.count("update tried alone")
    assert 2 * alone == killer.counts[f"bot {TWICE}"]
    assert fold(game.id, journal) == game, "the journal does not fold to the snapshot"
    check_posts(script.told, journal, copies)

    events = list(events_of(journal))
    calm, calm_journal = await in_peace(redis_url, worker.dice, seed, turns)
    for move, due in zip(essence(table, journal), essence(calm, calm_journal), strict=True):
        assert move == due, f"{move} is {due} in peace"
    chats = zip(chats_of(table), chats_of(calm), strict=True)
    repeats = [each for chat, due in chats for each in repeats_in(chat, due, killer.unnoted)]
    return killer.counts + Counter(
        {
            "games": 1,
            "moves": len(journal),
            "rolls": sum(isinstance(each, ev.DiceRolled) for each in events),
            "undos": sum(isinstance(each, ev.MoveUndone) for each in events),
            "posts": len(script.told),
            "edits": sum(message.edits for post in script.told for message in post.messages),
            "copies": sum(map(bool, copies.values())),
            "messages": sum(each.from_bot for chat in chats_of(calm) for each in chat.messages),
            "repeats": len(repeats),
            "alone": alone,
        }
    )


def report(n):
    def moments(victim):
        kinds = sorted(key for key in n if key.startswith(f"{victim} "))
        return ", ".join(f"{key.split()[1]} {n[key]}" for key in kinds)

    return (
        f"games: {n['games']}, with {n['deeds']} taps and messages\n"
        f"kills of the bot: {n['kills of bot']} ({moments('bot')}); "
        f"{n['in hand']} with an update in hand, {n['waits for leases']} with their leases waited out\n"
        f"kills of Redis: {n['kills of redis']} ({moments('redis')})\n"
        f"as in peace: {n['moves']} moves, {n['rolls']} rolls, {n['undos']} undos\n"
        f"as last written: {n['posts']} posts after {n['edits']} edits, and {n['copies']} copies\n"
        f"messages: all {n['messages']} arrived, with {n['repeats']} repeats\n"
        f"updates: {n['alone']} tried alone, none set aside"
    )
