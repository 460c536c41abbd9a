"""The page has no login, so it answers only a browser on this machine, and only its own scripts."""

from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from locales import language_of, translate

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def _is_ours(request: web.Request) -> bool:
    host = request.headers.get("Host", "")
    try:
        local = urlsplit(f"//{host}").hostname in ("127.0.0.1", "localhost", "::1")
    except ValueError:
        return False
    origin = request.headers.get("Origin")
    return local and (origin == f"http://{host}" if origin else request.method in ("GET", "HEAD"))


@web.middleware
async def only_ours(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_ours(request):
        language = language_of(request.headers.get("Accept-Language"))
        raise web.HTTPForbidden(text=translate(language, "playground-error-stranger"))
    return await handler(request)


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
