"""Play whole games of the built-in pack through the rules, and report how the heroes fare.

    python -m tests.bench.simulate [--games N] [--players 3 4 5] [--troubles 3] [--fit 0.67] [--crowd]

docs/balance.md states the policy in words.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules.deciding import decide
from rules.endings import grade
from rules.kinds import SceneKind
from rules.outcome import End, awaited, reckon
from rules.pack import ENDINGS
from rules.packs import builtin
from rules.pool import Choice, Means, payments
from rules.scene import Payment
from rules.table import Game, Player, QuestionKind
from rules.text import say

SCENARIST = Player(1000, "Scenarist")
# A hero stops adding dice at the first figure, and passes with fewer than the second.
FULL_POOL, LEAST_POOL = 8, 4
# How often the story lets a secret, a weakness or an advantage into a scene.
RARE_FIT = 1 / 3


@dataclass(frozen=True)
class Habits:
    players: int = 4
    troubles: int = 3
    fit: float = 2 / 3
    crowd: bool = False


@dataclass
class Record:
    solved: list[tuple[str, bool]] = field(default_factory=list)
    projects: list[int] = field(default_factory=list)
    score: int = 0


class Simulation:
    def __init__(self, pack, habits, seed):
        self.pack, self.habits, self.random = pack, habits, Random(seed)
        self.game, self.ids, self.record, self.fitting = Game("simulated"), count(1), Record(), {}
        self.rule(do.CreateGame(SCENARIST, "en", "builtin", str(seed)))

    @property
    def table(self):
        return self.game.table

    def send(self, user, command):
        self.game, move = decide(self.game, replace(command, actor=user))
        return move.events

    def rule(self, command):
        return self.send(SCENARIST.id, command)

    def play(self):
        sample, habits = self.random.sample, self.habits
        for user, sheet in enumerate(sample(self.pack.heroes, habits.players), 1):
            self.send(user, do.TakeHero(Player(user, "Player"), sheet))
        for user, idea in enumerate(sample(self.pack.projects, habits.players), 1):
            self.scene(user, do.PresentProject(idea.title), idea.difficulty)
        self.record.projects = [project.modifier for project in self.table.projects.values()]
        for stage in (2, 3):
            self.rule(do.BeginStage(stage))
            for advantage in list(self.table.modifiers):
                self.rule(do.SetNumber(ev.Dial.MODIFIER, advantage, 0, 0))
            for trouble in sample([t for t in self.pack.troubles if t.stage == stage], habits.troubles):
                end = self.scene(SCENARIST.id, do.OpenTrouble(trouble))
                self.record.solved.append((say(trouble.title, "en"), end is not End.FAILED))
        for problem in list(self.table.problems):
            self.scene(SCENARIST.id, do.WorkOffProblem(problem))
        self.rule(do.BeginFinale())
        self.record.score = self.table.score
        return self.record

    def scene(self, user, opening, difficulty=0):
        scene = self.send(user, opening)[-1].scene.id
        if difficulty:
            self.rule(do.SetNumber(ev.Dial.DIFFICULTY, scene, 0, difficulty))
        while scene in self.table.scenes:
            self.round(scene)
            played = self.table.scenes[scene]
            events = self.rule(do.AnnounceVerdict(scene, played.round, give_up=not played.actions))
            self.answer_questions()
        return next(event.outcome.end for event in events if isinstance(event, ev.RoundSettled))

    def round(self, scene_id):
        while heroes := awaited(self.table, scene := self.table.scenes[scene_id]):
            plans = [(hero, *self.plan(hero, scene)) for hero in heroes]
            hero, choice, dice = max(plans, key=lambda plan: (plan[0].id == scene.hero, plan[2]))
            if dice >= 1 if self.habits.crowd else dice >= LEAST_POOL and self.needs_more(scene):
                self.act(hero, scene, choice)
            else:
                self.send(hero.player.id, do.Pass(scene.id, scene.round, hero.id))

    def needs_more(self, scene):
        if scene.kind is SceneKind.PROJECT:
            return len(scene.leads) < 2
        outcome = reckon(scene)
        if scene.kind is SceneKind.WORK_OFF:
            return 0 <= outcome.total < self.table.problems[scene.problem].rating
        # Progress stops at 0, so successes would be wasted on a round that has sunk below it.
        return outcome.end is End.ANOTHER_ROUND and scene.progress + outcome.total >= 0

    def fits(self, share, *what):
        return self.fitting.setdefault(what, self.random.random() < share)

    def plan(self, hero, scene):
        """What the hero would declare, and how many dice that gives."""
        means, here, fit = Means(self.table, hero, scene), (scene.id, hero.id), self.habits.fit
        advantages = (factor.id for factor, _ in means.factors() if factor.value > 0)
        choice = Choice(marks={n: True for n in advantages if self.fits(RARE_FIT, scene.id, n, "advantage")})
        full = LEAST_POOL if self.habits.crowd else FULL_POOL
        for talent in sorted(means.talents(), key=lambda n: -hero.sheet.talents[n].strength):
            usable = self.fits(fit, *here, talent, "talent") and not means.rival(talent)
            if usable and means.build(choice).pool() < full:
                choice = choice.with_talent(talent, True)
        if scene.stage > 1:
            for resource, points in means.points().items():
                short = full - means.build(choice).dice()
                if short > 0 and self.fits(fit, *here, resource, "resource"):
                    choice = choice.with_points(resource, min(points, short))
            choice = replace(
                choice, secret=self.fits(RARE_FIT, *here, "secret") and not means.secret_barred()
            )
        pool = means.build(choice).pool()
        choice = replace(choice, weakness=pool >= LEAST_POOL + 2 and self.fits(RARE_FIT, *here, "weakness"))
        return means.usable(choice), pool + 3 * choice.secret

    def act(self, hero, scene, choice):
        user, action_id = hero.player.id, next(self.ids)
        self.send(user, do.DeclareAction(action_id, hero.id, choice=choice, scene=scene.id))
        scene, action = self.table.action(action_id)
        if action.kept:
            return
        ways, trouble = payments(self.table, action), scene.kind is SceneKind.TROUBLE
        if trouble and Payment.EXPERIENCE in ways and reckon(scene).progress < scene.difficulty:
            self.send(user, do.MakeEffort(action_id, Payment.EXPERIENCE))
        elif trouble and action.roll.is_fiasco(action.house.fiasco):
            self.send(user, do.MakeEffort(action_id, ways[-1]))
        else:
            self.send(user, do.KeepRoll(action_id))

    def answer_questions(self):
        while self.table.questions:
            question = next(iter(self.table.questions.values()))
            self.rule(
                {
                    QuestionKind.EXPOSURE: do.SetState(question.hero, "exposed", 1, question.id),
                    QuestionKind.RATING: do.RateProblem(question.id, question.value),
                    QuestionKind.REWARD: do.AwardAdvantage(question.id),
                    QuestionKind.NAMING: do.NameReward(question.id),
                }[question.kind]
            )


def simulate(pack, habits, games, seed):
    return [Simulation(pack, habits, f"{seed}:{number}").play() for number in range(games)]


def percent(shares):
    """The mean and its 95% interval. Troubles in one game are not independent, so a game is the unit."""
    return f"{100 * fmean(shares):.1f}% ± {196 * stdev(shares) / sqrt(len(shares)):.1f}"


def report(habits, records):
    def solved(part):
        return percent([fmean(won for _, won in record.solved[part]) for record in records])

    reached = [grade(record.score, habits.players) for record in records]
    endings = ", ".join(f"{name} {reached.count(name) / len(reached):.0%}" for name in ENDINGS)
    return (
        f"{habits.players} players: solved {solved(slice(None))}"
        f" (stage 2 {solved(slice(habits.troubles))}, stage 3 {solved(slice(habits.troubles, None))});"
        f" mean project modifier {fmean(fmean(record.projects) for record in records):+.1f};"
        f" mean score {fmean(record.score for record in records):+.1f}; {endings}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--players", type=int, nargs="+", choices=range(1, 9), default=[3, 4, 5])
    parser.add_argument("--troubles", type=int, choices=range(1, 9), default=Habits.troubles, help="a stage")
    parser.add_argument(
        "--fit", type=float, default=Habits.fit, help="the chance that a talent suits a scene"
    )
    parser.add_argument("--crowd", action="store_true", help="everyone joins every round with a few dice")
    parser.add_argument("--each", action="store_true", help="list every trouble")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("an interval needs at least 2 games")
    for players in options.players:
        habits = Habits(players, options.troubles, options.fit, options.crowd)
        records = simulate(builtin(), habits, options.games, options.seed)
        print(report(habits, records))
        if options.each:
            by_title = defaultdict(list)
            for title, won in (pair for record in records for pair in record.solved):
                by_title[title].append(won)
            for title, wins in sorted(by_title.items(), key=lambda item: fmean(item[1])):
                print(f"  {fmean(wins):4.0%}  {title}")


if __name__ == "__main__":
    main()
