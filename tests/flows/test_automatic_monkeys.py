"""People who press any button that they see, and vanish, cannot keep the bot's game from its ending.

For a longer search, set MONKEY_GAMES to a number of games.
"""

import random

import pytest

from bot.cards.buttons.wire import decode
from rules.packs import builtin
from rules.seats import offers
from rules.table import Phase
from rules.text import say
from tests.flaky import checks
from tests.flaky.people import LINES
from tests.flows.referee import Referee
from tests.flows.test_monkeys import COMMANDS, GAMES, TEXTS
from tests.flows.thumbs import Thumbs, start
from tests.flows.wording import buttons, words
from tests.flows.world import NAMES, forward, transcript

STEPS = 200
# After these there is no game of the bot's left to finish.
SPARED = {"delete", "finale", "close_game", "hand_over", "chair", "reclaim", "tongue", "next_year"}
# What the one who stays looks for, in this order.
ONWARD = [
    "button-resume",
    "button-carry-on",
    "button-begin",
    "button-no-epilogue",
    "button-pass",
    *(f"button-done-{stage}" for stage in (1, 2, 3)),
]


async def stored(table):
    store = table.world.runtime.services.store
    [game_id] = (await store.games_in(table.group.id)).values()
    game = (await store.record(game_id)).game
    return game, await store.journal(game)


async def monkey_about(table, luck):
    world, referee, people = table.world, Referee(table), table.players
    here = people
    for _ in range(STEPS):
        person, deed = luck.choice(here), luck.random()
        chat = person.private if luck.random() < (0.4 if person is table.scenarist else 0.1) else table.group
        keyed = [each for each in chat.messages if each.from_bot and each.buttons]
        if deed < 0.025:
            await world.wait(luck.choice([13, 25, 25, 24 * 30]))
            here = luck.sample(people, luck.randint(1, len(people)))
        elif deed < 0.08 or not keyed:
            await referee.say(
                person, chat, luck.choice(["/desk", "/todo", "/undo"] if chat.person else COMMANDS)
            )
        elif deed < 0.14:
            await referee.say(person, chat, luck.choice(TEXTS), luck.choice(keyed[-3:]))
        else:
            mine = [each for each in keyed if person.name in each.text and each is not chat.pinned]
            card = luck.choice(mine[-2:] if mine and deed < 0.6 else keyed[-luck.choice([1, 1, 3, 30]) :])
            onward = forward(card) and luck.random() < 0.6
            button = card.button(forward(card)) if onward else luck.choice(card.buttons)
            if button.data and decode(button.data).verb not in SPARED:
                await world.read_on()
                await referee.tap(person, card, button.data)


async def press_onward(table, person):
    """Whether any of the ways on that the group shows has made a move."""
    before, _ = await stored(table)
    for key in ONWARD:
        for card in [each for each in table.group.messages if buttons(each, key, table.language)][-3:]:
            await table.press(person, card, key)
            if (await stored(table))[0].version > before.version:
                return True
    return False


async def play_on_alone(table):
    """Whoever is organiser by now starts the clocks and plays. The others are gone for good."""
    game, _ = await stored(table)
    [stayer] = [each for each in table.players if each.id == game.table.in_charge.id]
    if game.table.phase is Phase.PLAYING:
        desk = await table.world.private(stayer, "/desk")
        await table.press(stayer, desk, "button-options", words("button-pace", hours=12))
    for _ in range(150):
        game, _ = await stored(table)
        if game.table.phase is Phase.ENDED:
            return
        if await press_onward(table, stayer):
            continue
        if not (hero := game.table.hero_of(stayer.id)):
            await table.say(
                stayer, f"/join {say(offers(game.table, builtin())[-1].sheet.name, table.language)}"
            )
        elif hero.away:
            await table.say(stayer, "/away")
        await table.world.wait(13)
    raise AssertionError(f"no ending:\n{transcript(table.group, -8)}")


@pytest.mark.parametrize("seed", range(GAMES))
async def test_random_presses_in_the_bots_game(world, seed):
    luck = random.Random(seed)
    table = await start(world, ("en", "ru")[seed % 2], ("Sam", *NAMES[: luck.randint(1, 3)]))
    # In earnest at first, so that each stage gets its monkeys.
    thumbs = Thumbs(table)
    while not table.at_stage(3 - seed % 3):
        await thumbs.turn()
    await monkey_about(table, luck)
    await play_on_alone(table)
    game, journal = await stored(table)
    checks.check_snapshot(game, journal)
    assert checks.check_journal(journal, LINES) > 10
