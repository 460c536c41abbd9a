"""People who write: with styles, photos and second thoughts."""

import pytest

from rules.views import history
from tests.flows.world import last
from tests.release.stored import stored

STYLED = (
    'He is <s>alive</s> dead, says <a href="https://arkham.example/">the paper</a>: '
    "<tg-spoiler>the butler</tg-spoiler>"
)
LONG = "\n".join(f"Paragraph {n}. " + "The tide comes in. " * 40 + "End." for n in range(12))
both_languages = pytest.mark.parametrize("language", ["en", "ru"])


async def write(table, person, text, chat=None, **options):
    """Gives the person's own message."""
    return await table.world.do(person.say(chat or table.group, text, styled=True, **options))


async def answer(table, person, message, text):
    return await write(table, person, text, message.chat, reply_to=message)


async def edit(table, person, message, text):
    await table.world.do(person.edit(message, text, styled=True))


async def narration_prompt(table):
    return await table.desk("button-narrate")


async def narrate(table, text):
    """Gives the Scenarist's message, and the bot's copy of it."""
    written = await answer(table, table.scenarist, await narration_prompt(table), text)
    return written, last(table.group)


async def posts(table):
    """Every public post, as a reader of the game gets it."""
    game, journal = await stored(table)
    found = []
    for _, _, event, _ in history(game.id, journal):
        scene = getattr(event, "scene", None)
        prose = scene.prose() if getattr(scene, "marks", None) else getattr(event, "prose", None)
        if prose and not prose.is_empty:
            found.append(prose.whole())
    return found


async def story(table):
    return [each.text for each in await posts(table)]


async def drafted(table):
    """The words of each action that is being put together."""
    game, _ = await stored(table)
    return [each.text for each in (await table.world.runtime.store.record(game.id)).live.drafts]


def since(chat, mark):
    """The bot's messages after that message."""
    return [each for each in chat.messages if each.from_bot and each.id > mark.id]


def in_the_clear(chat):
    """All that the bot's messages and buttons show there without a tap on a spoiler."""
    shown = []
    for message in (each for each in chat.messages if each.from_bot):
        units = bytearray(message.text.encode("utf-16-le"))
        for entity in (each for each in message.entities if each["type"] == "spoiler"):
            start, length = 2 * entity["offset"], 2 * entity["length"]
            units[start : start + length] = b"#\0" * (length // 2)
        shown += [units.decode("utf-16-le"), *(button.text for button in message.buttons)]
    return "\n".join(shown)
