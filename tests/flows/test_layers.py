"""What import-linter cannot see of the bot's layers."""

import gc
import subprocess
import sys
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

import bot
from bot.app.commit import commit
from bot.app.playing import run
from bot.app.unit_of_work import UnitOfWork
from bot.cards.scope import Scope
from bot.cards.steps import Walk
from bot.cards.voice import Voice
from bot.routing.fsm import context
from rules import commands as do
from rules import events as ev
from rules.refusal import Refused
from rules.views import TABLE, view
from storage.posts import Card
from storage.records import Draft

BOT = Path(bot.__file__).parent


async def opened(table, actor=0):
    store = table.world.runtime.store
    (game,) = (await store.games_in(table.group.id)).values()
    return await UnitOfWork(store, table.world.clock.now(), actor).open(game)


def test_the_application_loads_without_transport_cards_or_delivery():
    imports = "; ".join(f"import bot.app.{each.stem}" for each in (BOT / "app").glob("[a-z]*.py"))
    program = f"{imports}; import sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], cwd=BOT.parent, capture_output=True, text=True)
    modules = set(loaded.stdout.split())
    assert "bot.app.commit" in modules
    assert not modules & {"aiogram", "aiohttp", "bot.cards", "bot.delivery", "bot.legacy.work", "locales"}


def test_only_three_modules_lie_loose():
    assert sorted(each.name for each in BOT.glob("*.py")) == ["__init__.py", "__main__.py", "settings.py"]


async def test_a_command_is_committed_with_whatever_presenters_it_is_handed(table):
    world, game, seen = table.world, (await opened(table)).id, []
    before = len(table.group.messages)

    async def pause(work):
        await run(work, await work.open(game), do.SetPause(True))

    async def present(work, held):
        seen.extend(type(event) for move in held.moves for event in move.events)

    def as_(person):
        return lambda: UnitOfWork(world.runtime.store, world.clock.now(), person.id)

    with pytest.raises(Refused):
        await commit(as_(table.players[0]), pause, [present])
    await commit(as_(table.scenarist), pause, [present])
    await world.settle()
    assert seen == [ev.PauseSet]
    assert (await opened(table)).table.paused
    assert len(table.group.messages) == before


async def test_the_effort_is_a_state_of_the_fsm_that_is_stored_nowhere(table):
    ann = table.players[0]

    async def state():
        held = await opened(table)
        ((scene, action),) = held.table.actions()
        assert not held.live.slots
        return await context(held, Draft(action.id, action.hero, ann.id, 0, scene.id)).get_state()

    await table.real_dice()
    card = await table.act(ann, "argues", "occult lore", keep=False)
    assert await state() == Walk.faces
    await table.reply(ann, card, "2 3")
    assert await state() == Walk.effort
    await table.press(ann, table.card("button-keep"), "button-keep")
    assert await state() is None
    await table.undo()
    assert await state() == Walk.effort


def reachable_texts(start):
    seen, waiting = {}, [start]
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
            seen[id(each)] = each
            waiting += gc.get_referents(each)
    return " ".join(each for each in seen.values() if isinstance(each, str))


async def test_a_card_can_reach_neither_the_vault_nor_an_undelivered_whisper(table):
    await table.world.do(table.players[0].block())
    await table.desk("Medea", "button-whisper")
    await table.answer("The idol winks.")
    held = await opened(table)
    # As a release before this one stored a whisper that waits.
    held.live.unheard = ((table.players[0].id, Card("The idol winks.")),)
    hidden = [
        "The idol winks.",
        held.game.vault.seed,
        *(each["en"] for each in held.game.vault.secrets.values()),
    ]
    assert all(each in reachable_texts(held) for each in hidden)
    seen = reachable_texts(Scope(view(held.game, TABLE), held.live, Voice("en"), "bot"))
    assert "Medea" in seen
    assert not [each for each in hidden if each in seen]
