"""The longest time for which one update keeps the event loop from every other table."""

import asyncio
import sys
import time
from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.packs import builtin_source
from storage.records import Room
from tests.bench import report, stored
from tests.bench.rig import HERE, buttons, newest, require, rig
from tests.delivery import hostile
from tests.flows.wording import says
from tests.flows.world import last

PROBED = (sys.executable, "-P", HERE / "probed.py", "serve")
TARGET = 0.050
EVENTS, GAMES = 5000, 200
_MB = limits.FILE_BYTES
_PROSE = "Прилив приносит к причалу что-то, о чём лучше молчать. "


class Stall(NamedTuple):
    """Seconds: by the wall clock, which a busy machine inflates, and of the loop thread's own CPU."""

    wall: float
    cpu: float


async def _press(bot, person, chat, verb):
    message = newest(chat, verb)
    await asyncio.sleep(1.1)  # a Confirm is inert at first
    await bot.do(person.tap_data(message, buttons(message, verb)[0].data))


async def _first_game(bot):
    table = await bot.table(players=2)
    await table.act(table.players[0], "rows out", "occult lore")
    yield "The first game after start-up, to its first roll"


async def _messages(bot):
    table = await bot.table(players=2)
    ann, group = table.players[0], table.group
    card = await table.say(ann, "/act rows out")
    for words, depth in ((1, 5), (1, 16), (600, 16), (9000, 1)):
        sent = await bot.do(ann.send_rich(group, hostile.rich(words, depth, "a "), reply_to=card))
        await bot.do(ann.edit(sent, hostile.rich(words, depth, "b ")))
        await table.say(ann, "/keep", reply_to=sent)
        await bot.do(table.scenarist.pin(sent))
        card = table.current(card) if card.deleted and (group.id, card.id) in bot.successors else card
    yield "Rich messages up to 16 styles deep or 9,000 wide: sent, edited, answered and pinned"

    text = (_PROSE * 800)[: limits.POST - 100]
    sam = table.scenarist
    parts = await bot.do(sam.say_long(group, f"/say {text}", entities=hostile.entities(900, 40)))
    await bot.do(ann.edit((await bot.do(ann.say_long(group, f"/say {text}")))[3], text[:4000].upper()))
    await bot.do(sam.say_long(sam.private, text))
    await bot.do(sam.send_album(group, 10, "/say The pier"))
    require(len(parts) >= 10, "the long post was not split")
    yield "Posts of 40,000 characters with 900 styles, an edit of one, and an album"

    for junk in ("a " * 1990, "(" * 3980, "1 " * 1990, "e" + "\u0301" * 3980, "x: 1\n" * 790):
        for command in ("act", "sheet", "project", "roll", "cancel"):
            await table.say(table.players[1], f"/{command} {junk}")
        for command in ("/state ", "/hero ", ""):
            await bot.private(sam, command + junk)
    yield "Commands and sheets of 4,000 characters of junk"

    message = bot.tg.updates.recent[-1]["message"]
    for extra in (
        {"text": "/help", "unheard_of": [{"a": [n]} for n in range(60_000)]},
        {"text": "a" * 900_000},
        {"text": "a " * 2000, "entities": hostile.entities(15_000)},
    ):
        await bot.tg.acknowledged(bot.tg.updates.emit("message", message | extra, sam.id))
        await bot.settle()
    yield "Updates of nearly 1 MB that Telegram would never send"


