"""The Bot API over HTTP: tokens, faults and the record of calls."""

import asyncio
from typing import Any

from aiohttp import web
from msgspec.json import encode

from bot.playground.emulator.calls import Call
from bot.playground.emulator.errors import Json, Refusal
from bot.playground.emulator.methods import DOWNLOAD_BYTES, Methods
from bot.playground.emulator.params import Params, read_params
from bot.playground.emulator.state import State

UPLOAD_BYTES = 50 * 2**20


class Server:
    def __init__(self, telegram: State) -> None:
        self._telegram = telegram
        self._methods = Methods(telegram).table()
        self._names = {name.lower(): name for name in self._methods}
        app = web.Application(client_max_size=UPLOAD_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._serve_call)
        app.router.add_get("/file/bot{token}/{kind}/{file}", self._serve_file)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def start(self, port: int) -> str:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def ride(self, params: Params) -> None:
        """Carry out the method in a webhook's response, if there is one."""
        name = params.text("method").lower()
        if name and not name.startswith("get") and not name.endswith("webhook"):
            await self._call(self._names.get(name, name), params, riding=True)

    async def _serve_call(self, request: web.Request) -> web.Response:
        telegram, name = self._telegram, request.match_info["method"]
        name = self._names.get(name.lower(), name)
        if telegram.faults.down:
            self._record(name, None, Refusal(0, "down"))
            return _hang_up(request)
        try:
            if not self._authorized(request):
                raise Refusal(401, "Unauthorized")
            params = await read_params(request)
        except Refusal as refusal:
            self._record(name, None, refusal)
            return _respond(refusal)
        if request.query_string:
            params.update(request.query)
        delay = telegram.faults.slow
        fault = telegram.faults.take(name, params.number("chat_id"), params)
        if delay := delay + (fault.delay if fault else 0):
            await asyncio.sleep(delay)
        if fault and fault.status:
            self._record(name, params.number("chat_id"), fault.refusal())
            return _respond(fault.refusal())
        outcome = await self._call(name, params)
        if telegram.faults.down or (fault and fault.drop_answer):
            return _hang_up(request)
        return _respond(telegram.hosting.trimmed(outcome) if telegram.hosting else outcome)

    def _authorized(self, request: web.Request) -> bool:
        return request.match_info["token"] == self._telegram.token and not self._telegram.faults.revoked

    async def _call(self, name: str, params: Params, *, riding: bool = False) -> Any:
        """The method's result, or its refusal."""
        try:
            if name not in self._methods:
                raise Refusal(404, "Not Found")
            outcome = self._methods[name](params)
            if asyncio.iscoroutine(outcome):
                outcome = await outcome
            if self._telegram.faults.revoked:  # While a long poll was waiting.
                raise Refusal(401, "Unauthorized")
        except Refusal as refusal:
            outcome = refusal
        self._record(name, params.number("chat_id"), outcome, riding=riding)
        return outcome

    def _record(self, name: str, chat: int | None, outcome: Any, *, riding: bool = False) -> None:
        status, text = (outcome.status, outcome.description) if isinstance(outcome, Refusal) else (200, "")
        self._telegram.calls.append(Call(name, chat, self._telegram.clock(), status, text, riding))
        self._telegram.changed()

    async def _serve_file(self, request: web.Request) -> web.Response:
        telegram = self._telegram
        if telegram.faults.down:
            return _hang_up(request)
        file = telegram.files.get(request.match_info["file"])
        refusal = None
        if not self._authorized(request):
            refusal = Refusal(401, "Unauthorized")
        elif telegram.hosting or not file or len(file.data) > DOWNLOAD_BYTES:
            refusal = Refusal(404, "Not Found")
        fault = None if refusal else telegram.faults.take("download", None)
        if delay := telegram.faults.slow + (fault.delay if fault else 0):
            await asyncio.sleep(delay)
        if fault and fault.status:
            refusal = fault.refusal()
        self._record("download", None, refusal)
        if refusal or not file:
            return _respond(refusal)
        return _hang_up(request) if fault and fault.drop_answer else web.Response(body=file.data)


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response(status=502)


def _respond(outcome: Any) -> web.Response:
    if not isinstance(outcome, Refusal):
        return web.Response(body=encode({"ok": True, "result": outcome}), content_type="application/json")
    body: Json = {"ok": False, "error_code": outcome.status, "description": outcome.description}
    if outcome.parameters:
        body["parameters"] = outcome.parameters
    return web.Response(body=encode(body), status=outcome.status, content_type="application/json")
