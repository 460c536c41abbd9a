"""The seeded play of the kill tests: actions and posts by turns, with edits and undo."""

import random
from dataclasses import dataclass
from itertools import count, cycle

from bot.cards.steps import STEPS
from tests.flows.wording import buttons
from tests.flows.world import forward, labels, last
from tests.flows.writers import LONG, STYLED, answer, edit, narration_prompt, write

# About how many taps and messages it takes to play each of `EPISODES` once.
ROUND = 110


@dataclass
class Told:
    """A post as its author knows it. Their messages are edited in place."""

    messages: list
    # What the first message has before the post's own words.
    command: str = ""
    gone: bool = False


class Script:
    def __init__(self, table, seed):
        self.table, self.rng, self.sam = table, random.Random(seed), table.scenarist
        self.told, self._numbers = [], count()

    async def play(self, go_on):
        """Each episode once, then on for as long as `go_on(turn)` says. Gives the turns."""
        players, episodes = self.table.players, self.rng.sample(EPISODES, len(EPISODES))
        for turn, (lead, helper) in enumerate(cycle(zip(players, players[::-1], strict=True))):
            if turn >= len(episodes) and not go_on(turn):
                return turn
            await self.act(lead, helper, turn)
            await episodes[turn % len(episodes)](self, helper)
            if turn % 4 == 1:
                await self.table.world.private(self.sam, f"/state Medea damp {turn % 3 + 1}")
            if turn % 8 == 5:
                await self.table.undo()
        return None

    def words(self, text=STYLED):
        """No two posts are alike."""
        return f"Tide {next(self._numbers)}. {text}"

    def note(self, sent, command=""):
        self.told.append(Told(sent if isinstance(sent, list) else [sent], command))
        return self.told[-1]

    async def correct(self, person, post, text=f"<i>Or so</i> 🐙 {STYLED}"):
        await edit(self.table, person, post.messages[0], f"{post.command} {self.words(text)}".strip())

    async def command(self, person, command, chat=None):
        return self.note(await write(self.table, person, f"{command} {self.words()}", chat), command)

    async def drop(self, person, post, message=None):
        await answer(self.table, person, message or post.messages[0], "/drop")
        post.gone = True

    async def narrate(self):
        return self.note(await answer(self.table, self.sam, await narration_prompt(self.table), self.words()))

    async def act(self, lead, helper, turn):
        table = self.table
        deed = self.note(await write(table, lead, f"/act deed {turn}"), "/act")
        card = await self.choose(lead, table.walk(lead))
        if self.rng.random() < 0.3:
            await table.press(lead, card, "button-call-help")
            call = _newest_call(table)
            await self.roll(helper, await self.choose(helper, await table.begin(helper, "button-help")))
            card = _newest_call(table) if call.deleted else call
        await self.roll(lead, card)
        if self.rng.random() < 0.3:
            await self.correct(lead, deed)
        await table.announce()

    async def choose(self, person, card):
        """Pick a talent, and sometimes one more thing at a later step."""
        table, chance = self.table, 1
        for _ in STEPS:
            picks = [each for each in labels(card) if " · " in each or each == table.t("button-secret")]
            if picks and self.rng.random() < chance:
                await table.tap(person, card, self.rng.choice(picks))
            if forward(card) == table.t("button-roll"):
                return card
            await table.tap(person, card, forward(card))
            chance = 0.3
        raise AssertionError(f"{card} never comes to its roll")

    async def roll(self, person, card):
        table = self.table
        await table.tap(person, card, forward(card))
        if not card.deleted:
            stuck = buttons(card, "button-roll-nothing")
            await table.press(person, card, stuck[0].text if stuck else "button-decline")
        if buttons(last(table.group), "button-effort-fatigue") and self.rng.random() < 0.3:
            await table.press(person, last(table.group), "button-effort-fatigue")
        if buttons(last(table.group), "button-keep"):
            await table.press(person, last(table.group), "button-keep")

    async def narration_and_its_answer(self, player):
        narration = await self.narrate()
        reply = self.note(await answer(self.table, player, last(self.table.group), self.words()))
        await self.correct(self.sam, narration)
        await self.correct(player, reply)

    async def narration_that_grows_and_is_undone(self, _):
        narration = await self.narrate()
        await self.correct(self.sam, narration, LONG[:4080].strip())
        await self.table.undo()
        narration.gone = True

    async def split_narration(self, _):
        sam, prompt = self.sam, await narration_prompt(self.table)
        sent = await self.table.world.do(
            sam.say_long(sam.private, self.words(f"{STYLED}\n{LONG}"), prompt, styled=True)
        )
        await self.correct(sam, self.note(sent))

    async def album_from_private(self, _):
        sam, prompt = self.sam, await narration_prompt(self.table)
        sent = await self.table.world.do(sam.send_album(sam.private, 3, self.words(), prompt, styled=True))
        await self.correct(sam, self.note(sent))

    async def characters_lines(self, _):
        sam = self.sam
        await self.correct(sam, await self.command(sam, "/as Old Tom:"))
        await self.correct(sam, await self.command(sam, "/as Old Tom:", sam.private))
        await self.drop(sam, await self.command(sam, "/as Young Tom:", sam.private), last(self.table.group))

    async def story_in_the_group(self, player):
        group, do = self.table.group, self.table.world.do
        await self.correct(player, await self.command(player, "/say"))
        self.note(await do(player.say_long(group, f"/say {self.words(LONG)}")), "/say")
        album = self.note(await do(player.send_album(group, 2, f"/say {self.words()}", styled=True)), "/say")
        await self.correct(player, album)

    async def talk_kept_and_dropped(self, player):
        talk = await write(self.table, player, self.words())
        await answer(self.table, self.sam, talk, "/keep")
        await self.correct(player, self.note(talk))
        await self.drop(player, await self.command(player, "/say"))


EPISODES = (
    Script.narration_and_its_answer,
    Script.narration_that_grows_and_is_undone,
    Script.split_narration,
    Script.album_from_private,
    Script.characters_lines,
    Script.story_in_the_group,
    Script.talk_kept_and_dropped,
)


def _newest_call(table):
    """After a kill a card may be there twice, and only the second is kept up to date."""
    wanted = "button-roll", "button-lead-rolls"
    return next(each for each in table.group.messages[::-1] if any(buttons(each, key) for key in wanted))
