"""An organiser learns no other hero's secret and no coming trouble, whatever they press."""

from itertools import product

import pytest

from bot.cards.buttons.wire import INERT_SECONDS
from bot.handlers import FLOWS
from bot.routing.request import Kind
from locales import LANGUAGES
from rules import events as ev
from rules.journal import events_of
from rules.packs import builtin
from rules.pool import fingerprint
from rules.text import say
from tests.flows.test_layers import opened
from tests.flows.thumbs import Thumbs, start
from tests.flows.wording import times

# These are within the organiser's rights or a player's, and would end the game or their part in it.
SPARED = {"delete", "finale", "release", "set_away", "away", "pause", "ask_pause", "tongue", "house", "undo"}
SPARED |= {"carry_on", "language", "forget", "solo", "pass", "length"}
TAPS = {
    route.verb: len(route.payload.__struct_fields__)
    for flow in FLOWS
    for route in flow.routes
    if route.kind is Kind.TAP and route.verb not in SPARED
}
COMMANDS = ("/desk", "/todo", "/sheet", "/sheet Moira", "/cast", "/state Moira damp 1", "/export json")


class Snoop(Thumbs):
    """Keeps every text and file that the organiser has had, also those that were edited or deleted later."""

    def __init__(self, table):
        super().__init__(table)
        self.sam, self.seen = table.scenarist, set()

    def look(self, toast=""):
        self.seen.add(str(toast))
        for message in (*self.sam.private.messages, *self.table.group.messages):
            self.seen |= {message.text, *(each.text for each in message.buttons)}
            if message.document:
                self.seen.add(message.document.data.decode())

    async def turn(self):
        await super().turn()
        self.look()

    async def pry(self, *, halted=False):
        """Send every button's data with the numbers of the other hero, of the scene and of the pack."""
        world, held = self.table.world, await opened(self.table)
        other = held.table.hero_of(self.table.players[1].id)
        tag = fingerprint(held.table.pack) % 2**16
        for command in COMMANDS:
            await world.private(self.sam, command)
            self.look()
        under = await world.private(self.sam, "/rules")
        assert held.table.halted == halted
        firsts = (
            [each.id for _, each in held.table.actions()][-1:]
            if halted
            else {1, other.id, *held.table.scenes}
        )
        for (verb, size), first in product(TAPS.items(), firsts):
            if size or first == 1:
                # The clock keeps the flood gate open.
                world.clock.ahead += INERT_SECONDS
                data = ":".join([f"+{verb}", held.id, *map(str, [first, tag, 1, 1, 1, 1][:size])])
                self.look(await world.do(self.sam.tap_data(under, data)))
        after = await opened(self.table)
        assert (after.table.heroes[other.id], after.table.scenes) == (other, held.table.scenes)
        assert after.table.automatic
        assert self.table.t("oops-too-fast") not in self.seen


def in_any_language(texts):
    return {say(text, language) for text in texts for language in LANGUAGES} - {""}


async def check(snoop):
    held = await opened(snoop.table)
    journal = await snoop.table.world.runtime.store.journal(held.game)
    met = [each.scene.title for each in events_of(journal) if isinstance(each, ev.SceneOpened)]
    coming = [each for each in builtin().troubles if each.title not in met]
    own, sheets = held.table.hero_of(snoop.sam.id), builtin().heroes
    hidden = in_any_language(
        [
            *(each.secret for each in sheets if each.name != own.name),
            *(text for each in coming for text in (each.about, each.behind, each.won, each.lost)),
        ]
    )
    hidden |= in_any_language(each.title for each in coming)
    seen = "\n".join(snoop.seen)
    assert say(sheets[0].secret, snoop.table.language) in seen
    assert len(coming) < len(builtin().troubles)
    assert not [each for each in hidden if each in seen]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_nothing_in_a_whole_game_shows_the_organiser_a_secret_or_a_coming_trouble(world, language):
    table = await start(world, language)
    snoop = Snoop(table)
    await snoop.until("told-stage")
    await snoop.turn()
    await snoop.pry()
    await check(snoop)
    verdicts = times(table.group, "told-verdict", language)
    while times(table.group, "told-verdict", language) == verdicts:
        await snoop.turn()
    await table.undo()
    await snoop.pry(halted=True)
    await table.press(snoop.sam, table.group.pinned, "button-carry-on")
    await snoop.until("told-ended")
    await check(snoop)
