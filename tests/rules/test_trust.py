"""The rules refuse a bad command whoever sends it, with no help from a handler."""

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules import journal, limits
from rules.deciding import decide
from rules.facts import Facts
from rules.pack import Pack, ProjectIdea, Resource, Talent, Trouble
from rules.packs import builtin
from rules.refusal import Reason
from rules.scene import Aim
from rules.table import Game, Player
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play, player, refused, sheet

HOUR = 3600
LONG = "x" * 5000
FLOOD, FOG = Trouble("Flood", 3, 1), Trouble("Fog", 4, 2)
PACK = Pack("Pack", (sheet(CAT),), (ProjectIdea("Parade", 4),), (FLOOD, FOG))
BAD_SHEETS = [
    ({"talents": (Talent("might", 999),)}, Reason.OUT_OF_RANGE),
    ({"talents": (Talent("might", 0),)}, Reason.OUT_OF_RANGE),
    ({"talents": ()}, Reason.NO_TALENTS),
    ({"talents": tuple(Talent(str(n), 1) for n in range(limits.TALENTS + 1))}, Reason.TOO_MANY),
    ({"talents": (Talent(" ", 1),)}, Reason.EMPTY),
    ({"talents": (Talent("might", 1, LONG),)}, Reason.TOO_LONG),
    ({"resources": (Resource("gold", -1),)}, Reason.OUT_OF_RANGE),
    ({"resources": tuple(Resource(str(n), 1) for n in range(limits.RESOURCES + 1))}, Reason.TOO_MANY),
    ({"name": {}}, Reason.EMPTY),
    ({"name": {"en": "Cat", "ru": LONG}}, Reason.TOO_LONG),
    ({"name": "Cat" + " " * 5000}, Reason.TOO_LONG),
    ({"weakness": LONG}, Reason.TOO_LONG),
    ({"secret": LONG}, Reason.TOO_LONG),
    ({"about": LONG}, Reason.TOO_LONG),
]


@pytest.fixture
def play():
    return Play(ANN, BOB, stage=2)


@pytest.mark.parametrize(("changes", "reason"), BAD_SHEETS)
def test_a_sheet_past_the_limits_has_no_way_in(play, changes, reason):
    bad = replace(sheet(CAT), **changes)
    for pack in (None, Pack("Pack", (bad,))):
        with refused(reason):
            play.send(CAT, do.TakeHero(player(CAT), bad), pack=pack)
    for user in (CAT, SCENARIST):
        with refused(reason):
            play.send(user, do.SubmitSheet(player(user), bad))


def test_only_the_packs_heroes_are_taken_without_approval(play):
    with refused(Reason.NOT_IN_PACK):
        play.send(CAT, do.TakeHero(player(CAT), replace(sheet(CAT), weakness="")), pack=PACK)
    play.send(CAT, do.TakeHero(player(CAT), sheet(CAT)), pack=PACK)
    assert play.table.hero_of(CAT).name == "Hero 103"


@pytest.mark.parametrize("pack", [None, builtin()], ids=["no facts", "the pack"])
def test_every_built_in_hero_can_be_taken(pack):
    for hero in builtin().heroes:
        play = Play()
        play.send(ANN, do.TakeHero(player(ANN), hero), pack=pack)
        assert play.table.hero_of(ANN).name == hero.name


@pytest.mark.parametrize(("pace", "days"), [(0, 3), (12, 3), (72, 9)])
def test_an_admin_takes_the_chair_after_three_paces_and_at_least_three_days(play, pace, days):
    play.rule(do.SetPace(pace))
    claim, silence = do.HandOver(player(CAT), abandoned=True), days * 24 * HOUR
    with refused(Reason.ADMINS_ONLY):
        play.send(CAT, claim, scenarist_left=True, scenarist_silent=silence)
    with refused(Reason.NOT_ABANDONED) as caught:
        play.send(CAT, claim, is_admin=True, scenarist_silent=silence - 1)
    assert caught.value.details == {"days": days}
    with refused(Reason.SCENARIST_ONLY):
        play.send(ANN, claim, is_admin=True, scenarist_silent=silence)
    play.send(CAT, claim, is_admin=True, scenarist_silent=silence)
    assert play.table.scenarist.id == CAT


@pytest.mark.parametrize(("place", "pack"), [(1, None), (1, PACK), (None, PACK)])
def test_a_trouble_is_drawn_once(play, place, pack):
    play.rule(do.OpenTrouble(FOG, place), pack=pack)
    play.verdict(max(play.table.scenes), give_up=True)
    assert play.table.drawn == [1]
    for again in (FOG, replace(FOG, difficulty=9)):
        with refused(Reason.ALREADY_DONE):
            play.rule(do.OpenTrouble(again, place), pack=pack)


@pytest.mark.parametrize(("place", "reason"), [(0, Reason.GONE), (2, Reason.GONE), (-1, Reason.OUT_OF_RANGE)])
def test_a_trouble_cannot_claim_anothers_place(play, place, reason):
    with refused(reason):
        play.rule(do.OpenTrouble(FOG, place), pack=PACK)


def test_a_prepared_copy_takes_its_original_out_of_the_deck_once(play):
    for _ in range(2):
        play.rule(do.PrepareTrouble(replace(FOG, difficulty=9)))
        play.rule(do.OpenTrouble(*play.game.vault.prepared), pack=PACK)
        play.verdict(max(play.table.scenes), give_up=True)
        assert play.table.drawn == [1]


def test_troubles_that_share_a_title_are_drawn_apart(play):
    pack = Pack("Pack", troubles=(FOG, replace(FOG, stage=3)))
    for trouble in reversed(pack.troubles):
        play.rule(do.OpenTrouble(trouble), pack=pack)
        play.verdict(max(play.table.scenes), give_up=True)
    assert play.table.drawn == [1, 0]


