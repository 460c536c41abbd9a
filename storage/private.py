"""Redis servers of our own: the private one that keeps the games, and throwaway ones.

Processes that share a data folder agree through three file locks, which the system frees when their
holder dies, however it dies:

- `server.lock` is inherited by the server. Held means alive, and keeps a second server out.
- `serving.lock` is shared by every `serve`. Held means that the server is still wanted.
- `control.lock` is held for a moment by whoever joins, starts or stops the server.
"""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from urllib.parse import quote

import structlog
from redis.exceptions import BusyLoadingError, RedisError, ResponseError

from storage.pool import client_for
from storage.problems import (
    BadFolder,
    ForeignFolder,
    NoServer,
    RedisProblem,
    TooOld,
    Unresponsive,
    WillNotStart,
)

if sys.platform != "win32":
    import fcntl

PROGRAMS = ("redis-server", "valkey-server")
OLDEST_VERSION = 7
SOCKET = "redis.sock"
LOG = "redis.log"
# A socket's path must fit in 108 bytes on Linux and in 104 on macOS.
LONGEST_SOCKET_PATH = 100
LONGEST_LOG = 1 << 20
PATIENCE = 15.0
POLL = 0.02
WATCH = 0.25
LONGEST_PAUSE = 5.0

# The socket's name is relative to the server's folder, so that the folder's path may be of any length.
_LOCAL = {"port": "0", "unixsocket": SOCKET, "unixsocketperm": "600", "save": ""}
_DURABLE = _LOCAL | {
    "appendonly": "yes",
    "appendfsync": "always",
    # A write that a crash cut short was never acknowledged.
    "aof-load-truncated": "yes",
    "maxmemory-policy": "noeviction",
}
# Runs the server beside a watcher, which kills it and removes its folder when our pipe to it closes.
_TETHER = """
folder=$1; shift; exec 3<&0
(trap '' TERM; read -r _ <&3; kill 0; rm -rf "$folder") &
exec "$@"
"""

log = structlog.get_logger()


def find_server() -> str:
    """The first server on PATH that is new enough."""
    problem: RedisProblem = NoServer()
    if sys.platform == "win32":
        raise problem
    for program in filter(None, map(shutil.which, PROGRAMS)):
        program = os.path.abspath(program)
        try:
            answer = subprocess.run([program, "--version"], capture_output=True, timeout=PATIENCE)
        except (OSError, subprocess.TimeoutExpired):
            continue
        version = re.search(rb"v=((\d+)[\d.]*)", answer.stdout)
        if version is None or int(version[2]) >= OLDEST_VERSION:
            return program
        problem = TooOld(address=program, version=version[1].decode())
    raise problem


@asynccontextmanager
async def private_server(data_dir: Path, *, serving: bool) -> AsyncIterator[str]:
    """The URL of the server that keeps its files in `data_dir`, started if it is not running."""
    if sys.platform == "win32":
        raise NoServer
    folder = data_dir.absolute() / "redis"
    async with AsyncExitStack() as stack:
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(mode=0o700, exist_ok=True)
            if folder.stat().st_uid != os.geteuid():
                # Files that root made here would lock their real owner out.
                raise ForeignFolder(folder=str(folder))
            folder.chmod(0o700)
            server = _PrivateServer(folder, stack.enter_context(_socket_url(folder)), serving)
            stack.push_async_callback(server.leave)
            await server.join()
        except OSError as error:
            raise BadFolder(folder=str(data_dir), reason=error.strerror or type(error).__name__) from None
        if serving:
            watcher = asyncio.create_task(server.watch())
            stack.push_async_callback(asyncio.wait, [watcher])
            stack.callback(watcher.cancel)
        yield server.url


