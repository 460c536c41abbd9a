"""A1-A12 and H1-H3."""

import pytest

from rules import commands as do
from rules import events as ev
from rules.dials import Dial
from rules.dice import draw
from rules.house import DiceRule
from rules.outcome import End
from rules.pool import Choice, Means, payments
from rules.refusal import Reason
from rules.scene import Payment
from rules.table import QuestionKind
from rules.waits import WaitKind
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, SEED, Play, refused


@pytest.fixture
def play():
    return Play(ANN, BOB, CAT)


def test_a1_an_action_records_what_is_done_and_declared(play):
    action = play.action(play.declare(ANN, 0, 2, resources={1: 2}, secret=True))
    assert action.text == "acts"
    assert [
        (each.name, each.value) for each in action.declaration.talents + action.declaration.resources
    ] == [
        ("talent 1 of 101", 1),
        ("talent 3 of 101", 3),
        ("gold", 2),
    ]
    assert action.declaration.secret


@pytest.mark.parametrize("other", [BOB, SCENARIST, 999, 0])
def test_a1_only_its_player_acts_for_a_hero(play, other):
    action = play.roll(ANN, "2", 0)
    for command in (do.DeclareAction(1, play.heroes[ANN]), do.KeepRoll(action), do.Withdraw(action)):
        with refused(Reason.NOT_YOURS):
            play.send(other, command)


def test_a1_a_declaration_sent_twice_counts_once_even_after_its_verdict(play):
    action = play.act(ANN, "6", 0)
    again = do.DeclareAction(action, play.heroes[ANN], choice=Choice((1,)))
    with refused(Reason.ALREADY_DONE):
        play.send(ANN, again)
    play.settle(action)
    with refused(Reason.ALREADY_DONE):
        play.send(ANN, again)


def test_a2_the_pool_sums_every_term(play):
    play.state(ANN, None, 1)
    play.state(ANN, "limp", 2)
    play.grant("mud", -1, ANN)
    luck = play.grant("luck", 4)
    lead = play.declare(ANN, 2, 3, resources={0: 3}, weakness=True, marks={luck: True}, call=True)
    play.act(BOB, "66", 1, lead=lead)
    assert play.pool(lead) == 3 + 4 + 3 - 2 - 1 - 2 - 1 + 4 + 2


def test_a2_own_penalties_and_the_projects_modifiers_start_marked(play):
    project = play.project(ANN, 2)
    play.verdict(project, early=True)
    play.state(ANN, "limp", 1)
    for name, value, owner in [("mud", -1, ANN), ("hat", 1, ANN), ("rain", -1, 0), ("bobs", -1, BOB)]:
        play.grant(name, value, owner)
    play.grant("banner", 2, project=project)

    def marked(**where):
        return {f.name: on for f, on in Means(play.table, play.hero(ANN), None, **where).factors()}

    plain = {"limp": True, "mud": True, "hat": False, "rain": False, "banner": False}
    assert marked() == plain
    assert marked(project=project) == plain | {"banner": True, "Parade": True}


def test_a2_an_unmarked_state_is_shown_and_fatigue_always_hinders(play):
    limp, fatigue = play.state(ANN, "limp", 2), play.state(ANN, None, 1)
    action = play.declare(ANN, 3, marks={limp: False, fatigue: False})
    assert play.pool(action) == 3
    assert [each.name for each in play.action(action).declaration.unmarked] == ["limp"]


def test_a2_using_a_modifier_does_not_use_it_up(play):
    luck = play.grant("luck", 2)
    play.settle(play.act(ANN, "55", marks={luck: True}))
    assert play.pool(play.declare(ANN, marks={luck: True})) == 2


def test_a3_a_talent_serves_once_a_stage_in_acting_and_helping_alike(play):
    lead = play.declare(BOB, 0, call=True)
    play.settle(play.act(ANN, "5", 0))
    play.act(ANN, "22", 1, lead=lead)
    for talent in (0, 1):
        with refused(Reason.TALENT_SPENT):
            play.declare(ANN, talent)
    play.send(BOB, do.RollDice(lead))
    play.throw(lead, "5")
    play.rule(do.BeginStage(2))
    assert play.pool(play.declare(ANN, 0, 1)) == 3


def test_a3_a_talent_named_twice_counts_once(play):
    assert play.pool(play.declare(ANN, 3, 3)) == 4


