"""Pressing an old button or answering an old prompt, and telling what came of it without reading words."""

import json

import msgspec

from tests.release.files import FORMAT_1
from tests.release.stored import reopen, stored

# From best to worst.
OUTCOMES = ("done", "refused", "stale", "bug")
# What to try on each verb's prompt. `FILE` stands for a pack.
FILE = "<pack>"
ANSWERS = {
    "faces": ["6" * count for count in range(1, 7)],
    "pack": [FILE],
    "rewrite": ["Name: Imp\nTalents: biting 2"],
    "zone": ["Europe/Lisbon"],
    "quiet": ["23-7"],
    **{verb: ["2"] for verb in ("dial_set", "difficulty", "rate", "free_roll", "odds", "state_level")},
}


def verb_of(press):
    """Empty for a link."""
    return press.get("tap", press.get("asks", "")).lstrip("+").partition(":")[0]


def refusals(world):
    families = world.runtime.services.metrics.refusals.collect()
    samples = [each for family in families for each in family.samples if each.name.endswith("_total")]
    return {reason: each.value for each in samples for reason in each.labels.values()}


def _wordless(value):
    """Names come from the locales and may be reworded, so only an event's kind and numbers are pinned."""
    if isinstance(value, dict):
        kept = {key: each for key, each in value.items() if key == "e" or not _is_text(each)}
        return {key: _wordless(each) for key, each in kept.items()}
    if isinstance(value, list):
        return [None if _is_text(each) else _wordless(each) for each in value]
    return value


def _is_text(value):
    return isinstance(value, str) or (isinstance(value, dict) and bool({"en", "ru"} & value.keys()))


async def _deed(tg, press):
    person, chat = tg.people[press["who"]], tg.chats[press["chat"]]
    message = chat.history[press["message"]]
    if "tap" in press:
        await person.tap_data(message, press["tap"])
    elif "url" in press:
        await person.follow(press["url"])
    elif press["answer"] == FILE:
        pack = (FORMAT_1 / "post" / "pack.yaml").read_bytes()
        await person.send_document(chat, "pack.yaml", pack, reply_to=message)
    else:
        await person.say(chat, press["answer"], reply_to=message)


async def _confirm_sheet(world, press):
    """A player's sheet is read back to them before it goes on, whichever prompt it answers."""
    if verb_of(press) == "rewrite" and "answer" in press:
        read = world.tg.chats[press["chat"]].messages[-1]
        if send := [each.text for each in read.buttons if (each.data or "").startswith("build_send:")]:
            await world.tap(world.tg.people[press["who"]], read, *send)


class Presser:
    """Makes each press on the game as it was stored, whatever the press before has done to it."""

    def __init__(self, world, folder):
        self._world, self._folder, self._fresh = world, folder, False

    async def press(self, press):
        """Gives the outcome and the events that the journal gained."""
        world, store = self._world, self._world.runtime.store
        if not self._fresh:
            self._game, _ = await stored(await reopen(world, self._folder))
        before = refusals(world)
        await world.do(_deed(world.tg, press))
        await _confirm_sheet(world, press)
        reasons = [reason for reason, count in refusals(world).items() if count > before.get(reason, 0)]
        outcome = "done" if not reasons else reasons[0] if reasons[0] in OUTCOMES else "refused"
        # A refused tap gets a toast and changes nothing.
        self._fresh = outcome != "done" and "tap" in press
        record = await store.record(self._game.id)
        moved = record and record.game.version > self._game.version
        moves = (await store.journal(record.game))[self._game.version :] if moved else []
        events = json.loads(msgspec.json.encode([event for move in moves for event in move.events]))
        return outcome, _wordless(events)


async def _left(table):
    """Each distinct button, link to the bot and prompt, on the newest message that has it."""
    store, found = table.world.runtime.store, {}
    for chat in [*(each.private for each in (*table.players, table.scenarist)), table.group]:
        for message in chat.messages:
            offered = [("tap", each.data) for each in message.buttons if each.data]
            offered += [("url", each.url) for each in message.buttons if "?start=" in (each.url or "")]
            if asks := await store.prompt(chat.id, message.id):
                offered.append(("asks", asks))
            for kind, data in offered:
                found[chat.type, kind, data] = {"chat": chat.id, "message": message.id, kind: data}
    return list(found.values())


def _ignored(tg, press):
    """The wrong person's reply is table talk: it is not refused, but nothing comes of it."""
    messages = tg.chats[press["chat"]].messages
    return "asks" in press and not messages[-1].from_bot and not any(each.edits for each in messages)


async def survey(world, folder):
    """How this release answers all that it has left in a game's chats, to whoever gets furthest."""
    table, presser, made = await reopen(world, folder), Presser(world, folder), []
    people = [each.id for each in (*table.players, table.scenarist)]
    for left in await _left(table):
        answers = [{"answer": text} for text in ANSWERS.get(verb_of(left), ["fog 2"])]
        tried = []
        for who in people if left["chat"] < 0 else [left["chat"]]:
            for answer in answers if "asks" in left else [{}]:
                press = left | {"who": who} | answer
                outcome, events = await presser.press(press)
                rank = (not events, _ignored(world.tg, press), OUTCOMES.index(outcome))
                tried.append((rank, press | {"outcome": outcome} | ({"events": events} if events else {})))
        made.append(min(tried, key=lambda each: each[0])[1])
    return made
