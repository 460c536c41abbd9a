"""Whole games of any commands at all. Hypothesis picks the kind of each step and the seed of its details.

For a longer search, set MACHINE_GAMES to a number of games.
"""

import os
import re
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from msgspec.json import encode
from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules import journal, limits
from rules.applying import apply
from rules.deciding import decide
from rules.facts import NO_FACTS, Facts
from rules.house import DiceRule, TalentRule
from rules.outcome import End, is_lost
from rules.pool import Choice
from rules.refusal import Refused
from rules.scene import Payment
from rules.table import BOT, Game, Phase
from rules.views import TABLE, history, view
from rules.waits import OFFERS, WaitKind, open_moves, waits
from tests.rules.moves import USERS, Moves
from tests.rules.playing import ANN, SEED, Play

GAMES = int(os.environ.get("MACHINE_GAMES", 25))
MOST_SEEDED_GAMES = 300
STEPS = 50
SEEDS = st.integers(0, 2**32)
SPENDING = (ev.ActionDeclared, ev.DeclarationCorrected, ev.DiceDrawn, ev.EffortChosen)
SECOND_THOUGHTS = (do.Withdraw, do.CancelAction, do.CancelRound)
LEAKS = re.compile(rf"the secret of \d+\.|whisper to \d+\.|unseen \d+\.|{SEED}")
# What the games have reached: kinds of event, of accepted command, of wait and of ending.
reached = Counter()


def marks(*things):
    return set(LEAKS.findall(encode(things).decode()))


def attempt(game, user, command, facts=NO_FACTS):
    try:
        return decide(game, replace(command, actor=user), facts)
    except Refused:
        return None


def wealth(table):
    """Each resource's points, at hand or staked on an open action."""
    points = Counter({(h.id, n): left for h in table.heroes.values() for n, left in enumerate(h.points)})
    for _, action in table.actions():
        points.update({(action.hero, each.id): each.value for each in action.declaration.resources})
    return points


def check_accounts(game, event):
    """Apply one event, and see that it takes only what is there and gives back only what was taken."""
    table, expected = game.table, wealth(game.table)
    if isinstance(event, ev.RoundOpened | ev.SceneClosed):
        for action in table.scenes[event.scene].actions:
            assert action.kept
            expected.subtract({(action.hero, each.id): each.value for each in action.declaration.resources})
    elif isinstance(event, ev.ActionDeclared):
        hero = table.heroes[event.hero]
        assert not {talent.id for talent in event.declaration.talents} & set(hero.spent)
        assert not (event.declaration.secret and (hero.exposed or event.lead or not hero.has_secret))
    elif isinstance(event, ev.EffortMade):
        assert not table.action(event.action)[1].effort
        assert event.payment is Payment.FATIGUE or table.heroes[event.hero].experience > 0
    elif isinstance(event, ev.ActionCancelled):
        action = table.action(event.action)[1]
        declared = {talent.id for talent in action.declaration.talents}
        others = set(table.heroes[action.hero].spent) - declared
    apply(game, event)
    if isinstance(event, ev.ActionCancelled):
        spent = table.heroes[action.hero].spent
        assert others <= set(spent)
        assert action.id not in spent.values()
    if not isinstance(event, ev.HeroAdded | ev.SheetRevised | ev.NumberSet):
        assert wealth(table) == expected


def check_numbers(table):
    for hero in table.heroes.values():
        assert min([hero.experience, *hero.points]) >= 0
        assert all(state.level > 0 for state in hero.states.values())
        assert len(hero.points) == len(hero.sheet.resources)
        assert set(hero.spent) <= set(range(len(hero.sheet.talents)))
    assert all(1 <= problem.rating <= limits.RATING for problem in table.problems.values())
    players = [hero.player.id for hero in table.seated] + [table.scenarist.id]
    assert len(players) == len(set(players))
    for scene in table.scenes.values():
        assert scene.progress >= 0
        assert scene.actions or not scene.own_task
        assert set(scene.silent) <= set(scene.excused) - set(scene.passed)
        assert set(scene.projects) <= set(table.projects)
        places = [(action.hero, action.lead) for action in scene.actions]
        for listed in (places, scene.passed, scene.excused, scene.silent, scene.allowed, scene.projects):
            assert len(listed) == len(set(listed))
        for action in scene.actions:
            assert not action.lead or action.lead in [lead.id for lead in scene.leads]
            assert set(action.declaration.claimed) <= {each.id for each in action.declaration.factors}
            assert not action.unasked or (action.kept and not action.effort)
            if action.roll:
                assert len(action.roll.pool) <= scene.pool(action) <= limits.DICE
                assert action.house.dice is DiceRule.REAL or not scene.undrawn(action)