def test_a4_points_go_one_at_a_time_and_never_come_back(play):
    play.act(ANN, "5", resources={0: 1})
    play.rule(do.BeginStage(2))
    assert play.hero(ANN).points == [2, 2]
    for wrong in ({0: 3}, {0: -1}, {7: 1}):
        with refused(Reason.RESOURCE_SPENT):
            play.declare(ANN, resources=wrong)
    play.declare(ANN, resources={0: 2})
    assert play.hero(ANN).points == [0, 2]


@pytest.mark.parametrize(("face", "net"), [(1, -1), (2, 0), (3, 0), (4, 0), (5, 1), (6, 1)])
def test_a5_how_a_face_counts(play, face, net):
    assert play.action(play.roll(ANN, str(face), 0)).roll.net == net


@pytest.mark.parametrize(
    ("shown", "end"),
    [("2234", End.FIASCO), ("6511", End.FIASCO), ("6111", End.FIASCO), ("6512", End.FAILURE)],
)
def test_a6_a_net_of_nothing_is_a_fiasco_and_too_little_a_plain_failure(play, shown, end):
    task = play.opened(SCENARIST, do.AssignTask(play.heroes[ANN], "Climb", 2))
    play.act(ANN, shown, 3, scene=task)
    assert play.verdict(task).end is end


def test_a7_the_secret_adds_three_dice_apart_and_serves_again_until_exposed(play):
    roll = play.action(play.act(ANN, "5 162", 0, secret=True)).roll
    assert (roll.faces, roll.secret_faces, roll.net) == ([5], [1, 6, 2], 1)
    assert not play.hero(ANN).exposed
    play.act(ANN, "66 234", 1, secret=True)
    assert play.hero(ANN).exposed == "the secret of 101."
    assert play.question().kind is QuestionKind.EXPOSURE
    with refused(Reason.GONE):
        play.rule(do.SetState(play.heroes[BOB], "shame", 1, play.question().id))
    play.rule(do.SetState(play.heroes[ANN], "shame", 1, play.question().id))
    assert ([each.name for each in play.hero(ANN).states.values()], play.table.questions) == (["shame"], {})
    with refused(Reason.SECRET_UNAVAILABLE):
        play.declare(ANN, secret=True)


def test_a7_the_secret_is_at_stake_in_one_action_at_a_time(play):
    play.roll(ANN, "612", secret=True)
    with refused(Reason.SECRET_AT_STAKE):
        play.declare(ANN, secret=True)


def test_a8_penalties_stop_at_no_dice_and_spare_the_secrets(play):
    play.state(ANN, "curse", 9)
    assert play.settle(play.act(ANN, "562", 0, secret=True)).total == 2
    assert play.settle(play.declare(ANN, 1)).end is End.FIASCO


def test_a8_the_pool_stops_at_sixty():
    play = Play(ANN, dice=DiceRule.BOT)
    roll = play.action(play.declare(ANN, 3, marks={play.grant("army", 99): True}, secret=True)).roll
    assert (len(roll.pool), len(roll.secret)) == (60, 3)


def test_a9_the_weakness_gives_experience_once_the_roll_is_kept(play):
    action = play.roll(ANN, "23", 3, weakness=True)
    assert (play.hero(ANN).experience, payments(play.table, play.action(action))) == (0, [Payment.FATIGUE])
    play.keep(action)
    assert play.hero(ANN).experience == 1


def test_a9_a_helper_gains_no_experience(play):
    play.act(BOB, "55", 3, weakness=True, lead=play.declare(ANN, 0, call=True))
    assert play.hero(BOB).experience == 0


def test_a9_the_weakness_must_really_take_dice_away(play):
    for idle in ({"secret": True}, {"marks": {play.grant("army", 62): True}}):
        with refused(Reason.WEAKNESS_IDLE):
            play.declare(ANN, weakness=True, **idle)
    lead = play.declare(ANN, 0, weakness=True, call=True)
    play.act(BOB, "1", 0, lead=lead)
    play.send(ANN, do.RollDice(lead))
    assert (play.action(lead).kept, play.hero(ANN).experience) == (True, 0)


def test_a10_an_effort_rerolls_the_misses_and_tires_from_the_next_action(play):
    action = play.roll(ANN, "6115", 3)
    play.effort(action, Payment.FATIGUE, "51")
    assert (play.action(action).roll.faces, play.pool(action)) == ([6, 5, 1, 5], 4)
    assert (play.hero(ANN).fatigue, play.pool(play.declare(ANN, 2))) == (1, 2)