@asynccontextmanager
async def throwaway_server() -> AsyncIterator[str]:
    """The URL of an empty server that writes nothing to disk and ends with this process."""
    program = find_server()
    with tempfile.TemporaryDirectory(prefix="redhook-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        command = ["/bin/sh", "-c", _TETHER, "redhook", name, *_command(program, _LOCAL)]
        with _socket_url(folder) as url, _spawn(command, folder, stdin=subprocess.PIPE) as process:
            try:
                await _until_ready(url, folder, lambda: _check_running(process, folder))
                yield url
            finally:
                process.kill()


class _PrivateServer:
    def __init__(self, folder: Path, url: str, serving: bool) -> None:
        self.url = url
        self._folder = folder
        self._serving = serving
        self._claim: BinaryIO | None = None
        self._process: subprocess.Popen[bytes] | None = None

    async def join(self) -> None:
        if self._serving:
            async with self._control():
                self._claim = self._lock("serving", shared=True)
        await self._revive()

    async def watch(self) -> None:
        pause = WATCH
        while True:
            await asyncio.sleep(pause)
            try:
                if not self._held("server"):
                    await self._revive()
                    log.warning("private Redis restarted")
                pause = WATCH
            except (RedisProblem, OSError) as error:
                log.error("private Redis will not restart", error=error, log=str(self._folder / LOG))
                pause = min(2 * pause, LONGEST_PAUSE)

    async def leave(self) -> None:
        ours = self._process is not None and self._process.poll() is None
        if self._claim is not None:
            self._claim.close()
        elif not ours:
            return
        with suppress(OSError, Unresponsive):
            async with self._control():
                if not self._held("serving"):
                    await self._stop()

    async def _revive(self) -> None:
        """Wait for the server, starting it if it is dead or dies meanwhile, but only once."""
        started = False

        def keep_alive() -> None:
            nonlocal started
            if started and self._process is not None:
                _check_running(self._process, self._folder)
            elif control := self._lock("control"):
                with control:
                    started = self._start_if_dead()

        await _until_ready(self.url, self._folder, keep_alive)

    def _start_if_dead(self) -> bool:
        lock = self._lock("server")
        if lock is None:
            return False
        with lock:
            if self._process is not None:
                self._process.poll()  # reaps the previous server
            command = _command(find_server(), _DURABLE)
            self._process = _spawn(command, self._folder, inherit=(lock.fileno(),))
        return True

    async def _stop(self) -> None:
        """Send SHUTDOWN through the socket: a stored process id might by now belong to another process."""
        deadline = time.monotonic() + PATIENCE
        async with client_for(self.url) as redis:
            while self._held("server") and time.monotonic() < deadline:
                with suppress(RedisError):
                    await redis.shutdown(nosave=True)
                await asyncio.sleep(POLL)
        if self._process is not None:
            # Safe even if it hangs: every write that it acknowledged is on disk.
            self._process.kill()
            self._process.wait()

    @asynccontextmanager
    async def _control(self) -> AsyncIterator[None]:
        deadline = time.monotonic() + 2 * PATIENCE
        while (lock := self._lock("control")) is None:
            if time.monotonic() > deadline:
                raise Unresponsive(folder=str(self._folder))
            await asyncio.sleep(POLL)
        with lock:
            yield

    def _lock(self, name: str, *, shared: bool = False) -> BinaryIO | None:
        """An open file that holds the lock until it is closed, or None if someone else has it."""
        file = _append_to(self._folder / f"{name}.lock")
        try:
            fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            return None
        return file

    def _held(self, name: str) -> bool:
        lock = self._lock(name)
        if lock is not None:
            lock.close()
        return lock is None


def _append_to(path: Path) -> BinaryIO:
    return open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600))


def _command(program: str, options: dict[str, str]) -> list[str]:
    return [program, *(word for name, value in options.items() for word in (f"--{name}", value))]


def _spawn(
    command: list[str], folder: Path, *, stdin: int = subprocess.DEVNULL, inherit: tuple[int, ...] = ()
) -> subprocess.Popen[bytes]:
    # Newer servers refuse to start under a locale that is not installed.
    environment = {k: v for k, v in os.environ.items() if not k.startswith("REDHOOK_")} | {"LC_ALL": "C"}
    with _append_to(folder / LOG) as output:
        if output.tell() > LONGEST_LOG:
            output.truncate(0)
        return subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=stdin,
            stdout=output,
            stderr=output,
            pass_fds=inherit,
            umask=0o077,
            # In its own session, so that Ctrl-C does not stop Redis while the bot is still shutting down.
            start_new_session=True,
        )


def _check_running(process: subprocess.Popen[bytes], folder: Path) -> None:
    if process.poll() is not None:
        lines = (folder / LOG).read_text(errors="replace").strip().splitlines() or [""]
        raise WillNotStart(log=str(folder / LOG), reason=lines[-1].split(" # ", 1)[-1][:300])


async def _until_ready(url: str, folder: Path, keep_alive: Callable[[], None]) -> None:
    deadline = time.monotonic() + PATIENCE
    async with client_for(url) as redis:
        while time.monotonic() < deadline:
            keep_alive()
            try:
                await redis.ping()
            except BusyLoadingError:
                deadline = time.monotonic() + PATIENCE  # no time limit while it loads its data
            except ResponseError:
                return  # an error reply still means that it is up
            except RedisError:
                pass
            else:
                return
            await asyncio.sleep(POLL)
    raise Unresponsive(folder=str(folder))


@contextmanager
def _socket_url(folder: Path) -> Iterator[str]:
    """The URL of the socket in that folder, through a symlink if its path is too long for a socket."""
    if len(os.fsencode(folder / SOCKET)) <= LONGEST_SOCKET_PATH and str(folder).isprintable():
        yield f"unix://{quote(str(folder / SOCKET))}"
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        shortcut = Path(f"/proc/{os.getpid()}/fd/{descriptor}")
        if shortcut.is_dir():
            yield f"unix://{shortcut / SOCKET}"
        else:
            with tempfile.TemporaryDirectory(prefix="redhook-", dir="/tmp") as name:
                Path(name, "folder").symlink_to(folder)
                yield f"unix://{name}/folder/{SOCKET}"
    finally:
        os.close(descriptor)
