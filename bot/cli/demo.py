"""`redhook demo`: the playground. It reads none of the operator's settings."""

import asyncio
import errno
import os
import re
import socket
import subprocess
import sys
from typing import Annotated

import typer

from bot.cli.serve import run_until_signalled
from bot.server.console import Stop, language, say

USUAL_PORT = 8127


def demo(
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help=say("playground-cli-port"))
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=say("playground-cli-no-browser"))] = False,
) -> None:
    with _listen(port) as listener:
        run_until_signalled(lambda stop: _play(listener, not no_browser, stop))


def token_is_meant() -> bool:
    """Whether the operator has tried to set a token. A mistake in it is then `serve`'s to report."""
    from bot.settings import ENV_FILE, PREFIX

    name = f"{PREFIX}BOT_TOKEN"
    if any(key.upper() == name and value.strip() for key, value in os.environ.items()):
        return True
    try:
        written = ENV_FILE.read_bytes().replace(b"\0", b"") if ENV_FILE.is_file() else b""
    except OSError:
        return True
    return bool(re.search(rf"(?im)^[^#\n]*{name}[^\w#\n]*[^\s#=\"']", written.decode("utf-8", "replace")))


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        if error.errno == errno.EADDRINUSE:
            raise Stop("playground-cli-port-taken", port=str(port)) from None
        reason = os.strerror(error.errno or 0)
        raise Stop("playground-cli-cannot-listen", port=str(port), reason=reason) from None


def _open_browser(address: str) -> None:
    """In a process apart, so that a browser can neither write to this terminal nor take it over."""
    nowhere = subprocess.DEVNULL
    command = [sys.executable, "-I", "-m", "webbrowser", "-t", address]
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)


async def _play(listener: socket.socket, browser: bool, stop: asyncio.Event) -> None:
    from bot.playground.host import hosting
    from bot.playground.page import serve_page
    from bot.server.logs import setup_logging
    from bot.settings import Settings

    setup_logging(Settings.model_construct(log_level="ERROR"))
    async with hosting(language()) as host, serve_page(host, listener) as address:
        if stop.is_set():
            return
        print(say("playground-cli-ready", address=address), flush=True)
        if browser:
            _open_browser(address)
        await stop.wait()
