"""Players who tap as fast as they can, whether or not the card has caught up."""

import asyncio
import random
from dataclasses import dataclass, field

from tests.flows.wording import says
from tests.flows.world import forward, labels

SENT = ("sendMessage", "sendDocument", "sendPhoto", "editMessageText", "editMessageReplyMarkup")


@dataclass
class Hasty:
    table: object
    person: object
    finished: int = 0
    asked: float = 0
    rolled: float = 0
    toasts: list = field(default_factory=list)
    # Seconds from each roll to its dice in the chat.
    delays: list = field(default_factory=list)

    def __post_init__(self):
        self.rng = random.Random(self.person.name)

    async def step(self):
        table, now = self.table, self.table.world.clock()
        deed = f"rush {self.person.name} {self.finished}."
        card = next((m for m in table.group.messages[::-1] if m.from_bot and deed in m.root.text), None)
        if not card:
            if now - self.asked > 30:
                self.asked = now
                await self.person.say(table.group, f"/act {deed}")
            return
        label, walking = forward(card), table.t("button-cancel") in labels(card)
        if self.rolled and not walking:
            self.delays.append(now - self.rolled)
            self.rolled = 0
        if not label:
            self.finished, self.asked = self.finished + 1, 0
            return
        if walking:
            # A hero runs out of dice long before the rush ends.
            roll = "button-roll-nothing" if table.t("button-roll-nothing") in labels(card) else "button-roll"
            picks = [each for each in labels(card) if " · " in each]
            label = picks[0] if picks and self.rng.random() < 0.7 else self.rng.choice([label, table.t(roll)])
        self.toasts.append(await self.person.tap(card, label))
        if says(self.toasts[-1], "toast-rolled"):
            self.rolled = now


async def rush(table, pause, seconds, every):
    """Gives the players, and the group's sends and edits meanwhile."""
    world, sam = table.world, table.scenarist
    players, began = [Hasty(table, person) for person in table.players], world.clock()
    while world.clock() - began < seconds:
        await asyncio.gather(*(player.step() for player in players))
        if verdict := sam.private.with_button(table.t("button-announce")):
            await sam.tap(verdict, table.t("button-announce"))
        await pause(every)
    assert not [call for call in world.tg.calls if call.status == 429]
    assert all(toast.answered and toast for player in players for toast in player.toasts)
    return players, [c for c in group_calls(table) if c.time >= began and c.method in SENT]


def group_calls(table, since=0):
    return [call for call in table.world.tg.calls[since:] if call.chat == table.group.id]