def test_a_player_cannot_choose_their_projects_difficulty(play):
    for title in ("Parade", "Feast"):
        with refused(Reason.SCENARIST_ONLY):
            play.send(ANN, do.PresentProject(title, suggested=1), pack=PACK)
    play.send(ANN, do.PresentProject("Parade", suggested=4), pack=PACK)
    play.rule(do.PresentProject("Feast", suggested=1), pack=PACK)
    assert [scene.suggested for scene in play.table.scenes.values()] == [4, 1]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (do.PresentProject({"en": LONG}), Reason.TOO_LONG),
        (do.PresentProject("Parade", {"en": LONG}), Reason.TOO_LONG),
        (do.GrantModifier({"en": " "}, 1), Reason.EMPTY),
        (do.PrepareTrouble(replace(FOG, stage=10**30)), Reason.OUT_OF_RANGE),
        (do.SetLanguage(""), Reason.EMPTY),
        (do.ChangePack(LONG, "Pack"), Reason.TOO_LONG),
        (do.ChangePack("other", LONG), Reason.TOO_LONG),
        (do.Narrate("Look", photo=LONG), Reason.TOO_LONG),
        (do.HandOver(Player(CAT, LONG)), Reason.TOO_LONG),
        (do.HandOver(player(journal.NOBODY)), Reason.GONE),
        (do.GiveHero(1, player(journal.NOBODY)), Reason.GONE),
    ],
)
def test_the_scenarist_is_held_to_the_limits_too(play, command, reason):
    with refused(reason):
        play.rule(command)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"actor": ANN}, Reason.SCENARIST_ONLY),
        ({"seed": ""}, Reason.EMPTY),
        ({"scenarist": player(0)}, Reason.GONE),
    ],
)
def test_a_game_needs_a_seed_and_a_willing_scenarist(changes, reason):
    with refused(reason):
        decide(Game("game"), replace(do.CreateGame(player(SCENARIST), "en", "pack", "seed"), **changes))


@pytest.mark.parametrize("action", [-1, 10**30])
def test_an_actions_id_must_be_one_that_can_be_stored(play, action):
    with refused(Reason.OUT_OF_RANGE):
        play.send(ANN, do.DeclareAction(action, play.heroes[ANN]))


def test_parts_of_a_command_that_mean_nothing_are_not_stored(play):
    action = play.declare(ANN, 0, task={"aim": Aim(hero=999, name=LONG)})
    assert play.scene_of(action).aim == Aim()
    play.dial(ev.Dial.EXPERIENCE, play.heroes[ANN], 1, item=10**30)
    assert play.last(ev.NumberSet).item == 0


def test_what_was_meant_for_one_player_never_reaches_the_next(play):
    hero = play.heroes[ANN]
    play.rule(do.GiveHero(hero, player(CAT)))
    for command in (do.Whisper(hero, "Psst", ANN), do.ReleaseHero(hero, ANN)):
        with refused(Reason.OTHER_PLAYER):
            play.rule(command)
        assert play.rule(replace(command, player=CAT)).events[0].hero == hero


def test_stopping_for_one_hero_leaves_another_acted_for(play):
    play.rule(do.ActFor(play.heroes[BOB]))
    with refused(Reason.ALREADY_DONE):
        play.rule(do.ActFor(play.heroes[ANN], stop=True))
    play.rule(do.ActFor(play.heroes[BOB], stop=True))
    assert play.table.proxy == 0


def test_an_awaited_difficulty_is_set_once_and_by_the_scenarist(play):
    scene = play.opened(ANN, do.PresentProject("Parade"))
    with refused(Reason.SCENARIST_ONLY):
        play.send(ANN, do.SetDifficulty(scene, 1))
    with refused(Reason.OUT_OF_RANGE):
        play.rule(do.SetDifficulty(scene, 0))
    play.rule(do.SetDifficulty(scene, 4))
    with refused(Reason.ALREADY_DONE):
        play.rule(do.SetDifficulty(scene, 5))
    assert play.table.scenes[scene].difficulty == 4


def test_undo_as_a_command_is_the_journals_undo(play):
    play.rule(do.SetAutoVerdicts(True))
    play.act(ANN, "5", 0)
    last, facts = journal.last_play(play.journal), Facts(journal=play.journal)
    expected = journal.undo(play.game, play.journal, move=last, actor=SCENARIST, at=7)
    assert decide(play.game, do.Undo(last, actor=SCENARIST, at=7), facts) == expected


def test_undo_needs_the_scenarist_and_this_games_whole_journal(play):
    undo = do.Undo(journal.last_play(play.journal))
    play.rule(do.SetPace(12))
    with refused(Reason.SCENARIST_ONLY):
        play.send(ANN, undo, journal=play.journal)
    with refused(Reason.NOTHING_TO_UNDO):
        play.rule(undo)
    with refused(Reason.UNDO_STALE):
        play.rule(undo, journal=play.journal[:-1])


def test_a_command_states_what_it_needs_and_whether_it_is_anonymous(play):
    commands = do.Command.__subclasses__()
    assert {each for each in commands if each.needs_pack} == {
        do.TakeHero,
        do.PresentProject,
        do.OpenTrouble,
        do.CancelScene,
        do.BeginFinale,
    }
    assert {each for each in commands if each.needs_journal} == {
        do.Undo,
        do.KeepMessage,
        do.SetPassage,
        do.DropPassage,
    }
    assert {each for each in commands if each.anonymous} == {do.AskForPause}
    assert do.HandOver(player(ANN), abandoned=True).needs_presence
    assert not do.HandOver(player(ANN)).needs_presence
    assert play.send(ANN, do.AskForPause()).actor == journal.NOBODY
