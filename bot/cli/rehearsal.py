"""`redhook doctor --chat`: each kind of call that the bot relies on, made once in a real chat."""

import asyncio
import struct
import time
import zlib
from collections.abc import Awaitable, Callable
from typing import Any

from bot.cli.checkup import TELEGRAM_TIMEOUT, Finding, Verdict
from bot.server.console import say
from bot.server.diagnosis import explained
from bot.settings import Settings
from bot.telegram.api import Api, Json, Rejected, Unreachable

# Telegram allows a chat about one message a second.
_PAUSE = 1.1
_LONGEST_FLOOD_WAIT = 65
_STYLES = {
    "bold": "<b>{}</b>",
    "italic": "<i>{}</i>",
    "underline": "<u>{}</u>",
    "strikethrough": "<s>{}</s>",
    "spoiler": "<tg-spoiler>{}</tg-spoiler>",
    "code": "<code>{}</code>",
    "text_link": '<a href="https://t.me/BotFather">{}</a>',
    "expandable_blockquote": "<blockquote expandable>{}</blockquote>",
}
_FILE = b"Red Hook\n"
# The bot plays on without these.
_DISPENSABLE = ("pin", "reaction")


class _Shortfall(Exception):
    """Telegram took the call, but what came of it is not what was asked for."""

    def __init__(self, message: str, **facts: str) -> None:
        super().__init__(message)
        self.words = say(message, **facts)


async def rehearse(settings: Settings, chat: str, show: Callable[[Finding], None]) -> None:
    api = Api(settings.api_url, settings.token, proxy=settings.proxy_url)
    rehearsal = _Rehearsal(settings, api, chat, show)
    try:
        await rehearsal.run()
    finally:
        await rehearsal.clean_up()
        await api.close()


