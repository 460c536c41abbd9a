"""A newcomer who plays a game for one by the buttons of the newest message."""

import json
import re

from locales import translate
from tests.flows.wording import buttons, says
from tests.flows.world import Table, forward, labels, last, transcript

_TALENT = re.compile(r"\d+ · .*")
_MOST_TAPS = 200


class Alone:
    def __init__(self, world, language="en", person=None):
        self.world, self.language = world, language
        self.person = person or world.tg.person("Una", language=language)
        self.chat = self.person.private
        self.taps = 0
        # Every line that they have been shown, for each message that showed it.
        self.read = {}
        self.labels = set()

    def t(self, message, **arguments):
        return translate(self.language, message, **arguments)

    @property
    def newest(self):
        return last(self.chat)

    def sees(self, key, **arguments):
        return says(self.newest, key, self.language, **arguments)

    def offers(self, key):
        return buttons(self.newest, key, self.language)

    def _look(self):
        for message in self.chat.messages:
            if message.from_bot:
                self.read |= dict.fromkeys((message.id, line) for line in message.text.splitlines())
                self.labels.update(labels(message))

    async def type(self, text, **options):
        await self.world.say(self.person, self.chat, text, **options)
        self._look()
        return self.newest

    async def press(self, *wanted, on=None):
        """Each in turn on the newest message: a key of the locale, or a label."""
        for each in wanted:
            table = Table(self.world, self.chat, self.person, [], self.language)
            toast = await table.press(self.person, on or self.newest, each)
            self.taps += 1
            self._look()
        return toast

    def next_label(self):
        """Every talent, a point of a resource once those are spent, and otherwise the plain way on."""
        message = self.newest
        assert message.buttons, f"the newest message has no button:\n{transcript(self.chat)}"
        marked = [each.text for each in message.buttons if each.style == "primary"]
        unmarked = [label for label in labels(message) if _TALENT.fullmatch(label)]
        if self.offers("button-all-talents"):
            return self.t("button-all-talents")
        if self.sees("pool-empty"):
            unmarked += [label for label in labels(message) if label.startswith("0/")]
        if self.offers("button-keep"):
            return self.t("button-keep")
        if self.offers("button-roll-nothing"):
            marked.append(self.t("button-cancel"))
        return [*unmarked, *marked, *filter(None, [forward(message)]), self._plainest()][0]

    def _plainest(self):
        return next((each.text for each in self.offers("button-no-epilogue")), labels(self.newest)[0])

    async def play_until(self, key):
        """Until the newest message says this, or has it on a button."""
        for _ in range(_MOST_TAPS):
            if self.sees(key) or self.offers(key):
                return self.newest
            await self.press(self.next_label())
        raise AssertionError(f"{key} never came:\n{transcript(self.chat)}")

    async def begin(self, until):
        await self.type("/solo")
        return await self.play_until(until)

    async def finish(self):
        return await self.play_until("solo-farewell")

    async def export(self):
        await self.type("/export json")
        return json.loads(next(each for each in reversed(self.chat.messages) if each.document).document.data)

    @property
    def words(self):
        """A line that comes again in a later message is read again."""
        return sum(len(re.findall(r"[^\W\d_]+", line)) for _, line in self.read)
