"""The rulebook's printed example, played with real dice through the bot's own buttons."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.cards.buttons.desk import PickHouseRule, ShowOptions
from bot.cards.buttons.desk_scenes import PickDifficulty, Waive
from bot.cards.buttons.walk import Declare, JoinIn, PickTalent, StakeSecret
from bot.cards.desk_options import HOUSE_CHOICES
from bot.cards.lines import HOUSE_RULES
from bot.cards.live import walk_key
from bot.playground import scenarist
from bot.playground.director import ExampleStep
from bot.playground.emulator import Account, CannotDo, Message
from bot.playground.moves import Gesture, Key, forward, newest, press, reply
from bot.playground.rig import Rig
from bot.playground.sight import Sight, look
from locales import translate
from rules.house import DiceRule
from rules.packs import builtin
from rules.text import say
from rules.waits import Wait, WaitKind

DIFFICULTY = 3


@dataclass(frozen=True)
class Part:
    """One hero's part. The hero is the pack's at `seat` − 1; the talents go by their English names."""

    seat: int
    talents: tuple[str, ...]
    faces: str
    secret: bool = False


MEDEA = Part(
    1,
    ("priestess of Hecate", "occult lore", "political wisdom", "persuasive speech", "broad outlook"),
    "3 4 3 6 5 3 6 1",
)
MOIRA = Part(2, ("clever talk",), "3; 2 2 3", secret=True)
GEORG = Part(3, ("wordsmith", "guile", "famous writer", "much knowledge", "keen psychologist"), "4 1 6 6 5 6")


class Example:
    def __init__(self, rig: Rig) -> None:
        self._rig, self._table = rig, rig.table
        self._scenarist = rig.table.cast[0]
        # Each step, with the seat that shows it best and whether in private.
        self._steps: list[tuple[Callable[[], Awaitable[None]], int, bool]] = [
            (self._gather, 1, False),
            (self._present, 0, True),
            (self._medea_declares, 1, False),
            (lambda: self._roll(MEDEA), 1, False),
            (lambda: self._join_in(MOIRA, after=MEDEA), 2, False),
            (lambda: self._keep(MOIRA), 0, True),
            (self._georg_joins, 3, False),
            (lambda: self._keep(GEORG), 0, True),
            (self._announce, 0, False),
        ]
        self._played = self._rev = 0
        self._cards: dict[int, Message] = {}

    async def can_play(self, step: int) -> bool:
        """Whether this step is the next, and the visitor has changed nothing since the last."""
        sight = await look(self._rig)
        return step == self._played + 1 and sight is not None and sight.record.rev == self._rev

    async def play_to(self, step: int) -> ExampleStep:
        for play, _, _ in self._steps[self._played : step]:
            await play()
        self._played, self._rev = step, (await self._look()).record.rev
        _, seat, private = self._steps[step - 1]
        person = self._table.cast[seat]
        chat, card = person.private if private else None, self._cards.get(seat)
        return ExampleStep(self._t(f"step-{step}"), len(self._steps), person, chat, card)

    def _t(self, message: str) -> str:
        return translate(self._table.language, f"playground-example-{message}")

    async def _look(self) -> Sight:
        sight = await look(self._rig)
        assert sight
        return sight

    async def _make(self, person: Account, move: Gesture | None) -> None:
        if not move:
            raise CannotDo(f"The example has no move for {person.name}")
        await move.make(person)
        await self._rig.settle()

    async def _due(self, person: Account, kind: WaitKind) -> tuple[Wait, Message | None]:
        sight = await self._look()
        wait = next(wait for wait in sight.waits if (wait.user, wait.kind) == (person.id, kind))
        return wait, sight.card(wait)

    async def _gather(self) -> None:
        table, person = self._table, self._scenarist
        await self._make(person, scenarist.new_game(table))
        await self._make(person, Gesture("", person.private, text="/desk"))
        desk, rule = newest(person.private), HOUSE_RULES.index("dice")
        real = HOUSE_CHOICES["dice"].index(DiceRule.REAL)
        path: list[Key] = [
            (ShowOptions,),
            (PickHouseRule,),
            (PickHouseRule, rule),
            (PickHouseRule, rule, real),
        ]
        for key in path:
            await self._make(person, press("", desk, *key))
        for part in (MEDEA, MOIRA, GEORG):
            name = say(builtin().heroes[part.seat - 1].name, table.language)
            await self._make(table.cast[part.seat], Gesture("", table.group, text=f"/join {name}"))

    async def _present(self) -> None:
        move = Gesture("", self._table.group, text=f"/project {self._t('project')}")
        await self._make(self._table.cast[MEDEA.seat], move)

    async def _medea_declares(self) -> None:
        wait, card = await self._due(self._scenarist, WaitKind.DIFFICULTY)
        await self._make(self._scenarist, press("", card, PickDifficulty, wait.scene, DIFFICULTY))
        await self._declare(MEDEA)

    async def _declare(self, part: Part) -> None:
        person, sight = self._table.cast[part.seat], await self._look()
        draft = sight.draft(person)
        assert draft
        card = self._cards[part.seat] = sight.cards[walk_key(draft.id)]
        await self._make(person, reply("", card, self._t(f"deed-{part.seat}")))
        names = [say(talent.name, "en") for talent in builtin().heroes[part.seat - 1].talents]
        for name in part.talents:
            if tick := press("", card, PickTalent, draft.id, names.index(name), True):
                await self._make(person, tick)
        while part.secret and not (stake := press("", card, StakeSecret)):
            await self._make(person, forward("", card))
        if part.secret:
            await self._make(person, stake)

    async def _roll(self, part: Part) -> None:
        person, card = self._table.cast[part.seat], self._cards[part.seat]
        await self._make(person, press("", card, Declare))
        await self._make(person, reply("", card, part.faces))

    async def _keep(self, part: Part) -> None:
        person = self._table.cast[part.seat]
        await self._make(person, forward("", (await self._due(person, WaitKind.KEEP))[1]))

    async def _join_in(self, part: Part, after: Part | None = None) -> None:
        if after:
            await self._keep(after)
        person = self._table.cast[part.seat]
        await self._make(person, press("", (await self._due(person, WaitKind.ACT))[1], JoinIn))
        await self._declare(part)
        await self._roll(part)

    async def _georg_joins(self) -> None:
        _, card = await self._due(self._scenarist, WaitKind.EXPOSURE)
        await self._make(self._scenarist, press("", card, Waive))
        await self._join_in(GEORG)

    async def _announce(self) -> None:
        await self._make(
            self._scenarist, forward("", (await self._due(self._scenarist, WaitKind.VERDICT))[1])
        )
