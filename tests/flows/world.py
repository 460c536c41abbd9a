"""The production wiring against the emulator, driven as people would drive it: by visible labels."""

import asyncio
import json
import re
import socket
from contextlib import AsyncExitStack

from bot.app.clock import Clock
from bot.app.playing import run
from bot.cards.buttons.wire import INERT_SECONDS, decode
from bot.delivery.services import transact
from bot.playground.emulator import Emulator
from bot.server.service import serving
from bot.settings import Settings
from locales import translate
from rules import commands as do
from tests.flows.wording import Words, button, keys, newest, says, words

HOUR = 60 * 60
NAMES = ("Ann", "Bob", "Cat", "Dan")
HEROES = ("Medea", "Moira", "Georg", "Barnaby")
GEORG = "Georg Sabellicus Jr."
_KEY = re.compile(r"[a-z]+(-[a-z0-9_]+)+")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class World:
    """One bot and one Telegram. Every deed returns once the bot has sent all that follows from it."""

    def __init__(self, redis, *, limits=False):
        self.redis = redis
        self.clock = Clock()
        self.tg = Emulator(limits=limits, clock=self.clock)
        self.pacing = limits
        self.port = free_port()
        self.runtime = None
        # For a card that a tap or a reply made the bot delete, the message that it sent instead.
        self.successors = {}
        self._stack = AsyncExitStack()

    async def start(self):
        settings = Settings(
            _env_file=None,
            bot_token=self.tg.token,
            api_url=self.tg.url,
            port=self.port,
            webhook_url=f"http://127.0.0.1:{self.port}/hook",
            pacing=self.pacing,
        )
        self.runtime = await self._stack.enter_async_context(serving(settings, self.redis, self.clock))

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, down_hours=0):
        await self.stop()
        self.clock.ahead += down_hours * HOUR
        await self.start()
        await self.runtime.scheduler.tick()
        await self.settle()

    async def settle(self):
        async with asyncio.timeout(30):
            await self.runtime.settled()

    async def wait(self, hours):
        await self.runtime.scheduler.skip(hours * HOUR)
        await self.settle()

    async def do(self, deed):
        result = await deed
        await self.settle()
        return result

    async def say(self, person, chat, text, **options):
        """Gives the bot's newest message in that chat."""
        await self.do(person.say(chat, text, **options))
        return last(chat)

    async def private(self, person, text):
        return await self.say(person, person.private, text)

    async def reply(self, person, message, text):
        await self._answer(message, person.say(message.chat, text, reply_to=message))
        return last(message.chat)

    async def _answer(self, message, deed):
        before = message.chat.last_id
        result = await self.do(deed)
        sent = [each for each in message.chat.messages if each.from_bot and each.id > before]
        if message.deleted and sent:
            self.successors.setdefault((message.chat.id, message.id), sent[0])
        return result

    async def tap(self, person, message, *labels):
        """Press each label in turn on one message. Gives the last toast."""
        for label in labels:
            # People read before they confirm. A test of a double tap uses `person.tap`.
            if (intent := decode(message.button(label).data or "")) and intent.is_inert(self.clock()):
                await self.read_on()
            toast = await self._answer(message, person.tap(message, label))
        return toast

    async def read_on(self):
        self.clock.ahead += INERT_SECONDS

    async def table(
        self, language="en", players=3, *, title="Red Hook", opened=True, begun=True, automatic=False, **group
    ):
        """In an `automatic` game Sam is the organiser, and has no hero yet."""
        scenarist = self.tg.person("Sam", language=language)
        people = [self.tg.person(name, language=language) for name in NAMES[:players]]
        chat = await self.do(self.tg.group(title, [scenarist, *people], **{"bot_admin": True} | group))
        for person in [scenarist, *people] if opened else []:
            await self.private(person, "/start")
        table = Table(self, chat, scenarist, people, language)
        await table.say(scenarist, f"/newgame {language}{' auto' * automatic}")
        # A bot in another process is out of reach, and begins with its first scene.
        if begun and self.runtime:
            await table.end_gathering()
        for person, hero in zip(people, HEROES, strict=False):
            await table.say(person, f"/join {hero}")
        return table


def last(chat, containing=""):
    """The bot's newest message that has this text."""
    found = [each for each in chat.messages if each.from_bot and containing in each.text]
    assert found or not containing, f"no message has {containing!r}:\n{transcript(chat)}"
    return found[-1] if found else None


def transcript(chat, since=0):
    return "\n\n".join(each.text for each in chat.messages[since:] if each.from_bot)


def labels(message):
    return [button.text for button in message.buttons]


def _is_further_on(message, label):
    named = isinstance(label, str) and not _KEY.fullmatch(label)
    return named and "▶️" in labels(message) and not any(label in each for each in labels(message))


def forward(message):
    """The label of the message's one way forward, if it has one."""
    found = [button.text for button in message.buttons if button.style == "success"]
    assert len(found) <= 1
    return found[0] if found else None


