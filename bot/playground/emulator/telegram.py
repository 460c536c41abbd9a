"""The emulated Telegram as a whole: its state, its Bot API server and its people."""

import time
from collections.abc import Callable, Sequence

from bot.playground.emulator.chats import Chat
from bot.playground.emulator.floods import Limits
from bot.playground.emulator.people import Account
from bot.playground.emulator.server import Server
from bot.playground.emulator.state import State


class Emulator(State):
    """`clock` gives Unix time for dates, ages and flood limits; `patience` bounds every wait, in seconds."""

    def __init__(
        self,
        *,
        limits: bool | Limits = False,
        clock: Callable[[], float] = time.time,
        patience: float = 30,
        name: str = "Red Hook",
        username: str = "RedHookBot",
        bot_id: int = 7_000_000_001,
    ) -> None:
        super().__init__(limits, clock, patience, name, username, bot_id)
        self.people: dict[int, Account] = {}
        self.url = ""
        self.server = Server(self)
        self.updates.on_response = self.server.ride

    async def start(self, port: int = 0) -> None:
        self.url = await self.server.start(port)

    async def stop(self) -> None:
        await self.updates.close()
        await self.server.stop()

    async def __aenter__(self) -> "Emulator":
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    def person(self, name: str, language: str = "en", username: str | None = None) -> Account:
        person = Account(self, 5_000_000_000 + next(self.serials), name, language, username)
        self.people[person.id] = person
        self.chats[person.id] = person.private
        return person

    async def group(
        self,
        title: str,
        people: Sequence[Account],
        *,
        supergroup: bool = True,
        forum: bool = False,
        bot_admin: bool = False,
        wait: bool = True,
    ) -> Chat:
        """A new group. The first person owns it, and adds the bot."""
        large = supergroup or forum
        chat = Chat(self.new_group_id(supergroup=large), "supergroup" if large else "group", title, forum)
        chat.members = {person.id: "member" if place else "creator" for place, person in enumerate(people)}
        self.chats[chat.id] = chat
        await people[0].add_bot(chat, admin=bot_admin, wait=wait)
        return chat
