"""The chat and the message that a call names, or why the bot cannot have them."""

from bot.playground.emulator.chats import ABSENT, Chat, Message
from bot.playground.emulator.errors import bad, forbidden
from bot.playground.emulator.params import Params
from bot.playground.emulator.state import State


def find_chat(telegram: State, params: Params) -> Chat:
    if not params.text("chat_id"):
        raise bad("chat_id is empty")
    wanted = params.number("chat_id")
    chat = telegram.chats.get(wanted or 0)
    if not chat:
        raise bad("chat not found")
    if chat.id != wanted:
        raise bad("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
    if not chat.person and chat.bot_status in ABSENT:
        how = "was kicked from" if chat.bot_status == "kicked" else "is not a member of"
        raise forbidden(f"bot {how} the {chat.type} chat")
    return chat


def open_chat(telegram: State, params: Params) -> Chat:
    """A chat that the bot may write to."""
    chat = find_chat(telegram, params)
    if chat.person and chat.person.deactivated:
        raise forbidden("user is deactivated")
    if chat.bot_status == "kicked":
        raise forbidden("bot was blocked by the user")
    if chat.bot_status == "left":
        raise forbidden("bot can't initiate conversation with a user")
    return chat


def find_message(chat: Chat, params: Params, verb: str) -> Message:
    message = chat.history.get(params.number("message_id") or 0)
    if not message:
        raise bad(f"message to {verb} not found")
    return message
