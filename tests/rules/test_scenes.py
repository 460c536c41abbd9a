"""S1-S6, the stages and the printed example."""

import pytest

from rules import commands as do
from rules import events as ev
from rules.dials import Dial
from rules.outcome import End
from rules.packs import builtin
from rules.refusal import Reason
from rules.scene import Aim, AimKind
from rules.table import Phase
from rules.text import say
from rules.waits import WaitKind
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, SEED, Play, refused


@pytest.fixture
def play():
    return Play(ANN, BOB)


@pytest.fixture
def eve():
    return Play(ANN, BOB, stage=2)


def round_of(play, scene, ann, bob):
    """Each hero rolls as many dice as these faces, by the talent that gives that many."""
    for user, shown in ((ANN, ann), (BOB, bob)):
        if shown:
            play.act(user, shown, len(shown) - 1, scene=scene)
        else:
            play.skip(user, scene)
    return play.verdict(scene)


def problem(play, rating):
    play.verdict(play.trouble(3, 1), give_up=True)
    play.rule(do.RateProblem(play.question().id, rating))
    return play.last(ev.ProblemSet).problem.id


@pytest.mark.parametrize(("georg", "total", "modifier"), [("416656", 4, 1), ("412236", 0, -3)])
def test_the_printed_example(georg, total, modifier):
    play, sheets = Play(), {say(hero.name, "en"): hero for hero in builtin().heroes}
    for user, name in ((ANN, "Medea"), (BOB, "Moira"), (CAT, "Georg Sabellicus Jr.")):
        play.join(user, sheets[name])
    scene = play.project(CAT, 3, "Writers' conference")

    def act(user, shown, names, **how):
        talents = [say(each.name, "en") for each in play.hero(user).sheet.talents]
        play.act(user, shown, *map(talents.index, names.split(", ")), scene=scene, **how)

    act(
        ANN,
        "34365361",
        "priestess of Hecate, occult lore, political wisdom, persuasive speech, broad outlook",
    )
    act(BOB, "3 223", "clever talk", secret=True)
    act(CAT, georg, "wordsmith, guile, famous writer, much knowledge, keen psychologist")
    outcome = play.verdict(scene)
    assert [(each.value, each.fiasco) for each in outcome.shares[:2]] == [(2, False), (-1, True)]
    assert (outcome.total, play.table.projects[scene].modifier) == (total, modifier)
    assert say(play.hero(BOB).exposed, "en") == "ties to Arkham's academics"


def test_s1_a_task_has_difficulty_one_and_one_hero(play):
    action = play.act(ANN, "5", 0)
    with refused(Reason.NOT_YOURS):
        play.declare(BOB, 0, scene=play.scene_of(action).id)
    outcome = play.settle(action)
    assert (outcome.end, outcome.difficulty) == (End.SUCCESS, 1)


def test_s1_a_task_may_concern_a_project(play):
    project = play.project(ANN, 1)
    round_of(play, project, "566", "")
    assert play.pool(play.declare(BOB, 0, task={"project": project})) == 3


@pytest.mark.parametrize(("shown", "left"), [("2222", [3]), ("5522", [1]), ("5566", [])])
def test_s1_healing_takes_effect_with_the_verdict(play, shown, left):
    aim = Aim(AimKind.HEAL, play.heroes[BOB], play.state(BOB, "limp", 3))
    action = play.act(ANN, shown, 3, task={"aim": aim})
    assert play.hero(BOB).states[aim.target].level == 3
    play.settle(action)
    assert [state.level for state in play.hero(BOB).states.values()] == left


def test_s1_a_hero_may_heal_their_own_fatigue(play):
    aim = Aim(AimKind.HEAL, play.heroes[ANN], play.state(ANN, None, 1))
    play.settle(play.act(ANN, "5", 1, task={"aim": aim}))
    assert play.hero(ANN).fatigue == 0


def test_s1_an_edge_is_worth_its_successes_needs_a_talent_and_has_no_difficulty(play):
    task = {"aim": Aim(AimKind.EDGE, name="map")}
    with refused(Reason.NEEDS_TALENT):
        play.declare(ANN, resources={0: 2}, task=task)
    action = play.act(ANN, "556", 2, task=task)
    with refused(Reason.GONE):
        play.dial(Dial.DIFFICULTY, play.scene_of(action).id, 2)
    play.settle(action)
    [edge] = play.table.modifiers.values()
    assert (edge.name, edge.value, edge.hero) == ("map", 3, play.heroes[ANN])


@pytest.mark.parametrize(("shown", "left"), [("522", [-1]), ("556", [])])
def test_s1_an_edge_may_come_off_a_hindrance_and_never_past_nothing(play, shown, left):
    aim = Aim(AimKind.EASE, target=play.grant("rain", -2))
    play.settle(play.act(ANN, shown, 2, task={"aim": aim}))
    assert [each.value for each in play.table.modifiers.values()] == left


