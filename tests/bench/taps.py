"""Talent taps: what one costs, and how many a bot answers in a second."""

import asyncio
import time
from collections import Counter
from typing import NamedTuple

from tests.bench.rig import BASELINE, Cpu, buttons, require
from tests.flows.world import NAMES

DEED = "reads the harbour master's ledger by candlelight, looking for the night that the tide came in twice"


class Seat:
    """A player at the talents step, who turns one talent on and off."""

    def __init__(self, rig, person, card):
        self.rig, self.person, self.card = rig, person, card
        # For "on" and for "off": the button's data, and the toast and the text that must follow.
        self._ways, self._taps = [], 0

    async def learn(self):
        for _ in range(2):
            card = self.card
            data = (card.buttons if self.rig.program == BASELINE else buttons(card, "talent"))[0].data
            toast = await self.rig.do(self.person.tap_data(card, data))
            self._ways.append((data, toast, card.text))
        on, off = self._ways
        require(all(a != b for a, b in zip(on, off, strict=True)), f"a talent tap changes nothing: {on}")
        return self

    async def tap(self):
        data, expected, text = self._ways[self._taps % 2]
        self._taps += 1
        toast = await self.person.tap_data(self.card, data)
        require(toast == expected, f"a tap was answered {toast!r}, not {expected!r}")
        return text

    async def tap_and_see(self):
        """Waiting for the edit keeps the bot from serving two taps with one."""
        edits = self.card.edits
        text = await self.tap()
        await self.rig.tg.until(lambda: self.card.edits > edits)
        require((self.card.edits, self.card.text) == (edits + 1, text), "a tap did not cause its own edit")


async def seat(rig, person, group):
    return await Seat(rig, person, await rig.say(person, group, f"/act {DEED}")).learn()


async def seats(rig, tables, players, prepare=None):
    """So many players' seats at each of so many new tables of four."""
    made = []
    for _ in range(tables):
        if rig.program == BASELINE:
            people = [rig.tg.person(name) for name in NAMES]
            group = await rig.tg.group("Red Hook", people, bot_admin=True)
        else:
            table = await rig.table(players=4)
            people, group = table.players, table.group
            if prepare:
                await prepare(rig, table)
        made += [await seat(rig, person, group) for person in people[:players]]
    return made


async def _keep_tapping(seats, tap, seconds):
    """Gives the number of taps. Each seat makes at least one."""
    end = time.perf_counter() + seconds

    async def run(seat):
        made = 0
        while not made or time.perf_counter() < end:
            await tap(seat)
            made += 1
        return made

    return sum(await asyncio.gather(*map(run, seats)))


async def cost(seats, seconds):
    """The CPU of one tap with its edit."""
    rig = seats[0].rig
    rig.check_calls()
    before = rig.cpu()
    made = await _keep_tapping(seats, Seat.tap_and_see, seconds)
    await rig.settle()
    spent = rig.cpu().since(before, made)
    edits = sum(call.method == "editMessageText" for call in rig.tg.calls)
    require(edits == made, f"{made} taps caused {edits} edits")
    return spent


class Rush(NamedTuple):
    taps: float
    edits: float
    # Shares of a core. A bot well under 1 was waiting for the rest of the rig.
    load: Cpu
    # How many calls got a 429.
    floods: int


async def rush(seats, seconds):
    """Everyone taps again as soon as they are answered. Taps and edits are per second."""
    rig = seats[0].rig
    rig.check_calls()
    before, started = rig.cpu(), time.perf_counter()
    answered = await _keep_tapping(seats, Seat.tap, seconds)
    took = time.perf_counter() - started
    load = rig.cpu().since(before, took)
    edits = Counter(call.status for call in rig.tg.calls if call.method == "editMessageText")
    rig.check_calls()
    return Rush(answered / took, edits[200] / took, load, edits[429])


async def interleaved(subjects, measure, rounds):
    """Each subject's figures, a round at a time after one to warm up. The order turns, so noise is shared."""
    names, found = list(subjects), {name: [] for name in subjects}
    for number in range(rounds + 1):
        start = number % len(names)
        for name in names[start:] + names[:start]:
            found[name].append(await measure(subjects[name]))
    return {name: figures[1:] for name, figures in found.items()}
