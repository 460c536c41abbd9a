import pytest
from msgspec.json import encode

from rules import commands as do
from rules import events as ev
from rules.pack import Trouble
from rules.views import TABLE, history, view
from tests.rules.playing import ANN, BOB, CAT, DAN, SCENARIST, SEED, Play, player, sheet

ANNS, BOBS, PROPOSED = (f"the secret of {user}." for user in (ANN, BOB, CAT))
PRIVATE = {ANNS, BOBS, PROPOSED, "psst", "who is there", "Kraken", SEED}


@pytest.fixture
def play():
    play = Play(ANN, BOB)
    play.rule(do.Whisper(play.heroes[ANN], "psst"))
    play.send(ANN, do.Whisper(play.heroes[ANN], "who is there"))
    play.rule(do.PrepareTrouble(Trouble("Kraken", 3, 2)))
    play.send(CAT, do.SubmitSheet(player(CAT), sheet(CAT)))
    return play


def known(play, reader):
    told = [encode(entry) for entry in history("game", play.journal, reader)]
    everything = b"".join([*told, encode(view(play.game, reader))]).decode()
    return {text for text in PRIVATE if text in everything}


@pytest.mark.parametrize(
    ("reader", "expected"),
    [
        (TABLE, set()),
        (DAN, set()),
        (BOB, {BOBS}),
        (ANN, {ANNS, "psst", "who is there"}),
        (SCENARIST, PRIVATE - {SEED}),
    ],
)
def test_what_each_reader_knows(play, reader, expected):
    assert known(play, reader) == expected


def test_exposure_release_and_the_finale_each_reveal_one_thing(play):
    play.act(ANN, "622", secret=True)
    assert known(play, TABLE) == set()
    play.act(ANN, "222", secret=True)
    assert known(play, TABLE) == {ANNS}
    play.rule(do.OpenTrouble(*play.game.vault.prepared))
    assert known(play, TABLE) == {ANNS, "Kraken"}
    play.rule(do.BeginFinale())
    assert known(play, TABLE) == {ANNS, "Kraken", SEED}


def test_an_undone_exposure_leaves_the_history_though_its_move_partly_lasts(play):
    play.roll(ANN, "222", secret=True)
    play.send(ANN, do.SetAway(play.heroes[ANN], True))
    assert known(play, TABLE) == {ANNS}
    play.undo()
    assert known(play, TABLE) == set()


def test_whispers_stay_with_the_player_and_not_the_hero(play):
    play.rule(do.GiveHero(play.heroes[ANN], player(DAN)))
    assert known(play, DAN) == {ANNS}


def test_an_event_is_private_unless_it_says_otherwise():
    assert ev.Event.audience is ev.Audience.SCENARIST
