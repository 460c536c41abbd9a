"""How the policy puts a pack's lines together."""

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules.advice import Recap
from rules.advice.lines import Lines
from rules.pack import Pack, Sheet, Talent, Trouble
from rules.packs import builtin
from rules.views import view
from tests.rules.automatic import Automatic
from tests.rules.playing import ANN, BOB

FLOOD = Pack("Bare", troubles=(Trouble("Flood", 4, 2),))


def first_told(lines, said="", **names):
    pack = replace(FLOOD, lines={"won": lines})
    return Lines(view(Automatic().game, ANN), pack, Recap(said=said)).told("won", **names)


@pytest.mark.parametrize(
    ("line", "name", "told"),
    [
        ("Дело «{trouble}» закрыто.", "Конкурс «Мисс Иннсмут»", "Дело «Конкурс „Мисс Иннсмут“» закрыто."),
        ("“{trouble}” is over.", "The “Thing”", "“The ‘Thing’” is over."),
        ("Down with {trouble}!", "The “Thing”", "Down with The “Thing”!"),
        ("So much for {trouble}. Next!", "Georg Jr.", "So much for Georg Jr. Next!"),
        ("So much for {trouble}.", "{trouble}", "So much for {trouble}."),
    ],
)
def test_a_name_fits_into_its_line_and_the_line_is_known_again(line, name, told):
    assert first_told((line,), trouble=name) == told
    assert first_told((line,), said=told, trouble="Another") == ""


def test_lines_that_share_their_longest_stretch_are_told_apart():
    lines = ("That is the end of {trouble}, we hope.", "That is the end of {trouble}, alas.")
    assert (
        first_told(lines, "That is the end of Flood, we hope.", trouble="X") == "That is the end of X, alas."
    )


@pytest.mark.parametrize(
    ("won", "told"), [(True, "Dry.\n\nSaved: {}!"), (False, "They flee.\n\nWet.\n\nDamp: {}!")]
)
def test_a_troubles_end_tells_what_became_of_the_project_that_it_struck(won, told):
    lines = {"won": "Dry.", "given-up": "They flee.", "lost": "Wet."}
    lines |= {"spared": "Saved: {project}!", "shaken": "Damp: {project}!"}
    play = Automatic(ANN, BOB, pack=replace(FLOOD, lines={key: (lines[key],) for key in lines})).to_the_eve()
    [struck] = play.scene.concerns
    if won:
        play.ease()
        play.act(ANN, "6666", 3, scene=play.scene.id)
    play.all_pass()
    assert play.last(ev.RoundSettled).narration == told.format(play.table.projects[struck].title)


def test_a_trouble_with_no_states_of_its_own_marks_a_hero_only_once():
    play = Automatic(ANN, BOB, pack=FLOOD).to_the_eve()
    play.ease(limit=5)
    play.act(ANN, "2222", 3, scene=play.scene.id)
    play.all_pass()
    play.act(ANN, "22", 2, scene=play.scene.id)
    play.all_pass()
    assert (play.scene.fiascos, len(play.hero(ANN).states)) == (2, 1)


def test_an_introduction_has_two_ties_at_most():
    play, paragraphs = Automatic(), []
    for user, hero in enumerate(builtin().heroes, ANN):
        play.join(user, hero)
        play.bot()
        paragraphs.append(len(play.last(ev.Narrated).text.split("\n\n")))
    assert paragraphs == [1, 2, 3, 3, 3, 3, 3, 3]


def test_heroes_who_have_run_out_of_dice_are_not_said_to_have_run_away():
    lines = {"given-up": ("They flee.",), "spent": ("Worn out.",)}
    play = Automatic(pack=replace(FLOOD, lines=lines))
    play.join(ANN, Sheet("Ada", (Talent("tact", 4),)))
    play.bot()
    scene = play.opened(ANN, do.PresentProject("Parade"))
    play.bot()
    play.act(ANN, "6662", 0, scene=scene)
    play.bot()
    if play.table.projects[scene].modifier:
        play.dial(ev.Dial.PROJECT, scene, 0)
    play.all_done()
    play.dial(ev.Dial.DIFFICULTY, play.scene.id, 20)
    play.act(ANN, "6666", 0, scene=play.scene.id)
    play.bot()
    assert play.last(ev.RoundSettled).narration.startswith("Worn out.")