async def _files(bot):
    table = await bot.table(players=1)
    sam, stranger = table.scenarist, bot.tg.person("Eve")
    for name, data in (
        ("accents.yaml", ("e" + "\u0301" * (_MB // 2 - 10) + ": 1\n").encode()),
        ("tags.yaml", "".join(f"%TAG !{n}! a\n" for n in range(70_000)).encode()[:_MB]),
        ("deep.yaml", b"[" * _MB),
        ("sheet.txt", b"a 1, " * (_MB // 5)),
        ("aliases.yaml", hostile.aliases("Squid")),
        ("own.yaml", builtin_source() + b"\n# mine\n"),
        ("names.yaml", hostile.long_names()),
    ):
        await bot.do(sam.send_document(sam.private, name, data))
    taken = await bot.store.pack((await bot.record(table)).game.table.pack)
    require(taken.title == "Names", f"the pack of long names was not taken: {last(sam.private)}")
    yield "Uploads of up to 1 MB: packs, a sheet, and files made to be slow"

    await bot.do(stranger.enter(table.group))
    for typed in ("a " * 1990, "a " * 190, "b" * 199):
        await table.say(stranger, f"/join {typed}")
    yield "`/join` with up to 4,000 characters against 100 long names"


async def _long_game(bot, events):
    table = await bot.table(players=4)
    ann, sam = table.players[0], table.scenarist
    post = await bot.do(ann.say(table.group, "/say The first night"))
    absent = bot.tg.person("Eve")
    await stored.lengthen(bot, table, events)
    await bot.do(absent.enter(table.group))
    await table.say(absent, "/join Finn")
    yield None
    for person in (ann, sam, absent):
        await bot.private(person, "/todo")
    yield f"`/todo` at {events:,} events"

    await bot.private(sam, "/undo")
    await _press(bot, sam, sam.private, "undo")
    require(says(sam.private, "undo-done"), "nothing was undone")
    yield f"Undo at {events:,} events"

    moves = (await bot.record(table)).game.version
    await bot.do(ann.edit(post, "/say The first night, and the last"))
    require((await bot.record(table)).game.version == moves + 1, "the edit was not journalled")
    await table.say(ann, "/keep", reply_to=await bot.do(ann.say(table.group, "A stray remark")))
    await table.say(ann, "/drop")
    yield f"An edit of the first post, `/keep` and `/drop` at {events:,} events"

    for what in ("", "json"):
        require((await table.say(ann, f"/export {what}")).document, "no export came")
    yield f"The chronicle and the JSON export at {events:,} events"

    key = bot.store.keys.game((await bot.record(table)).game.id)
    await bot.redis.hset(key, mapping={"snapshot": "{", "stamp": "cut"})
    await table.say(ann, "/board")
    require(await bot.redis.hget(key, "snapshot") != b"{", "the snapshot was not rebuilt")
    yield f"Rebuilding a snapshot at {events:,} events"


async def _many_games(bot, games):
    table = await bot.table(players=4)
    await table.say(table.players[0], "/project A lantern parade")
    model, change = await bot.record(table), bot.store.change()
    journal = await bot.store.journal(model.game)
    for number in range(1, games):
        game, live = f"many{number:06}", replace(model.live, room=Room(table.group.id, f"Table {number}"))
        change.save_game(None, replace(model.game, id=game), live, journal)
        for user in model.game.table.members:
            change.set_member(user, game, True)
    await bot.store.commit(change)
    yield None
    for person in (table.players[1], table.scenarist):
        for text in ("/todo", "/games", "/sheet", "/start", "What is this for?"):
            await bot.private(person, text)
    yield f"A player and a Scenarist in {games} games: `/todo`, `/games`, a command and plain text"


def _longest(bot, since):
    gaps = [tuple(map(float, line.split())) for line in (bot.folder / "stalls").read_text().split("\n")[:-1]]
    gaps = [gap for gap in gaps if gap[0] > since] or [(0, 0, 0)]
    return Stall(max(gap[1] for gap in gaps), max(gap[2] for gap in gaps))


async def measure_stalls(events=EVENTS, games=GAMES):
    """Each way of playing yields the name of what it has just done, or None after setting up."""
    found = {}
    async with rig(PROBED) as bot:
        bot.tg.patience = 60
        await bot.start()
        await asyncio.sleep(1)
        since = time.monotonic()
        ways = (
            _first_game(bot),
            _messages(bot),
            _files(bot),
            _long_game(bot, events),
            _many_games(bot, games),
        )
        for way in ways:
            async for name in way:
                await asyncio.sleep(0.05)
                if name:
                    found[name] = _longest(bot, since)
                since = time.monotonic()
        log = (bot.folder / "log").read_text()
        require('"level": "error"' not in log, f"the bot logged an error:\n{log[-3000:]}")
    return found


def is_met(found):
    return max(stall.wall for stall in found.values()) <= TARGET


def sections(found):
    rows = [
        (
            name,
            f"{stall.wall * 1000:.0f} ms",
            f"{stall.cpu * 1000:.0f} ms",
            report.result(stall.wall <= TARGET),
        )
        for name, stall in found.items()
    ]
    head = ("Input", "Longest stall", "The loop's own CPU", f"≤ {TARGET * 1000:.0f} ms")
    return {"stalls": report.table(head, rows)}
