"""The Bot API's methods, with the refusals of each."""

from collections.abc import Callable
from typing import Any

from bot.playground.emulator.access import find_chat, find_message, open_chat
from bot.playground.emulator.calls import Toast
from bot.playground.emulator.chats import ADMINS, Chat
from bot.playground.emulator.errors import Json, bad
from bot.playground.emulator.formatting import units
from bot.playground.emulator.keyboards import check_url
from bot.playground.emulator.params import Params
from bot.playground.emulator.sending import Sending
from bot.playground.emulator.state import State
from bot.playground.emulator.updates import TAP_LIFE

TOAST_UNITS = 200
DELETE_SECONDS = 48 * 3600
DOWNLOAD_BYTES = 20 * 2**20
_REACTIONS = (
    "❤ 👍 👎 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤‍🔥 🌚 🌭 💯 🤣 ⚡ "
    "🍌 🏆 💔 🤨 😐 🍓 🍾 💋 🖕 😈 😴 😭 🤓 👻 👨‍💻 👀 🎃 🙈 😇 😨 🤝 ✍ 🤗 🫡 🎅 🎄 ☃ 💅 🤪 🗿 "
    "🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷‍♂ 🤷 🤷‍♀ 😡"
)
_GIFTS = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")


class Methods:
    def __init__(self, telegram: State) -> None:
        self._telegram = telegram

    def table(self) -> dict[str, Callable[[Params], Any]]:
        updates, profile = self._telegram.updates, self._telegram.profile
        sending = Sending(self._telegram)
        return {
            "getMe": self._get_me,
            "setWebhook": updates.set_webhook,
            "deleteWebhook": lambda params: updates.set_webhook(Params(params, url="")),
            "getWebhookInfo": lambda _: updates.info(),
            "getUpdates": updates.poll,
            "setMyCommands": profile.set_commands,
            "setMyDescription": profile.set_description,
            "setMyShortDescription": profile.set_short_description,
            "sendMessage": sending.send,
            "sendPhoto": lambda params: sending.send(params, "photo"),
            "sendDocument": lambda params: sending.send(params, "document"),
            "sendMediaGroup": sending.send_album,
            "editMessageText": sending.edit_text,
            "editMessageCaption": sending.edit_caption,
            "editMessageMedia": sending.edit_media,
            "editMessageReplyMarkup": sending.edit_markup,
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

    def _get_me(self, _: Params) -> Json:
        telegram = self._telegram
        return telegram.me | {"can_join_groups": True, "can_read_all_group_messages": not telegram.privacy}

    def _delete(self, params: Params) -> bool:
        chat = find_chat(self._telegram, params)
        message = find_message(chat, params, "delete")
        allowed = message.from_bot or chat.person or chat.bot_status == "administrator"
        if not allowed or self._telegram.clock() - message.date >= DELETE_SECONDS:
            raise bad("message can't be deleted")
        del chat.history[message.id]
        return True

    def _react(self, params: Params) -> bool:
        chat = open_chat(self._telegram, params)
        message, reactions = find_message(chat, params, "react"), params.nested("reaction", list) or []
        if len(reactions) > 1:
            raise bad("REACTIONS_TOO_MANY")
        emoji = reactions[0].get("emoji") if reactions and isinstance(reactions[0], dict) else ""
        if reactions and not (chat.reactions and emoji in _REACTIONS.split()):
            raise bad("REACTION_INVALID")
        if message.album:  # An album has one reaction, kept on its first item.
            message = next(each for each in chat.history.values() if each.album == message.album)
        message.reaction = str(emoji)
        return True

    def _pinning_chat(self, params: Params) -> Chat:
        chat = open_chat(self._telegram, params)
        if not chat.person and not chat.bot_can_pin:
            raise bad("not enough rights to manage pinned messages in the chat")
        return chat

    def _pin(self, params: Params) -> bool:
        chat, telegram = self._pinning_chat(params), self._telegram
        message = find_message(chat, params, "pin")
        telegram.pin(message, telegram.me)
        return True

    def _unpin(self, params: Params) -> bool:
        chat = self._pinning_chat(params)
        message = find_message(chat, params, "unpin") if params.number("message_id") else chat.pinned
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
        chat = find_chat(self._telegram, params)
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
        if chat.doubt == "refused" and chat.bot_status != "administrator":
            raise bad("CHAT_ADMIN_REQUIRED")
        return chat.member_json(person.user, chat.status_told(person.id))

    def _get_member(self, params: Params) -> Json:
        return self._member(find_chat(self._telegram, params), params.number("user_id"))

    def _get_administrators(self, params: Params) -> list[Json]:
        chat = find_chat(self._telegram, params)
        if chat.person:
            raise bad("there are no administrators in the private chat")
        everyone = {user: chat.status_told(user) for user in chat.members} | {
            self._telegram.id: chat.bot_status
        }
        return [self._member(chat, user) for user, status in everyone.items() if status in ADMINS]

    def _get_file(self, params: Params) -> Json:
        file = self._telegram.files.get(params.text("file_id"))
        if not file:
            raise bad("invalid file_id")
        if (hosting := self._telegram.hosting) and hosting.local:
            return file.json() | {"file_path": hosting.save(file, self._telegram.token)}
        if len(file.data) > DOWNLOAD_BYTES:
            raise bad("file is too big")
        return file.json() | {"file_path": f"{file.kind}s/{file.id}"}
