"""What must hold of any automatic game. Each check reads the journal, and none asks the bot's own policy."""

import re
from collections import Counter
from itertools import takewhile

from rules import events as ev
from rules.journal import NOBODY, events_of, fold, undone
from rules.pack import NAMING_LINES
from rules.table import BOT
from rules.text import spellings

# Moves of the bot's with no person's or timer's between them. Settling eight heroes' scenes takes about 30.
LONGEST_RUN = 80
# Shorter words could come up by chance.
_TELLING = 16


def check_no_loop(journal):
    run = list(takewhile(lambda move: move.actor == BOT.id, reversed(journal)))
    assert len(run) <= LONGEST_RUN, f"the bot loops: {[move.events for move in run[:3]]}"


def check_undo_stands(journal):
    """Once a move of its own is undone, the bot makes no play until it is told to go on."""
    held = False
    for move in journal:
        plays = [event for event in move.events if not event.lasting]
        assert not (held and move.actor == BOT.id and plays), f"the bot overrides an undo: {plays}"
        for event in move.events:
            if isinstance(event, ev.MoveUndone):
                held |= journal[event.move].actor == BOT.id and _bot_sits(journal, move)
            elif event == ev.HaltSet(False) or isinstance(event, ev.ScenaristChanged):
                held = False


def _bot_sits(journal, until):
    before = events_of(list(takewhile(lambda move: move is not until, journal)))
    seated = [each for each in before if isinstance(each, ev.BotSeated | ev.ScenaristChanged)]
    return not seated or isinstance(seated[-1], ev.BotSeated)


def check_not_alone(journal):
    """With nobody moving, the bot may finish what is under way and take one step onward, but no second.

    Nor does it end a stage in whose lull nobody has moved.
    """
    steps, unanswered = Counter(), False
    for move in journal:
        if move.actor not in (NOBODY, BOT.id):
            steps, unanswered = Counter(), False
        steps.update(step for event in move.events if move.actor == BOT.id and (step := _step(event)))
        assert max(steps.values(), default=0) <= 1, f"the bot plays on alone: {dict(steps)}"
        assert not (unanswered and steps["stages"]), "the bot plays on alone: it ends an unanswered lull"
        unanswered |= ev.LullBegan() in move.events


def _step(event):
    match event:
        case ev.SceneOpened():
            return "troubles"
        case ev.StageBegan() | ev.FinaleBegan():
            return "stages"
        case ev.RoundOpened():
            return f"rounds of scene {event.scene}"
    return None


def lines_of(pack):
    """Every line and story part that the bot may say, each with a telling stretch of it in each language."""
    texts = [text for kind, lines in pack.lines.items() if kind not in NAMING_LINES for text in lines]
    texts += [pack.opening, *pack.stages.values(), *(each.intro for each in pack.heroes)]
    texts += [text for t in pack.troubles for text in (t.about, t.behind, *t.worsens, t.won, t.lost)]
    stretches = ({max(re.split(r"\{\w+\}", each), key=len) for each in spellings(text)} for text in texts)
    return [telling for each in stretches if (telling := [one for one in each if len(one) >= _TELLING])]


def check_no_line_twice(journal, lines):
    """In the story that stands: what is undone may be said again. Gives how many were said."""
    gone = undone(journal)
    said = "\n".join(
        text
        for place, move in enumerate(journal)
        for event in move.events
        if move.actor == BOT.id and (event.lasting or place not in gone)
        for text in spellings(_words(event))
    )
    times = {line[0]: sum(map(said.count, line)) for line in lines}
    assert max(times.values()) <= 1, f"said twice: {max(times, key=times.get)!r}"
    return sum(times.values())


def _words(event):
    match event:
        case ev.Narrated():
            return event.text
        case ev.RoundSettled():
            return event.narration
        case ev.SceneOpened():
            return event.scene.about
        case ev.GameEnded():
            return event.last_word
    return ""


def check_snapshot(game, journal):
    assert fold(game.id, journal) == game, "the snapshot is not the folded journal"


def check_logs(logs):
    """The scheduler and the store log a fault and carry on."""
    faults = [entry for entry in logs if entry["log_level"] in ("warning", "error")]
    assert not faults, f"logged: {faults[0]}"


def check_journal(journal, lines):
    check_undo_stands(journal)
    check_not_alone(journal)
    return check_no_line_twice(journal, lines)