def test_a10_one_effort_for_fatigue_more_for_experience_never_two_on_a_roll(play):
    play.dial(Dial.EXPERIENCE, play.heroes[ANN], 1)
    first = play.roll(ANN, "2", 0)
    play.effort(first, Payment.FATIGUE, "2")
    with refused(Reason.ALREADY_DONE):
        play.send(ANN, do.MakeEffort(first, Payment.EXPERIENCE))
    play.state(ANN, None, 0)
    play.rule(do.BeginStage(2))
    second = play.roll(ANN, "2", 0)
    with refused(Reason.NO_EFFORT):
        play.send(ANN, do.MakeEffort(second, Payment.FATIGUE))
    play.effort(second, Payment.EXPERIENCE, "6")
    assert (play.hero(ANN).experience, play.hero(ANN).fatigue) == (0, 0)
    assert play.action(play.roll(ANN, "22", 1)).kept


@pytest.mark.parametrize(("again", "exposed"), [("226", False), ("224", True)])
def test_a10_exposure_is_judged_after_the_effort(play, again, exposed):
    action = play.roll(ANN, "123", secret=True)
    assert not play.hero(ANN).exposed
    play.effort(action, Payment.FATIGUE, again)
    assert bool(play.hero(ANN).exposed) is exposed


def test_a10_one_effort_cannot_pay_for_two_rolls_at_once(play):
    one, other = play.roll(ANN, "2", 0), play.roll(ANN, "22", 1)
    play.send(ANN, do.MakeEffort(other, Payment.FATIGUE))
    play.effort(one, Payment.FATIGUE, "6")
    with refused(Reason.NO_EFFORT):
        play.throw(other, "66")
    play.dial(Dial.EXPERIENCE, play.heroes[ANN], 1)
    play.effort(other, Payment.EXPERIENCE, "66")
    assert (play.hero(ANN).fatigue, play.hero(ANN).experience) == (1, 0)


def test_a11_the_scenarist_announces_the_verdict_and_may_add_a_penalty(play):
    action = play.roll(ANN, "2", 0)
    scene = play.scene_of(action).id
    with refused(Reason.NOT_READY):
        play.verdict(scene)
    play.keep(action)
    with refused(Reason.SCENARIST_ONLY):
        play.send(ANN, do.AnnounceVerdict(scene, 1))
    assert play.verdict(scene, narration="It slips.").end is End.FIASCO
    assert (play.last(ev.RoundSettled).narration, play.table.scenes) == ("It slips.", {})
    play.grant("alarm", -1, ANN)
    play.state(ANN, "sprain", 1)
    assert play.pool(play.declare(ANN, 3)) == 2


def test_a12_the_difficulty_may_change_until_the_verdict(play):
    action = play.act(ANN, "52", 1)
    play.dial(Dial.DIFFICULTY, play.scene_of(action).id, 2)
    play.keep(action)
    assert play.settle(action).end is End.FAILURE
    with refused(Reason.GONE):
        play.rule(do.CorrectAction(action, Choice()))


def test_a12_what_is_struck_is_refunded_and_drops_from_the_end(play):
    action = play.act(ANN, "123456", 0, 2, resources={0: 2})
    play.rule(do.CorrectAction(action, Choice((2,), {0: 1})))
    assert play.action(action).roll.faces == [1, 2, 3, 4]
    assert (list(play.hero(ANN).spent), play.hero(ANN).points) == ([2], [2, 2])


def test_a12_added_dice_are_rolled_and_the_others_stay():
    play = Play(ANN, dice=DiceRule.BOT)
    action = play.declare(ANN, 1)
    play.rule(do.CorrectAction(action, Choice((1, 2))))
    drawn = [draw(SEED, play.heroes[ANN], 1, secret=False, index=n, effort=False) for n in range(5)]
    assert play.action(action).roll.faces == drawn


def test_a12_added_real_dice_are_asked_for(play):
    action = play.act(ANN, "5", 0)
    play.rule(do.CorrectAction(action, Choice((0, 1))))
    assert (play.waiting(WaitKind.FACES), play.waiting(WaitKind.VERDICT)) == ([ANN], [])
    play.throw(action, "66")
    assert play.settle(action).total == 3


def test_a12_striking_the_secret_and_the_weakness_takes_back_what_they_brought(play):
    action = play.act(ANN, "55 222", 3, secret=True, weakness=True)
    play.rule(do.CorrectAction(action, Choice((1,))))
    assert (play.hero(ANN).exposed, play.hero(ANN).experience, play.table.questions) == ("", 0, {})


def test_a12_a_correction_to_no_dice_leaves_the_roll_to_the_player(play):
    action = play.declare(ANN, 0)
    play.rule(do.CorrectAction(action, Choice()))
    assert (play.action(action).roll, play.waiting(WaitKind.ROLL)) == (None, [ANN])


