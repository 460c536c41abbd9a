"""What the current person sees, as the JSON that the page draws."""

from itertools import groupby

from bot.playground.director import Gathering, Hint, Versatile
from bot.playground.emulator import Account, Chat, Message
from bot.playground.emulator.errors import Json
from bot.playground.marks import write_marks
from bot.playground.visit import Visit
from locales import translate


async def screen(visit: Visit) -> Json:
    table, person = visit.table, visit.person
    movers, scenarist = await visit.director.movers(), await visit.director.scenarist()
    title = await visit.director.title() if isinstance(visit.director, Versatile) else "scenarist"
    hint = await visit.director.hint(person) if visit.hints and not visit.example else None
    return {
        "language": table.language,
        "now": int(table.telegram.clock()) // 60 * 60,
        "bot": table.telegram.username,
        "seat": visit.seat,
        "way": table.way,
        "cast": [
            {
                "name": member.name,
                "role": translate(table.language, f"playground-{title if member is scenarist else 'player'}"),
                "moves": member in movers,
            }
            for member in table.cast
        ],
        "chats": {
            "group": _chat(table, table.group, person),
            "private": _chat(table, person.private, person),
        },
        "switches": {"hints": visit.hints, "others": visit.others_play},
        "touched": visit.touched,
        "hint": _hint(table, hint, person) if hint else None,
        "example": _example(visit),
    }


def _pane(chat: Chat | None) -> str:
    return "private" if chat and chat.person else "group"


def _hint(table: Gathering, hint: Hint, person: Account) -> Json:
    if hint.person and hint.person is not person:
        offer = translate(table.language, "playground-become", name=hint.person.name)
        return {"text": hint.text, "seat": table.cast.index(hint.person), "offer": offer}
    body: Json = {"text": hint.text, "pane": _pane(hint.message.chat if hint.message else hint.chat)}
    if hint.message:
        offer = translate(table.language, "playground-show")
        body |= {"message": hint.message.id, "button": hint.button, "data": hint.data, "offer": offer}
    if hint.prefill:
        body |= {"prefill": hint.prefill, "offer": translate(table.language, "playground-prefill")}
    if hint.control:
        body |= {"control": hint.control, "offer": translate(table.language, f"playground-{hint.control}")}
    return body


def _example(visit: Visit) -> Json | None:
    if not (example := visit.example):
        return None
    return {
        "caption": example.caption,
        "title": translate(visit.table.language, "playground-step", step=visit.step, total=example.total),
        "step": visit.step,
        "last": visit.step >= example.total,
        "pane": _pane(example.chat),
        "message": example.message and example.message.id,
    }


def _chat(table: Gathering, chat: Chat, person: Account) -> Json:
    telegram, language = table.telegram, table.language
    descriptions = telegram.profile.descriptions
    if chat.person:
        title = telegram.me["first_name"]
        subtitle = translate(language, "playground-private-of", name=person.name)
    else:
        title, subtitle = chat.title, translate(language, "playground-members", count=len(chat.members) + 1)
    seats = {member.id: seat for seat, member in enumerate(table.cast)}
    posts = (
        list(items)
        for _, items in groupby(chat.history.values(), lambda each: (each.photo and each.album) or each.id)
    )
    shown = (
        _notice(post[0], language) if post[0].service else _message(post, seats, person, language)
        for post in posts
    )
    return {
        "id": chat.id,
        "key": f"{table.mark} {chat.id}",
        "title": title,
        "subtitle": subtitle,
        "closed": bool(chat.person) and chat.bot_status != "member",
        "about": descriptions.get(person.language) or descriptions.get("", ""),
        "commands": list(person.menu(chat).items()),
        "pinned": _quote(chat.pinned, language) if chat.pinned else None,
        "prompt": _prompt(chat, person, language),
        "messages": [message for message in shown if message],
    }


def _quote(message: Message, language: str) -> Json:
    text = bytearray(message.text.encode("utf-16-le"))
    for entity in message.entities:
        if entity["type"] == "spoiler":
            start, length = entity["offset"], entity["length"]
            text[2 * start : 2 * (start + length)] = "•".encode("utf-16-le") * length
    words = " ".join(text.decode("utf-16-le")[:300].split())
    if not words and message.file:
        words = translate(language, "playground-photo") if message.photo else message.file.name
    return {"id": message.id, "name": message.sender["first_name"], "text": words}


def _notice(message: Message, language: str) -> Json | None:
    match message.service:
        case {"pinned_message": _}:
            notice = translate(language, "playground-notice-pinned", name=message.sender["first_name"])
        case {"new_chat_members": [user]}:
            notice = translate(language, "playground-notice-joined", name=user["first_name"])
        case {"left_chat_member": user}:
            notice = translate(language, "playground-notice-left", name=user["first_name"])
        case _:
            return None
    return {"id": message.id, "date": int(message.date), "notice": notice}


def _message(items: list[Message], seats: dict[int, int], viewer: Account, language: str) -> Json:
    """One message, or the items of an album as one."""
    message = next((item for item in items if item.text), items[0])
    body: Json = {
        "id": message.id,
        "date": int(message.date),
        "name": message.sender["first_name"],
        "seat": seats.get(message.sender["id"]),
        "text": message.text,
        "entities": message.entities,
        "excerpt": _quote(message, language)["text"],
        "rows": [[button.json() for button in row] for row in message.rows],
    }
    if message.silent:
        body["silent"] = True
    if message.edits and not message.from_bot:
        body["edited"] = True
    if viewer.may_edit(message):
        body["typed"] = write_marks(message.text, message.entities)
    if items[0].reaction:
        body["reaction"] = items[0].reaction
    if message.reply_to and not message.reply_to.deleted:
        body["quote"] = _quote(message.reply_to, language)
    if message.photo:
        body["photos"] = [
            {"id": item.id, "url": f"/files/{photo.id}", "name": photo.name, "spoiler": item.spoiler}
            for item in items
            if (photo := item.photo)
        ]
    elif file := message.file:
        size = translate(language, "playground-size", kilobytes=max(round(len(file.data) / 1024), 1))
        body["file"] = {"url": f"/files/{file.id}", "kind": file.kind, "name": file.name, "size": size}
    return body


def _prompt(chat: Chat, person: Account, language: str) -> Json | None:
    """The ForceReply that a client would have open: aimed at this person, who has not written since."""
    for message in reversed(chat.history.values()):
        if message.sender["id"] == person.id and not message.service:
            break
        markup = message.markup or {}
        if message.force_reply and (chat.person or not markup.get("selective") or _aims_at(message, person)):
            return _quote(message, language) | {"placeholder": markup.get("input_field_placeholder")}
    return None


def _aims_at(message: Message, person: Account) -> bool:
    return (
        bool(message.reply_to and message.reply_to.sender["id"] == person.id)
        or any(entity.get("user", {}).get("id") == person.id for entity in message.entities)
        or bool(person.username and f"@{person.username}" in message.text)
    )
