"""The playground's web page: the group beside one person's private chat, over the emulator."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.playground import composer
from bot.playground.composer import Problem, picture_type
from bot.playground.director import Director, Versatile, Way
from bot.playground.emulator import Account, CannotDo, Chat, Message, NoAnswer
from bot.playground.emulator.errors import Refusal
from bot.playground.emulator.params import Upload
from bot.playground.guard import add_headers, only_ours
from bot.playground.screen import screen
from bot.playground.visit import Visit
from locales import LANGUAGES, language_of, translate

HERE = Path(__file__).parent
UPLOAD_MEGABYTES = 25
POLL_SECONDS = 3


class Deed(msgspec.Struct):
    """What the page posts. It names the seat that it showed, in case that has changed since."""

    seat: Annotated[int, msgspec.Meta(ge=0)] = 0
    chat: int = 0
    message: int | None = None
    text: str = ""
    name: str = ""
    on: bool = False
    step: int = 0
    spoiler: bool = False
    way: Way = Way.HOSTED


def build_page(director: Director) -> web.Application:
    visit = Visit(director)
    page = _Page(visit)
    app = web.Application(
        middlewares=[only_ours, page.explain],
        client_max_size=UPLOAD_MEGABYTES * 2**20,
        handler_args={"max_line_size": 2**15},  # An upload's caption is in its address.
    )
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(lambda _: visit.end())
    app.add_routes(
        [
            web.get("/", page.index),
            web.get("/screen", page.watch),
            web.get("/files/{id}", page.download),
            web.post("/upload", page.upload),
            web.post("/chat/{deed:say|edit|delete|tap|follow}", page.chat),
            web.post("/table/{deed:sit|hints|others|day|example|afresh}", page.direct),
            web.static("/static", HERE / "static"),
        ]
    )
    return app


@asynccontextmanager
async def serve_page(director: Director, listener: socket.socket | None = None) -> AsyncIterator[str]:
    """Serve the page on this socket, or else on a free port of loopback, and give its address."""
    runner = web.AppRunner(build_page(director), access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.SockSite(runner, listener or socket.create_server(("127.0.0.1", 0))).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


async def _read_upload(request: web.Request) -> tuple[Deed, list[Upload]]:
    """A form with the deed and any number of files, or one file as the body with the deed in the address."""
    if request.content_type != "multipart/form-data":
        deed = msgspec.convert(dict(request.query), Deed, strict=False)
        return deed, [Upload(deed.name or "file", await request.read())]
    form = await request.post()
    fields = [field for field in form.values() if isinstance(field, web.FileField)]
    files = [Upload(field.filename, field.file.read()) for field in fields]
    return msgspec.json.decode(str(form.get("deed")), type=Deed), files


class _Page:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        templates = Environment(loader=FileSystemLoader(HERE), autoescape=True, undefined=StrictUndefined)
        self._template = templates.get_template("page.html")

    @web.middleware
    async def explain(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except Problem as raised:
            problem = raised
        except web.HTTPRequestEntityTooLarge:
            problem = Problem("big", megabytes=UPLOAD_MEGABYTES)
        except NoAnswer:
            problem = Problem("silent")
        except (CannotDo, Refusal, msgspec.DecodeError, UnicodeError):
            problem = Problem("stale")
        text = translate(self._visit.table.language, f"playground-error-{problem.cause}", **problem.arguments)
        return web.json_response({"problem": text}, status=400)

    async def index(self, request: web.Request) -> web.Response:
        await self._visit.arrive(language_of(request.headers.get("Accept-Language")))
        table = self._visit.table
        html = self._template.render(
            t=partial(translate, table.language),
            language=table.language,
            languages={code: translate(code, "playground-language") for code in LANGUAGES},
            cast=table.cast,
            versatile=isinstance(self._visit.director, Versatile),
        )
        return web.Response(text=html, content_type="text/html")

    async def watch(self, request: web.Request) -> web.Response:
        """A long poll: the screen, as soon as it differs from the one last seen."""
        telegram, seen = self._visit.table.telegram, request.query.get("seen")
        revision = telegram.revision
        body, digest = await self._look()
        if digest == seen:
            with suppress(NoAnswer):
                await telegram.until(lambda: telegram.revision != revision, POLL_SECONDS)
            await asyncio.sleep(0.03)  # Changes come in bursts.
            body, digest = await self._look()
        if digest == seen:
            return web.Response(status=204)
        return web.Response(body=body, content_type="application/json", headers={"X-Screen": digest})

    async def _look(self) -> tuple[bytes, str]:
        async with self._visit.steady:
            if self._visit.over:
                raise web.HTTPServiceUnavailable
            body = msgspec.json.encode(await screen(self._visit))
        return body, blake2b(body, digest_size=8).hexdigest()

    async def download(self, request: web.Request) -> web.Response:
        file = self._visit.table.telegram.files.get(request.match_info["id"])
        if not file:
            raise Problem("stale")
        # Anything but a plain picture is saved, never shown: it could be a page with scripts.
        kind = picture_type(file.data) if file.kind == "photo" else None
        disposition = f"{'inline' if kind else 'attachment'}; filename*=UTF-8''{quote(file.name, safe='')}"
        return web.Response(
            body=file.data,
            content_type=kind or "application/octet-stream",
            headers={"Content-Disposition": disposition},
        )

    async def upload(self, request: web.Request) -> web.Response:
        deed, files = await _read_upload(request)
        person, chat, replied = self._place(deed)
        await composer.send_files(person, chat, files, deed.text, replied, deed.spoiler)
        return web.json_response({})

    async def chat(self, request: web.Request) -> web.Response:
        deed = msgspec.json.decode(await request.read(), type=Deed)
        person, chat, message = self._place(deed)
        match request.match_info["deed"]:
            case "say":
                await composer.say(person, chat, deed.text, message)
            case "follow":
                await person.follow(deed.text, wait=False)
            case "edit" if message:
                await composer.edit(person, message, deed.text)
            case "delete" if message:
                composer.delete(person, message)
            case "tap" if message:
                toast = await person.tap_data(message, deed.text)
                return web.json_response({"toast": toast, "alert": toast.alert, "url": toast.url})
            case _:
                raise Problem("stale")
        return web.json_response({})

    async def direct(self, request: web.Request) -> web.Response:
        deed, visit = msgspec.json.decode(await request.read(), type=Deed), self._visit
        telegram = visit.table.telegram
        match request.match_info["deed"]:
            case "sit" if deed.seat < len(visit.table.cast):
                await visit.sit(deed.seat)
            case "hints":
                visit.hints = deed.on
            case "others":
                await visit.let_others_play(deed.on)
            case "day":
                await visit.skip_day()
            case "example" if deed.step:
                await visit.play_example(deed.step)
            case "example":
                visit.end_example()
            case "afresh" if deed.text in LANGUAGES:
                await visit.start_afresh(deed.text, deed.way)
            case _:
                raise Problem("stale")
        telegram.changed()
        return web.json_response({})

    def _place(self, deed: Deed) -> tuple[Account, Chat, Message | None]:
        table = self._visit.table
        if deed.seat >= len(table.cast):
            raise Problem("stale")
        person = table.cast[deed.seat]
        chat = {table.group.id: table.group, person.id: person.private}.get(deed.chat)
        if not chat:
            raise Problem("stale")
        self._visit.touched = True
        return person, chat, chat.history.get(deed.message or 0)
