"""The webhook, and the operator's endpoints."""

import hmac

import msgspec
import structlog
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.app.commit import STORAGE_FAILURES
from bot.server.intake import Unavailable
from bot.server.runtime import Runtime
from bot.telegram.api import read_json
from storage.problems import trouble_of
from storage.rights import forbidden_commands

log = structlog.get_logger()

MOST_BYTES = 1024 * 1024
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Endpoints:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._secret = runtime.settings.secret.encode()
        # Until the bot knows its own name it cannot read a command, and once stopping it takes no more.
        self.open = False

    def app(self) -> web.Application:
        app = web.Application(client_max_size=MOST_BYTES + 1)
        app.add_routes(
            [
                web.get("/healthz", self._health),
                web.get("/readyz", self._ready),
                web.get("/metrics", self._metrics),
            ]
        )
        if self._runtime.settings.webhook_url:
            app.router.add_post(self._runtime.settings.webhook_path, self._update)
        return app

    async def _update(self, request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "").encode("utf-8", "replace")
        if not hmac.compare_digest(given, self._secret):
            return web.Response(status=401)
        if (request.content_length or 0) > MOST_BYTES:
            return web.Response(status=413)
        if not self.open:
            return web.Response(status=503)
        try:
            body = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        if len(body) > MOST_BYTES:
            return web.Response(status=413)
        try:
            answer = await self._runtime.intake.process(read_json(body))
        except Unavailable:
            return web.Response(status=503)
        self._runtime.vigil.note_update()
        if not answer:
            return web.Response()
        body = msgspec.json.encode({"method": "answerCallbackQuery", **answer})
        return web.Response(body=body, content_type="application/json")

    async def _health(self, request: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def _ready(self, request: web.Request) -> web.Response:
        store = self._runtime.store
        try:
            if commands := await forbidden_commands(store.redis, store.keys):
                return web.Response(status=503, text=f"redis forbids {' '.join(commands)}\n")
            await store.check_writable()
        except STORAGE_FAILURES as error:
            return web.Response(status=503, text=f"{trouble_of(error)}\n")
        if (ailment := self._runtime.vigil.ailment) and ailment.unready:
            return web.Response(status=503, text=f"{ailment.what}\n")
        return web.Response(text="ok\n") if self.open else web.Response(status=503, text="closed\n")

    async def _metrics(self, request: web.Request) -> web.Response:
        services = self._runtime.services
        try:
            depth, oldest = await self._runtime.sender.outbox.depth()
            services.metrics.depth.set(depth)
            services.metrics.age.set(max(0, services.clock.now() - oldest) if oldest else 0)
        except STORAGE_FAILURES:
            services.metrics.depth.set(float("nan"))
            services.metrics.age.set(float("nan"))
        return web.Response(
            body=generate_latest(services.metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )
