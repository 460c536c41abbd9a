from contextlib import AsyncExitStack
from random import Random

import aiohttp
import pytest
from aiohttp import web
from structlog.testing import capture_logs

from bot.playground.emulator import Emulator
from bot.playground.host import hosting
from bot.playground.page import serve_page
from tests.playground.hosted import is_harmless
from tests.playground.toy import Toy


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Api:
    """The barest of Bot API clients."""

    def __init__(self, tg, session):
        self.tg, self.session = tg, session

    async def raw(self, method, **params):
        async with self.session.post(f"{self.tg.url}/bot{self.tg.token}/{method}", json=params) as response:
            body = await response.json()
            assert response.status == body.get("error_code", 200)
            return body

    async def __call__(self, method, **params):
        body = await self.raw(method, **params)
        assert body["ok"], body
        return body["result"]

    async def refusal(self, method, **params):
        body = await self.raw(method, **params)
        assert not body["ok"], body
        return f"{body['error_code']} {body['description']}"

    async def send(self, chat, text="Hello", **params):
        return chat.history[(await self("sendMessage", chat_id=chat.id, text=text, **params))["message_id"]]


class Hook:
    """A webhook that notes what it is given, and answers with `respond`."""

    def __init__(self):
        self.updates, self.secrets = [], []

    async def respond(self, update):
        return web.Response()

    async def handle(self, request):
        update = await request.json()
        self.updates.append(update)
        self.secrets.append(request.headers.get("X-Telegram-Bot-Api-Secret-Token"))
        return await self.respond(update)

    def of(self, kind):
        return [update[kind] for update in self.updates if kind in update]

    @property
    def texts(self):
        return [message["text"] for message in self.of("message") if "text" in message]


@pytest.fixture(autouse=True)
def seed(monkeypatch):
    """Games get the same ids and dice in every run."""
    streams = {}

    def token_hex(size=32):
        # A stream for each size, since the count of posts' ids depends on timing.
        return streams.setdefault(size, Random(f"0 {size}")).randbytes(size).hex()

    monkeypatch.setattr("secrets.token_hex", token_hex)


@pytest.fixture
async def open_host(monkeypatch):
    # Nobody here taps by accident, so wary buttons need not be waited for.
    for module in ("bot.cards.buttons.wire", "bot.playground.moves"):
        monkeypatch.setattr(f"{module}.INERT_SECONDS", 0)
    async with AsyncExitStack() as stack:
        logs, hosts = stack.enter_context(capture_logs()), []

        async def start(language="en", way=None):
            hosts.append(await stack.enter_async_context(hosting(language, pause=0)))
            if way:
                await hosts[-1].set_table(language, way)
            return hosts[-1]

        yield start
        assert not [call for host in hosts for call in host.table.telegram.refusals if not is_harmless(call)]
        assert not [entry for entry in logs if entry["log_level"] == "error"]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def tg(clock):
    async with Emulator(clock=clock, patience=20) as emulator:
        yield emulator


@pytest.fixture
async def api(tg):
    async with aiohttp.ClientSession() as session:
        yield Api(tg, session)


@pytest.fixture
async def serve():
    """Runs an aiohttp app on loopback, and returns its address."""
    async with AsyncExitStack() as stack:

        async def start(app):
            runner = web.AppRunner(app, shutdown_timeout=0.1)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            return f"http://127.0.0.1:{runner.addresses[0][1]}"

        yield start


@pytest.fixture
def new_hook(serve):
    async def start():
        hook, app = Hook(), web.Application()
        app.router.add_post("/", hook.handle)
        hook.url = await serve(app) + "/"
        return hook

    return start


@pytest.fixture
async def hook(api, new_hook):
    hook = await new_hook()
    await api("setWebhook", url=hook.url, secret_token="s3cret")
    return hook


@pytest.fixture
def ann(tg):
    return tg.person("Ann")


@pytest.fixture
def bob(tg):
    return tg.person("Bob", language="ru")


@pytest.fixture
async def group(tg, hook, ann, bob):
    chat = await tg.group("Table", [ann, bob])
    hook.updates.clear()
    return chat


@pytest.fixture
async def toy(api, clock, hook):
    toy = Toy(api, clock)
    await toy.start(hook)
    async with serve_page(toy) as toy.url:
        yield toy
