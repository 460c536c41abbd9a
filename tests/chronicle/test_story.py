"""Both exports have every public post, whole, as corrected and in the order of the chat."""

import json

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules.prose import MASK, Picture
from rules.styles import StyleKind
from rules.table import Player
from tests.chronicle.games import GROUP, PLACES, deed, everywhere, exported, finish, post, write
from tests.chronicle.reading import Page
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play


@pytest.fixture
def play():
    return Play(ANN, BOB, CAT)


def test_interleaved_scenes_keep_the_order_of_the_chat(play):
    play.rule(do.Narrate("Fog rolls in"))
    parade, choir = play.project(ANN, 1, "Parade"), play.project(BOB, 4, "Choir")
    deed(play, ANN, "leads the band", "5 6", scene=parade)
    play.send(CAT, do.Say("covers both ears"))
    deed(play, BOB, "hums", "1", scene=choir)
    deed(play, BOB, "carries a drum", "6 2 3", scene=parade)
    play.verdict(choir, early=True, narration="Nobody sings")
    play.verdict(parade, early=True, narration="Crowds cheer")
    play.rule(do.BeginStage(2))
    play.rule(do.Narrate("Who goes there?", "Officer Doyle", "photo"))
    Page(play).reads(
        *("Stage the first", "Fog rolls in", "Scene 1", "Parade", "Scene 2", "Choir"),
        *("Back to scene 1 · Parade", "leads the band", "[5][6] = +2", "Hero 103 covers both ears"),
        *("Back to scene 2 · Choir", "hums", "[1] = −1", "Back to scene 1", "carries a drum"),
        *("Back to scene 2", "Nobody sings", "Back to scene 1", "Crowds cheer"),
        *("Stage the second", "Officer Doyle", "A picture belongs here", "Who goes there?"),
    )


def test_talk_and_bookkeeping_do_not_interrupt_a_scene(play):
    flood = play.trouble(5, 1)
    deed(play, ANN, "bails", "5", scene=flood)
    play.rule(do.Narrate("The water rises"))
    play.state(CAT, "soaked", 1)
    deed(play, BOB, "swims", "5", scene=flood)
    page = Page(play)
    page.reads("bails", "The water rises", "soaked", "swims", "To be continued")
    assert "Back to" not in page.text


def test_a_deed_stands_where_it_was_written_and_not_where_it_was_rolled(play):
    play.send(BOB, do.Say(post("first", 10)))
    play.send(BOB, do.Say(post("third", 12)))
    deed(play, CAT, post("fourth", 13), "5")
    deed(play, ANN, post("second", 11), "6")
    deed(play, BOB, post("fifth, from a private chat", 2, chat=BOB), "5")
    Page(play).reads(
        "Stage the first", "first", "Scene 1", "second", "[6]", "third", "Scene 2", "fourth", "fifth"
    )


def test_a_deed_precedes_what_the_bot_posted_while_its_dice_were_picked(play):
    play.rule(do.Narrate(post("The bell tolls", 900, chat=SCENARIST, at=50)))
    play.journal[-1] = replace(play.journal[-1], at=60)
    deed(play, ANN, post("climbs the tower", 11, at=55), "6")
    Page(play).reads("climbs the tower", "The bell tolls")


def test_a_deed_never_precedes_its_scene_its_round_or_the_deed_that_it_helps(play):
    flood = play.trouble(9, 3)
    deed(play, CAT, post("bails", 20), "5", scene=flood)
    play.verdict(flood, early=True, narration=post("It rises", 21))
    lead = deed(play, ANN, post("dives", 5), scene=flood, call=True)
    deed(play, BOB, post("holds the rope", 4), "5", scene=flood, lead=lead)
    Page(play).reads("Flood", "bails", "It rises", "dives", "holds the rope")


