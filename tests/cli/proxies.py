"""Small servers on loopback that pass connections on to the emulator, and to nothing else."""

import asyncio
import base64
from contextlib import asynccontextmanager, suppress
from urllib.parse import quote, urlsplit

PASSWORD = "hush/hush@1"


@asynccontextmanager
async def listening(serve, ssl=None):
    """Gives the port."""
    writers = []

    async def accept(reader, writer):
        writers.append(writer)
        with suppress(OSError, EOFError):
            await serve(reader, writer)
        writer.close()

    server = await asyncio.start_server(accept, "127.0.0.1", 0, ssl=ssl)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for writer in writers:
            writer.transport.abort()


async def relay(reader, writer, port, first=b""):
    async def pour(source, sink):
        with suppress(OSError):
            while data := await source.read(65536):
                sink.write(data)
        sink.close()

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    far_writer.write(first)
    await asyncio.gather(pour(reader, far_writer), pour(far_reader, writer))


class Proxy:
    """Whatever host it is asked for, it connects to `port` on loopback."""

    def __init__(self, scheme, port):
        self.scheme, self.port, self.asked = scheme, port, []
        self.own_port = 0

    def url(self, password=PASSWORD):
        return f"{self.scheme}://ann:{quote(password, safe='')}@127.0.0.1:{self.own_port}"

    async def http(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(f"ann:{PASSWORD}".encode()) not in head:
            writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
            return
        method, target, _ = head.decode().split(" ", 2)
        self.asked.append(urlsplit(target if "//" in target else f"//{target}").hostname)
        if method == "CONNECT":
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await relay(reader, writer, self.port, b"" if method == "CONNECT" else head)

    async def socks5(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await reader.readexactly(1)
        await counted()
        writer.write(b"\x05\x02")
        await reader.readexactly(1)
        if (await counted(), await counted()) != (b"ann", PASSWORD.encode()):
            writer.write(b"\x01\x01")
            return
        writer.write(b"\x01\x00")
        by_name = (await reader.readexactly(4))[3] == 3
        host = (await counted()).decode() if by_name else ".".join(map(str, await reader.readexactly(4)))
        self.asked.append(host)
        await reader.readexactly(2)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        await relay(reader, writer, self.port)


@asynccontextmanager
async def proxy_to(url, scheme):
    proxy = Proxy(scheme, urlsplit(url).port)
    async with listening(getattr(proxy, scheme)) as proxy.own_port:
        yield proxy
