"""An update cut down to the fields that the bot uses, each within a bound, before anything validates it.

So nothing that Telegram adds, nests or leaves out can make an update slow or unreadable. A field that the
bot comes to need must be added here. What aiogram requires and the bot never reads is filled in.
"""

from collections.abc import Callable, Mapping
from typing import Any

from aiogram import types
from aiogram.enums import ContentType

from bot.telegram import rich

Json = dict[str, Any]

# Fields of our own: the buttons under a tapped message, a rich message's photos, and marks on a message
# that Telegram wrote itself and on one that was too large to read whole.
OFFERED, RICH_PHOTOS, SERVICE, CUT = "offered", "rich_photos", "service", "cut"

# Telegram's own account, in whose name a channel's posts reach its discussion group.
TELEGRAM = 777000
# Each is past what Telegram sends, and past what a post may hold. A message that passes one is marked as cut.
MOST_TEXT, MOST_ENTITIES = rich.MOST_UNITS, 2500
_MOST_WORD, _MOST_LINK, _MOST_ITEMS = 512, 4096, 200
_PHOTO_SIZES = 12

_USER = {
    "id": int,
    "is_bot": bool,
    "first_name": str,
    "last_name": str,
    "username": str,
    "language_code": str,
}
_CHAT = {"id": int, "type": str, "title": str, "is_forum": bool}
_PLACE = {"message_id": int, "message_thread_id": int, "is_topic_message": bool}
_MESSAGE = _PLACE | {
    "media_group_id": str,
    "has_media_spoiler": bool,
    "is_automatic_forward": bool,
    "migrate_to_chat_id": int,
    "migrate_from_chat_id": int,
    "new_chat_title": str,
}
_ENTITY = {"type": str, "offset": int, "length": int, "language": str}
_PHOTO = {"file_id": str, "width": int, "height": int, "file_size": int}
_DOCUMENT = {"file_id": str, "file_name": str, "file_size": int}
_RIGHTS = {"is_member": bool, "is_anonymous": bool, "can_send_messages": bool, "can_pin_messages": bool}

_CONTENT = """text rich_message animation audio document live_photo paid_media photo sticker story video
    video_note voice checklist contact dice game poll venue location invoice giveaway"""
_SERVICES = frozenset(kind.value for kind in ContentType) - {*_CONTENT.split(), "any", "unknown"}
_MEMBERS = {
    kind.model_fields["status"].default.value: {
        name: 0 if name == "until_date" else False
        for name, field in kind.model_fields.items()
        if field.is_required()
    }
    for kind in (
        types.ChatMemberOwner,
        types.ChatMemberAdministrator,
        types.ChatMemberMember,
        types.ChatMemberRestricted,
        types.ChatMemberLeft,
        types.ChatMemberBanned,
    )
}


def trimmed(update: Any) -> Json:
    """It is still unreadable if it lacks what nothing can stand in for, such as a chat's id."""
    made = _fields(update, {"update_id": int})
    for kind, trim in _KINDS.items():
        if isinstance(update, dict) and kind in update:
            made[kind] = trim(_object(update, kind))
    return made


def is_heavy(update: Any) -> bool:
    """Whether it has a tree to walk, or hundreds of entities."""
    if not isinstance(update, dict) or "callback_query" in update:
        return False
    message = _object(update, "message") or _object(update, "edited_message")
    return any(
        "rich_message" in each
        or len(_objects(each.get("entities") or each.get("caption_entities"), 201)) > 200
        for each in (message, _object(message, "reply_to_message"))
    )


def _fields(raw: Any, kinds: Mapping[str, type]) -> Json:
    """Those that are there and of the right type."""
    if not isinstance(raw, dict):
        return {}
    return {
        name: raw[name][:_MOST_WORD] if kind is str else raw[name]
        for name, kind in kinds.items()
        if type(raw.get(name)) is kind
    }


def _object(raw: Json, name: str) -> Json:
    value = raw.get(name)
    return value if isinstance(value, dict) else {}


def _objects(value: Any, most: int) -> list[Json]:
    return [each for each in value[:most] if isinstance(each, dict)] if isinstance(value, list) else []


def _time(raw: Json, name: str) -> int:
    value = raw.get(name)
    return value if type(value) is int and 0 < value < 2**34 else 1


def _user(raw: Json) -> Json:
    user = {"is_bot": False, "first_name": ""} | _fields(raw, _USER)
    # It is nobody who could play, though Telegram does not mark it so.
    return user | {"is_bot": True} if user.get("id") == TELEGRAM else user


def _chat(raw: Json) -> Json:
    chat = _fields(raw, _CHAT)
    return {"type": "private" if chat.get("id", 0) > 0 else "supergroup"} | chat


def _entities(raw: Any) -> list[Json]:
    made = []
    for each in _objects(raw, MOST_ENTITIES):
        entity = _fields(each, _ENTITY)
        if entity.keys() >= {"type", "offset", "length"}:
            url = each.get("url")
            made.append(entity | {"url": url} if isinstance(url, str) and len(url) <= _MOST_LINK else entity)
    return made


