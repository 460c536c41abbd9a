"""How long the cards that show odds take to draw, at moments taken from simulated games."""

import time
from collections import defaultdict
from itertools import cycle

from bot.cards.live import decisions, render, walk_key
from bot.cards.scope import Scope
from bot.cards.steps import Walk
from bot.cards.voice import Voice
from locales import LANGUAGES
from rules import commands as do
from rules.packs import builtin
from rules.pool import payments
from rules.views import TABLE, view
from rules.waits import WaitKind
from storage.records import Draft, Live, Room, Slot
from tests.bench.rig import require
from tests.bench.simulate import SCENARIST, Habits, Simulation

_ROOM = Room(-1, "Red Hook")


class Watched(Simulation):
    """Draws each card with odds that its game would show."""

    def __init__(self, seed, language, seconds):
        self.language, self.seconds = language, seconds
        super().__init__(builtin(), Habits(), seed)

    def draw(self, kind, reader, live, key):
        started = time.thread_time()
        card = render(Scope(view(self.game, reader), live, Voice(self.language), "RedHookBot"), key)
        self.seconds[kind].append(time.thread_time() - started)
        require("%" in card.html, f"the {kind} card shows no odds: {card.html}")

    def send(self, user, command):
        declaring = isinstance(command, do.DeclareAction)
        if declaring:
            draft = Draft(command.action, command.hero, user, 0, command.scene, choice=command.choice)
            live = Live(_ROOM, slots={"": Slot(Walk.extras.state, draft)})
            self.draw("walk", TABLE, live, walk_key(draft.id))
        events = super().send(user, command)
        if declaring:
            _, action = self.table.action(command.action)
            if not action.kept and payments(self.table, action):
                self.draw("effort", TABLE, Live(_ROOM), walk_key(action.id))
        elif isinstance(command, do.PresentProject):
            for key, wait in decisions(view(self.game, SCENARIST.id)).items():
                if wait.kind is WaitKind.DIFFICULTY:
                    self.draw("difficulty", SCENARIST.id, Live(_ROOM), key)
        return events


def card_times(games):
    """Seconds of CPU for each card, by kind. Other games warm the caches, and no card is drawn twice."""
    for name in ("warm", "timed"):
        seconds = defaultdict(list)
        for number, language in zip(range(games), cycle(LANGUAGES)):
            Watched(f"{name}:{number}", language, seconds).play()
    return dict(seconds)
