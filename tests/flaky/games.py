"""Playing one flaky game, and counting what happened in it."""

from collections import Counter

from structlog.testing import capture_logs

from rules import events as ev
from rules.journal import NOBODY, events_of
from rules.table import BOT
from tests.flaky.checks import check_logs
from tests.flaky.people import FlakyGame
from tests.flaky.rig import Rig

COUNTED = {
    ev.MoveUndone: "moves undone",
    ev.BotSeated: "chairs lent and games taken over",
    ev.PauseSet: "pauses and resumptions",
    ev.PaceSet: "changes of pace",
    ev.PackChanged: "changes of pack",
}


async def play(redis, seed, *, presented=False):
    await redis.flushall()
    with capture_logs() as logs:
        rig = Rig(redis, logs, presented=presented)
        counts = await FlakyGame(rig, seed).play()
    check_logs(logs)
    movers = {BOT.id: "the bot", NOBODY: "timers"}
    counts.update(f"moves by {movers.get(move.actor, 'people')}" for move in rig.journal)
    counts.update(COUNTED[type(event)] for event in events_of(rig.journal) if type(event) in COUNTED)
    finale = next(move for move in rig.journal if ev.FinaleBegan in map(type, move.events))
    counts[f"finales begun by {movers.get(finale.actor, 'people')}"] += 1
    return counts + Counter(["games ended"])
