"""A move's figures as Markdown, against their targets and beside another commit's."""

from collections.abc import Callable
from typing import NamedTuple

from tests.bench.report import result, table
from tests.bench.waits import BY_BUTTON, BY_REPLY, PACE, TASKS


class Measure(NamedTuple):
    name: str
    # Gives None if that part of the run was not asked for.
    read: Callable
    most: float
    form: str = "{:,}"


def _longest(*ways):
    return lambda found: max((w.seconds for (way, _), w in found.waits.items() if way in ways), default=None)


MEASURES = (
    Measure("Taps for a two-talent action, Keep included", lambda found: found.taps, 4),
    Measure("The same, if the post names the talents", lambda found: found.named_taps, 2),
    Measure(
        f"Four players at once, {PACE} s a tap: the longest wait for a card or for dice",
        _longest(TASKS),
        5,
        "{:.1f} s",
    ),
    Measure(
        "A live round of a trouble for four, with one helper and one effort: the longest wait",
        _longest(BY_REPLY, BY_BUTTON),
        10,
        "{:.1f} s",
    ),
    Measure(
        "Group calls for an unhurried helped action, verdict and board included",
        lambda found: found.helped and found.helped.calls,
        16,
    ),
    Measure(
        "The bot's messages left in the group per roll in the playground's games, story aside",
        lambda found: found.left and found.left.per_roll,
        2.2,
        "{:.2f}",
    ),
    Measure(
        "Sends and edits for the whole game, pacing off", lambda found: found.game and found.game.calls, 1200
    ),
)


def verdicts(found):
    """Whether each measure that was taken meets its target."""
    return {each: figure <= each.most for each in MEASURES if (figure := each.read(found)) is not None}


def _details(found):
    waits = {}
    for (way, stagger), wait in found.waits.items():
        waits.setdefault(f"The longest wait in {way}", []).append(
            f"{wait.seconds:.1f} s for {wait.what} ({f'{stagger} s apart' if stagger else 'together'})"
        )
    rows = {name: "; ".join(each) for name, each in waits.items()}
    if found.game:
        game, left = found.game, found.left
        rows |= {
            "Deletions for the helped action": str(found.helped.deletions),
            f"{left.games} games of the playground": f"{left.rolls} rolls, {left.messages} messages,"
            f" {left.story} of them story",
            "The whole game": f"{game.actions} actions, {game.updates:,} updates, {game.deletions} deletions",
        }
    return rows


def sections(found, others):
    """`others` has the figures of other commits, by name."""
    columns, names = [found, *others.values()], [f"At {name}" for name in others]
    judged = [
        (
            measure.name,
            *(measure.form.format(measure.read(each)) for each in columns),
            f"≤ {measure.form.format(measure.most)}",
            result(met),
        )
        for measure, met in verdicts(found).items()
    ]
    details = [_details(each) for each in columns]
    return {
        "moves": table(("Measure", "Figure", *names, "Target", "Result"), judged),
        "move details": table(
            ("Detail", "Figures", *names), [(name, *(each[name] for each in details)) for name in details[0]]
        ),
    }