def test_a12_a_correction_does_not_spend_a_refreshed_talent_again(play):
    action = play.act(ANN, "555", 0, 1)
    play.rule(do.RefreshTalents(play.heroes[ANN]))
    other = play.declare(ANN, 0)
    play.rule(do.CorrectAction(action, Choice((0, 1), {0: 1})))
    assert play.hero(ANN).spent == {0: other}


def test_a12_correcting_a_helper_changes_the_leads_roll(play):
    lead = play.declare(ANN, 0, call=True)
    helper = play.act(BOB, "656", 0, 1, lead=lead)
    play.send(ANN, do.RollDice(lead))
    play.throw(lead, "2345")
    play.rule(do.CorrectAction(helper, Choice((0,))))
    assert play.action(lead).roll.faces == [2, 3]
    play.rule(do.CancelAction(helper))
    assert play.action(lead).roll.faces == [2]


def test_h1_the_leads_roll_closes_help(play):
    lead = play.declare(ANN, 0, call=True)
    assert play.waiting(WaitKind.HELP) == [BOB, CAT]
    rolled = play.roll(BOB, "52", 1, lead=lead)
    play.declare(CAT, 3, resources={0: 1}, lead=lead)
    play.send(ANN, do.RollDice(lead))
    assert (play.action(rolled).kept, play.pool(lead)) == (True, 2)
    assert (play.hero(CAT).spent, play.hero(CAT).points) == ({}, [3, 2])
    with refused(Reason.HELP_CLOSED):
        play.declare(CAT, 0, lead=lead)


def test_h1_the_lead_is_awaited_once_everyone_has_answered(play):
    lead = play.declare(ANN, 0, call=True)
    play.act(BOB, "2", 0, lead=lead)
    assert play.waiting(WaitKind.ROLL) == []
    play.send(CAT, do.DeclineHelp(lead, play.heroes[CAT]))
    assert play.waiting(WaitKind.ROLL) == [ANN]


def test_h1_the_lead_may_withdraw_only_until_help_is_rolled(play):
    play.send(ANN, do.Withdraw(play.declare(ANN, 0, call=True)))
    assert play.table.scenes == {}
    lead = play.declare(ANN, 0, call=True)
    play.roll(BOB, "1", 0, lead=lead)
    with refused(Reason.HELP_ROLLED):
        play.send(ANN, do.Withdraw(lead))


def test_h1_cancelling_refunds_everyone_and_their_efforts(play):
    lead = play.declare(ANN, 0, resources={0: 2}, call=True)
    play.effort(play.roll(BOB, "222", 1, resources={1: 1}, lead=lead), Payment.FATIGUE, "666")
    play.rule(do.CancelAction(lead))
    for hero in map(play.hero, (ANN, BOB)):
        assert (hero.spent, hero.points, hero.states, hero.efforts) == ({}, [3, 2], {}, {})


def test_h2_help_is_for_another_hero_once_and_without_the_secret(play):
    lead = play.declare(ANN, 0, call=True)
    with refused(Reason.HELP_SELF):
        play.declare(ANN, 1, lead=lead)
    with refused(Reason.SECRET_UNAVAILABLE):
        play.declare(BOB, 0, secret=True, lead=lead)
    helper = play.act(BOB, "5", 0, lead=lead)
    with refused(Reason.ALREADY_HELPED):
        play.declare(BOB, 1, lead=lead)
    with refused(Reason.HELP_CLOSED):
        play.declare(CAT, 1, lead=helper)


def test_h2_a_helper_suffers_states_and_may_make_an_effort(play):
    play.state(BOB, "limp", 2)
    lead = play.declare(ANN, 0, call=True)
    play.effort(play.roll(BOB, "11", 3, lead=lead), Payment.FATIGUE, "56")
    assert (play.pool(lead), play.hero(BOB).fatigue) == (3, 1)


def test_h3_hits_give_dice_ones_take_them_and_a_helper_has_no_fiasco():
    play = Play(ANN, BOB, CAT, stage=2)
    trouble = play.trouble(1, 0)
    lead = play.declare(ANN, 2, scene=trouble, call=True)
    play.act(BOB, "5612", 3, lead=lead)
    play.act(CAT, "11", 1, lead=lead)
    play.send(ANN, do.RollDice(lead))
    play.throw(lead, "62")
    outcome = play.verdict(trouble, early=True)
    assert (outcome.total, outcome.fiascos) == (1, 0)
