"""A game as a release leaves it: a backup, what Telegram shows, and the names that both depend on."""

import json
from enum import Enum
from fnmatch import fnmatchcase

from msgspec import inspect

from bot.cards.buttons.desk import DIALS
from bot.cards.buttons.desk_scenes import Closing, Fix
from bot.cards.buttons.personal import Part
from bot.cards.buttons.walk import AIMS, PAYMENTS
from bot.cards.lines import HOUSE_RULES
from bot.cards.steps import STEPS
from bot.handlers import FLOWS
from bot.playground.emulator import Account, Chat, Message
from bot.playground.emulator.keyboards import read_keyboard
from rules.journal import Move
from rules.pack import Pack
from rules.table import Game
from storage.backup import check, restore, save
from storage.posts import Post, Urgency
from storage.records import Live
from storage.records import Person as Settings
from tests.flows.world import Table
from tests.release.files import read


def button_verbs():
    return sorted({route.verb for flow in FLOWS for route in flow.routes if route.payload})


def stored_names():
    """A line for every stored class and enumeration, every verb, and every list that buttons index."""
    lines, seen, waiting = (
        set(),
        set(),
        list(inspect.multi_type_info([Move, Game, Live, Settings, Post, Pack])),
    )
    while waiting:
        kind = waiting.pop()
        if isinstance(kind, inspect.StructType) and kind.cls not in seen:
            seen.add(kind.cls)
            fields = [field.encode_name + "?" * (not field.required) for field in kind.fields]
            shape = "array" if kind.array_like else kind.tag_field or "object"
            lines.add(" ".join([f"{shape} {kind.tag or kind.cls.__name__}:", *fields]))
            waiting += [field.type for field in kind.fields]
        elif isinstance(kind, inspect.EnumType):
            lines.add(f"enum {kind.cls.__name__}: " + " ".join(str(each.value) for each in kind.cls))
        for name in ("types", "item_types"):
            waiting += getattr(kind, name, ())
        waiting += [getattr(kind, name) for name in ("item_type", "value_type") if hasattr(kind, name)]
    numbered = {"steps": [step.state for step in STEPS], "aims": AIMS, "payments": PAYMENTS, "dials": DIALS}
    numbered |= {"house": HOUSE_RULES} | {
        each.__name__: sorted(each) for each in (Fix, Closing, Part, Urgency)
    }
    for name, items in numbered.items():
        words = (each.name.lower() if isinstance(each, Enum) else each for each in items)
        lines.add(f"numbered {name}: " + " ".join(words))
    return sorted(lines | {f"verb {verb}" for verb in button_verbs()})


def _shown(chat):
    return [
        {"id": each.id, "text": each.text, "rows": [[button.json() for button in row] for row in each.rows]}
        for each in chat.messages
        if each.from_bot and not each.file
    ]


async def keep(table, folder):
    world, group = table.world, table.group
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "backup.gz").open("xb") as stream:
        await save(world.redis, stream, world.clock.now(), lambda *_: None)
    chats = [group, *(person.private for person in (table.scenarist, *table.players))]
    shown = [
        {"id": c.id, "title": c.title, "last": c.last_id, "bot": c.bot_status, "messages": _shown(c)}
        for c in chats
    ]
    shown[0] |= {"members": group.members, "language": table.language}
    (folder / "telegram.json").write_text(json.dumps(shown, ensure_ascii=False) + "\n", encoding="utf-8")


def _show(tg, shown):
    people = [Account(tg, each["id"], each["title"], "en", None) for each in shown[1:]]
    tg.people |= {person.id: person for person in people}
    group = Chat(shown[0]["id"], "supergroup", shown[0]["title"], members=dict.fromkeys(tg.people, "member"))
    group.members |= {int(user): status for user, status in shown[0].get("members", {}).items()}
    for chat, was in zip([group, *(person.private for person in people)], shown, strict=True):
        tg.chats[chat.id], chat.bot_status = chat, was.get("bot", "member")
        chat.bot_can_pin = chat.bot_status == "administrator"
        for each in was["messages"]:
            rows = read_keyboard({"inline_keyboard": each["rows"]}, tg.username)
            chat.last_id = each["id"] - 1
            tg.post(Message(chat, tg.me, each["text"], rows=rows, from_bot=True))
        chat.last_id = was["last"]
    return group, people


async def reopen(world, folder):
    """Put Redis, the chats and the clock back as they were when the game was stored."""
    shown = read(folder / "telegram.json")
    with (folder / "backup.gz").open("rb") as stream:
        contents = check(stream, lambda *_: None)
        world.clock.ahead += contents.made - world.clock()
        group, people = _show(world.tg, shown)
        await world.redis.flushall()
        await restore(world.redis, stream, contents, lambda *_: None, overwrite=False)
    await world.settle()
    return Table(world, group, people[0], people[1:], shown[0].get("language", "en"))


async def stored(table):
    """The game of the table's group, and its journal."""
    store = table.world.runtime.store
    (game,) = (await store.games_in(table.group.id)).values()
    record = await store.record(game)
    return record.game, await store.journal(record.game)


def old(chat, pattern, containing=""):
    """The newest message with a button whose data fits, and its label. Words change, but data does not."""
    found = [
        (message, button.text)
        for message in chat.messages
        for button in message.buttons
        if containing in message.text and fnmatchcase(button.data or "", pattern)
    ]
    assert found, f"no button {pattern!r} under {containing!r}"
    return found[-1]
