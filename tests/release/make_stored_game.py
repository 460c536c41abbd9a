"""Run once for a new format, by name: `deploy/test -n 0 tests/release/make_stored_game.py`.

For a trial, name another folder in `STORE_GAMES_IN`. The survey of buttons is the slow part:
`-k "not answers or ended"` leaves it to one story.
"""

import gzip
import os
from pathlib import Path

import pytest

from rules import events as ev
from storage.records import FORMAT
from tests.flows.world import last
from tests.release import stories
from tests.release.files import FIXTURES, write, write_lines, write_presses
from tests.release.pressing import survey
from tests.release.stored import button_verbs, keep, reopen, stored_names

every_story = pytest.mark.parametrize("story", stories.STORIES, ids=lambda story: story.__name__)


@pytest.fixture(scope="module")
def folder():
    """Checked once, before anything is written."""
    if "PYTEST_XDIST_WORKER" in os.environ:
        pytest.fail("Nothing written: each step needs the one before it, so run with -n 0.", pytrace=False)
    chosen = Path(os.environ.get("STORE_GAMES_IN") or FIXTURES / f"format-{FORMAT}").resolve()
    games = [*(each / "backup.gz" for each in (chosen, *chosen.parents)), *chosen.glob("*/backup.gz")]
    if found := next((each for each in games if each.exists()), None):
        pytest.exit(
            f"Nothing written to {chosen}: {found.parent} already has a stored game, and those never change. "
            "For a trial, name a new folder in STORE_GAMES_IN.",
            returncode=pytest.ExitCode.USAGE_ERROR,
        )
    chosen.mkdir(parents=True, exist_ok=True)
    return chosen


def _place(folder, story):
    return folder if story is stories.midplay else folder / story.__name__


@every_story
async def test_make_a_game(folder, world, story):
    table = await story(world)
    # The game reopens at this moment, and a button that has only just appeared would ignore the survey.
    await world.read_on()
    await keep(table, _place(folder, story))


async def test_note_what_the_release_knows_and_sends(folder, table):
    # The tests of a new format ask for this list, so it may be there already.
    if not (folder / "names.txt").exists():
        write_lines(folder / "names.txt", stored_names())
    write_lines(folder / "kinds.txt", sorted(kind.__name__ for kind in ev.kinds()))
    write_lines(folder / "verbs.txt", button_verbs())
    await table.desk("button-options", "button-pack", "button-download-pack")
    sent = last(table.scenarist.private).document.data
    write(folder / "pack.yaml.gz", gzip.compress(sent, mtime=0))
    write(folder / "post" / "pack.yaml", stories.PACK.read_bytes())


@every_story
async def test_note_how_the_release_answers(folder, world, story):
    place = _place(folder, story)
    table = await reopen(world, place)
    write(place / "export.json", (await table.say(table.scenarist, "/export json")).document.data)
    write_presses(place, await survey(world, place))
