"""What a move costs in taps, calls and messages. Pacing is off and the dice are seeded, so nothing varies."""

import asyncio
import json
import os
from typing import NamedTuple

from rules.text import say
from tests.bench.player import Player
from tests.bench.rig import HERE, SEEDED, Invalid, Traffic, require
from tests.bench.scenarist import Scenarist
from tests.bench.taps import DEED

_TRIES = 100


async def _with_every_keep(rig, play):
    """Some rolls are kept unasked. The dearer case counts, so new tables are tried until it comes."""
    for _ in range(_TRIES):
        figure, players = await play(await rig.table(players=4))
        if all(player.keeps for player in players):
            return figure
    raise Invalid(f"Keep was not asked at any of {_TRIES} tables")


async def action_taps(rig, *, named):
    """For an action with two talents, which its post may name."""

    async def play(table):
        player = Player(table, 0)
        first, second = (say(talent.name, table.language) for talent in player.sheet.talents[:2])
        await player.post(f"{DEED}, as a {first} and with {second}" if named else DEED)
        await player.pick(2)
        await player.roll()
        await player.keep()
        return player.taps, [player]

    return await _with_every_keep(rig, play)


async def helped_action(rig):
    """The group's traffic, from the lead's post to the verdict."""

    async def play(table):
        lead, helper = Player(table, 0), Player(table, 1)
        rig.check_calls()
        await lead.post(DEED)
        await lead.pick(2)
        await lead.call_for_help()
        await helper.enter("help", DEED)
        await helper.pick(1)
        await helper.roll()
        await helper.keep()
        await lead.roll_helped()
        await lead.keep()
        await Scenarist(table).decide("verdict")
        return Traffic.of([call for call in rig.tg.calls if call.chat == table.group.id]), [lead, helper]

    return await _with_every_keep(rig, play)


class Left(NamedTuple):
    """The bot's messages in the group once the playground's games have ended; `story` is a part of them."""

    games: int
    messages: int
    story: int
    rolls: int

    @property
    def per_roll(self):
        return (self.messages - self.story) / self.rolls


async def automatic_games(root, games):
    """Each commit's playground has players of its own, so they run in a process on that commit's code."""
    process = await asyncio.create_subprocess_exec(
        *SEEDED,
        HERE / "automatic.py",
        str(games),
        env=os.environ | {"PYTHONPATH": str(root)},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        output, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.terminate()
            await process.wait()
    require(not process.returncode, f"the automatic game failed:\n{errors.decode()[-2000:]}")
    played = json.loads(output)
    return Left(games, *(sum(game[name] for game in played) for name in Left._fields[1:]))
