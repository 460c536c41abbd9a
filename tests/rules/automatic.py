"""A table for tests whose Scenarist is the bot. Ann is its organiser."""

from itertools import count

from rules import commands as do
from rules import cues
from rules import events as ev
from rules.advice import advise
from rules.house import DiceRule, HouseRules
from rules.packs import builtin
from rules.refusal import Refused
from rules.table import BOT, Game
from rules.waits import WaitKind
from tests.rules.playing import ANN, SEED, Play, player


class Automatic(Play):
    """The bot moves only when `bot` is called, so that a test can look in between."""

    def __init__(self, *users, pack=None, short=True, seed=SEED):
        self.game, self.journal, self.heroes, self.ids = Game("game"), [], {}, count(1000)
        self.pack, self.cues = pack or builtin(), ()
        self.send(ANN, do.CreateGame(player(ANN), "en", "pack", seed, automatic=True, short=short))
        self.send(ANN, do.SetHouseRules(HouseRules(dice=DiceRule.REAL)))
        for user in users:
            self.join(user)
        self.bot()

    def send(self, user, command, **facts):
        before, move = self.game, super().send(user, command, **facts)
        self.cues = cues.after(self.cues, before, [move], self.table, self.pack)
        return move

    def rule(self, command, **facts):
        return self.send(BOT.id, command, **facts)

    def advice(self, overdue=False):
        return advise(self.game, self.pack, self.journal, self.cues, overdue)

    def bot(self, overdue=False):
        """Gives the kinds of command that the bot has led with."""
        made = []
        while advice := self.advice(overdue):
            made.append(type(advice.command))
            assert len(made) < 20, made
            self.rule(advice.command, pack=self.pack)
            for cue in advice.cues:
                self.cues = cues.spend(self.cues, cue, self.game.version - 1)
            for command in advice.then:
                try:
                    self.rule(command)
                except Refused as refusal:
                    raise AssertionError(command) from refusal
            overdue = False
        return made

    @property
    def scene(self):
        [scene] = self.table.scenes.values()
        return scene

    def all_pass(self):
        for user in self.waiting(WaitKind.ACT):
            self.skip(user, self.scene.id)
        return self.bot()

    def present(self, user, shown="6666"):
        scene = self.opened(user, do.PresentProject(f"Parade of {user}"))
        self.bot()
        self.act(user, shown, 3, scene=scene)
        self.all_pass()
        return scene

    def all_done(self):
        for user in self.waiting(WaitKind.DONE):
            self.send(user, do.SayDone(self.heroes[user], self.table.stage))
        return self.bot()

    def to_the_eve(self):
        """Each project is entered with no modifier, so that a test knows its pools."""
        for user in self.heroes:
            scene = self.present(user)
            if self.table.projects[scene].modifier:
                self.dial(ev.Dial.PROJECT, scene, 0)
        self.all_done()
        return self

    def ease(self, limit=3):
        """Bring the trouble within one success."""
        for dial, value, was in (
            (ev.Dial.DIFFICULTY, 1, self.scene.difficulty),
            (ev.Dial.LIMIT, limit, self.scene.fiasco_limit),
        ):
            if value != was:
                self.dial(dial, self.scene.id, value)
