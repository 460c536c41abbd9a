"""Saying sorry for an update that no handler could be given, from what little of it can be read."""

from typing import Any

from bot.cards.kit import card
from bot.cards.voice import Voice
from bot.delivery.services import Services, transact
from bot.presenting.work import Work
from locales import language_of
from storage.posts import Say

_SORRY = "oops-bug"


def _dig(raw: Any, kind: type, *path: str) -> Any:
    """The value at that path if it is of that kind, else an empty one."""
    for name in path:
        raw = raw.get(name) if isinstance(raw, dict) else None
    return raw if type(raw) is kind else kind()


async def apologise(services: Services, raw: Any) -> str:
    """Gives the toast for a tap. A message gets an answer only if it was meant for the bot."""
    message = _dig(raw, dict, "message")
    event = message or _dig(raw, dict, "callback_query")
    v = Voice(language_of(_dig(event, str, "from", "language_code")))
    if not message:
        return v.plain(_SORRY)
    chat, once = _dig(message, int, "chat", "id"), _dig(raw, int, "update_id")
    command, _, addressee = next(iter(_dig(message, str, "text").split()), "").lower().partition("@")
    ours = command.startswith("/") and addressee in ("", services.username.lower())
    replied = _dig(message, dict, "reply_to_message")
    answers = _dig(replied, str, "from", "username") == services.username
    thread = _dig(message, int, "message_thread_id") if _dig(message, bool, "is_topic_message") else 0

    async def post(work: Work) -> None:
        work.post(chat, Say(card([v(_SORRY)]), reply_to=_dig(message, int, "message_id")), thread=thread)

    if once and chat and (chat > 0 or ours or answers):
        await transact(services, post, once=once)
    return ""
