"""Switches that make Telegram misbehave."""

from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus

from bot.playground.emulator.chats import Chat
from bot.playground.emulator.errors import Refusal, too_many
from bot.playground.emulator.params import Params


@dataclass
class Fault:
    times: int | None
    chat: Chat | None
    method: str | None
    status: int = 0
    retry_after: int = 1
    delay: float = 0
    drop_answer: bool = False
    words: str = ""
    when: Callable[[Params], object] | None = None

    def refusal(self) -> Refusal:
        if self.status == 429:
            return too_many(self.retry_after)
        phrase = HTTPStatus(self.status).phrase
        reason = self.words.removeprefix(f"{phrase}: ")
        return Refusal(self.status, f"{phrase}: {reason}" if reason else phrase)

    def hits(self, method: str, chat: int | None, params: Params) -> bool:
        named = method == self.method if self.method else method != "getUpdates"
        placed = self.chat is None or self.chat.id == chat
        return named and placed and self.times != 0 and (not self.when or bool(self.when(params)))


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
    revoked: bool = False
    """The token is refused with 401, and no update is delivered."""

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

    def refuse(
        self,
        words: str,
        times: int | None = 1,
        *,
        status: int = 400,
        chat: Chat | None = None,
        method: str | None = None,
        when: Callable[[Params], object] | None = None,
    ) -> None:
        """Refuse in these words, such as `CHAT_RESTRICTED`; with `when`, only the calls that it picks."""
        self._armed.append(Fault(times, chat, method, status=status, words=words, when=when))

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
        self.down, self.slow, self.revoked = False, 0, False
        self._armed.clear()

    def take(self, method: str, chat: int | None, params: Params | None = None) -> Fault | None:
        for fault in self._armed:
            if fault.hits(method, chat, params or Params()):
                if fault.times is not None:
                    fault.times -= 1
                return fault
        return None
