"""What every command shares: the settings, and failing in one line."""

import sys
from typing import TYPE_CHECKING, NoReturn

from bot.server.console import Stop

if TYPE_CHECKING:
    from bot.settings import Settings


def fail(text: str) -> NoReturn:
    print(text, file=sys.stderr)
    raise SystemExit(1)


def load_settings() -> "Settings":
    """The settings, or a `Stop` that names the bad one and never quotes its value."""
    # Imported here so that commands with no settings start sooner.
    from pydantic import ValidationError

    from bot.settings import Settings

    _check_env_file()
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        fault = first["type"] if first["type"].startswith(("webhook-", "system-")) else str(first["loc"][0])
        raise Stop(f"cli-bad-{fault.replace('_', '-')}") from None


def _check_env_file() -> None:
    """The reader of `.env` skips a line that it cannot parse, which would silently drop a setting."""
    from dotenv.parser import parse_stream

    from bot.settings import ENV_FILE, PREFIX

    path = str(ENV_FILE.absolute())
    try:
        if not ENV_FILE.is_file():
            return
        with ENV_FILE.open(encoding="utf-8-sig") as stream:
            bindings = list(parse_stream(stream))
    except UnicodeError:
        raise Stop("cli-env-encoding", path=path) from None
    except OSError as error:
        raise Stop("cli-env-unreadable", path=path, reason=error.strerror or "") from None
    for binding in bindings:
        text = binding.original.string
        if "\0" in text:
            raise Stop("cli-env-encoding", path=path)
        if binding.error or (binding.value is None and (binding.key or "").upper().startswith(PREFIX)):
            blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
            raise Stop("cli-env-line", path=path, line=str(binding.original.line + blank_lines))