def _photo(raw: Any) -> list[Json]:
    sizes = (_fields(each, _PHOTO) for each in _objects(raw, _PHOTO_SIZES))
    return [{"file_unique_id": "", "width": 0, "height": 0} | each for each in sizes if "file_id" in each]


def _content(raw: Json) -> Json:
    made: Json = {}
    if isinstance(raw.get("rich_message"), dict) and not raw.get("text"):
        flat = rich.flatten(raw["rich_message"])
        photos = [each | {"photo": sizes} for each in flat.photos if (sizes := _photo(each["photo"]))]
        made = {RICH_PHOTOS: photos} if photos else {}
        if flat.cut:
            made[CUT] = True
        raw = {"text": flat.text, "entities": flat.entities}
    for text, entities in (("text", "entities"), ("caption", "caption_entities")):
        if raw.get(text) and isinstance(raw[text], str):
            made[text] = raw[text][:MOST_TEXT]
            styles = raw[entities] if isinstance(raw.get(entities), list) else []
            if len(raw[text]) > MOST_TEXT or len(styles) > MOST_ENTITIES:
                made[CUT] = True
            elif found := _entities(styles):
                made[entities] = found
    if photo := _photo(raw.get("photo")):
        made["photo"] = photo
    if "file_id" in (document := _fields(raw.get("document"), _DOCUMENT)):
        made["document"] = {"file_unique_id": ""} | document
    return made


def _envelope(raw: Json) -> Json:
    made = _fields(raw, _MESSAGE) | {"date": _time(raw, "date"), "chat": _chat(_object(raw, "chat"))}
    if "id" in (sender := _user(_object(raw, "from"))):
        made["from"] = sender
    if "id" in (mask := _chat(_object(raw, "sender_chat"))):
        made["sender_chat"] = mask
    if raw.get("edit_date"):
        made["edit_date"] = _time(raw, "edit_date")
    # An older server has only `forward_date`.
    if raw.get("forward_origin") or raw.get("forward_date"):
        made["forward_origin"] = {"type": "hidden_user", "date": 1, "sender_user_name": ""}
    if "forum_topic_created" in raw:
        name = _fields(raw["forum_topic_created"], {"name": str})
        made["forum_topic_created"] = {"name": "", "icon_color": 0} | name
    return made


def _message(raw: Json) -> Json:
    made = _envelope(raw) | _content(raw)
    replied = _object(raw, "reply_to_message")
    if type(replied.get("message_id")) is int:
        # Only a command, such as /keep, reads the message that it answers.
        wanted = made.get("text", "").lstrip().startswith("/")
        content = _content(replied) if wanted else {}
        made["reply_to_message"] = _envelope(replied) | content | {"chat": made["chat"]}
    if not _SERVICES.isdisjoint(raw):
        made[SERVICE] = True
        if "id" in (left := _user(_object(raw, "left_chat_member"))):
            made["left_chat_member"] = left
        joined = map(_user, _objects(raw.get("new_chat_members"), _MOST_ITEMS))
        if known := [each for each in joined if "id" in each]:
            made["new_chat_members"] = known
        if "forum_topic_reopened" in raw:
            made["forum_topic_reopened"] = {}
    return made


def _tap(raw: Json) -> Json:
    made = _fields(raw, {"id": str, "data": str}) | {"from": _user(_object(raw, "from")), "chat_instance": ""}
    if tapped := _object(raw, "message"):
        # Telegram dates a message 0 once the bot can no longer see it.
        date = 0 if tapped.get("date") == 0 else 1
        made["message"] = _fields(tapped, _PLACE) | {"date": date, "chat": _chat(_object(tapped, "chat"))}
        rows = _object(tapped, "reply_markup").get("inline_keyboard")
        rows = rows[:_MOST_ITEMS] if isinstance(rows, list) else []
        made[OFFERED] = [button.get("callback_data") for row in rows for button in _objects(row, _MOST_ITEMS)]
    return made


def _member(raw: Json) -> Json:
    """A standing that we have never heard of is taken for a plain member's: doubt unseats nobody."""
    status = _fields(raw, {"status": str}).get("status")
    status = status if status in _MEMBERS else "member"
    unless_said = {"is_member": True, "can_send_messages": True} if status == "restricted" else {}
    known = _fields(raw, _RIGHTS) | {"status": status, "user": _user(_object(raw, "user"))}
    return _MEMBERS[status] | unless_said | known


def _membership(raw: Json) -> Json:
    old, new = (_member(_object(raw, name)) for name in ("old_chat_member", "new_chat_member"))
    return {
        "chat": _chat(_object(raw, "chat")),
        "from": new["user"] if "id" not in (by := _user(_object(raw, "from"))) else by,
        "date": _time(raw, "date"),
        "old_chat_member": old | {"user": new["user"]},
        "new_chat_member": new,
    }


_KINDS: dict[str, Callable[[Json], Json]] = {
    "callback_query": _tap,
    "message": _message,
    "edited_message": _message,
    "my_chat_member": _membership,
    "chat_member": _membership,
}
