"""Saying sorry for an update that no handler could be given, from what little of it can be read."""

from typing import Any

from bot.cards.kit import card
from bot.cards.voice import Voice
from bot.delivery.services import Services, transact
from bot.presenting.work import Work
from locales import language_of
from storage.change import encode
from storage.posts import Say

_SORRY, _SET_ASIDE = "oops-bug", "oops-set-aside"


def dig(raw: Any, kind: type, *path: str) -> Any:
    """The value at that path if it is of that kind, else an empty one."""
    for name in path:
        raw = raw.get(name) if isinstance(raw, dict) else None
    return raw if type(raw) is kind else kind()


def is_for_bot(raw: Any, username: str) -> bool:
    """Whether it is a message in private, a command that may be ours, or a reply to one of ours."""
    message = dig(raw, dict, "message") or dig(raw, dict, "edited_message")
    if not message:
        return False
    command, _, addressee = next(iter(dig(message, str, "text")[:100].split()), "").lower().partition("@")
    ours = command.startswith("/") and addressee in ("", username.lower())
    answers = dig(message, str, "reply_to_message", "from", "username") == username
    return dig(message, int, "chat", "id") > 0 or ours or answers


async def apologise(services: Services, raw: Any, *, set_aside: bool = False) -> str:
    """Gives the toast for a tap. A message gets an answer only if it was meant for the bot.

    With `set_aside` the update is kept for the operator, unless it is table talk, and never tried again.
    """
    message = dig(raw, dict, "message") or dig(raw, dict, "edited_message")
    event = message or dig(raw, dict, "callback_query")
    v = Voice(language_of(dig(event, str, "from", "language_code")))
    sorry, ours = _SET_ASIDE if set_aside else _SORRY, is_for_bot(raw, services.username)
    chat, once = dig(message, int, "chat", "id"), dig(raw, int, "update_id")
    thread = dig(message, int, "message_thread_id") if dig(message, bool, "is_topic_message") else 0

    async def post(work: Work) -> None:
        if set_aside:
            work.change.set_update_aside(once, encode(raw if ours or not message else {"update_id": once}))
        if chat and ours:
            work.post(chat, Say(card([v(sorry)]), reply_to=dig(message, int, "message_id")), thread=thread)

    if once:
        await transact(services, post, once=once)
    return "" if message else v.plain(sorry)
