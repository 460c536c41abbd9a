"""One seeded game of people who vanish, return, join late and send anything."""

from collections import Counter
from math import inf
from random import Random

from msgspec.structs import replace

from bot.app.clock import HOUR
from rules import commands as do
from rules import limits
from rules.journal import last_turn
from rules.pack import Pack, Trouble
from rules.packs import builtin
from rules.pool import Choice, Means, choice_of
from rules.refusal import Refused
from rules.seats import hours_to_abandon, offers
from rules.table import BOT, LAST_STAGE, PACES, Phase
from rules.views import view
from rules.waits import OFFERS, WaitKind, open_moves
from tests.flaky import checks
from tests.rules.moves import Moves
from tests.rules.playing import SCENARIST, player, sheet

BUILTIN = builtin()
_HEROES = tuple(map(sheet, range(limits.HEROES)))
PACKS = {
    "built-in": BUILTIN,
    "no story parts": Pack("Bare", _HEROES, troubles=tuple(Trouble(f"Flood {n}", 6, 2) for n in range(4))),
    "no troubles": Pack("Calm", _HEROES),
}
LINES = checks.lines_of(BUILTIN)
QUIET_HOURS = 30 * 24
# Of those who stay to the end, with their waits.
MOST_STEPS = 2000


class FlakyGame:
    def __init__(self, rig, seed):
        self.rig, self.seed, self.counts = rig, seed, Counter()
        random = self.random = Random(f"flaky:{seed}")
        self.size, self.human = 1 + seed % limits.HEROES, random.random() < 0.2
        self.pack = PACKS[random.choice(["built-in", *PACKS])]
        # When each is next about. The first starts the game, and plays unless they are its Scenarist.
        self.back = {SCENARIST: 0} | {
            user: random.choice([0, 0, 0, self.hence(random.uniform(1, 100))])
            for user in range(SCENARIST + 1, SCENARIST + self.size + self.human)
        }

    def hence(self, hours):
        return self.rig.clock() + hours * HOUR

    def chance(self, share):
        return self.random.random() < share

    @property
    def table(self):
        return self.rig.table

    @property
    def here(self):
        return [user for user, back in self.back.items() if back <= self.rig.clock()]

    @property
    def moves(self):
        return Moves(self.rig, self.random)

    async def play(self):
        random, rig = self.random, self.rig
        how = {"gathering": self.chance(0.5), "automatic": not self.human, "short": self.chance(0.6)}
        await rig.start(player(SCENARIST), random.choice(["en", "ru"]), self.pack, str(self.seed), **how)
        await self.play_up_to(random.choice([1, 1, 2, 3]))
        for _ in range(random.randint(10, 100)):
            if self.table.phase is not Phase.ENDED:
                await self.muddle()
        await self.finish(random.sample(list(self.back), random.randint(1, min(3, len(self.back)))))
        game, journal = await rig.stored()
        assert (game, journal) == (rig.game, rig.journal), "what is stored is not what was played"
        checks.check_snapshot(game, journal)
        self.counts["lines"] += checks.check_journal(journal, LINES)
        return self.counts

    async def play_up_to(self, stage):
        """In earnest, so that the muddle does not always fall on a game's beginning."""
        if stage > 1:
            await self.sit_down(self.here)
        while self.table.stage < stage and await self.answer(self.here, lively=False):
            pass

    async def muddle(self):
        random, here = self.random, self.here
        deed = random.random() if here else 0
        if deed < 0.04:
            await self.rig.wait(random.choice([1, 13, 25, 80]))
        elif deed < 0.05:
            self.counts["quiet months"] += 1
            await self.rig.wait(QUIET_HOURS)
        elif deed < 0.08:
            self.counts["vanishings"] += 1
            self.back[random.choice(here)] = self.hence(random.choice([5, 30, 100, 300, inf]))
        elif deed < 0.14 and self.table.in_charge.id in here:
            await self.meddle(self.table.in_charge.id)
        elif deed < 0.2:
            for user, command in random.sample(self.moves.everything(), 4):
                await self.send_anything(user, command)
        elif not await self.take_seat(random.choice(here)) and not await self.answer(here, lively=True):
            await self.rig.wait(self.table.pace or 24)

    async def send_anything(self, user, command):
        user = self.table.in_charge.id if user == BOT.id else user
        # A pack is changed with its file, and few games should be cut short.
        if isinstance(command, do.ChangePack) or (isinstance(command, do.BeginFinale) and self.chance(0.8)):
            return
        sender = user if user in self.here else self.random.choice(self.here)
        taken = await self.rig.send(sender, command, admin=self.chance(0.2))
        self.counts["random commands taken" if taken else "random commands refused"] += 1

    async def meddle(self, user):
        """What the person in charge may do to a game."""
        table, deed = self.table, self.random.random()
        if not table.automatic and deed < 0.6:
            await self.rig.send(user, do.SeatBot(player(user)))
        elif deed < 0.45:
            await self.undo(user)
        elif deed < 0.5:
            pack = self.random.choice(list(PACKS.values()))
            self.pack = pack if await self.rig.change_pack(user, pack) else self.pack
        else:
            pace, house = do.SetPace(self.random.choice(PACES)), do.SetHouseRules(self.moves.house())
            others = [do.SetPause(not table.paused), do.SetShort(not table.short), do.HandOver(player(user))]
            await self.rig.send(user, self.random.choice([pace, pace, pace, house, *others]))

    async def undo(self, user):
        for _ in range(self.random.choice([1, 1, 2, 5])):
            try:
                turn = last_turn(self.rig.journal)
            except Refused:
                return
            await self.rig.send(user, *map(do.Undo, turn))
        for _, action in self.table.actions()[:1]:
            struck = replace(choice_of(action.declaration), talents=())
            await self.rig.send(user, do.CorrectAction(action.id, struck))

    async def take_seat(self, user):
        """Take a hero, or come back to one's own."""
        table = self.table
        if hero := table.hero_of(user):
            return hero.away and await self.rig.send(user, do.SetAway(hero.id, False))
        if table.keeps_chair(user) or table.phase is not Phase.PLAYING:
            return False
        free = offers(table, self.pack, user)
        for offer in self.random.sample(free, len(free)):
            if await self.rig.send(user, do.TakeHero(player(user), offer.hero)):
                return True
        return False

    def due(self):
        return view(self.rig.game, self.table.scenarist.id).waits()

    async def answer(self, users, *, lively):
        """One of these people makes a move that is theirs. False if none has any."""
        due = [
            w for w in self.due() if w.user in users and (w.kind not in OFFERS or w.kind is WaitKind.BEGIN)
        ]
        if lively and self.chance(0.2):
            due += [move for user in users for move in open_moves(self.table, user)]
        for wait in self.random.sample(due, len(due)):
            for command in self.answers(wait, lively):
                if await self.rig.send(wait.user, command):
                    return True
        return False

    def answers(self, wait, lively):
        table, answers = self.table, self.moves.answers(wait)
        if wait.kind is WaitKind.NEXT and (table.stage == LAST_STAGE or self.chance(0.5)):
            return [do.SeatBot(player(wait.user))]
        if wait.kind is WaitKind.DONE and lively and self.chance(0.5):
            work = [*map(do.ImproveProject, table.projects), *map(do.WorkOffProblem, table.problems)]
            return [self.random.choice([self.moves.task(table.heroes[wait.hero]), *work]), *answers]
        if wait.kind is WaitKind.ACT and (not lively or self.chance(0.5)):
            scene = table.scenes[wait.scene]
            talents = Means(table, table.heroes[wait.hero], scene).free_talents()
            choice = Choice(tuple(talents[:4]), secret=self.chance(0.1))
            act = do.DeclareAction(next(self.rig.ids), wait.hero, choice=choice, scene=wait.scene)
            return (
                [act, answers[-1]]
                if talents and self.chance(0.6 if scene.stage > 1 else 0.3)
                else answers[-1:]
            )
        return answers

    async def finish(self, stayers):
        """The others are gone for good. These play on, and never end the game themselves."""
        for _ in range(MOST_STEPS):
            if self.table.phase is Phase.ENDED:
                return
            if not self.table.automatic:
                await self.take_charge(stayers[0], admin=True)
            elif not (await self.answer(stayers, lively=False) or await self.sit_down(stayers)):
                await self.bear_with_the_others(stayers)
        raise AssertionError(f"no ending in {MOST_STEPS} steps: {self.due()}")

    async def sit_down(self, stayers):
        return any([await self.take_seat(user) for user in stayers])

    async def bear_with_the_others(self, stayers):
        """Time alone must move the game on, unless its clocks stand still or it needs its organiser."""
        table, before = self.table, len(self.rig.journal)
        for _ in range(4):
            await self.rig.wait(table.pace or 24)
            if len(self.rig.journal) > before:
                return
        # A round that nobody has answered stays open, with no clock.
        for move in (move for each in stayers for move in open_moves(self.table, each)):
            if move.kind is WaitKind.ACT and await self.rig.send(move.user, self.answers(move, False)[0]):
                return
        playing = [each for each in stayers if table.hero_of(each)]
        decisions = [wait for wait in self.due() if not wait.hero]
        assert not table.pace or decisions or not playing, f"the game is stuck: {self.due()}"
        if table.in_charge.id not in stayers:
            await self.take_charge((playing or stayers)[0], admin=not playing)
        else:
            await self.free_the_others(stayers)

    async def take_charge(self, user, *, admin):
        if user != self.table.in_charge.id:
            await self.rig.wait(hours_to_abandon(self.table))
        taken = await self.rig.send(user, do.SeatBot(player(user), abandoned=True), admin=admin)
        assert taken or self.table.phase is Phase.ENDED, "nobody can take over an abandoned game"

    async def free_the_others(self, stayers):
        organiser = self.table.in_charge.id
        gone = [hero.id for hero in self.table.seated if hero.player.id not in stayers]
        for hero in gone:
            await self.rig.send(organiser, do.ReleaseHero(hero))
        if not gone:
            assert not any(map(self.table.hero_of, stayers)), f"the game is stuck: {self.due()}"
            # Only someone who may not play is left, such as a Scenarist who has lent the chair.
            stayers.append(max(stayers) + 2 * limits.HEROES)
