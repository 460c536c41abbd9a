"""People who play a game that the bot runs by its buttons alone, going only by what the group shows."""

from tests.flows.wording import buttons, says, words
from tests.flows.world import Table, forward, labels, last, transcript

_MOST_TURNS, _TALENTS = 200, 3


async def start(world, language, names=("Sam", "Ann"), *, opened=True):
    """The first of them starts a short game from the greeting, and each takes a hero."""
    people = [world.tg.person(name, language=language) for name in names]
    group = await world.do(world.tg.group("Red Hook", people, bot_admin=True))
    greeting, table = last(group), Table(world, group, people[0], people, language)
    for person in people if opened else ():
        await world.private(person, "/start")
    await table.press(people[0], greeting, "button-new-automatic")
    await table.press(people[0], group.pinned, "button-short")
    for person in people:
        await table.press(person, group.pinned, "button-heroes")
        roster = last(group)
        await table.tap(person, roster, labels(roster)[0])
        await table.press(person, roster, words("button-take"))
    return table


class Thumbs:
    """Each person presents a project, brings their best talents to each round, and types nothing."""

    def __init__(self, table):
        self.table, self.answered, self.presented = table, set(), set()

    def _offered(self, message, key):
        return bool(buttons(message, key, self.table.language))

    async def _walk(self, person, card):
        """False if they have no dice."""
        table = self.table
        talents = [each for each in labels(card) if each[0].isdigit() and "/" not in each]
        for talent in sorted(talents, reverse=True)[:_TALENTS]:
            await table.tap(person, card, talent)
        await table.press(person, card, "button-roll")
        if table.current(card) is card:
            await table.press(person, card, "button-cancel")
            return False
        await table.keep(person, table.current(card))
        return True

    async def _present(self, person, card):
        table = self.table
        self.presented.add(person.id)
        await table.press(person, card, "button-project")
        ideas = last(table.group)
        await table.tap(person, ideas, labels(ideas)[0])
        await table.tap(person, ideas, forward(ideas))

    async def _join_in(self, person, card):
        await self.table.press(person, card, "button-join-in")
        try:
            walk = self.table.walk(person)
        except AssertionError:
            # They have had their turn in this round, from another card.
            return
        if not await self._walk(person, walk):
            await self.table.press(person, card, "button-pass")

    async def turn(self):
        """One person answers the newest card that they have not answered yet."""
        table = self.table
        for card in reversed([each for each in table.group.messages if each.buttons]):
            for person in table.players:
                if (person.id, card.id) in self.answered:
                    continue
                done = [f"button-done-{stage}" for stage in (1, 2, 3)]
                if self._offered(card, "button-join-in"):
                    await self._join_in(person, card)
                elif key := next((k for k in (*done, "button-no-epilogue") if self._offered(card, k)), None):
                    await table.press(person, card, key)
                elif self._offered(card, "button-project") and person.id not in self.presented:
                    await self._present(person, card)
                    return
                else:
                    continue
                self.answered.add((person.id, card.id))
                return
        raise AssertionError(f"nobody has a button to press:\n{transcript(table.group)}")

    async def until(self, key, **arguments):
        """Play until the group has been told this."""
        for _ in range(_MOST_TURNS):
            if says(self.table.group, key, self.table.language, **arguments):
                return
            await self.turn()
        raise AssertionError(f"{key} never came:\n{transcript(self.table.group)}")
