"""What the emulator notes of the bot's calls, and of the taps that wait for its answer."""

import asyncio
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Call:
    method: str
    chat: int | None
    time: float
    status: int
    description: str = ""
    riding: bool = False
    """It came in a webhook's response, so the bot never learnt the outcome."""


class Toast(str):
    """The text of a tap's answer, and how it was shown."""

    answered = False
    alert = False
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Tap:
    time: float
    answer: asyncio.Future[Toast]
