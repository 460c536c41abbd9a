"""The players of the balance simulation. docs/balance.md states their policy in words."""

from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from rules import commands as do
from rules.deck import fresh_ideas
from rules.kinds import SceneKind
from rules.outcome import End, awaited, reckon
from rules.pool import Choice, Means, has_fatigue_effort, payments
from rules.scene import Payment
from rules.table import LAST_STAGE
from rules.waits import WaitKind

# With fewer dice a hero leaves the scene to others.
LEAST_POOL = 4
# How often the story lets a secret, a weakness or an advantage into a scene.
RARE_FIT = 1 / 3


@dataclass(frozen=True)
class Habits:
    players: int = 4
    short: bool = False
    # How often a talent or a resource suits a scene.
    fit: float = 2 / 3
    # A hero stops adding dice at this many.
    pool: int = 8
    # Nobody who has a die passes.
    crowd: bool = False


class Players:
    def __init__(self, pack, habits, random):
        self.pack, self.habits, self.random = pack, habits, random
        self.ids, self.fitting, self.tried = count(1), {}, set()
        # The rounds in which everyone else passes.
        self.left = set()

    def move(self, table, due):
        """A hero and their command. What is under way is finished before anything is begun."""
        first = {wait.kind: wait for wait in reversed(due)}
        if wait := first.get(WaitKind.KEEP):
            return wait.hero, self.keep(table, *table.action(wait.ref))
        if wait := first.get(WaitKind.ACT):
            return self.join(table, table.scenes[wait.scene])
        if wait := first.get(WaitKind.NAMING):
            return wait.hero, do.NameReward(wait.ref)
        if wait := first.get(WaitKind.PRESENT):
            _, idea = self.random.choice(fresh_ideas(table, self.pack))
            return wait.hero, do.PresentProject(idea.title, suggested=idea.difficulty)
        if wait := first.get(WaitKind.DONE):
            return wait.hero, self.last_work(table) or do.SayDone(wait.hero, table.stage)
        wait = first[WaitKind.EPILOGUE]
        return wait.hero, do.TellEpilogue(wait.hero, "")

    def last_work(self, table):
        """Each problem once, the worst first. Then the projects, while someone has dice and an effort."""
        if table.stage != LAST_STAGE:
            return None
        problems = sorted(table.problems.values(), key=lambda each: -each.rating)
        work = [do.WorkOffProblem(each.id) for each in problems]
        if any(h.talent_dice >= self.habits.pool and has_fatigue_effort(table, h) for h in table.present):
            work += [do.ImproveProject(each) for each in table.projects]
        command = next((each for each in work if each not in self.tried), None)
        self.tried.add(command)
        return command

    def join(self, table, scene):
        heroes, moment = awaited(table, scene), (scene.id, scene.round)
        if moment not in self.left and (self.habits.crowd or needs_more(table, scene)):
            plans = [(hero.id, *self.plan(table, hero, scene)) for hero in heroes]
            # A long shot is better than giving a trouble up, or leaving a project empty.
            last_hope = not scene.leads and scene.kind in (SceneKind.TROUBLE, SceneKind.PROJECT)
            able = [
                plan for plan in plans if plan[2] >= (1 if self.habits.crowd or last_hope else LEAST_POOL)
            ]
            if able:
                hero, choice, _ = max(able, key=lambda plan: (plan[0] == scene.hero, plan[2]))
                choice = Means(table, table.heroes[hero], scene).usable(choice)
                return hero, do.DeclareAction(next(self.ids), hero, choice=choice, scene=scene.id)
        self.left.add(moment)
        return heroes[0].id, do.Pass(scene.id, scene.round, heroes[0].id)

    def fits(self, share, *what):
        return self.fitting.setdefault(what, self.random.random() < share)

    def plan(self, table, hero, scene):
        """What the hero would declare, and how many dice that gives."""
        means, here = Means(table, hero, scene), (scene.id, hero.id)
        fit, full = self.habits.fit, self.habits.pool
        advantages = (factor.id for factor, _ in means.factors() if factor.value > 0)
        choice = Choice(marks={n: True for n in advantages if self.fits(RARE_FIT, scene.id, n, "advantage")})
        dice = means.build(choice).dice()
        for talent in sorted(means.talents(), key=lambda n: -hero.sheet.talents[n].strength):
            if self.fits(fit, *here, talent, "talent") and dice < full and not means.rival(talent):
                choice, dice = choice.with_talent(talent, True), dice + hero.sheet.talents[talent].strength
        if scene.stage > 1:
            for resource, points in means.points().items():
                if dice < full and self.fits(fit, *here, resource, "resource"):
                    spent = min(points, full - dice)
                    choice, dice = choice.with_points(resource, spent), dice + spent
            secret = self.fits(RARE_FIT, *here, "secret") and not means.secret_barred()
            choice = replace(choice, secret=secret)
        choice = replace(choice, weakness=dice >= LEAST_POOL + 2 and self.fits(RARE_FIT, *here, "weakness"))
        return choice, max(0, dice) + 3 * choice.secret

    def keep(self, table, scene, action):
        ways = payments(table, action) if scene.stage > 1 else []
        if Payment.EXPERIENCE in ways and falls_short(table, scene):
            return do.MakeEffort(action.id, Payment.EXPERIENCE)
        # Once the troubles are over there is nothing to save it for.
        worth_it = falls_short(table, scene) if table.lull else action.roll.is_fiasco(action.house.fiasco)
        return do.MakeEffort(action.id, ways[-1]) if ways and worth_it else do.KeepRoll(action.id)


def falls_short(table, scene):
    outcome = reckon(scene)
    if scene.kind is SceneKind.WORK_OFF:
        return outcome.total < table.problems[scene.problem].rating
    return scene.progress + outcome.total < outcome.difficulty


def needs_more(table, scene):
    if scene.kind in (SceneKind.PROJECT, SceneKind.IMPROVE):
        return len(scene.leads) < 2
    # Progress stops at 0, so successes would be wasted on a round that has sunk below it.
    outcome = reckon(scene)
    return outcome.end is not End.FAILED and scene.progress + outcome.total >= 0 and falls_short(table, scene)
