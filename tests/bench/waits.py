"""How long four players wait when they all play at once, with Telegram's limits enforced and pacing on."""

import asyncio

from tests.bench.player import Player
from tests.bench.rig import newest, require
from tests.bench.scenarist import Scenarist
from tests.bench.taps import DEED

PACE, TALENTS = 2, 2
# Seconds from one player's start to the next's.
STAGGERS = (0, 0.5, 2)
TASKS, BY_REPLY, BY_BUTTON = "four tasks", "a trouble, joined by a reply", "a trouble, joined by Join in"


async def _together(players, stagger, play):
    async def start(seat):
        await asyncio.sleep(seat * stagger)
        await play(players[seat])

    async with asyncio.TaskGroup() as playing:
        for seat in range(len(players)):
            playing.create_task(start(seat))


async def _task(player):
    await player.post(DEED)
    await player.pick(TALENTS)
    await player.roll()
    await player.keep()


def _share_out_talents(players):
    """Like talents bar each other in joint work, and who lost a die would depend on who rolled first."""
    taken = set()
    for player in players:
        kinds = [talent.kind for talent in player.sheet.talents]
        player.shunned = {place for place, kind in enumerate(kinds) if kind in taken}
        taken.update(filter(None, [kind for kind in kinds if kind not in taken][: TALENTS + 1]))


class _Round:
    """Everyone acts. The first player calls for help, and the second helps once their own roll is kept."""

    def __init__(self, table, players, by_reply):
        self.lead, self.helper = players[:2]
        self.scene_card = newest(table.group, "join_in") if by_reply else None
        self.called, self.helped, self.effort_made = asyncio.Event(), asyncio.Event(), False

    async def _finish(self, player):
        if player.may_reroll and not self.effort_made:
            self.effort_made = True
            await player.reroll()
        await player.keep()

    async def play(self, player):
        await (player.post(DEED, self.scene_card) if self.scene_card else player.enter("join_in", DEED))
        await player.pick(TALENTS)
        if player is self.lead:
            await player.call_for_help()
            self.called.set()
            await self.helped.wait()
            await player.roll_helped()
        else:
            await player.roll()
        await self._finish(player)
        if player is self.helper:
            await self.called.wait()
            await player.enter("help", DEED)
            await player.pick(1)
            await player.roll()
            await player.keep()
            self.helped.set()


async def lay_tables(rig, staggers=STAGGERS):
    """A table for each way to play and each stagger. Pacing must be off, or this would take minutes."""
    tables = {}
    for way in (TASKS, BY_REPLY, BY_BUTTON):
        for stagger in staggers:
            table = tables[way, stagger] = await rig.table(players=4)
            if way != TASKS:
                await Scenarist(table).next_stage()
                # A trouble that is lost ends its round early.
                await Scenarist(table).unleash_bearing(len(table.players))
    return tables


async def _longest_wait(table, way, stagger, pace):
    players = [Player(table, seat, pace) for seat in range(4)]
    if way == TASKS:
        await _together(players, stagger, _task)
    else:
        _share_out_talents(players)
        round_ = _Round(table, players, way == BY_REPLY)
        await _together(players, stagger, round_.play)
        require(round_.effort_made, "nobody was offered an effort")
    return max(wait for player in players for wait in player.waits)


async def longest_waits(rig, tables, pace=PACE):
    """Each table is a group with limits of its own, so all play at once."""
    rig.check_calls()
    async with asyncio.TaskGroup() as playing:
        found = {key: playing.create_task(_longest_wait(table, *key, pace)) for key, table in tables.items()}
    refused = rig.tg.refusals
    require(not refused, f"Telegram refused {len(refused)} calls, such as {refused[:1]}")
    return {key: task.result() for key, task in found.items()}