class Table:
    def __init__(self, world, group, scenarist, players, language):
        self.world, self.group, self.language = world, group, language
        self.scenarist, self.players = scenarist, players
        self.tap, self.reply = world.tap, world.reply

    def t(self, message, **arguments):
        return translate(self.language, message, **arguments)

    async def say(self, person, text, **options):
        return await self.world.say(person, self.group, text, **options)

    async def end_gathering(self):
        """Start the clocks, as the Scenarist does."""

        async def begin(work):
            for game in (await work.store.games_in(self.group.id)).values():
                await run(work, await work.open(game), do.Begin())

        await self.world.do(transact(self.world.runtime.services, begin, actor=self.scenarist.id))

    @property
    def board(self):
        return newest(self.group, "board-scenarist", self.language)

    def at_stage(self, stage):
        return says(self.board, "board-title", self.language, stage=words(f"stage-{stage}"))

    def card(self, button, chat=None):
        """The newest message with the button whose label is this message of the locale."""
        found = (chat or self.group).with_button(self.t(button))
        assert found, f"no {self.t(button)!r} in:\n{transcript(chat or self.group)}"
        return found

    def decision(self, button):
        return self.card(button, self.scenarist.private)

    async def press(self, person, message, *wanted):
        """Press each in turn: a key of the locale, `words(...)`, or a label as it stands."""
        for each in wanted:
            label = words(each) if isinstance(each, str) and _KEY.fullmatch(each) else each
            if isinstance(label, Words):
                label = button(message, label.key, self.language, **dict(label.arguments)).text
            toast = await self.tap(person, message, label)
        return toast

    async def desk(self, *labels):
        """Open the desk and `press` these in turn, turning the pages of a list to find one."""
        screen = await self.world.private(self.scenarist, "/desk")
        for label in labels:
            while _is_further_on(screen, label):
                await self.tap(self.scenarist, screen, "▶️")
            await self.press(self.scenarist, screen, label)
        return screen

    async def answer(self, text):
        """The Scenarist replies to the bot's latest question."""
        return await self.reply(self.scenarist, last(self.scenarist.private), text)

    async def real_dice(self):
        await self.desk("button-options", "button-house", "house-dice", "house-dice-real")

    async def fill(self, person, card, *picks):
        """Walk to the last step, tapping each pick, a key or a label, at the step that offers it."""
        picks = [self.t(pick) if _KEY.fullmatch(pick) else pick for pick in picks]
        while True:
            while picks and (found := [label for label in labels(card) if picks[0] in label]):
                if not found[0].startswith("✓") or "/" in found[0]:
                    await self.tap(person, card, found[0])
                picks.pop(0)
            if forward(card).startswith("🎲"):
                assert not picks, f"{picks} never offered"
                return card
            await self.tap(person, card, forward(card))

    def walk(self, person):
        """The newest card on which this person is putting an action together."""
        steps = [step for step in keys("step-") if not step.endswith("-solo")]
        for each in reversed(self.group.messages):
            if any(says(each, step, self.language, player=person.name) for step in steps):
                return each
        raise AssertionError(f"{person.name} has no walk:\n{transcript(self.group)}")

    def current(self, card):
        """The message that shows this card's action now: the card, or the one sent in its place."""
        if not card.deleted:
            return card
        return self.current(self.world.successors[card.chat.id, card.id])

    async def draft(self, person, text, *picks):
        """Gives the card of an action that is ready to roll."""
        return await self.fill(person, await self.say(person, f"/act {text}"), *picks)

    async def roll(self, person, card, faces=None, *, keep=True):
        """Gives the message that shows the dice, or asks for them. So does every deed that rolls."""
        await self.tap(person, card, forward(card))
        shown = self.current(card)
        if faces:
            shown = await self.type_faces(person, shown, faces)
        return await self.keep(person, shown) if keep else shown

    async def type_faces(self, person, asking, faces):
        await self.reply(person, asking, faces)
        return self.current(asking)

    async def keep(self, person, shown):
        """Keep the roll, if that is asked."""
        if forward(shown) == self.t("button-keep"):
            await self.press(person, shown, "button-keep")
        return self.current(shown)

    async def effort(self, person, shown, faces=None):
        await self.press(person, shown, "button-effort-fatigue")
        shown = self.current(shown)
        return await self.type_faces(person, shown, faces) if faces else shown

    async def call_help(self, person, card):
        """Gives the message from which the lead will roll."""
        await self.press(person, card, "button-call-help")
        return self.current(card)

    async def help(self, person, *picks, faces=None, keep=True):
        card = await self.fill(person, await self.begin(person, "button-help"), *picks)
        return await self.roll(person, card, faces, keep=keep)

    async def act(self, person, text, *picks, faces=None, keep=True):
        return await self.roll(person, await self.draft(person, text, *picks), faces, keep=keep)

    async def begin(self, person, button="button-join-in"):
        await self.press(person, self.card(button), button)
        return self.walk(person)

    async def join_in(self, person, *picks, faces=None):
        return await self.roll(person, await self.fill(person, await self.begin(person), *picks), faces)

    async def pass_(self, *people):
        for person in people:
            await self.press(person, self.card("button-pass"), "button-pass")

    async def announce(self):
        await self.press(self.scenarist, self.decision("button-announce"), "button-announce")

    async def next_stage(self):
        await self.desk("button-next-stage", "button-confirm")

    async def trouble(self, title, difficulty, limit):
        await self.desk("button-troubles", "button-own-trouble")
        screen = await self.answer(title)
        for _ in range(abs(difficulty - 6)):
            await self.press(self.scenarist, screen, "button-easier" if difficulty < 6 else "button-harder")
        for _ in range(abs(limit - 2)):
            await self.press(self.scenarist, screen, "button-limit-down" if limit < 2 else "button-limit-up")
        await self.press(self.scenarist, screen, "button-unleash")

    async def undo(self):
        await self.press(self.scenarist, await self.world.private(self.scenarist, "/undo"), "button-confirm")

    async def export(self):
        return json.loads((await self.say(self.scenarist, "/export json")).document.data)

    async def sheet(self, hero):
        return await self.say(self.scenarist, f"/sheet {hero}")

    async def has_dice_left(self, hero, dice):
        return says(await self.sheet(hero), "hero-talents-left", self.language, dice=dice)