def check_awaited(table):
    """Nothing waits on a hero who is away or vacant, or on any hero in a trouble that is lost."""
    due = waits(table)
    assert len({wait.key for wait in due}) == len(due)
    for wait in due:
        if wait.hero:
            hero = table.heroes[wait.hero]
            assert (hero.player and not hero.away) or hero.id == table.proxy, wait
            saves_secret = table.automatic and wait.kind in (WaitKind.KEEP, WaitKind.FACES)
            assert saves_secret or not (wait.scene and is_lost(table.scenes[wait.scene])), wait
            assert wait.kind not in OFFERS


class Games(RuleBasedStateMachine):
    play = None

    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        random = self.random = Random(seed)
        self.play = Play(
            *range(ANN, ANN + random.randint(1, 4)),
            stage=random.choice([1, 1, 2, 3]),
            dice=random.choice(list(DiceRule)),
            talents=random.choice(list(TalentRule)),
            gathering=random.random() < 0.5,
        )
        reached.update([do.CreateGame, *map(type, journal.events_of(self.play.journal))])

    def moves(self, seed):
        # Hypothesis repeats small seeds; mixing them in keeps such steps from repeating too.
        self.random.seed(seed + self.random.getrandbits(32))
        return Moves(self.play, self.random)

    def due(self):
        table = self.play.table
        bots = [wait for wait in waits(table) if wait.user == BOT.id]
        return view(self.play.game, table.scenarist.id).waits() + bots

    def facts(self, command):
        if command.needs_presence:
            return Facts(is_admin=self.random.random() < 0.8, scenarist_left=self.random.random() < 0.8)
        return Facts(journal=self.play.journal) if command.needs_journal else NO_FACTS

    def send(self, user, command):
        play = self.play
        before, stored = play.game, encode(play.game)
        decided = attempt(before, user, command, self.facts(command))
        assert encode(before) == stored
        if not decided:
            return False
        play.game, move = decided
        play.journal.append(move)
        reached.update([type(command), *map(type, move.events)])
        check_numbers(play.table)
        check_awaited(play.table)
        if isinstance(command, do.Undo):
            return True
        stepped = journal.clone(before)
        for event in move.events:
            check_accounts(stepped, event)
        assert (stepped.table, stepped.vault) == (play.table, play.game.vault)
        if isinstance(command, do.Lapse):
            assert not [event for event in move.events if isinstance(event, SPENDING)]
        reached.update(event.outcome.end for event in move.events if isinstance(event, ev.RoundSettled))
        if self.random.random() < 0.1:
            self.check_undo(before, move)
        return True

    def check_undo(self, before, move):
        play = self.play
        if play.table.phase is not Phase.PLAYING or all(event.lasting for event in move.events):
            return
        last, scenarist = len(play.journal) - 1, play.table.in_charge.id
        after, made = journal.undo(play.game, play.journal, move=last, actor=scenarist, at=0)
        expected = journal.clone(before)
        for event in (*move.events, *made.events):
            if event.lasting:
                apply(expected, event)
        assert after.table == expected.table
        assert after.vault == expected.vault
        check_awaited(after.table)
        assert after.serial == play.game.serial

    def check_waits(self, moves):
        due = self.due()
        assert due or self.play.table.phase is Phase.ENDED or not self.play.table.seated
        reached.update((wait.kind, "wait") for wait in due)
        for wait in due + [move for user in USERS for move in open_moves(self.play.table, user)]:
            assert any(attempt(self.play.game, wait.user, each) for each in moves.answers(wait)), wait

    def play_on(self, seed):
        for _ in range(self.random.randint(1, 10)):
            moves = self.moves(seed)
            due = [wait for wait in self.due() if wait.kind is not WaitKind.NEXT or moves.chance(0.02)]
            if not due:
                self.open_a_scene(moves)
            else:
                wait = self.random.choice(due)
                reached[wait.kind, "wait"] += 1
                answers = moves.answers(wait)[:: -1 if moves.chance(0.15) else 1]
                assert any(self.send(wait.user, each) for each in answers), wait

    def open_a_scene(self, moves):
        table = self.play.table
        if table.present and moves.chance(0.3):
            hero = self.random.choice(table.present)
            if moves.chance(0.3):
                self.send(table.scenarist.id, do.AssignTask(hero.id, moves.text(), 3))
            else:
                task = moves.task(hero)
                greedy = replace(task, choice=moves.choice(hero))
                self.send(table.mover(hero).id, greedy if moves.chance(0.5) else task)
        elif len(table.scenes) < 3:
            festival = [*map(do.ImproveProject, table.projects), *map(do.WorkOffProblem, table.problems)]
            others = [do.OpenTrouble(moves.trouble(moves.text()))] * 3 + [do.PresentProject(moves.text())]
            self.send(table.scenarist.id, self.random.choice(others + festival * (table.stage == 3)))

    @rule(seed=SEEDS)
    def play_another_scene(self, seed):
        self.open_a_scene(self.moves(seed))
        self.play_on(seed)

    @rule(seed=SEEDS)
    def meddle(self, seed):
        moves = self.moves(seed)
        for user, command in self.random.sample(moves.everything(), 20):
            early = len(self.play.journal) < 150
            if not (early and isinstance(command, do.BeginFinale)):
                self.send(user if moves.chance(0.9) else self.random.choice([0, *USERS]), command)
        # Play answers a sheet at once, so this is its author's only chance to take it back.
        for proposal in [each for each in self.play.game.vault.proposals.values() if moves.chance(0.3)]:
            self.send(proposal.player.id, do.WithdrawSheet(proposal.id))
        self.check_waits(self.moves(seed))
        self.play_on(seed)

    @rule(seed=SEEDS)
    def correct(self, seed):
        for _ in range(3):
            for user, command in self.moves(seed).everything():
                rare = isinstance(command, SECOND_THOUGHTS) and self.random.random() < 0.1
                if rare or isinstance(command, do.CorrectAction):
                    self.send(user, command)
            if self.random.random() < 0.3:
                self.lapse(seed)
        self.play_on(seed)

    @rule(seed=SEEDS)
    def strike_an_exposure(self, seed):
        """Too long a chain for chance: a secret exposed, a state given for it, and the secret struck."""
        moves, scenarist = self.moves(seed), self.play.table.scenarist.id
        for hero in self.play.table.present[:1]:
            task = replace(moves.declaration(hero), choice=Choice(secret=True), call_for_help=False)
            for command in (task, do.TypeFaces(task.action, (2, 2, 2)), do.KeepRoll(task.action)):
                self.send(self.play.table.mover(hero).id, command)
            for question in self.play.table.questions:
                self.send(scenarist, do.SetState(hero.id, "Shame", 1, question, add=True))
            self.send(scenarist, do.CorrectAction(task.action, Choice()))
        self.play_on(seed)

    @rule(seed=SEEDS)
    def lapse(self, seed):
        self.moves(seed)
        if due := [wait for wait in self.due() if wait.lapses]:
            assert self.send(journal.NOBODY, do.Lapse(self.random.choice(due), at=len(self.play.journal)))
        self.play_on(seed)

    @rule(seed=SEEDS, times=st.integers(1, 3))
    def undo(self, seed, times):
        table = self.play.table
        if self.moves(seed).chance(0.2) and len(table.seated) > 1 and table.actions():
            # Undo then brings back an action whose player has left.
            self.send(table.scenarist.id, do.ReleaseHero(self.random.choice(table.actions())[1].hero))
        with suppress(Refused):
            for _ in range(times):
                self.send(self.play.table.in_charge.id, do.Undo(journal.last_play(self.play.journal)))
        self.check_waits(self.moves(seed))
        self.play_on(seed)

    def teardown(self):
        if self.play:
            self.check_silence()
            if self.random.random() < 0.3:
                self.play_to_the_end()
            self.check_journal()
            self.check_secrecy()

    def play_to_the_end(self):
        self.send(self.play.table.scenarist.id, do.BeginFinale())
        for wait in self.due():
            assert any(self.send(wait.user, each) for each in self.moves(0).answers(wait)), wait
        assert self.play.table.phase is Phase.ENDED

    def check_silence(self):
        game = self.play.game
        for _ in range(500):
            due = [wait for wait in waits(game.table) if wait.lapses]
            if not due:
                break
            game, move = decide(game, do.Lapse(self.random.choice(due)))
            assert not [event for event in move.events if isinstance(event, SPENDING)]
        rulers = (game.table.scenarist.id, game.table.in_charge.id)
        left = [wait for wait in waits(game.table) if wait.kind is not WaitKind.DONE]
        assert all(wait.user in rulers and not wait.hero for wait in left)

    def check_journal(self):
        play = self.play
        stored = msgspec.json.decode(encode(play.journal), type=list[journal.Move])
        assert stored == play.journal
        assert journal.fold("game", stored) == play.game == msgspec.json.decode(encode(play.game), type=Game)

    def check_secrecy(self):
        """A reader may know what has been laid on the table, their own hero's secret and their whispers."""
        play = self.play
        for reader in (TABLE, self.random.choice(USERS[1:])):
            game, known, allowed = Game("game"), {}, set()
            for index, _, event in journal.story(game, play.journal):
                if isinstance(event, ev.SecretExposed | ev.FinaleBegan | ev.SceneOpened):
                    allowed = allowed | marks(event)
                if isinstance(event, ev.Whispered) and game.table.heroes[event.hero].player.id == reader:
                    allowed = allowed | marks(event)
                if reader != TABLE and reader == game.table.scenarist.id:
                    allowed = allowed | marks(replace(game.vault, seed=""), event) - {SEED}
                if reader != TABLE and (own := game.table.hero_of(reader)):
                    mine = isinstance(event, ev.SecretEntrusted) and event.hero == own.id
                    allowed = allowed | marks(game.vault.secrets[own.id], mine and event)
                known[index] = allowed
            for index, move, event, seen in history("game", play.journal, reader):
                # A kept message may stand at the place of a move that is undone.
                latest = index if index in known else max(each for each in known if each < index)
                assert marks(move, event, seen) <= known[latest], (reader, event)
            if reader != play.table.scenarist.id:
                own = play.table.hero_of(reader)
                mine = marks(own and play.game.vault.secrets[own.id])
                assert marks(view(play.game, reader)) <= allowed | mine


def test_any_game_keeps_the_invariants():
    run_state_machine_as_test(
        Games,
        settings=settings(
            max_examples=GAMES,
            stateful_step_count=STEPS,
            derandomize=True,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        ),
    )


def test_the_games_reach_every_command_event_wait_and_ending():
    """The same steps from fixed seeds, so that what is reached does not depend on Hypothesis's version."""
    everything = {*do.Command.__subclasses__(), *ev.kinds(), *End, *((kind, "wait") for kind in WaitKind)}
    reached.clear()
    for seed in range(MOST_SEEDED_GAMES):
        games = Games()
        games.sit_down(seed)
        for step in range(4):
            games.play_another_scene(step)
            games.meddle(step)
            games.correct(step)
            games.strike_an_exposure(step)
            games.lapse(step)
            games.undo(step, 1)
        games.teardown()
        if everything <= set(reached):
            break
    assert everything - set(reached) == set()
