"""The Bot API's methods that send and edit messages."""

from dataclasses import replace

from bot.playground.emulator.access import find_message, open_chat
from bot.playground.emulator.chats import Chat, File, FileKind, Message
from bot.playground.emulator.entities import arrange
from bot.playground.emulator.errors import Json, bad
from bot.playground.emulator.formatting import CAPTION_UNITS, TEXT_UNITS, finish, read, units
from bot.playground.emulator.keyboards import check_url, read_keyboard
from bot.playground.emulator.params import Params
from bot.playground.emulator.state import State

ALBUM_ITEMS = 10


class Sending:
    def __init__(self, telegram: State) -> None:
        self._telegram = telegram

    def send(self, params: Params, kind: FileKind | None = None) -> Json:
        message = self._envelope(params, kind)
        message.text, message.entities = self._words(params, "caption" if kind else "text")
        markup = params.nested("reply_markup", dict) or {}
        if units(str(markup.get("input_field_placeholder") or "")) > 64:
            raise bad("input field placeholder is too long")
        message.rows = read_keyboard(markup, self._telegram.username)
        message.force_reply = bool(markup.get("force_reply"))
        message.markup = markup if markup and "inline_keyboard" not in markup else None
        if kind:
            message.file = self._file(params, kind, kind)
            message.spoiler = kind == "photo" and params.flag("has_spoiler")
        return self._post([message])[0]

    def send_album(self, params: Params) -> list[Json]:
        envelope, items = self._envelope(params, "photo"), params.nested("media", list)
        if not items:
            raise bad("there are no messages to send")
        if len(items) > ALBUM_ITEMS:
            raise bad("too many messages to send as an album")
        envelope.album = self._telegram.new_album_id() if len(items) > 1 else ""
        messages = [self._with_media(envelope, item, params) for item in items]
        if len({bool(message.photo) for message in messages}) > 1:
            raise bad("document can't be mixed with other media types")
        return self._post(messages)

    def edit_text(self, params: Params) -> Json:
        message = self._editable(params)
        if message.file:
            raise bad("there is no text in the message to edit")
        text, entities = self._words(params, "text")
        return self._change(message, replace(message, text=text, entities=entities), params)

    def edit_caption(self, params: Params) -> Json:
        message = self._editable(params)
        if not message.file:
            raise bad("there is no caption in the message to edit")
        text, entities = self._words(params, "caption")
        return self._change(message, replace(message, text=text, entities=entities), params)

    def edit_media(self, params: Params) -> Json:
        message = self._editable(params)
        wanted = self._with_media(message, params.nested("media", dict), params)
        if message.album and bool(wanted.photo) != bool(message.photo):
            raise bad("can't change media type in the album")
        return self._change(message, wanted, params)

    def edit_markup(self, params: Params) -> Json:
        message = self._editable(params)
        return self._change(message, message, params)

    def _envelope(self, params: Params, kind: FileKind | None) -> Message:
        """An empty message, addressed as the call asks."""
        chat = open_chat(self._telegram, params)
        if chat.bot_status == "restricted":
            raise bad(f"not enough rights to send {kind or 'text message'}s to the chat")
        thread = (params.number("message_thread_id") or None) if chat.forum else None
        if thread and thread not in chat.topics:
            raise bad("message thread not found")
        replied = _replied(chat, params)
        return Message(
            chat,
            self._telegram.me,
            reply_to=replied,
            thread=thread or (replied.thread if replied else None),
            from_bot=True,
            silent=params.flag("disable_notification"),
        )

    def _post(self, messages: list[Message]) -> list[Json]:
        chat = messages[0].chat
        self._spend(chat, len(messages))
        chat.bot_posted_last = True
        return [self._telegram.post(message).json() for message in messages]

    def _editable(self, params: Params) -> Message:
        chat = open_chat(self._telegram, params)
        message = find_message(chat, params, "edit")
        if not message.from_bot or message.service or message.markup or message.force_reply:
            raise bad("message can't be edited")
        if chat.bot_status == "restricted":
            raise bad("not enough rights to send text messages to the chat")
        return message

    def _change(self, message: Message, wanted: Message, params: Params) -> Json:
        markup = params.nested("reply_markup", dict)
        if markup and "inline_keyboard" not in markup:
            raise bad("inline keyboard expected")
        rows = read_keyboard(markup, self._telegram.username)
        self._spend(message.chat)
        content = wanted.text, wanted.entities, wanted.file, wanted.spoiler, rows
        if content == (message.text, message.entities, message.file, message.spoiler, message.rows):
            raise bad(
                "message is not modified: specified new message content and reply markup are exactly "
                "the same as a current content and reply markup of the message"
            )
        message.text, message.entities, message.file, message.spoiler, message.rows = content
        message.edits += 1
        message.edited = self._telegram.clock()
        return message.json()

    def _spend(self, chat: Chat, messages: int = 1) -> None:
        if self._telegram.floods:
            self._telegram.floods.spend(chat.id, self._telegram.clock(), messages)

    def _with_media(self, message: Message, item: object, params: Params) -> Message:
        """A copy of the message that holds this `InputMedia`."""
        if not isinstance(item, dict) or item.get("type") not in ("photo", "document"):
            raise bad("can't parse InputMedia: type is unsupported")
        media = Params({name: upload for name in params if (upload := params.upload(name))} | item)
        text, entities = self._words(media, "caption")
        file = self._file(media, "media", item["type"])
        spoiler = file.kind == "photo" and media.flag("has_spoiler")
        return replace(message, text=text, entities=entities, file=file, spoiler=spoiler)

    def _words(self, params: Params, name: str) -> tuple[str, list[Json]]:
        text, entities = read(params.text(name), params.text("parse_mode"))
        if not params.text("parse_mode"):
            entities = _given(params.nested("entities" if name == "text" else "caption_entities", list), text)
        text, entities = finish(text, arrange(entities))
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

    def _file(self, params: Params, name: str, kind: FileKind) -> File:
        if upload := params.upload(name):
            if not upload.data:
                raise bad("file must be non-empty")
            return self._telegram.store(kind, upload.name, upload.data)
        if not params.text(name):
            raise bad(f"there is no {kind} in the request")
        file = self._telegram.files.get(params.text(name))
        if not file:
            raise bad("wrong file identifier/HTTP URL specified")
        if file.kind != kind:
            raise bad(f"can't use file of type {file.kind.title()} as {kind.title()}")
        return file


def _given(entities: list[Json] | None, text: str) -> list[Json]:
    """Entities that came as a list rather than as markup."""
    shape = {"type": str, "offset": int, "length": int}
    for entity in entities or []:
        if not isinstance(entity, dict) or any(type(entity.get(name)) is not shape[name] for name in shape):
            raise bad("can't parse MessageEntity")
        if not 0 <= entity["offset"] <= entity["offset"] + entity["length"] <= units(text):
            raise bad("can't parse entities: an entity lies outside the text")
    return entities or []


def _replied(chat: Chat, params: Params) -> Message | None:
    reply = Params(params.nested("reply_parameters", dict) or {})
    wanted = reply.number("message_id") or params.number("reply_to_message_id")
    if not wanted:
        return None
    optional = reply.flag("allow_sending_without_reply") or params.flag("allow_sending_without_reply")
    if wanted not in chat.history and not optional:
        raise bad("message to be replied not found")
    return chat.history.get(wanted)
