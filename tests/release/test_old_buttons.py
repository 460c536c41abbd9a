"""Every button, link and prompt that a release left in a chat does what it did."""

import pytest

from tests.release.files import FORMAT_1, GAMES, lines, lost, name, presses
from tests.release.pressing import OUTCOMES, Presser, verb_of


def _happen_again(events, now):
    """In order. A later release may add events between them."""
    rest = iter(now)
    return all(any(not lost(event, each) for each in rest) for event in events)


@pytest.mark.parametrize("folder", GAMES, ids=name)
async def test_each_is_answered_no_worse_than_by_the_release_and_makes_the_same_move(world, folder):
    presser, broken = Presser(world, folder), []
    for press in presses(folder):
        outcome, events = await presser.press(press)
        worse = OUTCOMES.index(outcome) > OUTCOMES.index(press["outcome"])
        if worse or outcome == "bug" or not _happen_again(press.get("events", []), events):
            broken.append(f"{press} now gives {outcome}: {events}")
    assert not broken, "\n".join(broken)


async def test_a_button_that_the_bot_does_not_know_counts_as_stale(world):
    folder = FORMAT_1 / "ended"
    press = next(each for each in presses(folder) if "tap" in each)
    assert await Presser(world, folder).press(press | {"tap": "no_such_verb:"}) == ("stale", [])


def test_every_verb_of_the_release_is_on_a_button_or_prompt():
    made = [press for folder in GAMES if folder.is_relative_to(FORMAT_1) for press in presses(folder)]
    verbs = {verb_of(press) for press in made} - {""}
    assert sorted(verbs) == lines(FORMAT_1 / "verbs.txt")
    assert len(verbs) == 122
    # No stored game has been abandoned, so taking over is only ever refused.
    assert verbs - {verb_of(press) for press in made if press["outcome"] == "done"} == {"take_over"}
