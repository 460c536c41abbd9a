"""A player who goes by what the chat shows, and so can play any design of the walk.

Buttons are found by their verb or their colour, and a card by the hero whom it names.
"""

import asyncio
import re
import time
from typing import NamedTuple

from bot.cards.buttons.wire import decode
from bot.playground.emulator import NoAnswer
from rules.packs import builtin
from rules.text import say
from tests.bench.rig import Invalid, buttons, newest, require
from tests.flows.world import HEROES

# Longer than any wait that pacing imposes on four players.
PATIENCE = 90
# A button may ignore taps for its first second.
_INERT_TRIES, _INERT_SECONDS = 3, 1.1
_FACES = re.compile("^🎲", re.MULTILINE)


class Wait(NamedTuple):
    seconds: float
    what: str


def sheet_of(hero):
    return next(each for each in builtin().heroes if hero in say(each.name, "en"))


def numbers(button):
    """Padded, since a button's data leaves out trailing zeros."""
    return (*decode(button.data).numbers, 0, 0, 0, 0)


async def press(rig, person, message, button):
    """Unhurried: gives the bot time to send all that follows, and tries again if nothing does."""
    for _ in range(_INERT_TRIES):
        made = len(rig.tg.calls)
        toast = await rig.do(person.tap_data(message, button.data))
        if any(call.method != "answerCallbackQuery" for call in rig.tg.calls[made:]):
            return
        await asyncio.sleep(_INERT_SECONDS)
    raise Invalid(f"{button.text!r} did nothing but answer {toast!r}, under {message}")


