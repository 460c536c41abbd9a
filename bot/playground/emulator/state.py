"""What Telegram holds: chats, files and updates. People and the Bot API both act on it."""

import asyncio
from collections.abc import Callable, Mapping
from itertools import count
from typing import TypeVar

from bot.playground.emulator.calls import Call, Tap
from bot.playground.emulator.chats import ABSENT, Chat, File, FileKind, Identity, Message
from bot.playground.emulator.errors import Json, NoAnswer
from bot.playground.emulator.faults import Faults
from bot.playground.emulator.floods import Floods, Limits
from bot.playground.emulator.hosting import SelfHosted
from bot.playground.emulator.pictures import SIZES, jpeg
from bot.playground.emulator.profile import Profile
from bot.playground.emulator.updates import Update, Updates

Found = TypeVar("Found")
SUPERGROUP_BASE = -(10**12)


class State:
    def __init__(
        self,
        limits: bool | Limits,
        clock: Callable[[], float],
        patience: float,
        name: str,
        username: str,
        bot_id: int,
    ) -> None:
        self.clock = clock
        self.patience = patience
        self.id = bot_id
        self.username = username
        self.token = f"{bot_id}:emulated-token-that-opens-nothing-00"
        self.me: Json = {"id": bot_id, "is_bot": True, "first_name": name, "username": username}
        self.privacy = True
        """Privacy mode, as set with BotFather."""
        self.hosting: SelfHosted | None = None
        self.people: Mapping[int, Identity] = {}
        self.chats: dict[int, Chat] = {}
        """By id; a group that became a supergroup is here under both."""
        self.files: dict[str, File] = {}
        self.taps: dict[str, Tap] = {}
        """Those not yet answered."""
        self.calls: list[Call] = []
        self.faults = Faults()
        self.floods = Floods(Limits() if limits is True else limits) if limits else None
        self.profile = Profile()
        self.updates = Updates(self)
        self.serials = count(1)
        self.revision = 0
        """Grows with every change."""
        self._watchers: set[asyncio.Event] = set()

    @property
    def refusals(self) -> list[Call]:
        return [call for call in self.calls if call.status != 200]

    def new_group_id(self, *, supergroup: bool) -> int:
        return (SUPERGROUP_BASE if supergroup else 0) - 2_000_000_000 - next(self.serials)

    def store(self, kind: FileKind, name: str, data: bytes) -> File:
        file = File(f"file{next(self.serials)}", kind, name, data)
        self.files[file.id] = file
        return file

    def draw(self) -> File:
        """A new photo: a real JPEG in each of Telegram's sizes."""
        tint = next(self.serials)
        sizes: list[File] = []
        for width, height in SIZES:
            id, data = f"file{next(self.serials)}", jpeg(width, height, tint)
            sizes.append(File(id, "photo", "photo.jpg", data, width, height, tuple(sizes)))
            self.files[id] = sizes[-1]
        return sizes[-1]

    def new_album_id(self) -> str:
        return str(13 * 10**15 + next(self.serials))

    def post(self, message: Message) -> Message:
        """Put a message in its chat."""
        chat = message.chat
        chat.last_id += 1
        message.id, message.origin, message.date = chat.last_id, chat.json(), self.clock()
        chat.history[message.id] = message
        self.changed()
        return message

    def pin(self, message: Message, by: Json) -> Update | None:
        chat = message.chat
        if message in chat.pins:
            return None
        chat.pins.append(message)
        service = {"pinned_message": message.json(nested=True)}
        notice = Message(chat, by, service=service, thread=message.thread, from_bot=by is self.me)
        return self.announce(self.post(notice))

    def announce(self, message: Message, kind: str = "message") -> Update | None:
        """Tell the bot of a message, if it may see it."""
        if not self._bot_sees(message):
            return None
        return self.updates.emit(kind, message.json(), message.chat.id)

    def _bot_sees(self, message: Message) -> bool:
        chat = message.chat
        if chat.bot_status in ABSENT:
            return False
        if chat.person or message.service or chat.bot_status == "administrator" or not self.privacy:
            return True
        replied = message.reply_to
        if replied and replied.sender["is_bot"] and not replied.sender_chat:
            return (
                replied.from_bot
            )  # Of the bots in privacy mode only one gets a message, and a reply decides.
        first = message.entities[0] if message.entities else None
        if not first or first["type"] != "bot_command" or first["offset"]:
            return False
        addressee = message.text[: first["length"]].partition("@")[2]
        return addressee.lower() == self.username.lower() if addressee else chat.bot_posted_last

    def changed(self) -> None:
        """Wake whoever waits in `until`."""
        self.revision += 1
        for watcher in self._watchers:
            watcher.set()

    async def until(self, look: Callable[[], Found | None], patience: float | None = None) -> Found:
        """Look after every change until something true is found, and return that."""
        watcher = asyncio.Event()
        self._watchers.add(watcher)
        try:
            async with asyncio.timeout(self.patience if patience is None else patience):
                while not (found := look()):
                    await watcher.wait()
                    watcher.clear()
                return found
        except TimeoutError:
            raise NoAnswer(f"It never happened. The last calls were {self.calls[-5:]}") from None
        finally:
            self._watchers.discard(watcher)

    async def acknowledged(self, *updates: Update | None) -> None:
        """Wait until the bot has taken these updates; with none given, all that are pending."""
        try:
            async with asyncio.timeout(self.patience):
                for update in updates or tuple(self.updates.pending):
                    if update:
                        await update.done.wait()
        except TimeoutError:
            raise NoAnswer(f"The bot did not acknowledge an update: {self.updates.info()}") from None
