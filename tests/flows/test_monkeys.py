"""People who press any button, old or forged, and answer anything, meet no bug and exceed no right."""

import os
import random

import pytest

from bot.cards.buttons.wire import Payload, decode
from bot.handlers import FLOWS
from tests.flows.referee import Referee
from tests.flows.wording import buttons
from tests.flows.world import forward

GAMES = int(os.environ.get("MONKEY_GAMES", 2))
TEXTS = [
    "2",
    "sore 1",
    "fog -2",
    "6 5",
    "6",
    "1 2 3",
    "<&>",
    "23-7",
    "Name: Imp\nTalents: biting 2",
    "x" * 300,
]
COMMANDS = ["/act tries", "/act", "/project", "/join", "/board", "/away", "/sheet", "/cancel", "/undo"]
VERBS = sorted({route.verb for flow in FLOWS for route in flow.routes if route.payload})
# These would end the fun too soon.
ENDINGS = ("delete:", "finale:", "hand_over:", "chair:", "leave:", "tongue:", "release:")
# Rights are spelt out here, not read from the routes, so that a route that lost its guard is caught.
ANYONES = {"take", "chair", "solo"}
ANY_HEROS = ANYONES | {
    "act", "join_in", "help", "decline", "pass", "present", "improve", "work_off",
    "name_reward", "epilogue", "away", "leave", "ask_pause", "quiet", "zone",
}  # fmt: skip


async def onlooker(table):
    """Someone in the group who has no hero."""
    eve = table.world.tg.person("Eve", language=table.language)
    await eve.enter(table.group)
    await table.world.private(eve, "/start")
    return eve


def forged(luck, verb, game, size):
    numbers = (luck.choice([-1, 0, 1, 1, 2, 3, 4, 5, 99, 2**40]) for _ in range(size))
    return ":".join([verb, game, *map(str, numbers)])


@pytest.mark.parametrize("seed", range(GAMES))
async def test_random_presses(world, seed):
    luck, language = random.Random(seed), ("en", "ru")[seed % 2]
    table = await world.table(language)
    people, referee, eve = [table.scenarist, *table.players], Referee(table), await onlooker(table)
    # A forged Cancel may remove it, and a tap can still name it.
    greeting = eve.private.messages[1]
    for step in range(500):
        person = luck.choice([table.scenarist, *people])
        chat = person.private if luck.random() < (0.8 if person is table.scenarist else 0.15) else table.group
        cards = [each for each in chat.messages if each.from_bot]
        keyed = [each for each in cards if each.buttons]
        mine = [each for each in keyed if person.name in each.text and each is not chat.pinned]
        card = luck.choice(
            mine[-2:] if mine and luck.random() < 0.7 else keyed[-luck.choice([1, 1, 3, 30]) :]
        )
        deed = luck.random()
        if deed < 0.08:
            await referee.say(
                person, chat, luck.choice(["/desk", "/todo", "/hero"] if chat.person else COMMANDS)
            )
        elif deed < 0.2:
            await referee.say(person, chat, luck.choice(TEXTS), luck.choice([card, cards[-1]]))
        elif deed < 0.205:
            await world.wait(13)
        else:
            button = (
                card.button(forward(card)) if forward(card) and deed < 0.55 else luck.choice(card.buttons)
            )
            if button.data and (step > 450 or not button.data.startswith(ENDINGS)):
                # The onlooker tries it first, while its numbers are good.
                if step % 2 and decode(button.data).verb not in ANYONES:
                    under = greeting if chat.person else card
                    await referee.tap(eve, under, button.data, rightful=False)
                await referee.tap(person, card, button.data)
    assert referee.refused_taps > 50
    assert referee.refused_messages
    assert not [entry for entry in world.logs if entry["log_level"] == "error"]


async def test_forged_numbers_on_every_verb(table):
    luck, referee = random.Random(0), Referee(table)
    await table.say(table.players[0], "/project Raffle")
    await table.act(table.players[1], "knits", "knits", keep=False)
    in_group, in_private = table.board, table.scenarist.private.messages[1]
    game = in_group.buttons[0].data.split(":")[1]
    for verb in [each for each in VERBS if not f"{each}:".startswith(ENDINGS[:3])] * 2:
        for size in range(5):
            data = forged(luck, verb, game, size)
            for person, card in ((table.scenarist, in_private), (table.players[0], in_group)):
                if len(data) <= 64:
                    await referee.tap(person, card, data)
    assert referee.refused_taps > 1000


@pytest.mark.parametrize("forger", ["onlooker", "player"])
async def test_a_forger_with_no_right_changes_nothing(table, forger):
    """Others have a draft, a call for help, a roll to keep and decisions to make. The forger has none."""
    luck, referee, sam, (ann, bob, cat) = random.Random(0), Referee(table), table.scenarist, table.players
    person, own = (cat, ANY_HEROS) if forger == "player" else (await onlooker(table), ANYONES)
    await table.act(bob, "awaits a verdict", "threads")
    await table.act(bob, "knits", "knits", keep=False)
    await table.call_help(ann, await table.draft(ann, "heaves", "occult lore"))
    await table.draft(ann, "is ready", "political")
    await table.say(ann, "/act dithers")
    await table.say(ann, "/project Raffle")
    for path in (
        ["Medea"],
        ["Medea", "state-idea-0"],
        ["Medea", "button-numbers"],
        ["Medea", "button-numbers", "dial-experience"],
        ["Medea", "button-seat"],
        ["button-options"],
        ["button-options", "button-house", "house-dice"],
        ["button-options", "button-successor", "Cat"],
        ["button-options", "button-delete"],
        ["button-next-stage"],
        ["button-finale"],
    ):
        await table.desk(*path)
    await table.world.private(sam, "/undo")

    # Real buttons have numbers that would work, which chance seldom finds.
    cards = [each for each in (*table.group.messages, *sam.private.messages) if each.from_bot]
    real = {each.data: card for card in cards for each in card.buttons if each.data}
    game = decode(table.board.buttons[0].data).game
    made_up = [forged(luck, verb, game, size) for verb in VERBS for size in range(4)]
    in_group, in_private = table.board, person.private.messages[1]
    for data in [*real, *made_up]:
        if decode(data).verb not in own and len(data) <= 64:
            card = real.get(data, in_group)
            for under in (card if card.chat is table.group else in_group, in_private):
                await referee.tap(person, under, data, rightful=False)
    for card in cards:
        # A hero's reply to a scene's card joins in.
        if card.chat is table.group and not (person is cat and buttons(card, "button-join-in")):
            for text in ("2", "6 5"):
                await referee.say(person, table.group, text, card, rightful=False)
    assert referee.refused_taps > 500


def test_every_kind_of_button_has_a_handler():
    def kinds(base):
        return {each for kind in base.__subclasses__() for each in kinds(kind) or {kind}}

    ours = {kind for kind in kinds(Payload) if kind.__module__.startswith("bot.cards")}
    assert ours == {route.payload for flow in FLOWS for route in flow.routes if route.payload}