def test_s1_the_scenarist_grants_changes_and_retires_modifiers(play):
    rain = play.grant("rain", -2)
    assert (play.grant("RAIN", -5), play.table.modifiers[rain].value) == (rain, -5)
    play.dial(Dial.MODIFIER, rain, 0)
    assert play.table.modifiers == {}


@pytest.mark.parametrize(("stage", "modifier"), [(1, 1), (2, -1), (3, -1)])
def test_s2_a_fiasco_costs_one_then_three_and_never_its_own_net(stage, modifier):
    play = Play(ANN, BOB, stage=stage)
    project = play.project(ANN, 2)
    round_of(play, project, "5566", "1111")
    assert play.table.projects[project].modifier == modifier


def test_s2_a_project_waits_for_its_difficulty_and_one_answer_from_each_hero(play):
    project = play.opened(ANN, do.PresentProject("Parade"))
    play.act(ANN, "5", 0, scene=project)
    with refused(Reason.ALREADY_ACTED):
        play.declare(ANN, 1, scene=project)
    with refused(Reason.NEEDS_DIFFICULTY):
        play.verdict(project, early=True)
    play.dial(Dial.DIFFICULTY, project, 1)
    assert (play.waiting(WaitKind.ACT), play.waiting(WaitKind.VERDICT)) == ([BOB], [])
    play.skip(BOB, project)
    assert (play.verdict(project).end, play.table.projects[project].modifier) == (End.ENTERED, 0)


def test_s2_each_player_presents_one_project_in_stage_one(play):
    play.project(ANN, 1)
    assert play.waiting(WaitKind.PRESENT) == [BOB]
    with refused(Reason.ONE_PROJECT):
        play.send(ANN, do.PresentProject("Another"))


@pytest.mark.parametrize("talent", [4, 5], ids=["kind", "name"])
def test_s3_a_similar_talent_is_barred_for_the_whole_scene_unless_allowed(eve, talent):
    trouble = eve.trouble(9, 3)
    eve.act(ANN, "5", talent, scene=trouble)
    eve.verdict(trouble, early=True)
    with refused(Reason.TALENT_SIMILAR):
        eve.declare(BOB, talent, scene=trouble)
    eve.rule(do.AllowTalent(trouble, eve.heroes[BOB], talent))
    assert eve.pool(eve.declare(BOB, talent, scene=trouble)) == 1


def test_s3_helping_bars_and_is_barred_until_the_talent_is_struck(eve):
    project = eve.project(ANN, 3)
    lead = eve.declare(ANN, 4, scene=project, call=True)
    with refused(Reason.TALENT_SIMILAR):
        eve.declare(BOB, 4, lead=lead)
    helper = eve.act(BOB, "5", 5, lead=lead)
    other = eve.declare(BOB, 0, scene=project, call=True)
    with refused(Reason.TALENT_SIMILAR):
        eve.declare(ANN, 5, lead=other)
    eve.rule(do.CancelAction(helper))
    assert eve.pool(eve.declare(ANN, 5, lead=other)) == 1


def test_s3_stage_one_is_not_joint_work(play):
    project = play.project(ANN, 1)
    play.act(ANN, "5", 5, scene=project)
    play.act(BOB, "5", 5, scene=project)
    assert play.verdict(project).total == 2


def test_s4_a_round_is_totalled_whole_and_progress_never_falls_below_nothing(eve):
    trouble = eve.trouble(4, 3)
    rounds = [round_of(eve, trouble, *faces) for faces in [("5566", "1"), ("1", "52"), ("56", "522")]]
    assert [(each.progress, each.fiascos) for each in rounds] == [(1, 1), (0, 2), (3, 2)]
    assert eve.table.scenes[trouble].round == 4
    with refused(Reason.SCENE_CLOSED):
        eve.rule(do.AnnounceVerdict(trouble, 3, early=True))


@pytest.mark.parametrize(
    ("limit", "end", "asked"),
    [(0, End.FAILED, ["rating"]), (1, End.SCRAPED, []), (2, End.SOLVED, ["reward"])],
)
def test_s4_the_limit_is_judged_before_the_progress(eve, limit, end, asked):
    assert round_of(eve, eve.trouble(1, limit), "5566", "2").end is end
    assert [question.kind for question in eve.table.questions.values()] == asked


def test_s4_giving_up_leaves_a_problem_of_one_to_five(eve):
    assert eve.verdict(eve.trouble(3, 1), give_up=True).end is End.FAILED
    for wrong in (0, 6):
        with refused(Reason.OUT_OF_RANGE):
            eve.rule(do.RateProblem(eve.question().id, wrong))
    eve.rule(do.RateProblem(eve.question().id, 4))
    assert [(each.title, each.rating) for each in eve.table.problems.values()] == [("Flood", 4)]


