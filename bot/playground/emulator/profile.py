"""What the bot says of itself: its command menus and descriptions."""

import re
from dataclasses import dataclass, field

from bot.playground.emulator.chats import ADMINS, Chat
from bot.playground.emulator.errors import bad
from bot.playground.emulator.formatting import units
from bot.playground.emulator.params import Params

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_SCOPES = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


@dataclass
class Profile:
    commands: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    """Commands and their descriptions, by scope and language."""
    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)

    def set_commands(self, params: Params) -> bool:
        scope = params.nested("scope", dict) or {"type": "default"}
        ids = _SCOPES.get(str(scope.get("type")))
        if ids is None or any(name not in scope for name in ids):
            raise bad("can't parse BotCommandScope: Unsupported type specified")
        commands = params.nested("commands", list) or []
        if len(commands) > 100:
            raise bad("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not isinstance(command, dict) or not _COMMAND.fullmatch(str(command.get("command", ""))):
                raise bad("BOT_COMMAND_INVALID")
            if not 1 <= units(str(command.get("description", "")).strip()) <= 256:
                raise bad("BOT_COMMAND_DESCRIPTION_INVALID")
        key = " ".join(str(scope[name]) for name in ("type", *ids))
        self.commands[key, _language(params)] = {c["command"]: c["description"] for c in commands}
        return True

    def set_description(self, params: Params) -> bool:
        if units(params.text("description")) > 512:
            raise bad("BOT_DESC_INVALID")
        self.descriptions[_language(params)] = params.text("description")
        return True

    def set_short_description(self, params: Params) -> bool:
        if units(params.text("short_description")) > 120:
            raise bad("BOT_SHARETEXT_INVALID")
        self.short_descriptions[_language(params)] = params.text("short_description")
        return True

    def menu(self, chat: Chat, user: int, language: str) -> dict[str, str]:
        """The narrowest list that fits this person in this chat."""
        if chat.person:
            scopes = [f"chat {chat.id}", "all_private_chats"]
        else:
            scopes = [f"chat_member {chat.id} {user}", f"chat_administrators {chat.id}", f"chat {chat.id}"]
            scopes += ["all_chat_administrators", "all_group_chats"]
            if chat.members.get(user) not in ADMINS:
                scopes = [scope for scope in scopes if "administrators" not in scope]
        keys = ((scope, code) for scope in (*scopes, "default") for code in (language[:2], ""))
        return next((self.commands[key] for key in keys if self.commands.get(key)), {})


def _language(params: Params) -> str:
    code = params.text("language_code")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad("invalid language code specified")
    return code
