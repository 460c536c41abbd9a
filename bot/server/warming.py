"""Loading at start-up whatever is built on first use, so that no table waits for it."""

from aiogram.types import Update

from bot.telegram.trimming import trimmed
from locales import LANGUAGES, translate
from rules.packs import builtin

_MESSAGE = {
    "message_id": 1,
    "chat": {"id": 1},
    "from": {"id": 1},
    "text": "/help",
    "entities": [{"type": "bold", "offset": 0, "length": 1}],
    "photo": [{"file_id": ""}],
    "document": {"file_id": ""},
    "forward_date": 1,
}


def warm_up() -> None:
    builtin()
    for language in LANGUAGES:
        translate(language, "done")
    # aiogram builds a model's validator only when it first meets one.
    tap = {"id": "", "from": {"id": 1}, "message": _MESSAGE}
    change = {"chat": {"id": 1}, "new_chat_member": {"user": {"id": 1}}}
    update = {"update_id": 1, "message": _MESSAGE, "callback_query": tap, "chat_member": change}
    parsed = Update.model_validate(trimmed(update))
    assert parsed.message
    type(parsed.message).model_validate(
        parsed.message.model_dump(mode="json", exclude_unset=True, by_alias=True)
    )
