"""Structured logs that hold no secret and nothing a player typed."""

import json
import logging
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

import structlog
from structlog.typing import EventDict, Processor

from bot.settings import Settings

HIDDEN = "[hidden]"
# These log a line for every update or request.
CHATTY = ("aiogram", "aiohttp", "asyncio", "redis")


def scrubber(settings: Settings) -> Callable[[str], str]:
    """A function that hides our secrets in a text, also where a URL, JSON or a repr has escaped them."""
    spellings = {
        spelling
        for secret in settings.secrets()
        for spelling in (secret, quote(secret, safe=""), json.dumps(secret)[1:-1], repr(secret)[1:-1])
    }
    if not spellings:
        return str
    pattern = re.compile("|".join(map(re.escape, sorted(spellings, key=len, reverse=True))))
    return lambda text: pattern.sub(HIDDEN, text)


def describe(error: BaseException) -> list[dict[str, Any]]:
    """An exception and its causes as types and places. Their messages may quote a player, so they go."""
    described: list[dict[str, Any]] = []
    seen: set[int] = set()
    waiting = [error]
    while waiting:
        current = waiting.pop(0)
        if id(current) in seen:
            continue
        seen.add(id(current))
        frames = [
            f"{'/'.join(PurePath(frame.f_code.co_filename).parts[-3:])}:{line} in {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(current.__traceback__)
        ]
        described.append({"type": type(current).__name__, "frames": frames})
        if isinstance(current, BaseExceptionGroup):
            waiting.extend(current.exceptions)
        if cause := current.__cause__ or (None if current.__suppress_context__ else current.__context__):
            waiting.append(cause)
    return described


def _exception(_logger: object, _method: str, event: EventDict) -> EventDict:
    error = event.pop("exc_info", None)
    if isinstance(error, tuple):
        error = error[1]
    elif error and not isinstance(error, BaseException):
        error = sys.exception()
    if error:
        event["exception"] = describe(error)
    return event


def _plain(value: object, scrub: Callable[[str], str]) -> object:
    """Data for one log line. Any other object shows as its type: its repr might hold a player's words."""
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, str | PurePath):
        return scrub(str(value))
    if isinstance(value, dict):
        return {scrub(str(key)): _plain(item, scrub) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_plain(item, scrub) for item in value]
    return type(value).__name__


def _tame_library_message(record: logging.LogRecord) -> bool:
    """Libraries put exceptions and whole updates in a message's arguments, or after its first line."""
    if hasattr(record, "_logger"):
        return True  # one of ours, from structlog
    text = str(_plain(record.msg, str))
    if record.args:
        arguments = _plain(record.args, str)
        with suppress(TypeError, ValueError, KeyError):
            text %= tuple(arguments) if isinstance(arguments, list) else arguments
    record.msg, record.args = text.partition("\n")[0], ()
    return True


def setup_logging(settings: Settings) -> None:
    """Send ours and the libraries' logs to standard output: JSON lines, or columns on a terminal."""
    scrub = scrubber(settings)
    level = logging.getLevelNamesMapping()[settings.log_level]

    def clean(_logger: object, _method: str, event: EventDict) -> EventDict:
        return {key: _plain(value, scrub) for key, value in event.items()}

    common: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", utc=True),
        _exception,
    ]
    render: Processor = _for_terminal() if sys.stdout.isatty() else structlog.processors.JSONRenderer()
    handler = logging.StreamHandler(sys.stdout)
    handler.addFilter(_tame_library_message)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[structlog.stdlib.add_logger_name, *common],
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, clean, render],
        )
    )
    logging.basicConfig(handlers=[handler], level=level, force=True)
    # A record that cannot be written would be dumped raw, arguments and all.
    logging.raiseExceptions = False
    logging.captureWarnings(True)
    for name in CHATTY:
        logging.getLogger(name).setLevel(max(level, logging.WARNING))
    structlog.configure(
        processors=[*common, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.stdlib.LoggerFactory(),
    )


def _for_terminal() -> Processor:
    console = structlog.dev.ConsoleRenderer()

    def render(logger: object, method: str, event: EventDict) -> str:
        errors = event.pop("exception", [])
        lines = [console(logger, method, event)]
        for error in errors:
            lines += [f"  {error['type']}", *(f"    {frame}" for frame in error["frames"])]
        return "\n".join(lines)

    return render
