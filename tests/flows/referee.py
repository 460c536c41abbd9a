"""Watches the stored game across each deed: what is refused, or done with no right, changes nothing."""

import json
from functools import cache

from tests.flows.wording import keys, says

# Two toasts turn a tap down without the words of a refusal.
REFUSALS = (*keys("oops-", "refused-"), "toast-pool-changed", "toast-ask-again")


@cache
def _refuses(text, language):
    return any(says(text, key, language) for key in REFUSALS)


class Referee:
    def __init__(self, table):
        self.table, self.world = table, table.world
        self.refused_taps = self.refused_messages = 0

    async def stored(self):
        """Journal, snapshot, drafts and timers, of every game."""
        redis, games = self.world.redis, {}
        for journal in await redis.keys("*:journal"):
            snapshot, live = await redis.hmget(journal.removesuffix(b":journal"), "snapshot", "live")
            # Any tap shows that the Scenarist is still about.
            live = json.loads(live) | {"scenarist_seen": None}
            games[journal] = (await redis.lrange(journal, 0, -1), snapshot, live)
        assert games
        return games

    async def tap(self, person, card, data, *, rightful=True):
        before = await self.stored()
        toast = await self.world.do(person.tap_data(card, data))
        assert not says(toast, "oops-bug", self.table.language), (person, data)
        refused = _refuses(toast, self.table.language)
        self.refused_taps += refused
        if refused or not rightful:
            assert await self.stored() == before, (person, data, toast)

    async def say(self, person, chat, text, reply_to=None, *, rightful=True):
        before = await self.stored()
        said = await self.world.do(person.say(chat, text, reply_to=reply_to))
        answers = [each.text for each in chat.messages if each.reply_to is said]
        refused = any(_refuses(answer, self.table.language) for answer in answers)
        self.refused_messages += refused
        if refused or not rightful:
            assert await self.stored() == before, (person, text, reply_to)
