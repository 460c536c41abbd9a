"""Games by the playground's automatic players. Prints, as JSON, what each left in its group.

It runs on the code of the commit under measurement, so it uses only names that the release has.
"""

import asyncio
import json
import sys
from contextlib import redirect_stdout

from bot.playground.autoplay import Autoplay
from bot.playground.host import hosting
from bot.playground.sight import look
from rules import events as ev
from rules.table import Phase

MOST_MOVES = 3000
# The players stop when a button ignores them, as one may for its first second.
RESTS, REST_SECONDS = 20, 1.1


async def play_out(rig):
    for _ in range(RESTS):
        players = Autoplay(rig, None, pause=0)
        for _ in range(MOST_MOVES):
            if not await players.step():
                break
        sight = await look(rig)
        if sight.table.phase is Phase.ENDED:
            return sight
        await asyncio.sleep(REST_SECONDS)
    raise SystemExit("the automatic game did not end")


def story_in(event):
    match event:
        case ev.Narrated() | ev.EpilogueTold():
            return event.text
        case ev.RoundSettled():
            return event.narration
        case ev.GameEnded():
            return event.last_word
    return ""


async def game():
    async with hosting("en", pause=0) as host:
        sight = await play_out(host.rig)
    told = [text for each in sight.events if (text := story_in(each))]
    left = [each for each in sight.group.messages if each.from_bot]
    return {
        "messages": len(left),
        "story": sum(any(text in each.text for text in told) for each in left),
        "rolls": sum(isinstance(each, ev.DiceRolled) for each in sight.events),
    }


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        games = [asyncio.run(game()) for _ in range(int(sys.argv[1]))]
    print(json.dumps(games))