@pytest.mark.parametrize("as_project", [False, True])
def test_s4_the_players_name_the_advantage_or_make_it_a_project(eve, as_project):
    round_of(eve, eve.trouble(1, 3), "5566", "2")
    eve.rule(do.AwardAdvantage(eve.question().id))
    eve.send(BOB, do.NameReward(eve.question().id, "Canals", as_project))
    projects = [(each.title, each.modifier) for each in eve.table.projects.values()]
    modifiers = [(each.name, each.value) for each in eve.table.modifiers.values()]
    assert (projects, modifiers) == (([("Canals", 2)], []) if as_project else ([], [("Canals", 2)]))


def test_s4_a_cancelled_round_is_refunded_and_earlier_ones_stand(eve):
    trouble = eve.trouble(9, 3)
    round_of(eve, trouble, "5", "")
    eve.act(ANN, "11", 1, scene=trouble)
    eve.rule(do.CancelRound(trouble, 2))
    scene = eve.table.scenes[trouble]
    assert (scene.progress, scene.fiascos, list(eve.hero(ANN).spent)) == (1, 0, [0])


def test_s5_a_project_is_improved_once_and_only_in_stage_three(eve):
    project = eve.project(ANN, 3)
    eve.verdict(project, early=True)
    with refused(Reason.STAGE_THREE_ONLY):
        eve.send(ANN, do.ImproveProject(project))
    eve.rule(do.BeginStage(3))
    scene = eve.opened(ANN, do.ImproveProject(project))
    with refused(Reason.ALREADY_OPEN):
        eve.send(BOB, do.ImproveProject(project))
    eve.dial(Dial.DIFFICULTY, scene, 1)
    eve.act(ANN, "566", 1, 3, scene=scene)
    eve.verdict(scene, early=True)
    assert eve.table.projects[project].modifier == -1
    with refused(Reason.ALREADY_IMPROVED):
        eve.send(ANN, do.ImproveProject(project))


@pytest.mark.parametrize(("ann", "bob", "left"), [("55", "", [1]), ("5", "1", [3]), ("55", "55", [])])
def test_s5_a_total_above_nothing_comes_off_a_problem(ann, bob, left):
    play = Play(ANN, BOB, stage=3)
    round_of(play, play.opened(ANN, do.WorkOffProblem(problem(play, 3))), ann, bob)
    assert [each.rating for each in play.table.problems.values()] == left


def test_s6_the_score(eve):
    round_of(eve, eve.project(ANN, 1), "5566", "55")
    eve.verdict(eve.project(BOB, 2, "Choir"), early=True)
    problem(eve, 4)
    eve.grant("luck", 7)
    eve.rule(do.BeginFinale())
    assert eve.table.score == 2 + 5 - 2 - 4


def test_s6_the_finale_ends_rolling_and_takes_epilogues_and_the_last_word(play):
    epilogue = do.TellEpilogue(play.heroes[ANN], "She sails away.")
    with refused(Reason.NOT_FINALE):
        play.send(ANN, epilogue)
    play.rule(do.BeginFinale())
    assert play.table.revealed_seed == SEED
    with refused(Reason.GAME_OVER):
        play.declare(ANN, 0)
    play.send(ANN, epilogue)
    assert (play.waiting(WaitKind.EPILOGUE), play.waiting(WaitKind.LAST_WORD)) == ([BOB], [SCENARIST])
    play.rule(do.EndGame("The end."))
    assert (play.table.phase, play.waiting(WaitKind.EPILOGUE)) == (Phase.ENDED, [])


def test_s6_an_unsolved_trouble_counts_in_the_score(eve):
    round_of(eve, eve.trouble(4, 3), "55", "")
    eve.rule(do.BeginFinale())
    assert (eve.table.score, eve.table.questions) == (-3, {})


def test_a_new_stage_settles_scenes_with_rolls_and_refunds_the_rest(play):
    rolled, unrolled = play.project(ANN, 1), play.project(BOB, 1, "Choir")
    play.roll(ANN, "552", 2, scene=rolled)
    play.declare(BOB, resources={0: 2}, scene=unrolled)
    play.rule(do.BeginStage(2))
    assert {each.id: each.modifier for each in play.table.projects.values()} == {rolled: 1}
    assert (play.table.scenes, play.hero(BOB).points) == ({}, [3, 2])


def test_stages_go_one_at_a_time_and_end_at_three(eve):
    with refused(Reason.ALREADY_DONE):
        eve.rule(do.BeginStage(2))
    eve.rule(do.BeginStage(3))
    with refused(Reason.LAST_STAGE):
        eve.rule(do.BeginStage(4))
