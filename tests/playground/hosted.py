"""Playing at the real director's table. People move strictly in turn, so every run is the same."""

from random import Random

from msgspec.structs import replace

from bot.app.playing import run
from bot.delivery.services import transact
from bot.playground import hints
from bot.playground.autoplay import Autoplay
from bot.playground.moves import Gesture
from bot.playground.sight import look
from locales import translate
from rules import events as ev

MOST_MOVES = 1500


def is_harmless(call):
    """After skipped days a card cannot be deleted. One drawn again at once may be no different."""
    return "not modified" in call.description or "can't be deleted" in call.description


def happened(sight, kind):
    return [event for event in sight.events if isinstance(event, kind)]


def empty_rolls(sight):
    return [roll for roll in happened(sight, ev.DiceRolled) if not roll.draws]


async def rule(host, command, by=None):
    """Run a command with no taps, as the Scenarist's unless it is `by` someone else."""
    game = (await look(host.rig)).record.game
    actor = by.id if by else game.table.scenarist.id

    async def make(work):
        await run(work, await work.open(game.id), replace(command, actor=actor))

    await transact(host.rig.runtime.services, make, actor=actor)
    return await look(host.rig)


async def follow(host, hint):
    await Gesture("", hint.chat, hint.message, hint.button, hint.prefill, hint.data).make(hint.person)
    await host.rig.settle()


async def play_out(host, moves=MOST_MOVES, but=None):
    """Everyone is automatic, until nobody has a move."""
    others = Autoplay(host.rig, but, pause=0)
    for _ in range(moves):
        if not (move := await others.step()):
            break
        assert move.topic != "stuck", move
    return await look(host.rig)


async def play_by_hints(host, visitor):
    """The visitor is sometimes quicker than the others, and sometimes slower. Gives the hints followed."""
    others, haste, followed = Autoplay(host.rig, visitor, pause=0), Random(0), []
    for _ in range(MOST_MOVES):
        sight = await look(host.rig)
        hint = hints.hint(host.table, sight, visitor, True) if sight else await host.hint(visitor)
        if hint.control:
            return followed
        if (hint.person is not visitor or haste.random() < 0.5) and (move := await others.step()):
            assert move.topic != "stuck", move
            continue
        assert hint.person is visitor, f"Nobody has a move: {sight and sight.waits}"
        assert hint.text != translate(host.table.language, "playground-hint-stuck")
        await follow(host, hint)
        followed.append(hint.text)
    raise AssertionError(f"The game goes round in circles: {followed[-5:]}")
