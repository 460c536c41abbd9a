"""Updates on their way to the bot, by webhook or by long polling."""

import asyncio
import random
import re
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol
from urllib.parse import urlsplit

import aiohttp
from msgspec.json import encode

from bot.playground.emulator.errors import Json, Refusal, bad
from bot.playground.emulator.faults import Faults
from bot.playground.emulator.hosting import SelfHosted
from bot.playground.emulator.params import Params, read_params

TAP_LIFE = 150
UPDATE_LIFE = 24 * 3600
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")


@dataclass(eq=False, slots=True)
class Update:
    body: Json
    lane: object
    """Updates of one lane reach a webhook in order; lanes race."""
    expires: float
    attempts: int = 0
    done: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once acknowledged, or given up."""


def check_webhook(url: str) -> None:
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise bad("invalid webhook URL specified") from None
    if parts.scheme == "http" and parts.hostname in ("127.0.0.1", "localhost", "::1"):
        return
    if parts.scheme != "https":
        raise bad("bad webhook: An HTTPS URL must be provided for webhook")
    if port not in (None, 80, 88, 443, 8443):
        raise bad("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
    raise bad("bad webhook: the emulator delivers only to plain HTTP on loopback")


class Source(Protocol):
    """What the queue needs of the Telegram that owns it."""

    clock: Callable[[], float]
    faults: Faults
    hosting: SelfHosted | None

    def changed(self) -> None: ...


class Updates:
    def __init__(self, telegram: Source) -> None:
        self._telegram = telegram
        self.on_response: Callable[[Params], Awaitable[None]] | None = None
        """Given the body of each webhook response, which may hold a Bot API call."""
        self.url = ""
        self.secret = ""
        self.allowed: list[str] = []
        self.timeout = 60.0
        self.retry_delays = (0.05, 0.1, 0.2, 0.5, 1.0)
        """Far shorter than Telegram's, so that tests need not wait."""
        self.last_error: tuple[int, str] | None = None
        self.next_id = random.randrange(10**8, 10**9)
        self.recent: deque[Json] = deque(maxlen=1000)
        self.pending: dict[Update, None] = {}
        self._workers: deque[str] = deque()
        self._lanes: dict[object, deque[Update]] = {}
        self._couriers: set[asyncio.Task[None]] = set()
        self._connections = asyncio.Semaphore(40)
        self._session: aiohttp.ClientSession | None = None
        self._poller: asyncio.Future[str | None] | None = None

    def emit(self, kind: str, payload: Any, lane: object) -> Update | None:
        """Queue a new update, unless the bot has not asked for its kind."""
        if kind not in self.allowed if self.allowed else kind == "chat_member":
            return None
        if hosting := self._telegram.hosting:
            payload = hosting.trimmed(payload)
        self.next_id += 1
        return self.push({"update_id": self.next_id, kind: payload}, (kind, lane))

    def push(self, body: Json, lane: object = None) -> Update:
        """Queue any body as it is: one from `recent` again, or one that makes no sense."""
        life = TAP_LIFE if "callback_query" in body else UPDATE_LIFE
        update = Update(body, lane or object(), self._telegram.clock() + life)
        self.recent.append(body)
        self.pending[update] = None
        if self.url:
            self._dispatch(update)
        self._wake_poller(None)
        return update

    def balance(self, *urls: str) -> None:
        """Deliver to these workers in turn, as a proxy at the webhook's address would."""
        for url in urls:
            check_webhook(url)
        self._workers = deque(urls)

    def set_webhook(self, params: Params) -> bool:
        url, secret = params.text("url"), params.text("secret_token")
        if not _SECRET.fullmatch(secret):
            raise bad("secret token contains unallowed characters")
        if url:
            check_webhook(url)
            self._wake_poller("Conflict: terminated by setWebhook request")
        self._allow(params)
        if params.flag("drop_pending_updates"):
            for update in list(self.pending):
                self._finish(update)
        if url != self.url:
            self.last_error = None
            self._connections = asyncio.Semaphore(min(max(params.number("max_connections") or 40, 1), 100))
        polled, self.url, self.secret = not self.url, url, secret
        if url and polled:
            for update in self.pending:
                if update not in self._lanes.get(update.lane, ()):
                    self._dispatch(update)
        return True

    def info(self) -> Json:
        info = {"url": self.url, "has_custom_certificate": False, "pending_update_count": len(self.pending)}
        if self.allowed:
            info["allowed_updates"] = self.allowed
        if self.last_error:
            info["last_error_date"], info["last_error_message"] = self.last_error
        return info

    async def poll(self, params: Params) -> list[Json]:
        if self.url:
            raise Refusal(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )
        self._allow(params)
        self._wake_poller(
            "Conflict: terminated by other getUpdates request; "
            "make sure that only one bot instance is running"
        )
        offset, now = params.number("offset") or 0, self._telegram.clock()
        for place, update in enumerate(list(self.pending), -len(self.pending)):
            confirmed = update.attempts and update.body.get("update_id", 0) < offset
            if confirmed or place < offset < 0 or update.expires < now:
                self._finish(update)
        if not self.pending and (timeout := params.number("timeout")):
            self._poller = poller = asyncio.get_running_loop().create_future()
            await asyncio.wait([poller], timeout=timeout)
            if poller.done() and (conflict := poller.result()):
                raise Refusal(409, conflict)
        batch = list(self.pending)[: min(params.number("limit") or 100, 100)]
        for update in batch:
            update.attempts += 1
        return [update.body for update in batch]

    async def close(self) -> None:
        self._wake_poller(None)
        for courier in self._couriers:
            courier.cancel()
        await asyncio.gather(*self._couriers, return_exceptions=True)
        if self._session:
            await self._session.close()

    def _allow(self, params: Params) -> None:
        if (allowed := params.nested("allowed_updates", list)) is not None:
            self.allowed = allowed

    def _wake_poller(self, conflict: str | None) -> None:
        if self._poller and not self._poller.done():
            self._poller.set_result(conflict)

    def _finish(self, update: Update) -> None:
        self.pending.pop(update, None)
        update.done.set()
        self._telegram.changed()

    def _dispatch(self, update: Update) -> None:
        if update.lane in self._lanes:
            self._lanes[update.lane].append(update)
            return
        self._lanes[update.lane] = deque([update])
        courier = asyncio.create_task(self._carry(update.lane))
        self._couriers.add(courier)
        courier.add_done_callback(self._couriers.discard)

    async def _carry(self, lane: object) -> None:
        queue = self._lanes[lane]
        try:
            while queue and self.url:
                update = queue[0]
                if update.done.is_set() or update.expires < self._telegram.clock():
                    self._finish(queue.popleft())
                elif self._telegram.faults.down or self._telegram.faults.revoked:
                    await asyncio.sleep(self.retry_delays[0])
                elif error := await self._post(update):
                    self.last_error = int(self._telegram.clock()), error
                    await asyncio.sleep(self.retry_delays[min(update.attempts, len(self.retry_delays)) - 1])
                else:
                    self._finish(queue.popleft())
        finally:
            del self._lanes[lane]

    async def _post(self, update: Update) -> str | None:
        """Offer the update once, and say what went wrong, if anything did."""
        self._session = self._session or aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        headers = {"Content-Type": "application/json"}
        if self.secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = self.secret
        update.attempts += 1
        self._workers.rotate()
        url = self._workers[0] if self._workers else self.url
        try:
            async with (
                self._connections,
                asyncio.timeout(self.timeout),
                self._session.post(
                    url, data=encode(update.body), headers=headers, allow_redirects=False
                ) as response,
            ):
                if not 200 <= response.status < 300:
                    return f"Wrong response from the webhook: {response.status} {response.reason}"
                if self.on_response:
                    with suppress(Refusal):  # A body that is no call is simply ignored.
                        await self.on_response(await read_params(response))
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientConnectorError:
            return "Connection refused"
        except aiohttp.ClientError:
            return "Connection reset by peer"
        return None