def test_a_kept_message_stands_where_it_was_said_under_its_authors_name(play):
    play.send(ANN, do.Say(post("one", 1)))
    play.send(ANN, do.Say(post("three", 3)))
    write(play, SCENARIST, do.KeepMessage(Player(555, "Eve"), post("two", 2).passages[0]))
    Page(play).reads("Hero 101 one Eve, from the stalls two Hero 101 three")
    assert [(each["by"], each["hero"], each["text"]) for each in exported(play)["story"]] == [
        ("Player 101", "Hero 101", "one"),
        ("Eve", None, "two"),
        ("Player 101", "Hero 101", "three"),
    ]


def test_a_cancelled_deed_keeps_its_words_and_loses_its_dice(play):
    play.rule(do.CancelAction(deed(play, ANN, post("steals the bell", 1), "4 4")))
    play.rule(do.CancelAction(deed(play, BOB, "", "3")))
    page = Page(play)
    page.reads("Hero 101 steals the bell Called off: nothing comes of it.")
    assert "[4]" not in page.text and "Scene 2" not in page.text and "To be continued" not in page.text
    deed(play, ANN, post("steals the bell", 2), "5")
    assert Page(play).text.count("steals the bell") == 1 and "Called off" not in Page(play).text


def test_corrections_reach_both_exports_and_what_was_dropped_reaches_neither(play):
    action = deed(play, ANN, post("bribes the major", 1), "5")
    writing = next(n for n, move in enumerate(play.journal) if play.last(ev.ActionDeclared) in move.events)
    play.settle(action)
    write(play, ANN, do.SetPassage(writing, post("bribes the mayor", 1).passages[0]))
    write(play, BOB, do.DropPassage(write(play, BOB, do.Say(post("regrets", 2))), GROUP, 2))
    for text in (Page(play).html, json.dumps(exported(play))):
        assert "bribes the mayor" in text and "major" not in text and "regrets" not in text


def test_the_json_has_whole_texts_and_masked_titles_and_no_ids():
    styles = (StyleKind.SPOILER, "mayor"), (StyleKind.LINK, "🐙", "https://example.org/")
    mention = StyleKind.LINK, "the", "tg://user?id=424242"
    pictures = (Picture("full-file-id", "small-file-id"),)
    play = everywhere(post(text := "🐙 the mayor", 31337, *styles, mention, pictures=pictures))
    export = exported(play)
    assert export["format"] == 1
    assert [
        (each["kind"], each["by"], each["hero"], each["voice"], each["scene"]) for each in export["story"]
    ] == [
        ("narration", "Player 100", None, None, None),
        ("narration", "Player 100", None, "Doyle", None),
        ("story", "Player 102", "Hero 102", None, None),
        ("pitch", "Player 101", "Hero 101", None, "Parade"),
        ("verdict", "Player 100", None, None, "Parade"),
        ("epilogue", "Player 101", "Hero 101", None, None),
        ("last-word", "Player 100", None, None, None),
    ]
    for each in export["story"]:
        assert (each["stage"], each["text"], each["pictures"]) == (1, text, 1)
        assert each["styles"] == [
            {"kind": "link", "start": 0, "end": 1, "url": "https://example.org/"},
            {"kind": "spoiler", "start": 6, "end": 11},
        ]
    assert [roll["action"] for roll in export["rolls"]] == [text] * 3
    assert export["heroes"][0]["epilogue"] == export["last_word"] == text
    assert export["rolls"][-1]["scene"] == f"🐙 the {MASK}"
    page = Page(play)
    assert page.text.count(text) == len(PLACES) and MASK not in page.text
    for sent in (json.dumps(export), page.html):
        assert not [each for each in ("31337", "7654321", "file-id", "424242") if each in sent]


def test_a_rewritten_epilogue_is_told_once_and_one_may_be_only_a_picture(play):
    finish(play)
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], "Sails away"))
    play.send(BOB, do.TellEpilogue(play.heroes[BOB], post("", 1, pictures=(Picture("p"),))))
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], "Stays"))
    assert [(each["text"], each["pictures"]) for each in exported(play)["story"]] == [("", 1), ("Stays", 0)]
    Page(play).reads("Epilogue: Hero 102 A picture belongs here", "Epilogue: Hero 101 Stays")
