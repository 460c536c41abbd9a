"""The visitor's place at the playground: who they are now, and what they have switched on."""

import asyncio

from bot.playground.director import Director, ExampleStep, Gathering, Versatile, Way
from bot.playground.emulator import Account
from locales import DEFAULT


class Visit:
    def __init__(self, director: Director) -> None:
        self.director = director
        self.seat = 0
        self.hints = True
        self.others_play = False
        self.touched = False
        """Whether the visitor has played here, and so has a game to lose."""
        self.step = 0
        self.example: ExampleStep | None = None
        self.steady = asyncio.Lock()
        """Held while the table is read or replaced, so that no screen mixes two tables."""
        self._directing = asyncio.Lock()
        self._arrived = False
        self.over = False

    @property
    def table(self) -> Gathering:
        return self.director.table

    @property
    def person(self) -> Account:
        return self.table.cast[self.seat]

    async def arrive(self, language: str) -> None:
        """The first browser to come sets the language, unless it asks only for the default one."""
        first, self._arrived = not self._arrived, True
        if first and not self.touched and language not in (DEFAULT, self.table.language):
            await self.start_afresh(language)

    async def sit(self, seat: int) -> None:
        async with self._directing:
            self.seat = seat
            if self.others_play:
                await self.director.let_others_play(self.person)

    async def let_others_play(self, on: bool) -> None:
        async with self._directing:
            await self.director.let_others_play(self.person if on else None)
            self.others_play = on
            if on:
                self.touched = True
                self.end_example()

    async def skip_day(self) -> None:
        async with self._directing:
            await self.director.skip_day()

    async def start_afresh(self, language: str, way: Way = Way.HOSTED) -> None:
        """With the bot as Scenarist the visitor needs only one seat, so the others play from the start."""
        async with self._directing, self.steady:
            await self._reset()
            if not isinstance(self.director, Versatile):
                await self.director.start_afresh(language)
                return
            await self.director.set_table(language, way)
            if way is Way.AUTOMATIC:
                await self.director.let_others_play(self.person)
                self.others_play = True

    async def play_example(self, step: int) -> None:
        """Any step but the first or the next comes from a double click, and is ignored."""
        async with self._directing, self.steady:
            if step == 1:
                await self._reset()
            elif not (self.example and step == self.step + 1 <= self.example.total):
                return
            self.example = await self.director.play_example(step)
            self.step = step
            if self.example.person:
                self.seat = self.table.cast.index(self.example.person)

    async def end(self) -> None:
        """Let what is under way finish. A poll that outlives its browser must then leave the table alone."""
        async with self._directing, self.steady:
            self.over = True
        self.table.telegram.changed()

    def end_example(self) -> None:
        self.step, self.example = 0, None

    async def _reset(self) -> None:
        if self.others_play:
            await self.director.let_others_play(None)
        self.seat, self.others_play, self.touched = 0, False, False
        self.end_example()
