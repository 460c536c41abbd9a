import subprocess
import sys

import pytest
from msgspec.structs import replace

from bot.chronicle import export_html, export_json
from bot.chronicle.proving import faults, read
from rules import commands as do
from rules import events as ev
from rules.house import DiceRule
from rules.pack import Trouble
from rules.pool import Choice
from rules.scene import Payment
from tests.chronicle.games import eventful, exported, finish, unruly
from tests.rules.playing import ANN, BOB, CAT, SEED, Play, player, sheet


def both(play):
    return (export_json("game", play.journal) + export_html("game", play.journal, "Group", "en")).decode()


def test_rolls_are_those_that_stand_in_the_order_thrown():
    play = Play(ANN, BOB, CAT)
    lead = play.declare(ANN, 1, secret=True, call=True)
    play.act(CAT, "6", 0)
    play.act(BOB, "5 2", 1, lead=lead)
    play.send(ANN, do.RollDice(lead))
    play.dial(ev.Dial.DIFFICULTY, play.scene_of(lead).id, 2)
    play.throw(lead, "1 6 3  2 5 4")
    play.effort(lead, Payment.FATIGUE, "5 1  2 2")
    play.settle(lead)
    play.rule(do.CancelAction(play.roll(BOB, "4", 0)))
    play.roll(BOB, "3 3 3", 2)
    play.undo()
    export = exported(play)
    assert [(r["hero"], r["faces"], r["secret_faces"], r["net"], r["helps"]) for r in export["rolls"]] == [
        ("Hero 103", [6], [], 1, None),
        ("Hero 102", [5, 2], [], 1, "Hero 101"),
        ("Hero 101", [5, 6, 1], [2, 5, 2], 2, None),
    ]
    assert [(t["kind"], t["faces"], t["secret_faces"], t["fate"]) for t in export["dice_log"][2:]] == [
        ("first", [1, 6, 3], [2, 5, 4], "stands"),
        ("effort", [5, 1], [2, 2], "stands"),
        ("first", [4], [], "cancelled"),
        ("first", [3, 3, 3], [], "undone"),
    ]
    assert all(entry["typed"] for entry in export["rolls"] + export["dice_log"])


def test_dropped_dice_leave_the_roll_and_stay_in_the_log():
    play = Play(ANN)
    play.rule(do.CorrectAction(play.roll(ANN, "5 2 6", 0, 1), Choice((0,))))
    export = exported(play)
    assert export["rolls"][0]["faces"] == [5]
    assert (export["dice_log"][0]["faces"], export["dice_log"][0]["cut_to"]) == ([5, 2, 6], [1, 0])


def test_earlier_rounds_of_a_cancelled_trouble_stand():
    play = Play(ANN, stage=2)
    scene = play.trouble(5, 2)
    play.act(ANN, "5", 0, scene=scene)
    play.verdict(scene)
    play.act(ANN, "6 6", 1, scene=scene)
    play.rule(do.CancelScene(scene))
    assert [roll["faces"] for roll in exported(play)["rolls"]] == [[5]]


def test_names_are_in_the_games_language_and_absent_heroes_are_listed():
    play = Play(BOB)
    play.join(ANN, replace(sheet(ANN), name={"en": "Medea", "ru": "Медея"}))
    play.effort(play.roll(ANN, "2", 0), Payment.FATIGUE, "5")
    play.state(ANN, "ушиб", 2)
    play.send(BOB, do.ReleaseHero(play.heroes[BOB]))
    play.rule(do.SetLanguage("ru"))
    export = exported(play)
    left, medea = export["heroes"]
    assert (export["format"], left["name"], left["player"]) == (1, "Hero 102", None)
    assert (medea["name"], medea["experience"], export["rolls"][0]["hero"]) == ("Медея", 0, "Медея")
    assert medea["states"] == [{"name": "Усталость", "level": 1}, {"name": "ушиб", "level": 2}]


def test_the_project_sheet_the_score_and_the_last_words():
    play = Play(ANN)
    scene = play.project(ANN, 1)
    play.act(ANN, "5 5 6", 2, scene=scene)
    play.verdict(scene)
    finish(play)
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], "Sails away"))
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], "Stays"))
    play.rule(do.EndGame("The end"))
    export = exported(play)
    assert export["projects"] == [
        {"title": "Parade", "modifier": 2, "author": "Hero 101", "improved": False, "complication": None}
    ]
    assert (export["score"], export["phase"], export["last_word"]) == (3, "ended", "The end")
    assert export["heroes"][0]["epilogue"] == "Stays"


def test_the_seed_is_in_no_export_until_the_finale():
    play = eventful()
    assert "seed" not in exported(play) and SEED not in both(play)
    assert both(play).count(play.table.seed_hash) == 2
    assert exported(finish(play))["seed"] == SEED
    assert both(play).count(SEED) == 2


def test_private_texts_are_in_no_export_even_after_the_end():
    play = Play(ANN)
    play.rule(do.Whisper(play.heroes[ANN], "hush"))
    play.rule(do.NoteCharacter("unmet", "is a ghoul"))
    play.rule(do.PrepareTrouble(Trouble("unreleased", 3, 1)))
    play.send(CAT, do.SubmitSheet(player(CAT), replace(sheet(CAT), name="unapproved")))
    play.rule(do.Narrate("misspoken"))
    play.undo()
    play.rule(do.Narrate("", photo="file-id-of-a-photo"))
    text = both(finish(play))
    assert not [
        w
        for w in ("hush", "unmet", "ghoul", "unreleased", "unapproved", "misspoken", "secret of", "file-id")
        if w in text
    ]


@pytest.mark.parametrize("taken_back", ["undo", "correction", "cancellation"])
def test_a_secret_is_exported_only_while_it_stands_exposed(taken_back):
    play = Play(ANN)
    action = play.act(ANN, "5  2 2 2", 0, secret=True)
    assert both(play).count("the secret of 101") == 3
    if taken_back == "undo":
        play.undo()
    else:
        play.rule(
            do.CorrectAction(action, Choice((0,))) if taken_back == "correction" else do.CancelAction(action)
        )
    assert "the secret of" not in both(play)


@pytest.mark.parametrize("seed", range(30))
def test_any_game_exports_without_a_leak_and_verifies(seed):
    play = unruly(seed)
    text = both(play) + export_html("game", play.journal, "", "ru").decode()
    hidden = set(play.game.vault.secrets.values()) - {hero.exposed for hero in play.table.heroes.values()}
    hidden |= {trouble.title for trouble in play.game.vault.prepared.values()}
    assert not [
        word for word in [*hidden, "whisper to", play.game.vault.seed, "tg://"] if word and word in text
    ]
    proof = read(export_json("game", finish(play).journal))
    assert faults(proof) == []
    drawn = [d for m in play.journal for e in m.events if isinstance(e, ev.DiceDrawn) for d in e.draws]
    assert sum(len(throw.faces + throw.secret_faces) for throw in proof.dice_log) == len(drawn)
    assert play.game.vault.seed in export_html("game", play.journal, "", "ru").decode()


def test_a_game_with_no_heroes_exports():
    play = Play(dice=DiceRule.BOT)
    assert (exported(play)["heroes"], exported(play)["rolls"]) == ([], [])
    assert "The parts have not been cast" in both(play)


def test_the_import_is_light():
    code = "import sys, bot.chronicle; print({'jinja2', 'aiogram'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
