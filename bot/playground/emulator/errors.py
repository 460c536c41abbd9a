"""What the emulator raises: at the bot, and at whoever drives the people."""

from typing import Any

Json = dict[str, Any]


class Refusal(Exception):
    """An error answer of the Bot API."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters


def bad(reason: str, **parameters: int) -> Refusal:
    return Refusal(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> Refusal:
    return Refusal(403, f"Forbidden: {reason}")


def too_many(seconds: int) -> Refusal:
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class CannotDo(LookupError):
    """A person was asked for something that no Telegram client would let them do."""


class NoAnswer(TimeoutError):
    """The bot did not do in time what somebody waited for."""
