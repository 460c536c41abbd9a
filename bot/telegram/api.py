"""Calls to the Bot API as plain JSON.

aiogram's own client builds a model of every request and answer, which costs more than the rest of a tap,
and its errors can quote the token.
"""

import asyncio
import gc
import json
import re
import stat
import time
from pathlib import Path
from typing import Any, Protocol

import aiohttp
import msgspec
import structlog
from prometheus_client import Counter

from bot.settings import TELEGRAM_API
from bot.telegram.transport import FAILURES, Cause, cause_of, cause_of_status, open_session

log = structlog.get_logger()

Json = dict[str, Any]

_TIMEOUT = 30
# An upload that timed out would be tried for ever, so a large file gets time for a slow line.
_SLOW_BYTES_A_SECOND = 100_000
_LARGE = 64 * 1024
_NOT_FOUND, _TOO_LARGE = 404, 413
_MOST_WORDS = 300
_QUOTED = re.compile(r"""(?<!\w)["'](?:.*["'](?!\w)|.*)|\w+://\S+""", re.DOTALL)
_HEADERS = {"Content-Type": "application/json"}


def read_json(data: bytes) -> Any:
    """None if it is not JSON. Half an emoji in one person's text must not spoil all that came with it."""
    # JSON has no cycles, and in a large tree the collector would take most of the time looking for them.
    if paused := len(data) > _LARGE and gc.isenabled():
        gc.disable()
    try:
        return msgspec.json.decode(data)
    except (ValueError, RecursionError, msgspec.DecodeError):
        try:
            mended = json.dumps(json.loads(data.decode(errors="replace")), ensure_ascii=False)
            return json.loads(mended.encode(errors="replace"))
        except (ValueError, RecursionError):
            return None
    finally:
        if paused:
            gc.enable()


class _Batch(msgspec.Struct):
    ok: bool
    result: list[msgspec.Raw]


async def _read_answer(data: bytes) -> Any:
    """A large batch of updates is read one at a time, and the event loop gets a turn after each."""
    if len(data) <= _LARGE:
        return read_json(data)
    try:
        batch = msgspec.json.decode(data, type=_Batch)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return read_json(data)
    updates = []
    for each in batch.result:
        await asyncio.sleep(0)
        updates.append(read_json(bytes(each)))
    return {"ok": batch.ok, "result": updates}


class Unreachable(Exception):
    """No usable answer came. The call may have been carried out all the same."""

    # What the Bot API said of its own failure, if it answered at all.
    description = ""

    def __init__(self, cause: Cause = Cause.CUT_OFF, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail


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

    @property
    def words(self) -> str:
        """The description, fit for a log: what Telegram quotes in it may be a player's own text."""
        return _QUOTED.sub("…", self.description[:_MOST_WORDS]) or f"HTTP {self.status}"


class CallMetrics(Protocol):
    calls: Counter


class Api:
    def __init__(
        self, url: str, token: str, metrics: CallMetrics | None = None, proxy: str | None = None
    ) -> None:
        self._methods = f"{url}/bot{token}/"
        self._files = f"{url}/file/bot{token}/"
        self._token = token
        self._self_hosted = url != TELEGRAM_API
        self._metrics = metrics
        self._proxied = bool(proxy)
        self._session = open_session(url, proxy)
        self._down_since: float | None = None

    async def close(self) -> None:
        await self._session.close()

    @property
    def bot_id(self) -> int:
        return int(self._token.partition(":")[0])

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
        try:
            status, answer = await self._post(method, payload or {}, file, wait)
        except Unreachable as failure:
            if not self._down_since:
                log.warning(
                    "telegram does not answer", method=method, cause=failure.cause, detail=failure.detail
                )
                self._down_since = time.monotonic()
            raise
        if self._down_since:
            log.info("telegram answers again")
            self._down_since = None
        if not answer.get("ok"):
            raise Rejected(int(answer.get("error_code") or status), answer)
        return answer.get("result")

    async def _post(
        self, method: str, payload: Json, file: tuple[str, bytes] | None, wait: float
    ) -> tuple[int, Json]:
        body: bytes | aiohttp.FormData = msgspec.json.encode(payload)
        if file:
            body = aiohttp.FormData({name: str(value) for name, value in payload.items()})
            body.add_field("photo" if method == "sendPhoto" else "document", file[1], filename=file[0])
            wait += len(file[1]) // _SLOW_BYTES_A_SECOND
        status = 0
        try:
            timeout = aiohttp.ClientTimeout(total=wait)
            headers = None if file else _HEADERS
            async with self._session.post(
                self._methods + method, data=body, headers=headers, timeout=timeout
            ) as sent:
                status, answer = sent.status, await _read_answer(await sent.read())
        except FAILURES as error:
            raise Unreachable(*cause_of(error, proxied=self._proxied)) from None
        finally:
            if self._metrics:
                self._metrics.calls.labels(method, status).inc()
        if status == _TOO_LARGE and not isinstance(answer, dict):
            # A proxy says this in HTML, and would say it for ever.
            return status, {}
        if not isinstance(answer, dict) or "ok" not in answer:
            raise Unreachable(*cause_of_status(status, Cause.FAILING if status >= 500 else Cause.STRANGER))
        if status >= 500:
            failure = Unreachable(Cause.FAILING, str(answer.get("description") or f"HTTP {status}"))
            failure.description = str(answer.get("description", ""))
            raise failure
        return status, answer

    async def download(self, file_id: str, most: int, wait: float) -> bytes:
        """The file's first `most` bytes."""
        path = (await self.call("getFile", {"file_id": file_id}, wait=wait)).get("file_path")
        try:
            if not path:
                raise Unreachable(Cause.NO_FILES, "no file_path")
            # With --local, a server gives the path on its own disk.
            if self._self_hosted and Path(path).is_absolute():
                return await asyncio.to_thread(_read, Path(path), most)
            return await self._fetch(path, most, wait)
        except Unreachable as failure:
            log.warning("download failed", cause=failure.cause, detail=failure.detail)
            raise

    async def _fetch(self, path: str, most: int, wait: float) -> bytes:
        data = bytearray()
        try:
            timeout = aiohttp.ClientTimeout(total=wait)
            async with self._session.get(self._files + path, timeout=timeout) as answer:
                if not answer.ok:
                    unserved = self._self_hosted and answer.status == _NOT_FOUND
                    raise Unreachable(
                        *cause_of_status(answer.status, Cause.NO_FILES if unserved else Cause.FAILING)
                    )
                while len(data) < most and (chunk := await answer.content.read(most - len(data))):
                    data += chunk
        except FAILURES as error:
            raise Unreachable(*cause_of(error, proxied=self._proxied)) from None
        return bytes(data)


def _read(path: Path, most: int) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unreachable(Cause.NO_FILES, "not a file")
        with path.open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise Unreachable(Cause.NO_FILES, error.strerror or "") from None
