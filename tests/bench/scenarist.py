"""An unhurried Scenarist, who finds each card and button by its verb."""

from operator import itemgetter

from bot.cards.buttons.desk_scenes import Closing
from tests.bench.player import numbers, press
from tests.bench.rig import buttons, newest, require


class Scenarist:
    def __init__(self, table):
        self.rig, self.person, self.chat = table.world, table.scenarist, table.scenarist.private

    async def decide(self, verb, place=0):
        card = newest(self.chat, verb)
        await press(self.rig, self.person, card, buttons(card, verb)[place])

    async def write(self, verb, text):
        await self.rig.reply(self.person, newest(self.chat, verb), text)

    async def last_word(self, text):
        """Older commits ask for it under another verb."""
        asks = any(buttons(each, "close_game") for each in self.chat.messages)
        await self.write("close_game" if asks else "end", text)

    async def desk(self, *path):
        """Open the desk and press each in turn: a verb, or a verb with its first numbers."""
        screen = await self.rig.private(self.person, "/desk")
        for verb, *wanted in ([each] if isinstance(each, str) else each for each in path):
            found = [each for each in buttons(screen, verb) if [*numbers(each)[: len(wanted)]] == wanted]
            require(found, f"no button asks for {verb} on {screen}")
            await press(self.rig, self.person, screen, found[0])
        return screen

    async def unleash(self):
        """The first trouble of the deck."""
        await self.desk("troubles", "deck", "unleash")

    async def unleash_bearing(self, fiascos):
        """The same, with its fiasco limit raised to so many."""
        screen, limit = await self.desk("troubles", "deck", "prepare"), 0
        while limit < fiascos:
            limit, up = max(((numbers(each)[2], each) for each in buttons(screen, "tune")), key=itemgetter(0))
            await press(self.rig, self.person, screen, up)
        await press(self.rig, self.person, screen, buttons(screen, "unleash")[0])

    async def give_up(self, scene):
        close = ("close", scene.id, scene.round, Closing.GIVE_UP)
        await self.desk("scenes", "scene", close, close)

    async def next_stage(self, verb="stage"):
        await self.desk(verb, verb)
