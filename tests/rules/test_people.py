import pytest
from msgspec.structs import replace

from rules import commands as do
from rules.pack import Resource, Talent
from rules.refusal import Reason
from rules.views import view
from rules.waits import WaitKind
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play, player, refused, sheet


@pytest.fixture
def play():
    return Play(ANN, BOB, stage=2)


def revise(play, **changes):
    play.rule(do.SubmitSheet(player(SCENARIST), replace(sheet(ANN), **changes), play.heroes[ANN]))


@pytest.mark.parametrize(
    ("user", "wanted", "reason"),
    [
        (SCENARIST, CAT, Reason.SCENARIST_HAS_NO_HERO),
        (ANN, CAT, Reason.HAS_HERO),
        (CAT, ANN, Reason.HERO_TAKEN),
    ],
)
def test_one_hero_to_a_player(play, user, wanted, reason):
    with refused(reason):
        play.join(user, sheet(wanted))


@pytest.mark.parametrize("user", [ANN, CAT])
def test_leaving_and_returning_never_refills_a_hero(play, user):
    play.act(ANN, "555", 0, resources={0: 2})
    play.send(ANN, do.ReleaseHero(play.heroes[ANN]))
    play.join(user, sheet(ANN))
    assert (list(play.hero(user).spent), play.hero(user).points) == ([0], [1, 2])


@pytest.mark.parametrize("going", [do.ReleaseHero, lambda hero: do.SetAway(hero, True)])
def test_going_keeps_a_roll_refunds_the_rest_and_blocks_nothing(play, going):
    trouble = play.trouble(1, 1)
    play.roll(ANN, "52", 1, scene=trouble)
    play.declare(ANN, 0, resources={0: 1}, call=True)
    play.skip(BOB, trouble)
    with refused(Reason.NOT_YOURS):
        play.send(BOB, going(play.heroes[ANN]))
    play.send(ANN, going(play.heroes[ANN]))
    assert (list(play.hero(ANN).spent), play.hero(ANN).points) == ([1], [3, 2])
    assert (list(play.table.scenes), play.verdict(trouble).total) == ([trouble], 1)


def test_a_move_brings_an_absent_player_back(play):
    play.send(ANN, do.SetAway(play.heroes[ANN], True))
    play.trouble(1, 1)
    assert play.waiting(WaitKind.ACT) == [BOB]
    play.declare(ANN, 0)
    assert play.waiting(WaitKind.ACT) == [ANN, BOB]


def test_a_newcomer_does_not_reopen_a_complete_round_but_is_awaited_in_the_next(play):
    trouble = play.trouble(9, 1)
    play.act(ANN, "5", 0, scene=trouble)
    play.skip(BOB, trouble)
    play.join(CAT)
    assert play.waiting(WaitKind.ACT) == []
    play.verdict(trouble)
    assert play.waiting(WaitKind.ACT) == [ANN, BOB, CAT]


def test_a_player_who_acted_before_an_absence_is_awaited_if_that_action_is_cancelled(play):
    trouble = play.trouble(9, 1)
    action = play.act(ANN, "5", 0, scene=trouble)
    play.skip(BOB, trouble)
    for away in (True, False):
        play.send(ANN, do.SetAway(play.heroes[ANN], away))
    play.rule(do.CancelAction(action))
    assert play.waiting(WaitKind.ACT) == [ANN]


def test_the_scenarist_acts_for_a_hero_until_the_player_moves(play):
    play.send(ANN, do.SetAway(play.heroes[ANN], True))
    play.rule(do.ActFor(play.heroes[ANN]))
    trouble = play.trouble(1, 1)
    assert play.waiting(WaitKind.ACT) == [SCENARIST, BOB]
    action = play.roll(ANN, "2", 0, scene=trouble, by=SCENARIST)
    play.send(ANN, do.KeepRoll(action))
    with refused(Reason.NOT_YOURS):
        play.declare(ANN, 1, by=SCENARIST)


def test_a_given_hero_brings_the_secret_and_the_open_move(play):
    hero = play.heroes[ANN]
    play.roll(ANN, "2", 0)
    play.rule(do.GiveHero(hero, player(CAT)))
    assert play.waiting(WaitKind.KEEP) == [CAT]
    assert (view(play.game, ANN).secrets, view(play.game, CAT).secrets) == ({}, {hero: "the secret of 101."})


@pytest.mark.parametrize("way", ["given", "offered", "abandoned"])
def test_a_new_scenarist_gives_up_their_hero(play, way):
    with refused(Reason.SCENARIST_ONLY):
        play.send(ANN, do.HandOver(player(ANN)))
    if way == "offered":
        play.rule(do.OfferChair(True))
    hand_over = do.HandOver(player(ANN), way == "abandoned")
    play.send(SCENARIST if way == "given" else ANN, hand_over, is_admin=True, scenarist_left=True)
    assert (play.table.scenarist.id, play.hero(ANN).player, play.table.chair_offered) == (ANN, None, False)
    assert view(play.game, SCENARIST).secrets == {}
    with refused(Reason.SCENARIST_ONLY):
        play.trouble(1, 1)


@pytest.mark.parametrize("approved", [True, False])
def test_a_players_sheet_awaits_approval_and_a_newer_one_replaces_it(play, approved):
    for name in ("Draft", "Final"):
        play.send(CAT, do.SubmitSheet(player(CAT), replace(sheet(CAT), name=name)))
    [proposal] = play.game.vault.proposals
    assert (WaitKind.APPROVAL, proposal) in [(w.kind, w.ref) for w in view(play.game, SCENARIST).waits()]
    with refused(Reason.SCENARIST_ONLY):
        play.send(CAT, do.AnswerProposal(proposal, True))
    play.rule(do.AnswerProposal(proposal, approved))
    assert [hero.name for hero in play.table.seated[2:]] == ["Final"] * approved


def test_a_player_may_propose_to_change_only_their_own_hero(play):
    revised = replace(sheet(ANN), weakness="greed")
    with refused(Reason.NAME_TAKEN):
        play.send(BOB, do.SubmitSheet(player(BOB), revised))
    play.send(ANN, do.SubmitSheet(player(ANN), revised))
    assert play.hero(ANN).sheet.weakness == "vanity"
    play.rule(do.AnswerProposal(*play.game.vault.proposals, True))
    assert play.hero(ANN).sheet.weakness == "greed"


@pytest.mark.parametrize(
    ("names", "points"),
    [(("gold", "cultists"), [3, 1]), (("minions", "gold"), [1, 3]), (("gold", "minions"), [3, 1])],
    ids=["moved", "renamed", "moved and renamed"],
)
def test_a_revised_sheet_never_refills_a_resource(play, names, points):
    play.settle(play.act(ANN, "55", resources={0: 2}))
    revise(play, resources=tuple(Resource(name, 3) for name in names))
    assert play.hero(ANN).points == points


def test_a_revised_sheet_never_refills_a_talent_or_an_exposed_secret(play):
    play.settle(play.act(ANN, "555 222", 0, 1, secret=True))
    old = sheet(ANN).talents
    revise(play, talents=(old[2], old[0], Talent("renamed", 2), *old[3:]), secret="a new one")
    assert sorted(play.hero(ANN).spent) == [1, 2]
    with refused(Reason.SECRET_UNAVAILABLE):
        play.declare(ANN, secret=True)


def test_a_sheet_cannot_change_under_an_open_action(play):
    play.declare(ANN, 0)
    with refused(Reason.HERO_BUSY):
        revise(play, weakness="greed")
