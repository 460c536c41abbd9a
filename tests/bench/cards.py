"""How long the cards that show odds take to draw, at moments taken from simulated games."""

import time
from collections import defaultdict
from itertools import cycle

from msgspec.structs import replace

from bot.cards.live import decisions, render, walk_key
from bot.cards.scope import Scope
from bot.cards.steps import Walk
from bot.cards.voice import Voice
from locales import LANGUAGES
from rules import commands as do
from rules.packs import builtin
from rules.pool import payments
from rules.table import Player
from rules.views import TABLE, view
from rules.waits import WaitKind
from storage.records import Draft, Live, Room, Slot
from tests.bench.rig import require
from tests.bench.sensible import Habits
from tests.bench.simulate import Simulation

_ROOM = Room(-1, "Red Hook")
_SCENARIST = Player(100, "Scenarist")


class Watched(Simulation):
    """Draws each card with odds that its game would show."""

    def __init__(self, seed, language, seconds):
        self.language, self.seconds = language, seconds
        super().__init__(builtin(), Habits(), seed)

    @property
    def hosted(self):
        """The game with a person in the bot's chair, since the bot is shown no cards."""
        return replace(self.game, table=replace(self.game.table, scenarist=_SCENARIST, organiser=None))

    def draw(self, kind, reader, live, key):
        game = self.hosted
        started = time.thread_time()
        card = render(Scope(view(game, reader), live, Voice(self.language), "RedHookBot"), key)
        self.seconds[kind].append(time.thread_time() - started)
        require("%" in card.html, f"the {kind} card shows no odds: {card.html}")

    def send(self, user, command):
        declaring = isinstance(command, do.DeclareAction)
        if declaring:
            draft = Draft(command.action, command.hero, user, 0, command.scene, choice=command.choice)
            live = Live(_ROOM, slots={"": Slot(Walk.extras.state, draft)})
            self.draw("walk", TABLE, live, walk_key(draft.id))
        super().send(user, command)
        if declaring:
            _, action = self.game.table.action(command.action)
            if not action.kept and payments(self.game.table, action):
                self.draw("effort", TABLE, Live(_ROOM), walk_key(action.id))
        elif isinstance(command, do.PresentProject):
            for key, wait in decisions(view(self.hosted, _SCENARIST.id)).items():
                if wait.kind is WaitKind.DIFFICULTY:
                    self.draw("difficulty", _SCENARIST.id, Live(_ROOM), key)


def card_times(games):
    """Seconds of CPU for each card, by kind. Other games warm the caches, and no card is drawn twice."""
    for name in ("warm", "timed"):
        seconds = defaultdict(list)
        for number, language in zip(range(games), cycle(LANGUAGES)):
            Watched(f"{name}:{number}", language, seconds).play()
    return dict(seconds)
