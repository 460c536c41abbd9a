"""The stories can still be played, so that the next format's games can be stored."""

import os
import subprocess
import sys

import pytest

from bot.cards.steps import STEPS, Walk
from rules import events as ev
from rules.table import Phase
from rules.waits import waits
from tests.flows.world import transcript
from tests.release import stories
from tests.release.files import FIXTURES
from tests.release.pressing import refusals
from tests.release.stored import stored

# For each story, the moves that are due where it stops, and events that it is there to reach.
ENDS = {
    stories.midplay: ({"act", "keep", "verdict"}, {ev.EffortMade, ev.MoveUndone, ev.PenaltyGiven}),
    stories.drafts: ({"act", "difficulty", "present"}, {ev.ModifierSet}),
    stories.actions: ({"help", "roll", "faces", "keep", "verdict", "present"}, {ev.EffortChosen}),
    stories.desk: (
        {"act", "difficulty", "verdict", "exposure", "lift", "rating", "reward", "naming"},
        {ev.FacesWaived, ev.WeaknessJudged, ev.WaitingKept, ev.ProjectConcerned},
    ),
    stories.offers: (
        {"act", "absent", "won"},
        {ev.ProjectRetired, ev.ProjectWithdrawn, ev.TroubleReturned, ev.RollReopened},
    ),
    stories.hopeless: ({"act", "hopeless"}, {ev.HeroAdded}),
    stories.post: ({"begin", "present"}, {ev.PackChanged, ev.ScenaristChanged, ev.Whispered}),
    stories.finale: ({"epilogue", "last-word"}, {ev.DiceDropped, ev.DiceAdded, ev.EpilogueTold}),
    stories.ended: (set(), {ev.GameEnded}),
}


@pytest.mark.parametrize("story", stories.STORIES, ids=lambda story: story.__name__)
async def test_a_story_stops_where_it_means_to(world, story):
    table = await story(world)
    game, journal = await stored(table)
    live = (await world.runtime.store.record(game.id)).live
    due, reached = ENDS[story]
    # A refused reply raises nothing, so a story could go astray unnoticed.
    assert not refusals(world)
    assert {wait.kind for wait in waits(game.table)} == due
    assert reached <= {type(event) for move in journal for event in move.events}
    match story:
        case stories.drafts:
            steps = {step.state for step in STEPS if step not in (Walk.what, Walk.summary)}
            assert {slot.state for slot in live.slots.values()} == steps
            assert any(draft.scene for draft in live.drafts)
        case stories.actions:
            assert any(draft.lead for draft in live.drafts)
        case stories.desk:
            assert table.decision("button-approve")
            assert table.decision("button-send")
        case stories.post:
            assert live.uncopied
            assert await world.runtime.sender.outbox.is_behind(table.group.id)
            assert "The tide is late." not in transcript(table.group)
        case stories.ended:
            assert game.table.phase is Phase.ENDED


def test_the_generator_refuses_a_folder_that_has_games(tmp_path):
    (tmp_path / "backup.gz").write_bytes(b"a game")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-n", "0", "tests/release/make_stored_game.py"],
        cwd=FIXTURES.parents[1],
        env={name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        | {"STORE_GAMES_IN": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert run.returncode == pytest.ExitCode.USAGE_ERROR
    assert "already has a stored game" in run.stdout + run.stderr
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"backup.gz": b"a game"}
