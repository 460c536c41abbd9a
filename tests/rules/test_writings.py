"""Posts in the journal: what a correction changes, who may make one, and what undo leaves alone."""

import pytest
from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.journal import fold
from rules.pool import Choice
from rules.prose import MASK, Passage, Picture, Prose
from rules.refusal import Reason
from rules.styles import Style, StyleKind
from rules.views import history
from rules.writings import writings
from tests.rules.playing import ANN, BOB, SCENARIST, Play, player, refused

GROUP = -1


@pytest.fixture
def play():
    return Play(ANN, BOB)


def said(text, message, **more):
    return Passage(text, chat=GROUP, message=message, **more)


def post(text, message, **more):
    return Prose((said(text, message, **more),))


def send(play, user, command):
    """Gives the id of the post, if the command makes one."""
    play.send(user, command, journal=play.journal)
    assert fold("game", play.journal) == play.game
    return len(play.journal) - 1


def told(play, kind):
    return [event for _, _, event, _ in history("game", play.journal) if isinstance(event, kind)]


def deed(play, prose):
    action = next(play.ids)
    choice = Choice().with_talent(3, True)
    return action, send(play, ANN, do.DeclareAction(action, play.heroes[ANN], prose, choice))


def test_a_bare_text_or_title_never_holds_a_spoiler(play):
    action, _ = deed(play, post("bribes the mayor", 1, styles=(Style(StyleKind.SPOILER, 11, 16),)))
    assert play.action(action).text == play.scene_of(action).title == f"bribes the {MASK}"
    assert play.action(action).prose.whole().text == "bribes the mayor"


def test_a_correction_changes_the_words_and_the_title_and_nothing_else(play):
    action, writing = deed(play, post("bribes the major", 1))
    play.send(ANN, do.TypeFaces(action, (5, 5, 2, 2)))
    before = play.action(action)
    send(play, ANN, do.SetPassage(writing, said("bribes the mayor", 1)))
    assert play.action(action) == replace(before, text="bribes the mayor")
    assert play.scene_of(action).title == "bribes the mayor"
    assert [each.text for each in told(play, ev.ActionDeclared)] == ["bribes the mayor"]
    assert [each.scene.title for each in told(play, ev.SceneOpened)] == ["bribes the mayor"]


def test_undo_skips_story_posts_and_corrections_and_keeps_them(play):
    action, writing = deed(play, post("bribes the major", 1))
    play.send(ANN, do.TypeFaces(action, (5, 5, 5, 5)))
    play.rule(do.AnnounceVerdict(play.scene_of(action).id, 1))
    send(play, ANN, do.SetPassage(writing, said("bribes the mayor", 1)))
    send(play, BOB, do.Say(post("Bob whistles.", 2)))
    play.undo()
    assert play.action(action).text == "bribes the mayor"
    assert [each.text for each in told(play, ev.Said)] == ["Bob whistles."]
    assert not told(play, ev.RoundSettled)


def test_a_corrected_title_follows_the_project_onto_the_sheet(play):
    writing = send(play, ANN, do.PresentProject("Mayers ball", post("Masks.", 1)))
    (scene,) = play.table.scenes
    play.rule(do.SetDifficulty(scene, 1))
    play.rule(do.AnnounceVerdict(scene, 1, early=True))
    send(play, ANN, do.SetPassage(writing, said("Masks for all.", 1), "Mayor's ball"))
    assert play.table.projects[scene].title == "Mayor's ball"
    (opened,), (entered,) = told(play, ev.SceneOpened), told(play, ev.ProjectSet)
    assert (opened.scene.title, opened.scene.about) == ("Mayor's ball", "Masks for all.")
    assert entered.project.title == "Mayor's ball"


def test_a_dropped_message_comes_back_in_its_place(play):
    writing = send(play, ANN, do.Say(post("one", 1)))
    for text, message in (("two", 2), ("three", 3)):
        send(play, ANN, do.SetPassage(writing, said(text, message)))
    send(play, ANN, do.DropPassage(writing, GROUP, 2))
    assert told(play, ev.Said)[0].text == "one\nthree"
    send(play, ANN, do.SetPassage(writing, said("two", 2)))
    assert told(play, ev.Said)[0].text == "one\ntwo\nthree"


def test_only_its_author_or_the_scenarist_changes_a_post_and_the_scenarist_prevails(play):
    writing = send(play, ANN, do.Say(post("one", 1)))
    for command in (do.DropPassage(writing, GROUP, 1), do.SetPassage(writing, said("two", 1))):
        with refused(Reason.NOT_YOUR_POST):
            send(play, BOB, command)
    with refused(Reason.NOT_YOUR_POST):
        send(play, BOB, do.KeepMessage(player(ANN), said("talk", 2)))
    send(play, SCENARIST, do.DropPassage(writing, GROUP, 1))
    assert not told(play, ev.Said)
    with refused(Reason.DROPPED_BY_SCENARIST):
        send(play, ANN, do.SetPassage(writing, said("one", 1)))
    with refused(Reason.ALREADY_KEPT):
        send(play, ANN, do.KeepMessage(player(ANN), said("one", 1)))


def test_kept_messages_stand_where_they_were_said(play):
    for message in (2, 5):
        send(play, ANN, do.Say(post(str(message), message)))
    for message in (4, 6, 1, 3):
        send(play, SCENARIST, do.KeepMessage(player(BOB), said(str(message), message)))
    assert [each.text for each in told(play, ev.Said)] == list("123456")


def test_a_correction_of_a_whisper_reaches_only_those_who_heard_it(play):
    writing = send(play, SCENARIST, do.Whisper(play.heroes[ANN], post("psst", 1)))
    send(play, SCENARIST, do.SetPassage(writing, said("hush", 1)))
    heard = {reader: "hush" in repr(list(history("game", play.journal, reader))) for reader in (0, ANN, BOB)}
    assert heard == {0: False, ANN: True, BOB: False}


def test_after_the_end_only_the_rest_of_the_last_word_is_taken(play):
    story = send(play, ANN, do.Say(post("one", 1)))
    play.rule(do.BeginFinale())
    last = send(play, SCENARIST, do.EndGame(post("Bye", 2, album="a")))
    send(play, SCENARIST, do.SetPassage(last, said("", 3, album="a", pictures=(Picture("p"),))))
    assert writings(play.journal)[last].prose.pictures == [Picture("p")]
    for command in (do.SetPassage(story, said("two", 1)), do.DropPassage(story, GROUP, 1), do.Say("more")):
        with refused(Reason.GAME_OVER):
            send(play, ANN, command)


@pytest.mark.parametrize(
    ("reason", "limit", "make"),
    [
        (Reason.POST_TOO_LONG, limits.POST, lambda n: [Passage("x" * n)]),
        (Reason.POST_MESSAGES, limits.POST_MESSAGES, lambda n: [said("x", each) for each in range(n)]),
        (Reason.POST_PICTURES, limits.POST_PICTURES, lambda n: [Passage(pictures=(Picture("p"),) * n)]),
        (
            Reason.POST_STYLES,
            limits.POST_STYLES,
            lambda n: [
                Passage("xy" * n, tuple(Style(StyleKind.BOLD, 2 * at, 2 * at + 1) for at in range(n)))
            ],
        ),
    ],
)
def test_a_post_is_taken_up_to_its_limits(play, reason, limit, make):
    writing = send(play, ANN, do.Say(Prose(tuple(make(limit)))))
    assert writings(play.journal)[writing].prose.passages == tuple(make(limit))
    with refused(reason):
        send(play, ANN, do.Say(Prose(tuple(make(limit + 1)))))
