import itertools
import re

import pytest
from msgspec.structs import replace

from bot.chronicle.ledger import ledger
from bot.chronicle.luck import DEVIATION, MEAN, Plot, Point, luck
from rules import commands as do
from rules.dice import net
from rules.scene import Payment
from tests.chronicle.games import eventful, finish, nasty
from tests.chronicle.reading import Page
from tests.rules.playing import ANN, BOB, Play

NASTY = '<script>x</script><a href="//e">&amp;{{ 7*7 }}{ $x }\'🦑'


@pytest.mark.parametrize("language", ["en", "ru"])
def test_users_text_stays_text_and_nothing_is_loaded(language):
    page, plain = Page(nasty(NASTY), language, NASTY), Page(nasty("Quux"), language, "Quux")
    assert page.tags == plain.tags and not page.tags & {"script", "img", "link", "iframe"}
    assert page.text.count(NASTY[:40]) == plain.text.count("Quux") > 25
    assert all(link[0] == "#" and f'id="{link[1:]}"' in page.html for link in page.links)
    assert not re.search(r"url\(|@import|https?:", page.html)


def test_help_the_secret_and_an_effort_show_every_die():
    play = Play(ANN, BOB)
    lead = play.declare(ANN, 0, secret=True, call=True)
    play.act(BOB, "5", 0, lead=lead)
    play.send(ANN, do.RollDice(lead))
    play.throw(lead, "6 1  2 3 4")
    play.effort(lead, Payment.FATIGUE, "5  1 2 2")
    Page(play).reads(
        *(
            "Secret exposed the secret of 101",
            "help 1",
            "real dice",
            "[6][1]secret[2][3][4]",
            "special effort",
        ),
        *("[6][5]secret[1][2][2] = +1", "Hero 102 helps Hero 101", "[5] = +1", "To be continued"),
    )


def test_what_was_taken_back_is_not_told_but_what_was_said_meanwhile_is():
    play = Play(ANN)
    action = play.roll(ANN, "4 4", 1)
    play.rule(do.Narrate("A gull screams"))
    play.rule(do.CancelAction(action))
    play.roll(ANN, "3 3", 1)
    play.undo()
    page = Page(play)
    assert "A gull screams" in page.text and "[4]" not in page.text and "[3]" not in page.text


def test_a_later_epilogue_replaces_an_earlier():
    play = finish(Play(ANN, BOB))
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], "Sails away"))
    play.send(BOB, do.TellEpilogue(play.heroes[BOB], ""))
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], "Opens a bakery"))
    play.rule(do.EndGame("And the tide goes out"))
    page = Page(play, "ru")
    page.reads(
        "Чем всё кончается", "Hero 101", "Opens a bakery", "Последнее слово", "tide goes out", "Занавес"
    )
    assert "Sails away" not in page.text


def test_the_cover_gives_the_first_and_last_day():
    play = Play(ANN)
    play.journal[0], play.journal[-1] = (
        replace(play.journal[0], at=10**9),
        replace(play.journal[-1], at=11 * 10**8),
    )
    assert "9 September 2001 – 9 November 2004" in Page(play).text
    assert "9 сентября 2001 – 9 ноября 2004" in Page(play, "ru").text


def test_luck_counts_a_rerolled_die_twice_and_no_die_that_was_taken_back():
    play = Play(ANN, BOB)
    play.effort(play.roll(ANN, "1 1 5", 2), Payment.FATIGUE, "6 2")
    play.rule(do.CancelAction(play.roll(BOB, "6 6", 1)))
    paths = luck(ledger("game", play.journal))
    assert paths == {play.heroes[ANN]: [Point(0, 0), Point(3, -1), Point(5, 0, effort=True)]}
    Page(play).reads("Were the stars right?", "Hero 101", "−0.8", "5 dice: 0, where +0.8 is expected")


def test_always_making_an_effort_brings_no_luck():
    total = 0
    for first, again in itertools.product(range(1, 7), repeat=2):
        thrown = [first] if first >= 5 else [first, again]
        total += Point(len(thrown), net(thrown)).luck
    assert total == pytest.approx(0)
    assert sum((net([face]) - MEAN) ** 2 for face in range(1, 7)) / 6 == pytest.approx(DEVIATION**2)


def test_every_point_is_inside_the_plot():
    paths = luck(ledger("game", eventful().journal)) | {0: [Point(0, 0), Point(60, -60)]}
    plot = Plot(paths)
    points = [point for path in paths.values() for point in path]
    assert all(0 <= plot.x(p.dice) <= plot.width and 0 <= plot.y(p.luck) <= plot.height for p in points)
    assert plot.y(-70) == plot.height and plot.y(1) < plot.y(0)
