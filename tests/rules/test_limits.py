import pytest

from rules import commands as do
from rules import limits
from rules.deciding import decide
from rules.dials import Dial
from rules.pack import Trouble
from rules.refusal import Reason
from rules.scene import Aim, AimKind
from rules.table import Game
from tests.rules.playing import ANN, SCENARIST, Play, player, refused, sheet

NAMED = {
    "project": lambda hero, name: do.PresentProject(name),
    "task": lambda hero, name: do.AssignTask(hero, name),
    "trouble": lambda hero, name: do.OpenTrouble(Trouble(name, 1, 1)),
    "prepared": lambda hero, name: do.PrepareTrouble(Trouble(name, 1, 1)),
    "state": lambda hero, name: do.SetState(hero, name, 1),
    "modifier": lambda hero, name: do.GrantModifier(name, 1),
    "hero": lambda hero, name: do.SubmitSheet(player(SCENARIST), sheet(name)),
}


@pytest.fixture
def play():
    return Play(ANN, stage=2)


def test_a_game_is_created_first_and_once(play):
    with refused(Reason.GONE):
        decide(Game("game"), do.SetPace(12))
    with refused(Reason.ALREADY_DONE):
        play.rule(do.CreateGame(player(SCENARIST), "ru", "pack", "another seed"))


def test_eight_heroes_to_a_table():
    play = Play(*range(ANN, ANN + 8))
    with refused(Reason.TABLE_FULL):
        play.join(200)
    play.send(ANN, do.ReleaseHero(play.heroes[ANN]))
    play.join(200)
    assert len(play.table.seated) == 8


@pytest.mark.parametrize("kind", [kind for kind in NAMED if kind != "hero"])
def test_a_name_has_one_to_two_hundred_characters(play, kind):
    for name, reason in ((" \n", Reason.EMPTY), ("я" * 201, Reason.TOO_LONG)):
        with refused(reason):
            play.rule(NAMED[kind](play.heroes[ANN], name))
    assert "я" * 200 in repr(play.rule(NAMED[kind](play.heroes[ANN], "я" * 200)))


@pytest.mark.parametrize("command", [do.PresentProject("Parade", "x" * 1001), do.Narrate("x", "x" * 201)])
def test_long_texts_are_refused(play, command):
    with refused(Reason.TOO_LONG):
        play.rule(command)


@pytest.mark.parametrize(
    ("kind", "room", "reason"),
    [
        ("task", limits.OPEN_SCENES, Reason.TOO_MANY_SCENES),
        ("project", limits.PROJECTS, Reason.TOO_MANY),
        ("prepared", limits.PREPARED, Reason.TOO_MANY),
        ("state", limits.STATES, Reason.TOO_MANY),
        ("modifier", limits.MODIFIERS, Reason.TOO_MANY),
        ("hero", limits.HEROES_EVER - 1, Reason.TOO_MANY),
    ],
)
def test_every_list_is_bounded(play, kind, room, reason):
    for n in range(room):
        play.rule(NAMED[kind](play.heroes[ANN], f"name {n}"))
    with refused(reason):
        play.rule(NAMED[kind](play.heroes[ANN], "one more"))


def test_edges_and_rewards_count_among_the_modifiers(play):
    for n in range(limits.MODIFIERS - 1):
        play.grant(f"name {n}", 1)
    play.settle(play.act(ANN, "555", 2, scene=play.trouble(1, 1)))
    edge = {"aim": Aim(AimKind.EDGE, name="map")}
    play.declare(ANN, 0, task=edge)
    with refused(Reason.TOO_MANY):
        play.declare(ANN, 1, task=edge)
    with refused(Reason.TOO_MANY):
        play.rule(do.AwardAdvantage(play.question().id))


def test_failed_troubles_cannot_pile_up_without_end(play):
    for _ in range(limits.PROJECTS):
        play.verdict(play.trouble(1, 1), give_up=True)
    with refused(Reason.TOO_MANY):
        play.trouble(1, 1)


@pytest.mark.parametrize(
    ("dial", "low", "high"),
    [
        (Dial.EXPERIENCE, 0, 99),
        (Dial.STRENGTH, 1, 20),
        (Dial.POINTS, 0, 20),
        (Dial.STATE, 0, 20),
        (Dial.DIFFICULTY, 1, 60),
        (Dial.LIMIT, 0, 20),
    ],
)
def test_a_number_out_of_range_is_refused_with_its_bounds(play, dial, low, high):
    owner = play.trouble(3, 3) if dial in (Dial.DIFFICULTY, Dial.LIMIT) else play.heroes[ANN]
    for wrong in (low - 1, high + 1, 10**30):
        with refused(Reason.OUT_OF_RANGE) as caught:
            play.dial(dial, owner, wrong)
        assert caught.value.details == {"low": low, "high": high}
    play.dial(dial, owner, high)
    play.dial(dial, owner, low)