class Player:
    """With a `pace`, each deed comes that many seconds after the last, or after the card that it needs.

    Without one, each deed waits until the bot has sent all that follows from the last.
    """

    def __init__(self, table, seat, pace=0):
        self.rig, self.group, self.pace = table.world, table.group, pace
        self.person, self.sheet = table.players[seat], sheet_of(HEROES[seat])
        self._heroes = [say(sheet_of(each).name, table.language).split()[0] for each in HEROES]
        self._hero = self._heroes[seat]
        self.taps, self.keeps, self.waits = 0, 0, []
        # The walk in hand, whose number its action inherits, and the message that shows it.
        self.action, self.card = 0, None
        self._began, self._toast = 0, ""
        # The places of the talents that the player leaves alone.
        self.shunned = set()

    def _is_mine(self, message):
        """A helper's card names two heroes. Only when all play at once does their order matter."""
        named = [hero for hero in (self._heroes if self.pace else [self._hero]) if hero in message.text]
        return message.from_bot and min(named, key=message.text.index, default=None) == self._hero

    async def _do(self, deed):
        await asyncio.sleep(self.pace)
        self._began = time.monotonic()
        self._toast = await deed
        if not self.pace:
            await self.rig.settle()

    async def tap(self, message, button):
        self.taps += 1
        await self._do(self.person.tap_data(message, button.data))

    async def say(self, text, reply_to=None):
        await self._do(self.person.say(self.group, text, reply_to))

    async def _see(self, what, look):
        try:
            found = await self.rig.tg.until(look, PATIENCE if self.pace else 1)
        except NoAnswer:
            raise Invalid(f"{self._hero} never saw {what}, after {self._toast!r} on {self.card}") from None
        self.waits.append(Wait(time.monotonic() - self._began, what))
        return found

    def new_walk(self):
        """The card of a walk of this hero's that the player has not taken up yet."""
        for each in reversed(self.group.history.values()):
            if (ways_out := buttons(each, "drop")) and self._is_mine(each):
                return each if numbers(ways_out[0])[0] > self.action else None
        return None

    async def take_up(self, text=""):
        """Wait for the walk's card. `text` is said in reply to it."""
        self.card = await self._see("a card", self.new_walk)
        self.action = numbers(buttons(self.card, "drop")[0])[0]
        if text:
            await self.say(text, self.card)
            if self.pace:
                await self._see("the talents", lambda: self.talents)

    async def post(self, text, reply_to=None):
        """Begin with `/act`, or in reply to a scene's card."""
        await self.say(text if reply_to else f"/act {text}", reply_to)
        await self.take_up()

    async def enter(self, verb, text):
        """Begin with Join in or Help."""
        invitation = newest(self.group, verb)
        await self.tap(invitation, buttons(invitation, verb)[0])
        await self.take_up(text)

    @property
    def talents(self):
        return [each for each in buttons(self.card, "talent") if "🚫" not in each.text]

    async def pick(self, talents):
        """Until so many are chosen, counting those that the post chose. Nobody waits for a tick."""
        offered = self.talents
        require(offered, f"no talent is left on {self.card}")
        free = [each for each in offered if numbers(each)[2] and numbers(each)[1] not in self.shunned]
        chosen = sum(not numbers(each)[2] for each in offered)
        for button in free[: max(0, talents - chosen)]:
            await self.tap(self.card, button)

    async def pass_(self):
        invitation = newest(self.group, "pass")
        await self.tap(invitation, buttons(invitation, "pass")[0])

    def _declaring(self, calls_help, no_dice=0):
        return [each for each in buttons(self.card, "declare") if numbers(each)[2:4] == (calls_help, no_dice)]

    async def _declare(self, calls_help):
        """From the first step that offers it."""
        while not (found := self._declaring(calls_help)):
            onward = [each for each in self.card.buttons if each.style == "success"]
            require(onward, f"no button leads on from {self.card}")
            await self.tap(self.card, onward[0])
            await self._see("the next step", lambda gone=onward[0]: gone not in self.card.buttons)
        await self.tap(self.card, found[0])
        await self._insist(self._declaring(calls_help, no_dice=1))

    async def _insist(self, offered):
        """Fatigue may cancel every die. Nothing is rolled then, until the player chooses to roll none."""
        if offered and not self.pace and not self.card.deleted:
            await self.tap(self.card, offered[0])

    async def _dice(self, deed, verb):
        """They come on the card itself, in place of the button that rolled them, or in a new message."""
        card, seen = self.card, self.group.last_id

        def shown():
            later = [each for each in self.group.messages if each.id > seen and self._is_mine(each)]
            for each in later if card.deleted else [card, *later]:
                unrolled = buttons(each, "drop") or buttons(each, "roll")
                if _FACES.search(each.text) and not unrolled and not (each is card and buttons(card, verb)):
                    return each
            return None

        await deed
        if not card.deleted and buttons(card, "drop") and (way_out := buttons(card, "decline")):
            # A helper with no dice cannot roll at all.
            await self.tap(card, way_out[0])
            return
        self.card = await self._see("dice", shown)

    async def roll(self):
        await self._dice(self._declare(0), "declare")

    def _call(self):
        calls = (each for each in reversed(self.group.history.values()) if buttons(each, "roll"))
        return next((each for each in calls if numbers(buttons(each, "roll")[0])[0] == self.action), None)

    async def call_for_help(self):
        await self._declare(1)
        self.card = await self._see("the call for help", self._call)

    async def _roll_now(self):
        await self.tap(self.card, buttons(self.card, "roll")[0])
        await self._insist([each for each in buttons(self.card, "roll") if numbers(each)[1]])

    async def roll_helped(self):
        self.card = self._call()
        require(self.card, f"{self._hero} has no button to roll with")
        await self._dice(self._roll_now(), "roll")

    @property
    def may_reroll(self):
        return bool(buttons(self.card, "effort"))

    async def reroll(self):
        await self._dice(self.tap(self.card, buttons(self.card, "effort")[0]), "effort")

    async def keep(self):
        """If that is asked."""
        if asked := buttons(self.card, "keep"):
            self.keeps += 1
            await self.tap(self.card, asked[0])
