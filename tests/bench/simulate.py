"""Play automatic games of the built-in pack through the rules, and report how the heroes fare.

    python -m tests.bench.simulate [--games N] [--players 3 4 5] [--length short] [--habits]

It prints the tables of docs/balance.md. The Scenarist is the bot's own advice.
"""

import argparse
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.advice import advise, recap
from rules.deciding import decide
from rules.journal import events_of
from rules.outcome import End
from rules.pack import ENDINGS
from rules.packs import builtin
from rules.refusal import Refused
from rules.table import BOT, Game, Phase, Player
from rules.text import say
from rules.waits import OFFERS, waits
from tests.bench.sensible import Habits, Players

LENGTHS = {"short": True, "full": False}
SIZES = range(1, limits.HEROES + 1)
OTHER_HABITS = {
    "every talent and resource suits every scene": {"fit": 1},
    "only half of them suit": {"fit": 0.5},
    "a hero throws in all that suits": {"pool": limits.DICE},
    "everyone joins every round, with about 4 dice": {"pool": 4, "crowd": True},
}


@dataclass(frozen=True)
class Met:
    """A trouble, and how it went."""

    title: str
    stage: int
    rounds: int
    solved: bool


@dataclass(frozen=True)
class Record:
    troubles: list[Met]
    score: int
    ending: str


class Simulation:
    def __init__(self, pack, habits, seed):
        self.pack, self.game, self.journal, random = pack, Game("simulated"), [], Random(seed)
        self.players = Players(pack, habits, random)
        self.send(
            1, do.CreateGame(Player(1, "Player"), "en", "builtin", seed, automatic=True, short=habits.short)
        )
        for user, sheet in enumerate(random.sample(pack.heroes, habits.players), 1):
            self.send(user, do.TakeHero(Player(user, "Player"), sheet))

    def send(self, user, command):
        self.game, move = decide(self.game, replace(command, actor=user))
        self.journal.append(move)

    def play(self):
        while (table := self.game.table).phase is Phase.PLAYING:
            due = waits(table)
            bots = any(wait.user == BOT.id and wait.kind not in OFFERS for wait in due)
            if bots and (advice := advise(self.game, self.pack, self.journal)):
                self.send(BOT.id, advice.command)
                for command in advice.then:
                    with suppress(Refused):
                        self.send(BOT.id, command)
            else:
                hero, command = self.players.move(table, due)
                self.send(table.heroes[hero].player.id, command)
        return Record(self.troubles(), table.score, table.ending.name)

    def troubles(self):
        ends = defaultdict(list)
        for event in events_of(self.journal):
            if isinstance(event, ev.RoundSettled):
                ends[event.scene].append(event.outcome.end)
        return [
            Met(say(each.title, "en"), each.stage, len(ends[each.id]), ends[each.id][-1] is not End.FAILED)
            for each in recap(self.journal).troubles
        ]


def sample(habits, games, seed):
    """One hero's games are quick, and matter most."""
    return simulate(builtin(), habits, games * (5 if habits.players == 1 else 1), seed)


def simulate(pack, habits, games, seed):
    return [Simulation(pack, habits, f"{seed}:{habits.players}:{number}").play() for number in range(games)]


def solved(records, stage=0):
    """Each game's share of solved troubles. Those of one game are not independent, so a game is the unit."""
    return [fmean(met.solved for met in each.troubles if stage in (0, met.stage)) for each in records]


def percent(shares):
    """The mean and its 95% interval."""
    return f"{fmean(shares):.0%} ± {196 * stdev(shares) / sqrt(len(shares)):.0f}"


def endings(records):
    return [f"{fmean(each.ending == name for each in records):.0%}" for name in ENDINGS]


def show(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*names):
    print(f"\n| {' | '.join(names)} |\n{'|---' * len(names)}|")


def report(length, sizes, games, seed):
    """One length's table. Gives its games by the table's size."""
    print(f"\nA {length} game")
    heading("Heroes", "Solved", "Eve", "Festival", "Rounds", *map(str.title, ENDINGS))
    played = {}
    for size in sizes:
        records = played[size] = sample(Habits(size, LENGTHS[length]), games, seed)
        stages = (f"{fmean(solved(records, stage)):.0%}" for stage in (2, 3))
        rounds = fmean(met.rounds for each in records for met in each.troubles)
        show(size, percent(solved(records)), *stages, f"{rounds:.1f}", *endings(records))
    return played


def report_luck(records):
    print("\nOne hero's short game")
    heading("Troubles solved", "Games", *map(str.title, ENDINGS))
    for wins in range(3):
        if alike := [each for each in records if sum(met.solved for met in each.troubles) == wins]:
            show(wins, f"{len(alike) / len(records):.0%}", *endings(alike))


def report_each(records):
    by_title = defaultdict(list)
    for met in (met for each in records for met in each.troubles):
        by_title[met.title].append(met.solved)
    heading("Trouble", "Solved")
    for title, wins in sorted(by_title.items(), key=lambda item: fmean(item[1])):
        show(title, f"{fmean(wins):.0%}")


def report_habits(games, seed):
    tables = [(1, "short"), (4, "full")]
    heading("The players", *(f"{size}, {length}" for size, length in tables))
    for name, change in OTHER_HABITS.items():
        habits = (Habits(size, LENGTHS[length], **change) for size, length in tables)
        show(name, *(percent(solved(sample(each, games, seed))) for each in habits))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--games", type=int, default=200, help="for each row; one hero plays five times as many"
    )
    parser.add_argument("--seed", default="figures")
    parser.add_argument("--players", type=int, nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--length", nargs="+", choices=LENGTHS, default=LENGTHS)
    parser.add_argument("--each", action="store_true", help="list every trouble too")
    parser.add_argument("--habits", action="store_true", help="try other habits too, in half as many games")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("an interval needs at least 2 games")
    for length in options.length:
        played = report(length, options.players, options.games, options.seed)
        if length == "short" and 1 in played:
            report_luck(played[1])
        if options.each:
            report_each([each for records in played.values() for each in records])
    if options.habits:
        report_habits(max(2, options.games // 2), options.seed)


if __name__ == "__main__":
    main()
