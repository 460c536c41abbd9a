import msgspec
import pytest

from rules import commands as do
from rules import cues
from rules.cues import CueKind
from rules.journal import fold
from rules.reading import read_pack
from rules.table import Game
from tests.chronicle.games import unruly
from tests.rules.playing import ANN, BOB, SCENARIST, Play, player
from tests.rules.test_story_reading import STORY

PACK = read_pack(STORY)
ADA, TOM = PACK.heroes


class Cued(Play):
    cues = ()

    def send(self, user, command, **facts):
        before = self.game
        move = super().send(user, command, **{"pack": PACK} | facts)
        self.cues = cues.after(self.cues, before, [move], self.table, PACK)
        return move

    def due(self):
        return [(part.cue.kind, part.words) for part in cues.due(self.cues, self.table, PACK)]

    def post(self):
        part = next(cues.due(self.cues, self.table, PACK))
        self.rule(do.Narrate(part.words))
        self.cues = cues.spend(self.cues, part.cue, self.game.version - 1)

    def unleash(self):
        self.rule(do.OpenTrouble(PACK.troubles[0], 0))
        return max(self.table.scenes)

    def pass_round(self, scene):
        self.send(ANN, do.Pass(scene, self.table.scenes[scene].round, self.heroes[ANN]))


@pytest.fixture
def eve():
    play = Cued()
    play.join(ANN, ADA)
    play.rule(do.BeginStage(2))
    return play


@pytest.mark.parametrize("order", [(ADA, TOM), (TOM, ADA)])
def test_a_tie_is_told_once_with_whoever_comes_second(order):
    play = Cued()
    play.join(ANN, order[0])
    play.join(BOB, order[1])
    assert play.due() == [
        (CueKind.OPENING, PACK.opening["en"]),
        (CueKind.STAGE, "The committee meets in the crypt."),
        (CueKind.INTRO, order[0].intro["en"]),
        (CueKind.INTRO, order[1].intro["en"] + "\n\nTom still has her ladder."),
    ]


def test_a_used_part_comes_back_only_with_undo(eve):
    assert eve.due() == [(CueKind.STAGE, "Nobody sleeps tonight.")]
    eve.post()
    assert eve.due() == []
    eve.undo()
    assert eve.due() == [(CueKind.STAGE, "Nobody sleeps tonight.")]


def test_a_hero_who_changes_hands_is_not_introduced_again(eve):
    eve.send(ANN, do.ReleaseHero(eve.heroes[ANN]))
    eve.join(BOB, ADA)
    assert CueKind.INTRO not in dict(eve.due())


def test_a_trouble_worsens_round_by_round_and_takes_its_cues_with_it(eve):
    scene = eve.unleash()
    assert eve.due() == [(CueKind.BEHIND, "The verger winds the clock backwards.")]
    eve.post()
    for words in ("It strikes fourteen.", "Wednesday is cancelled.", ""):
        eve.pass_round(scene)
        eve.verdict(scene)
        assert eve.due() == [(CueKind.WORSENS, words)]
    eve.verdict(scene, give_up=True)
    assert eve.due() == [(CueKind.LOST, "The extra hour moves in for good.")]


def test_after_an_automatic_verdict_the_end_is_still_to_be_told(eve):
    eve.rule(do.SetAutoVerdicts(True))
    eve.act(ANN, "666", 0, 1, scene=(scene := eve.unleash()))
    eve.rule(do.RefreshTalents(0))
    eve.act(ANN, "66", 0, scene=scene)
    assert eve.due() == [(CueKind.WON, "The clock apologises.")]
    eve.undo()
    assert CueKind.WON not in dict(eve.due())


def test_no_story_part_enters_a_game_unposted(eve):
    eve.rule(do.PrepareTrouble(PACK.troubles[0]))
    eve.unleash()
    eve.send(BOB, do.SubmitSheet(player(BOB), TOM))
    eve.rule(do.SubmitSheet(player(SCENARIST), msgspec.structs.replace(ADA, weakness="bats")))
    stored = msgspec.json.encode([eve.game, eve.journal, eve.cues]).decode()
    unposted = (
        "by the rope",
        "ladder",
        "shunned",
        "on the roof",
        "backwards",
        "fourteen",
        "ringing ears",
        "apologises",
    )
    assert [each for each in unposted if each in stored] == []


@pytest.mark.parametrize("seed", range(3))
def test_in_any_game_cues_are_few_and_end_with_it(seed):
    journal, standing, before = unruly(seed).journal, (), Game("game")
    for length in range(1, len(journal) + 1):
        game = fold("game", journal[:length])
        standing, before = cues.after(standing, before, journal[length - 1 : length], game.table, PACK), game
        table = game.table
        keys = [part.cue.key for part in cues.due(standing, table, PACK)]
        assert (
            len(set(keys)) == len(keys) <= 3 + len(table.seated) + len(table.projects) + 2 * len(table.scenes)
        )
        assert table.phase != "ended" or not standing
