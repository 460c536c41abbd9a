"""A long, wordy game for four, played through the bot, and what it costs and leaves in Redis."""

from collections import Counter
from typing import NamedTuple

from bot.cards.desk_options import HOUSE_CHOICES
from bot.cards.lines import HOUSE_RULES
from rules.house import TalentRule
from rules.outcome import awaited
from rules.table import Phase, QuestionKind
from tests.bench.player import Player, press
from tests.bench.rig import Cpu, Traffic, buttons, newest, require
from tests.bench.scenarist import Scenarist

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
    deletions: int = 0


class Party:
    def __init__(self, rig, table):
        self.rig, self.table, self.actions = rig, table, 0
        self.scenarist, self.players = Scenarist(table), [Player(table, seat) for seat in range(4)]

    async def state(self):
        return (await self.rig.record(self.table)).game.table

    async def pick(self, player):
        self.actions += 1
        await player.pick(TALENTS)

    async def finish(self, player):
        if player.may_reroll:
            await player.reroll()
        await player.keep()

    async def take_part(self, player, verb):
        """Whoever has opened a scene has begun their walk in it already."""
        await (player.take_up(DEED) if player.new_walk() else player.enter(verb, DEED))
        if not player.talents:
            await player.pass_()
            return
        await self.pick(player)
        await player.roll()
        await self.finish(player)

    async def verdict(self):
        await self.scenarist.write("verdict", STORY)
        await self.answer_questions()

    async def answer_questions(self):
        while questions := (await self.state()).questions:
            kind = next(iter(questions.values())).kind
            verb = _ANSWERS[kind]
            if kind is QuestionKind.NAMING:
                card = newest(self.table.group, verb)
                await press(self.rig, self.table.players[0], card, buttons(card, verb)[0])
            else:
                await self.scenarist.decide(verb)
            require((await self.state()).questions != questions, f"the {kind} question stays open")

    async def is_cut_short(self):
        """A trouble may be lost before everyone has acted. Older commits play the round out all the same."""
        state = await self.state()
        asked = any(buttons(each, "verdict") for each in self.scenarist.chat.messages)
        return asked and not any(awaited(state, scene) for scene in state.scenes.values())

    async def rounds(self, players):
        while scenes := (await self.state()).scenes:
            before = self.actions
            for player in players:
                if not await self.is_cut_short():
                    await self.take_part(player, "join_in")
            if self.actions == before:
                await self.scenarist.give_up(*scenes.values())
                await self.answer_questions()
            else:
                await self.verdict()

    async def task(self, lead, helper):
        await lead.post(DEED)
        await self.pick(lead)
        if helper:
            await lead.call_for_help()
            await self.take_part(helper, "help")
        await (lead.roll_helped() if helper else lead.roll())
        await self.finish(lead)
        await self.verdict()

    async def narrate(self):
        await self.rig.reply(self.scenarist.person, await self.scenarist.desk("narrate"), STORY)

    async def play(self):
        table, players, scenarist = self.table, self.players, self.scenarist
        # Otherwise the heroes would have no dice for most of so long a game.
        rule, choice = HOUSE_RULES.index("talents"), HOUSE_CHOICES["talents"].index(TalentRule.SCENE)
        await scenarist.desk("options", "house", ("house", rule), ("house", rule, choice))
        for stage in (1, 2, 3):
            for place, player in enumerate(players if stage == 1 else []):
                await player.say(f"/project Шествие с фонарями, часть {place + 1}")
                await scenarist.decide("difficulty", 2)
                await self.rounds(players[place:] + players[:place])
            for _ in range(TROUBLES * (stage > 1)):
                await self.narrate()
                await scenarist.unleash()
                await self.rounds(players)
            for number in range(TASKS):
                for place, player in enumerate(players):
                    await self.task(player, None if number else players[place - 1])
            await self.narrate()
            await scenarist.next_stage("stage" if stage < 3 else "finale")
        for player in players:
            await player.say(STORY, newest(table.group, "epilogue"))
        await scenarist.last_word(STORY)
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
        cpu=spent,
        kept=sizes.total(),
        marks=marks,
        prompts=prompts,
        **Traffic.of(rig.tg.calls)._asdict(),
    )
