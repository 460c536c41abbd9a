"""A Bot API server on loopback that refuses what Telegram refuses, and people who use it by labels."""

from bot.playground.emulator.calls import Call, Toast
from bot.playground.emulator.chats import Chat, File, Message
from bot.playground.emulator.errors import CannotDo, NoAnswer
from bot.playground.emulator.floods import Limits
from bot.playground.emulator.hosting import SelfHosted
from bot.playground.emulator.keyboards import Button
from bot.playground.emulator.people import Account, OtherBot
from bot.playground.emulator.telegram import Emulator

__all__ = [
    "Account",
    "Button",
    "Call",
    "CannotDo",
    "Chat",
    "Emulator",
    "File",
    "Limits",
    "Message",
    "NoAnswer",
    "OtherBot",
    "SelfHosted",
    "Toast",
]
