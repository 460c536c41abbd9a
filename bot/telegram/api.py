"""Calls to the Bot API as plain JSON.

aiogram's own client builds a model of every request and answer, which costs more than the rest of a tap,
and its errors can quote the token.
"""

import json
import time
from typing import Any, Protocol

import aiohttp
import msgspec
import structlog
from prometheus_client import Counter

log = structlog.get_logger()

Json = dict[str, Any]

_TIMEOUT = 30
_TOO_LARGE = 413
_HEADERS = {"Content-Type": "application/json"}


def read_json(data: bytes) -> Any:
    """None if it is not JSON. Half an emoji in one person's text must not spoil all that came with it."""
    try:
        return msgspec.json.decode(data)
    except (ValueError, RecursionError, msgspec.DecodeError):
        try:
            mended = json.dumps(json.loads(data.decode(errors="replace")), ensure_ascii=False)
            return json.loads(mended.encode(errors="replace"))
        except (ValueError, RecursionError):
            return None


class Unreachable(Exception):
    """No usable answer came. The call may have been carried out all the same."""

    # What the Bot API said of its own failure, if it answered at all.
    description = ""


class Rejected(Exception):
    def __init__(self, status: int, answer: Json) -> None:
        super().__init__(status)
        parameters = answer.get("parameters") or {}
        self.status = status
        self.description = str(answer.get("description", ""))
        self.retry_after = float(parameters.get("retry_after") or 0)
        self.migrate_to = int(parameters.get("migrate_to_chat_id") or 0)

    def says(self, *phrases: str) -> bool:
        return any(phrase in self.description.lower() for phrase in phrases)


class CallMetrics(Protocol):
    calls: Counter


class Api:
    def __init__(self, url: str, token: str, metrics: CallMetrics | None = None) -> None:
        self._methods = f"{url}/bot{token}/"
        self._files = f"{url}/file/bot{token}/"
        self._metrics = metrics
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )
        self._down_since: float | None = None

    async def close(self) -> None:
        await self._session.close()

    @property
    def down_for(self) -> float:
        """For how many seconds every call has gone unanswered."""
        return time.monotonic() - self._down_since if self._down_since else 0

    async def call(
        self,
        method: str,
        payload: Json | None = None,
        *,
        file: tuple[str, bytes] | None = None,
        wait: float = _TIMEOUT,
    ) -> Any:
        body: bytes | aiohttp.FormData = msgspec.json.encode(payload or {})
        if file:
            body = aiohttp.FormData({name: str(value) for name, value in (payload or {}).items()})
            body.add_field("document", file[1], filename=file[0])
        status, answer = 0, None
        try:
            timeout = aiohttp.ClientTimeout(total=wait)
            headers = None if file else _HEADERS
            async with self._session.post(
                self._methods + method, data=body, headers=headers, timeout=timeout
            ) as sent:
                status, answer = sent.status, read_json(await sent.read())
        except (aiohttp.ClientError, TimeoutError, OSError):
            pass
        if self._metrics:
            self._metrics.calls.labels(method, status).inc()
        if status == _TOO_LARGE and not isinstance(answer, dict):
            # A proxy says this in HTML, and would say it for ever.
            raise Rejected(status, {})
        if not isinstance(answer, dict) or "ok" not in answer or status >= 500:
            if not self._down_since:
                log.warning("telegram does not answer", method=method, status=status)
                self._down_since = time.monotonic()
            failure = Unreachable()
            failure.description = str(answer.get("description", "")) if isinstance(answer, dict) else ""
            raise failure
        if self._down_since:
            log.info("telegram answers again")
            self._down_since = None
        if not answer.get("ok"):
            raise Rejected(int(answer.get("error_code") or status), answer)
        return answer.get("result")

    async def download(self, file_id: str, most: int, wait: float) -> bytes:
        """The file's first `most` bytes."""
        found = await self.call("getFile", {"file_id": file_id}, wait=wait)
        data = bytearray()
        try:
            timeout = aiohttp.ClientTimeout(total=wait)
            async with self._session.get(self._files + found["file_path"], timeout=timeout) as answer:
                answer.raise_for_status()
                while len(data) < most and (chunk := await answer.content.read(most - len(data))):
                    data += chunk
        except (aiohttp.ClientError, TimeoutError, OSError, KeyError):
            raise Unreachable from None
        return bytes(data)
