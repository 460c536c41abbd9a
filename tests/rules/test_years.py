"""What next year's game keeps of the last, and what it leaves behind."""

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules import cues, journal
from rules.advice import recap
from rules.advice.troubles import coming_troubles
from rules.cues import CueKind
from rules.house import DiceRule
from rules.pack import ENDINGS, Trouble
from rules.packs import builtin
from rules.refusal import Reason
from rules.table import Game
from rules.text import say
from rules.views import view
from tests.rules.playing import ANN, BOB, CAT, DAN, SCENARIST, Play, player, refused, sheet


def finish(play):
    play.rule(do.BeginFinale(), pack=builtin())
    play.rule(do.EndGame())
    return play


def again(former, user=SCENARIST, **options):
    play, titles = Play(), tuple(each.title for each in recap(former.journal).troubles)
    play.game, play.journal = Game("next"), []
    play.send(
        user, do.PlayAgain(player(user), "en", "pack", "new", former=former.game, troubles=titles, **options)
    )
    return play


def parts_due(play):
    raised = cues.after((), Game(play.game.id), play.journal, play.table, builtin())
    return list(cues.due(raised, play.table, builtin()))


def test_heroes_come_back_as_written_and_settings_as_they_were():
    play = Play(ANN, BOB)
    play.rule(do.SetPace(72))
    play.rule(do.SetAutoVerdicts(True))
    play.act(ANN, "66 234", 1, secret=True)
    play.rule(do.SetState(play.heroes[ANN], "bitten", 2))
    assert play.table.heroes[play.heroes[ANN]].exposed
    new = again(finish(play))
    fresh = Play(ANN, BOB)
    for user in (ANN, BOB):
        hero, written = new.table.hero_of(user), fresh.table.hero_of(user)
        assert replace(hero, id=written.id, told=written.told) == written
        assert new.game.vault.secrets[hero.id] == sheet(user).secret
    assert (new.table.pace, new.table.auto_verdicts, new.table.house.dice) == (72, True, DiceRule.REAL)
    assert journal.fold("next", new.journal) == new.game
    with refused(Reason.NOTHING_TO_UNDO):
        new.undo()


def test_the_away_stay_away_unless_they_call_it_and_the_gone_leave_their_heroes():
    play = Play(ANN, BOB, CAT)
    for user in (ANN, BOB):
        play.rule(do.SetAway(play.heroes[user], True))
    table = again(finish(play), ANN, automatic=True, gone=(CAT,)).table
    assert [hero.player.id for hero in table.present] == [ANN]
    assert table.hero_of(BOB).away
    assert [(hero.name, hero.held_for) for hero in table.heroes.values() if not hero.player] == [
        (sheet(CAT).name, 0)
    ]
    assert (table.organiser.id, table.members) == (ANN, {ANN, BOB})


def test_only_its_own_scenarist_is_given_the_chair_and_the_notes():
    play = Play(ANN)
    play.rule(do.PrepareTrouble(Trouble("Up my sleeve", 5, 2)))
    play.rule(do.NoteCharacter("The mayor", "is three eels"))
    with refused(Reason.NOT_OVER):
        again(play)
    finish(play)
    with refused(Reason.NOT_AT_TABLE):
        again(play, DAN, automatic=True)
    with refused(Reason.SCENARIST_ONLY):
        again(play, ANN)
    own, bots = again(play).game.vault, again(play, ANN, automatic=True).game.vault
    assert [each.title for each in own.prepared.values()] == ["Up my sleeve"]
    assert own.cast == {"The mayor": "is three eels"}
    assert (bots.prepared, bots.cast) == ({}, {})


def test_no_trouble_comes_again_until_the_pack_runs_out_and_then_the_oldest_first():
    pack, play, met = builtin(), Play(ANN), []
    while len(met) < len(pack.troubles) + 2:
        for stage in (2, 3):
            play.rule(do.BeginStage(stage))
            place, trouble = coming_troubles(view(play.game, SCENARIST), pack)[0]
            play.rule(do.OpenTrouble(trouble, place), pack=pack)
            met.append(place)
        play = again(finish(play))
    assert sorted(met[:-2]) == list(range(len(pack.troubles)))
    assert met[-2:] == met[:2]
    assert play.table.last_year.number == len(met) // 2


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_opening_recalls_the_ending_and_nobody_is_introduced_again(ending):
    play = finish(Play(ANN, BOB))
    play.table.ending = replace(play.table.ending, name=ending)
    opening, stage = parts_due(again(play))
    assert (opening.cue.kind, stage.cue.kind) == (CueKind.OPENING, CueKind.STAGE)
    assert opening.words in [say(each, "en") for each in builtin().lines[f"recall-{ending}"]]
    assert stage.words not in ("", say(builtin().stages["preparation"], "en"))


def test_two_years_that_end_alike_are_recalled_in_other_words():
    second = again(finish(Play(ANN)))
    opening = parts_due(second)[0].words
    third = again(finish(second))
    assert third.table.last_year.ending == second.table.last_year.ending
    assert parts_due(third)[0].words != opening
