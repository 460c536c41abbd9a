"""The bot without Telegram: the store on Redis, `run`, the commit, the scheduler and the bot's turn."""

from itertools import count

from bot.app import games
from bot.app.clock import HOUR, Clock
from bot.app.metrics import Metrics
from bot.app.playing import run
from bot.delivery.services import Services, transact
from bot.presenting import PRESENTERS
from bot.server.scheduler import Scheduler
from rules import commands as do
from rules.refusal import Refused
from storage.records import Room
from storage.store import Store
from tests.flaky.checks import check_logs, check_no_loop

GROUP = -100
METRICS = Metrics()


class StillClock(Clock):
    """It moves only when told to, so that a seed always gives the same game."""

    def __call__(self):
        return 1_800_000_000 + self.ahead


class Rig:
    """One game. It has what `tests.rules.moves.Moves` reads of a `Play`."""

    def __init__(self, redis, logs, *, presented):
        self.logs = logs
        self.store, self.clock, self.ids = Store(redis, 1), StillClock(), count(1000)
        presenters = (*(PRESENTERS if presented else ()), self._watch)
        self.services = Services(self.store, None, self.clock, METRICS, False, presenters=presenters)
        self.services.hurry = self._hurry
        self.scheduler = Scheduler(self.services)
        self.game, self.journal, self._hurried, self._loop = None, [], False, None

    @property
    def table(self):
        return self.game.table

    def mover(self, action):
        return self.table.mover(self.table.heroes[self.table.action(action)[1].hero]).id

    def _hurry(self):
        self._hurried = True

    async def _watch(self, work, held):
        self.game = held.game
        self.journal += held.moves
        try:
            check_no_loop(self.journal)
        except AssertionError as loop:
            # The scheduler logs it and puts the timer off, which breaks the loop.
            self._loop = loop
            raise

    async def start(self, player, language, pack, seed, **how):
        async def start(work):
            await games.start(work, Room(GROUP, "Red Hook"), None, player, language, pack, seed, **how)

        await self._transact(player.id, start)

    async def send(self, user, *commands, admin=False):
        """Whether the rules took them. Returns once the bot has made every move that follows."""

        async def act(work):
            held = await work.open(self.game.id)
            for command in commands:
                await run(work, held, command, is_admin=admin)
            # The router does this for any tap or message.
            if user == held.table.in_charge.id:
                held.live.scenarist_seen = work.now

        return await self._transact(user, act)

    async def change_pack(self, user, pack):
        async def change(work):
            held = await work.open(self.game.id)
            await run(work, held, do.ChangePack(work.change.save_pack(pack, held.id), pack.title))

        return await self._transact(user, change)

    async def _transact(self, user, act):
        try:
            await transact(self.services, act, actor=user)
        except Refused:
            return False
        if self._hurried:
            await self.wait(1 / HOUR)
        return True

    async def wait(self, hours):
        await self.scheduler.skip(hours * HOUR)
        self._hurried = False
        if self._loop:
            raise self._loop
        check_logs(self.logs)

    async def stored(self):
        """The snapshot and the journal as a worker that has cached nothing reads them."""
        store = Store(self.store.redis, 1)
        game = (await store.record(self.game.id)).game
        return game, await store.journal(game)