class _Rehearsal:
    def __init__(self, settings: Settings, api: Api, chat: str, show: Callable[[Finding], None]) -> None:
        self._settings, self._api, self._show = settings, api, show
        self._chat: int | str = chat if chat.startswith("@") else int(chat)
        self._sent: list[int] = []
        self._photo_id = self._file_id = ""

    async def run(self) -> None:
        if not await self._find_chat() or not await self._try("text", self._text):
            return
        await self._try("styles", self._styles)
        await self._try("time", self._time)
        await self._try("buttons", self._buttons)
        await self._try("edit", self._edit)
        await self._try("pin", self._pin)
        await self._try("reaction", self._reaction)
        await self._try("album", self._album, possible=await self._try("photo", self._photo))
        await self._try("download", self._download, possible=await self._try("file", self._file))

    async def clean_up(self) -> None:
        left, why = 0, ""
        for message in self._sent:
            try:
                await self._call("deleteMessage", message_id=message)
            except (Rejected, Unreachable) as failure:
                left, why = left + 1, self._why(failure)
        if left:
            self._note(Verdict.FAULT, "left", count=left, why=why)
        elif self._sent:
            self._note(Verdict.FINE, "cleaned")

    def _note(self, verdict: Verdict, message: str, **facts: str | int) -> None:
        self._show(Finding(verdict, f"cli-rehearsal-{message}", facts))

    def _why(self, failure: Rejected | Unreachable | _Shortfall) -> str:
        if isinstance(failure, Rejected):
            return say("cli-rehearsal-refused", reason=failure.description or failure.words)
        return failure.words if isinstance(failure, _Shortfall) else explained(self._settings, failure)

    async def _try(self, name: str, step: Callable[[], Awaitable[None]], *, possible: bool = True) -> bool:
        what = say(f"cli-step-{name}")
        if not possible:
            self._note(Verdict.WARNING, "untried", what=what)
            return False
        try:
            await step()
        except (Rejected, Unreachable, _Shortfall) as failure:
            if name in _DISPENSABLE:
                self._note(Verdict.WARNING, f"no-{name}", what=what, why=self._why(failure))
            else:
                self._note(Verdict.FAULT, "failed", what=what, why=self._why(failure))
            return False
        self._note(Verdict.FINE, "passed", what=what)
        return True

    async def _call(self, method: str, file: tuple[str, bytes] | None = None, **payload: Any) -> Any:
        payload["chat_id"] = self._chat
        try:
            return await self._api.call(method, payload, file=file, wait=2 * TELEGRAM_TIMEOUT)
        except Rejected as refusal:
            if refusal.migrate_to:
                self._chat = payload["chat_id"] = refusal.migrate_to
                self._note(Verdict.WARNING, "moved", chat=str(self._chat))
            elif 0 < refusal.retry_after <= _LONGEST_FLOOD_WAIT:
                await asyncio.sleep(refusal.retry_after)
            else:
                raise
        return await self._api.call(method, payload, file=file, wait=2 * TELEGRAM_TIMEOUT)

    async def _paced(self, method: str, file: tuple[str, bytes] | None = None, **payload: Any) -> Any:
        if self._settings.pacing and self._sent:
            await asyncio.sleep(_PAUSE)
        return await self._call(method, file, **payload)

    async def _send(self, method: str, file: tuple[str, bytes] | None = None, **payload: Any) -> Json:
        result = await self._paced(method, file, disable_notification="true" if file else True, **payload)
        messages: list[Json] = result if isinstance(result, list) else [result]
        self._sent += [each["message_id"] for each in messages]
        return messages[0]

    async def _find_chat(self) -> bool:
        """Say which chat this is, and whether a bare command in it reaches the bot."""
        try:
            chat, me = await self._call("getChat"), await self._api.call("getMe", wait=TELEGRAM_TIMEOUT)
            hears = chat["type"] == "private" or me.get("can_read_all_group_messages")
            if not hears:
                hears = (await self._call("getChatMember", user_id=me["id"]))["status"] == "administrator"
        except (Rejected, Unreachable) as failure:
            self._note(Verdict.FAULT, "no-chat", chat=str(self._chat), why=self._why(failure))
            return False
        name = chat.get("title") or chat.get("first_name") or str(self._chat)
        if chat["type"] == "channel":
            self._note(Verdict.FAULT, "channel", name=name)
            return False
        self._note(Verdict.FINE, "chat", name=name)
        if hears:
            self._note(Verdict.FINE, "hears")
        else:
            self._note(Verdict.WARNING, "deaf", bot=me["username"])
        return True

    async def _text(self) -> None:
        await self._send("sendMessage", text=say("cli-rehearsal-text"))

    async def _marked_up(self, text: str, *kinds: str) -> None:
        sent = await self._send(
            "sendMessage", text=text, parse_mode="HTML", link_preview_options={"is_disabled": True}
        )
        if lost := set(kinds) - {each["type"] for each in sent.get("entities", [])}:
            raise _Shortfall("cli-rehearsal-unstyled", styles=", ".join(sorted(lost)))

    async def _styles(self) -> None:
        await self._marked_up("\n".join(tags.format(name) for name, tags in _STYLES.items()), *_STYLES)

    async def _time(self) -> None:
        now = time.strftime("%H:%M UTC", time.gmtime())
        await self._marked_up(f'<tg-time unix="{int(time.time())}" format="wt">{now}</tg-time>', "date_time")

    async def _buttons(self) -> None:
        await self._send(
            "sendMessage",
            text=say("cli-step-buttons"),
            reply_markup=_keyboard("success"),
            reply_parameters={"message_id": self._sent[0], "allow_sending_without_reply": True},
        )

    async def _edit(self) -> None:
        message, text = self._sent[-1], f"<b>{say('cli-step-edit')}</b>"
        await self._paced(
            "editMessageText",
            message_id=message,
            text=text,
            parse_mode="HTML",
            reply_markup=_keyboard("danger"),
        )
        await self._paced("editMessageReplyMarkup", message_id=message)

    async def _pin(self) -> None:
        await self._paced("pinChatMessage", message_id=self._sent[0], disable_notification=True)
        await self._call("unpinChatMessage", message_id=self._sent[0])

    async def _reaction(self) -> None:
        reaction = [{"type": "emoji", "emoji": "✍"}]
        await self._paced("setMessageReaction", message_id=self._sent[0], reaction=reaction)

    async def _photo(self) -> None:
        sent = await self._send("sendPhoto", ("red-hook.png", _picture()), caption=say("cli-step-photo"))
        self._photo_id = sent["photo"][-1]["file_id"]

    async def _album(self) -> None:
        photo = {"type": "photo", "media": self._photo_id}
        caption = {"caption": f"<b>{say('cli-step-album')}</b>", "parse_mode": "HTML"}
        sent = await self._send("sendMediaGroup", media=[photo | caption, photo | {"has_spoiler": True}])
        await self._paced("editMessageCaption", message_id=sent["message_id"], caption=say("cli-step-edit"))

    async def _file(self) -> None:
        sent = await self._send("sendDocument", ("red-hook.txt", _FILE), caption=say("cli-step-file"))
        self._file_id = sent["document"]["file_id"]

    async def _download(self) -> None:
        if await self._api.download(self._file_id, len(_FILE) + 1, TELEGRAM_TIMEOUT) != _FILE:
            raise _Shortfall("cli-rehearsal-garbled")


def _keyboard(style: str) -> Json:
    tap = {"text": "🎲", "callback_data": "rehearsal", "style": style}
    return {"inline_keyboard": [[tap, {"text": "↗", "url": "https://t.me/BotFather"}]]}


def _picture(side: int = 128) -> bytes:
    """A brick-red square, as a PNG."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\xa8\x32\x28" * side) * side)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
