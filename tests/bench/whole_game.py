"""A long, wordy game for four, played through the bot, and what it costs and leaves in Redis."""

from collections import Counter
from typing import NamedTuple

from rules.table import Phase, QuestionKind
from tests.bench.rig import Cpu, buttons, require
from tests.flows.world import forward, last

TASKS, TROUBLES, TALENTS = 2, 3, 3
# In Russian, since Cyrillic takes two bytes a letter.
DEED = (
    "Пробирается на склад у третьего причала, зажигает огарок и листает портовую книгу: ищет ту самую ночь, "
    "когда прилив пришёл дважды, а сторож наутро заговорил на языке, которого не знает никто в Бруклине."
)
STORY = (
    "Туман отступает к воде и оставляет на мостовой мокрые следы, каждый размером с крышку люка. Оркестр "
    "делает вид, что так и задумано, торговка устрицами поднимает цены, а из-под сцены кто-то вежливо "
    "просит передать программку. Праздник продолжается, хотя гостей теперь заметно больше, чем билетов."
)
_ANSWERS = {
    QuestionKind.EXPOSURE: "exposure",
    QuestionKind.RATING: "rate",
    QuestionKind.REWARD: "award",
    QuestionKind.NAMING: "name_reward",
}


class Bill(NamedTuple):
    """One game's totals. Sizes are in bytes."""

    actions: int
    events: int
    updates: int
    calls: int
    cpu: Cpu
    kept: int
    marks: int
    prompts: int


def _card(chat, verb):
    found = next((each for each in reversed(chat.messages) if buttons(each, verb)), None)
    require(found, f"no button asks for {verb}; the last message is {last(chat)}")
    return found


class Party:
    def __init__(self, rig, table):
        self.rig, self.table, self.actions = rig, table, 0
        self.group, self.scenarist, self.desk = table.group, table.scenarist, table.scenarist.private

    async def state(self):
        return (await self.rig.record(self.table)).game.table

    async def press(self, person, card, verb, place=0):
        await self.rig.do(person.tap_data(card, buttons(card, verb)[place].data))

    async def press_newest(self, person, chat, verb, place=0):
        await self.press(person, _card(chat, verb), verb, place)

    async def declare(self, person, card):
        """From the walk's first step to its summary."""
        self.actions += 1
        if not buttons(card, "talent"):
            await self.rig.reply(person, card, DEED)
        for _ in range(TALENTS):
            talents = buttons(card, "talent")
            free = [n for n, each in enumerate(talents) if not each.text.startswith(("✓", "🚫"))]
            if free:
                await self.press(person, card, "talent", free[0])
        while not buttons(card, "declare"):
            await self.rig.tap(person, card, forward(card))

    async def roll(self, person, card):
        await self.rig.tap(person, card, forward(card))
        if buttons(card, "effort"):
            await self.press(person, card, "effort")
        if buttons(card, "keep"):
            await self.press(person, card, "keep")

    async def take_part(self, person, verb):
        """Whoever has opened a scene has begun their walk in it already."""
        if not any(draft.user == person.id for draft in (await self.rig.record(self.table)).live.drafts):
            await self.press_newest(person, self.group, verb)
        card = _card(self.group, "drop")
        await self.declare(person, card)
        await self.roll(person, card)

    async def verdict(self):
        await self.rig.reply(self.scenarist, _card(self.desk, "verdict"), STORY)
        while questions := (await self.state()).questions:
            kind = next(iter(questions.values())).kind
            who = (
                (self.table.players[0], self.group)
                if kind is QuestionKind.NAMING
                else (self.scenarist, self.desk)
            )
            await self.press_newest(*who, _ANSWERS[kind])
            require((await self.state()).questions != questions, f"the {kind} question stays open")

    async def rounds(self, people):
        while (await self.state()).scenes:
            for person in people:
                await self.take_part(person, "join_in")
            await self.verdict()

    async def task(self, lead, helper):
        card = await self.table.say(lead, f"/act {DEED}")
        await self.declare(lead, card)
        if helper:
            await self.table.press(lead, card, "button-call-help")
            await self.take_part(helper, "help")
        await self.roll(lead, card)
        await self.verdict()

    async def from_desk(self, *path):
        screen = await self.rig.private(self.scenarist, "/desk")
        for verb in path:
            await self.press(self.scenarist, screen, verb)
        return screen

    async def narrate(self):
        await self.rig.reply(self.scenarist, await self.from_desk("narrate"), STORY)

    async def play(self):
        table, people = self.table, self.table.players
        # Otherwise the heroes would have no dice for most of so long a game.
        await table.desk("button-options", "button-house", "house-talents", "house-talents-scene")
        for stage in (1, 2, 3):
            for place, person in enumerate(people if stage == 1 else []):
                await table.say(person, f"/project Шествие с фонарями, часть {place + 1}")
                await self.press_newest(self.scenarist, self.desk, "difficulty", 2)
                await self.rounds(people[place:] + people[:place])
            for _ in range(TROUBLES * (stage > 1)):
                await self.narrate()
                await self.from_desk("troubles", "deck", "unleash")
                await self.rounds(people)
            for number in range(TASKS):
                for place, person in enumerate(people):
                    await self.task(person, None if number else people[place - 1])
            await self.narrate()
            await self.from_desk(*["stage" if stage < 3 else "finale"] * 2)
        for person in people:
            await self.rig.reply(person, _card(self.group, "epilogue"), STORY)
        await self.rig.reply(self.scenarist, _card(self.desk, "end"), STORY)
        require((await self.state()).phase is Phase.ENDED, "the game did not end")


async def _keys(rig):
    return {key.decode() async for key in rig.redis.scan_iter(count=1000)}


async def whole_game(rig):
    rig.check_calls()
    known, first_update, before = await _keys(rig), rig.tg.updates.next_id, rig.cpu()
    party = Party(rig, await rig.table("ru", players=4))
    await party.play()
    spent, sizes = rig.cpu().since(before), Counter()
    for key in await _keys(rig) - known:
        kind = key.removeprefix(rig.store.keys.prefix).partition(":")[0]
        sizes[kind] += await rig.redis.memory_usage(key, samples=0) or 0
    del sizes["pack"]
    marks, prompts = sizes.pop("seen", 0), sizes.pop("prompt", 0)
    journal = await rig.store.journal((await rig.record(party.table)).game)
    return Bill(
        actions=party.actions,
        events=sum(len(move.events) for move in journal),
        updates=rig.tg.updates.next_id - first_update,
        calls=sum(call.method != "answerCallbackQuery" for call in rig.tg.calls),
        cpu=spent,
        kept=sizes.total(),
        marks=marks,
        prompts=prompts,
    )
