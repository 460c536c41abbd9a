"""One thing that a person does in a chat: press a button, or send a line."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.wire import INERT_SECONDS, Payload, decode, verb_of
from bot.playground.emulator import Account, CannotDo, Chat, Message

# A kind of button, then the first of its numbers.
Key = tuple[type[Payload], *tuple[int, ...]]


@dataclass(frozen=True)
class Gesture:
    """`topic` names the hint that explains it. With a `message`, `text` is a reply to it.

    `data` says which button is meant, since people choose names and two labels may be the same.
    """

    topic: str
    chat: Chat
    message: Message | None = None
    label: str | None = None
    text: str | None = None
    data: str | None = None

    async def make(self, person: Account) -> None:
        if self.message and self.label:
            data = self.data or self.message.button(self.label).data
            if not data:
                await person.tap(self.message, self.label)
                return
            if all(button.data != data for button in self.message.buttons):
                raise CannotDo(f"{self.label!r} is no longer under {self.message}")
            if (intent := decode(data)) and intent.shown:
                await asyncio.sleep(INERT_SECONDS)
            await person.tap_data(self.message, data)
        else:
            await person.say(self.chat, self.text or "", self.message)


def press(topic: str, message: Message | None, verb: type[Payload] | str, *numbers: int) -> Gesture | None:
    """Find a button by its verb and first numbers, not by its label. None if the message has none.

    A button's data leaves out its trailing defaults, which count as 0 here.
    """
    wanted = verb if isinstance(verb, str) else verb_of(verb)
    for button in message.buttons if message else ():
        intent = decode(button.data or "")
        padded = (*intent.numbers, *[0] * len(numbers)) if intent and intent.verb == wanted else None
        if message and padded is not None and padded[: len(numbers)] == numbers:
            return Gesture(topic, message.chat, message, button.text, data=button.data)
    return None


def forward(topic: str, message: Message | None) -> Gesture | None:
    """Press the message's green button, which leads to the next step."""
    green = next((each for each in message.buttons if each.style == "success"), None) if message else None
    return Gesture(topic, message.chat, message, green.text, data=green.data) if message and green else None


def reply(topic: str, message: Message | None, text: str) -> Gesture | None:
    return Gesture(topic, message.chat, message, text=text) if message else None


def newest(chat: Chat) -> Message | None:
    return next((each for each in reversed(chat.history.values()) if each.from_bot), None)


def along(topic: str, message: Message | None, path: Sequence[Key]) -> Gesture | None:
    """`path` lists the buttons that lead through menus. Press the last of them that this message has."""
    return next(filter(None, (press(topic, message, *key) for key in reversed(path))), None)


def at_desk(topic: str, person: Account, *path: Key) -> Gesture:
    """The Scenarist's next step along a path that starts at the desk."""
    found = along(topic, newest(person.private), [(ShowDesk,), *path])
    return found or Gesture(topic, person.private, text="/desk")
