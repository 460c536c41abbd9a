"""The Bot API's methods, with the refusals of each."""

from collections.abc import Callable
from typing import Any

from bot.playground.emulator.calls import Toast
from bot.playground.emulator.chats import ABSENT, ADMINS, Chat, File, FileKind, Message
from bot.playground.emulator.errors import Json, bad, forbidden
from bot.playground.emulator.formatting import CAPTION_UNITS, TEXT_UNITS, parse, units
from bot.playground.emulator.keyboards import Rows, check_url, read_keyboard
from bot.playground.emulator.params import Params
from bot.playground.emulator.state import State
from bot.playground.emulator.updates import TAP_LIFE

TOAST_UNITS = 200
DELETE_SECONDS = 48 * 3600
DOWNLOAD_BYTES = 20 * 2**20
_GIFTS = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")


class Methods:
    def __init__(self, telegram: State) -> None:
        self._telegram = telegram

    def table(self) -> dict[str, Callable[[Params], Any]]:
        updates, profile = self._telegram.updates, self._telegram.profile
        return {
            "getMe": lambda _: {**self._telegram.me, "can_read_all_group_messages": False},
            "setWebhook": updates.set_webhook,
            "deleteWebhook": lambda params: updates.set_webhook(Params(params, url="")),
            "getWebhookInfo": lambda _: updates.info(),
            "getUpdates": updates.poll,
            "setMyCommands": profile.set_commands,
            "setMyDescription": profile.set_description,
            "setMyShortDescription": profile.set_short_description,
            "sendMessage": self._send,
            "sendPhoto": lambda params: self._send(params, "photo"),
            "sendDocument": lambda params: self._send(params, "document"),
            "editMessageText": lambda params: self._edit(params, with_text=True),
            "editMessageReplyMarkup": lambda params: self._edit(params, with_text=False),
            "deleteMessage": self._delete,
            "setMessageReaction": self._react,
            "pinChatMessage": self._pin,
            "unpinChatMessage": self._unpin,
            "answerCallbackQuery": self._answer,
            "getChat": self._get_chat,
            "getChatMember": self._get_member,
            "getChatAdministrators": self._get_administrators,
            "getFile": self._get_file,
        }

    def _chat(self, params: Params) -> Chat:
        if not params.text("chat_id"):
            raise bad("chat_id is empty")
        wanted = params.number("chat_id")
        chat = self._telegram.chats.get(wanted or 0)
        if not chat:
            raise bad("chat not found")
        if chat.id != wanted:
            raise bad("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
        if not chat.person and chat.bot_status in ABSENT:
            how = "was kicked from" if chat.bot_status == "kicked" else "is not a member of"
            raise forbidden(f"bot {how} the {chat.type} chat")
        return chat

    def _open_chat(self, params: Params) -> Chat:
        chat = self._chat(params)
        if chat.person and chat.person.deactivated:
            raise forbidden("user is deactivated")
        if chat.bot_status == "kicked":
            raise forbidden("bot was blocked by the user")
        if chat.bot_status == "left":
            raise forbidden("bot can't initiate conversation with a user")
        return chat

    def _spend(self, chat: Chat) -> None:
        if self._telegram.floods:
            self._telegram.floods.spend(chat.id, self._telegram.clock())

    def _words(self, params: Params, name: str) -> tuple[str, list[Json]]:
        text, entities = parse(params.text(name), params.text("parse_mode"))
        if name == "caption":
            if units(text) > CAPTION_UNITS:
                raise bad("message caption is too long")
        elif not text:
            raise bad("message text is empty")
        elif units(text) > TEXT_UNITS:
            raise bad("message is too long")
        for entity in entities:
            if "url" in entity:
                check_url(entity["url"], self._telegram.username)
            elif "user" in entity and (person := self._telegram.people.get(entity["user"]["id"])):
                entity["user"] = person.user
        # A mention of somebody whom Telegram does not know stays plain text.
        return text, [entity for entity in entities if "user" not in entity or "is_bot" in entity["user"]]

    def _file(self, params: Params, kind: FileKind) -> File:
        if upload := params.upload(kind):
            if not upload.data:
                raise bad("file must be non-empty")
            return self._telegram.store(kind, upload.name, upload.data)
        if not params.text(kind):
            raise bad(f"there is no {kind} in the request")
        file = self._telegram.files.get(params.text(kind))
        if not file:
            raise bad("wrong file identifier/HTTP URL specified")
        if file.kind != kind:
            raise bad(f"can't use file of type {file.kind.title()} as {kind.title()}")
        return file

    def _send(self, params: Params, kind: FileKind | None = None) -> Json:
        telegram, chat = self._telegram, self._open_chat(params)
        if chat.bot_status == "restricted":
            raise bad(f"not enough rights to send {kind or 'text message'}s to the chat")
        text, entities = self._words(params, "caption" if kind else "text")
        markup = params.nested("reply_markup", dict) or {}
        if units(str(markup.get("input_field_placeholder") or "")) > 64:
            raise bad("input field placeholder is too long")
        thread = params.number("message_thread_id") or None
        if thread and thread not in chat.topics:
            raise bad("message thread not found")
        replied = _replied(chat, params)
        message = Message(
            chat,
            telegram.me,
            text,
            entities,
            read_keyboard(markup, telegram.username),
            self._file(params, kind) if kind else None,
            reply_to=replied,
            thread=thread or (replied.thread if replied else None),
            from_bot=True,
            silent=params.flag("disable_notification"),
            force_reply=bool(markup.get("force_reply")),
            markup=markup if markup and "inline_keyboard" not in markup else None,
        )
        self._spend(chat)
        chat.bot_posted_last = True
        return telegram.post(message).json()

    def _edit(self, params: Params, *, with_text: bool) -> Json:
        chat = self._open_chat(params)
        message = _message(chat, params, "edit")
        if not message.from_bot or message.service or message.markup or message.force_reply:
            raise bad("message can't be edited")
        if chat.bot_status == "restricted":
            raise bad("not enough rights to send text messages to the chat")
        if with_text and message.file:
            raise bad("there is no text in the message to edit")
        text, entities = self._words(params, "text") if with_text else (message.text, message.entities)
        markup = params.nested("reply_markup", dict)
        if markup and "inline_keyboard" not in markup:
            raise bad("inline keyboard expected")
        rows: Rows = read_keyboard(markup, self._telegram.username)
        self._spend(chat)
        if (text, entities, rows) == (message.text, message.entities, message.rows):
            raise bad(
                "message is not modified: specified new message content and reply markup are exactly "
                "the same as a current content and reply markup of the message"
            )
        message.text, message.entities, message.rows = text, entities, rows
        message.edits += 1
        message.edited = self._telegram.clock()
        return message.json()

    def _delete(self, params: Params) -> bool:
        chat = self._chat(params)
        message = _message(chat, params, "delete")
        allowed = message.from_bot or chat.person or chat.bot_status == "administrator"
        if not allowed or self._telegram.clock() - message.date >= DELETE_SECONDS:
            raise bad("message can't be deleted")
        del chat.history[message.id]
        return True

    def _react(self, params: Params) -> bool:
        chat = self._open_chat(params)
        message, reactions = _message(chat, params, "react"), params.nested("reaction", list) or []
        if len(reactions) > 1:
            raise bad("REACTIONS_TOO_MANY")
        if not chat.reactions:
            raise bad("REACTION_INVALID")
        message.reaction = reactions[0]["emoji"] if reactions else ""
        return True

    def _pinning_chat(self, params: Params) -> Chat:
        chat = self._open_chat(params)
        if not chat.person and not chat.bot_can_pin:
            raise bad("not enough rights to manage pinned messages in the chat")
        return chat

    def _pin(self, params: Params) -> bool:
        chat, telegram = self._pinning_chat(params), self._telegram
        message = _message(chat, params, "pin")
        if message not in chat.pins:
            chat.pins.append(message)
            service = {"pinned_message": message.json(nested=True)}
            notice = Message(chat, telegram.me, service=service, thread=message.thread, from_bot=True)
            telegram.announce(telegram.post(notice))
        return True

    def _unpin(self, params: Params) -> bool:
        chat = self._pinning_chat(params)
        message = _message(chat, params, "unpin") if params.number("message_id") else chat.pinned
        if not message:
            raise bad("message to unpin not found")
        if message in chat.pins:
            chat.pins.remove(message)
        return True

    def _answer(self, params: Params) -> bool:
        taps, query = self._telegram.taps, params.text("callback_query_id")
        if query not in taps or self._telegram.clock() - taps[query].time > TAP_LIFE:
            raise bad("query is too old and response timeout expired or query ID is invalid")
        if units(params.text("text")) > TOAST_UNITS:
            raise bad("MESSAGE_TOO_LONG")
        url = params.text("url")
        if url:
            check_url(url, self._telegram.username)
        toast = Toast(params.text("text"))
        toast.answered, toast.alert, toast.url = True, params.flag("show_alert"), url or None
        taps.pop(query).answer.set_result(toast)
        return True

    def _get_chat(self, params: Params) -> Json:
        chat = self._chat(params)
        body = chat.json() | {"accent_color_id": 0, "max_reaction_count": 11}
        body["accepted_gift_types"] = dict.fromkeys(_GIFTS, False)
        if chat.pinned:
            body["pinned_message"] = chat.pinned.json(nested=True)
        return body

    def _member(self, chat: Chat, user: int | None) -> Json:
        telegram = self._telegram
        if user == telegram.id:
            return chat.member_json(telegram.me, chat.bot_status, can_pin=chat.bot_can_pin)
        person = telegram.people.get(user or 0)
        if not person:
            raise bad("member not found")
        return chat.member_json(person.user, chat.members.get(person.id, "left"))

    def _get_member(self, params: Params) -> Json:
        return self._member(self._chat(params), params.number("user_id"))

    def _get_administrators(self, params: Params) -> list[Json]:
        chat = self._chat(params)
        if chat.person:
            raise bad("there are no administrators in the private chat")
        everyone = {**chat.members, self._telegram.id: chat.bot_status}
        return [self._member(chat, user) for user, status in everyone.items() if status in ADMINS]

    def _get_file(self, params: Params) -> Json:
        file = self._telegram.files.get(params.text("file_id"))
        if not file:
            raise bad("invalid file_id")
        if len(file.data) > DOWNLOAD_BYTES:
            raise bad("file is too big")
        return file.json() | {"file_path": f"{file.kind}s/{file.id}"}


def _message(chat: Chat, params: Params, verb: str) -> Message:
    message = chat.history.get(params.number("message_id") or 0)
    if not message:
        raise bad(f"message to {verb} not found")
    return message


def _replied(chat: Chat, params: Params) -> Message | None:
    reply = Params(params.nested("reply_parameters", dict) or {})
    wanted = reply.number("message_id") or params.number("reply_to_message_id")
    if not wanted:
        return None
    optional = reply.flag("allow_sending_without_reply") or params.flag("allow_sending_without_reply")
    if wanted not in chat.history and not optional:
        raise bad("message to be replied not found")
    return chat.history.get(wanted)
