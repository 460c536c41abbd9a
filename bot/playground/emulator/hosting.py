"""How a self-hosted Bot API server differs from Telegram's own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.playground.emulator.chats import File


@dataclass(frozen=True)
class SelfHosted:
    """Such a server serves nothing under `/file/`."""

    local: Path | None = None
    """With `--local`, the directory that holds its files. They may then be of any size."""
    omits: tuple[str, ...] = ("can_send_welcome_messages",)
    """Fields that it is too old to know, left out of every answer and update."""

    def save(self, file: File, token: str) -> str:
        """The `file_path` of a local server: absolute, and with the token in it."""
        assert self.local
        path = self.local.resolve() / token / f"{file.kind}s" / file.id
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.data)
        return str(path)

    def trimmed(self, body: Any) -> Any:
        if isinstance(body, dict):
            return {name: self.trimmed(value) for name, value in body.items() if name not in self.omits}
        return [self.trimmed(each) for each in body] if isinstance(body, list) else body
