"""Switches that make Telegram misbehave."""

from dataclasses import dataclass, field
from http import HTTPStatus

from bot.playground.emulator.chats import Chat
from bot.playground.emulator.errors import Refusal, too_many


@dataclass
class Fault:
    times: int | None
    chat: Chat | None
    method: str | None
    status: int = 0
    retry_after: int = 1
    delay: float = 0
    drop_answer: bool = False

    def refusal(self) -> Refusal:
        if self.status == 429:
            return too_many(self.retry_after)
        return Refusal(self.status, HTTPStatus(self.status).phrase)


@dataclass
class Faults:
    """A fault hits the next `times` calls (None: until `clear`), of one `chat` or `method` if given.

    `getUpdates` is hit only if `method` names it, since a poller would use up the count.
    """

    down: bool = False
    """Connections are cut unanswered, and no update is delivered."""
    slow: float = 0
    """Seconds before any call is looked at."""
    _armed: list[Fault] = field(default_factory=list)

    def fail(
        self,
        status: int = 500,
        times: int | None = 1,
        *,
        chat: Chat | None = None,
        method: str | None = None,
        retry_after: int = 1,
    ) -> None:
        self._armed.append(Fault(times, chat, method, status=status, retry_after=retry_after))

    def stall(
        self, seconds: float, times: int | None = 1, *, chat: Chat | None = None, method: str | None = None
    ) -> None:
        self._armed.append(Fault(times, chat, method, delay=seconds))

    def drop_answer(
        self, times: int | None = 1, *, chat: Chat | None = None, method: str | None = None
    ) -> None:
        """Carry the call out, then cut the connection."""
        self._armed.append(Fault(times, chat, method, drop_answer=True))

    def clear(self) -> None:
        self.down, self.slow = False, 0
        self._armed.clear()

    def take(self, method: str, chat: int | None) -> Fault | None:
        for fault in self._armed:
            named = method == fault.method if fault.method else method != "getUpdates"
            if named and fault.times != 0 and (fault.chat is None or fault.chat.id == chat):
                if fault.times is not None:
                    fault.times -= 1
                return fault
        return None
