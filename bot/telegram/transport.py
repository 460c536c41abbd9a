"""The way to the Bot API: certificates, a proxy, and why a connection failed."""

import os
import socket
import ssl
from collections.abc import Iterator
from enum import StrEnum
from urllib.parse import unquote, urlsplit

import aiohttp
import aiohttp_socks
import certifi

_SOCKS_PORT = 1080
_PROXY_PASSWORD = 407


class Cause(StrEnum):
    """Why no usable answer came."""

    NAME = "name"
    CONNECTION = "connection"
    TIMEOUT = "timeout"
    CERTIFICATE = "certificate"
    TLS = "tls"
    CUT_OFF = "cut-off"
    NO_PROXY = "no-proxy"
    PROXY_PASSWORD = "proxy-password"
    PROXY_REFUSES = "proxy-refuses"
    # Something answered, but not as the Bot API does.
    STRANGER = "stranger"
    FAILING = "failing"
    # A self-hosted server that neither serves its files nor shares its folder with us.
    NO_FILES = "no-files"


def open_session(url: str, proxy: str | None) -> aiohttp.ClientSession:
    # Reading the certificates takes a while, so a plain-HTTP server is spared it.
    trust = _trust() if url.startswith("https") or (proxy or "").startswith("https") else True
    jar, parts = aiohttp.DummyCookieJar(), urlsplit(proxy or "")
    if not parts.scheme.startswith("socks"):
        connector = aiohttp.TCPConnector(limit=0, ssl=trust)
        return aiohttp.ClientSession(connector=connector, cookie_jar=jar, proxy=proxy)
    socks = aiohttp_socks.ProxyConnector(
        host=parts.hostname or "",
        port=parts.port or _SOCKS_PORT,
        username=unquote(parts.username or ""),
        password=unquote(parts.password or ""),
        # Where Telegram is blocked, its name often is too, so the proxy looks it up.
        rdns=True,
        limit=0,
        ssl=trust,
    )
    return aiohttp.ClientSession(connector=socks, cookie_jar=jar)


def _trust() -> ssl.SSLContext:
    """The system's authorities and Mozilla's: on macOS, Python may come with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


FAILURES = (
    aiohttp.ClientError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
    EOFError,
    OSError,
)


def cause_of(error: BaseException, *, proxied: bool) -> tuple[Cause, str]:
    """The cause, and the system's words for it. aiohttp's own words may quote a token or a password."""
    chain = list(_chain(error))
    for each in chain:
        if isinstance(each, ssl.SSLCertVerificationError) and hasattr(each, "verify_message"):
            return Cause.CERTIFICATE, each.verify_message
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return cause_of_status(error.status, Cause.PROXY_REFUSES)
    if isinstance(error, aiohttp_socks.ProxyError):
        return Cause.PROXY_PASSWORD if "auth" in str(error).lower() else Cause.PROXY_REFUSES, str(error)
    if isinstance(error, TimeoutError | aiohttp_socks.ProxyTimeoutError):
        return Cause.TIMEOUT, ""
    if isinstance(root := chain[-1], ssl.SSLError):
        return Cause.TLS, str(root.reason or "")
    if isinstance(error, aiohttp.ClientConnectorError | aiohttp_socks.ProxyConnectionError):
        words = _system_words(root)
        if isinstance(root, ConnectionResetError):
            return Cause.CUT_OFF, words
        if proxied:
            return Cause.NO_PROXY, words
        return Cause.NAME if isinstance(root, socket.gaierror) else Cause.CONNECTION, words
    if isinstance(error, aiohttp.ClientResponseError):
        return Cause.STRANGER, "not HTTP"
    return Cause.CUT_OFF, _system_words(root)


def cause_of_status(status: int, otherwise: Cause) -> tuple[Cause, str]:
    return Cause.PROXY_PASSWORD if status == _PROXY_PASSWORD else otherwise, f"HTTP {status}"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _system_words(error: BaseException) -> str:
    if isinstance(error, socket.gaierror):
        return error.strerror or ""
    return os.strerror(error.errno) if isinstance(error, OSError) and error.errno else type(error).__name__
