"""A table for tests. A hero is named by their player's id, and real dice give the faces a test chooses."""

from contextlib import contextmanager
from itertools import count

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules import journal
from rules.deciding import decide
from rules.facts import Facts
from rules.house import DiceRule, HouseRules
from rules.pack import Resource, Sheet, Talent, Trouble
from rules.pool import Choice
from rules.refusal import Refused
from rules.table import Game, Player
from rules.waits import waits

SCENARIST, ANN, BOB, CAT, DAN = 100, 101, 102, 103, 104
SEED = "the-seed-of-this-game"


def player(user):
    return Player(user, f"Player {user}")


def sheet(user):
    """Talents 0-3 give 1-4 dice. Talent 4 has a kind, and talent 5 a name, that all heroes share."""
    own = [Talent(f"talent {dice} of {user}", dice) for dice in (1, 2, 3, 4)]
    talents = (*own, Talent(f"lore of {user}", 1, "lore"), Talent("Chanting", 1))
    resources = (Resource("cultists", 3), Resource("gold", 2))
    return Sheet(f"Hero {user}", talents, resources, "vanity", f"the secret of {user}.")


def faces(text):
    return tuple(int(face) for face in text if face != " ")


@contextmanager
def refused(reason):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.reason is reason


class Play:
    def __init__(self, *users, stage=1, dice=DiceRule.REAL, seed=SEED, gathering=False, **house):
        self.game, self.journal, self.heroes, self.ids = Game("game"), [], {}, count(1000)
        self.rule(do.CreateGame(player(SCENARIST), "en", "pack", seed, gathering))
        for user in users:
            self.join(user)
        if (rules := HouseRules(dice=dice, **house)) != HouseRules():
            self.rule(do.SetHouseRules(rules))
        for later in range(2, stage + 1):
            self.rule(do.BeginStage(later))

    @property
    def table(self):
        return self.game.table

    def send(self, user, command, **facts):
        self.game, move = decide(self.game, replace(command, actor=user), Facts(**facts))
        self.journal.append(move)
        return move

    def rule(self, command, **facts):
        return self.send(SCENARIST, command, **facts)

    def undo(self, user=SCENARIST):
        self.send(user, do.Undo(journal.last_play(self.journal)), journal=self.journal)

    def last(self, kind):
        return [event for move in self.journal for event in move.events if type(event) is kind][-1]

    def join(self, user, hero=None):
        self.send(user, do.TakeHero(player(user), hero or sheet(user)))
        self.heroes[user] = self.table.hero_of(user).id

    def hero(self, user):
        return self.table.heroes[self.heroes[user]]

    def action(self, action):
        return self.table.action(action)[1]

    def scene_of(self, action):
        return self.table.action(action)[0]

    def pool(self, action):
        return self.scene_of(action).pool(self.action(action))

    def declare(self, user, *talents, scene=0, lead=0, call=False, by=None, task=None, **choice):
        action, scene = next(self.ids), self.scene_of(lead).id if lead else scene
        picks, aimed = Choice(talents, **choice), task or {}
        command = do.DeclareAction(
            action, self.heroes[user], "acts", picks, scene, lead, call_for_help=call, **aimed
        )
        self.send(by or user, command)
        return action

    def mover(self, action):
        return self.table.mover(self.table.heroes[self.action(action).hero]).id

    def throw(self, action, shown):
        self.send(self.mover(action), do.TypeFaces(action, faces(shown)))

    def keep(self, action):
        if (found := self.table.find_action(action)) and not found[1].kept:
            self.send(self.mover(action), do.KeepRoll(action))

    def effort(self, action, payment, shown):
        self.send(self.mover(action), do.MakeEffort(action, payment))
        self.throw(action, shown)

    def roll(self, user, shown, *talents, **how):
        action = self.declare(user, *talents, **how)
        self.throw(action, shown)
        return action

    def act(self, user, shown, *talents, **how):
        """Declare, show these faces and keep them."""
        action = self.roll(user, shown, *talents, **how)
        self.keep(action)
        return action

    def opened(self, user, command):
        self.send(user, command)
        return self.last(ev.SceneOpened).scene.id

    def project(self, user, difficulty, title="Parade"):
        scene = self.opened(user, do.PresentProject(title))
        self.dial(ev.Dial.DIFFICULTY, scene, difficulty)
        return scene

    def trouble(self, difficulty, limit, title="Flood"):
        return self.opened(SCENARIST, do.OpenTrouble(Trouble(title, difficulty, limit)))

    def skip(self, user, scene):
        self.send(user, do.Pass(scene, self.table.scenes[scene].round, self.heroes[user]))

    def verdict(self, scene, **how):
        self.rule(do.AnnounceVerdict(scene, self.table.scenes[scene].round, **how))
        return self.last(ev.RoundSettled).outcome

    def settle(self, action):
        return self.verdict(self.scene_of(action).id)

    def dial(self, dial, owner, value, item=0):
        self.rule(do.SetNumber(dial, owner, item, value))

    def state(self, user, name, level):
        self.rule(do.SetState(self.heroes[user], name, level))
        return self.last(ev.StateSet).state.id

    def grant(self, name, value, user=0, project=0):
        self.rule(do.GrantModifier(name, value, self.heroes.get(user, 0), project))
        return self.last(ev.ModifierSet).modifier.id

    def house(self, **rules):
        self.rule(do.SetHouseRules(replace(self.table.house, **rules)))

    def question(self):
        [question] = self.table.questions.values()
        return question

    def waiting(self, kind):
        return [wait.user for wait in waits(self.table) if wait.kind is kind]

    def lapse(self, kind, user, at=0):
        wait = next(wait for wait in waits(self.table) if (wait.kind, wait.user) == (kind, user))
        return self.send(journal.NOBODY, do.Lapse(wait, at=at))
