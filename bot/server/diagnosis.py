"""Telling the operator why Telegram cannot be reached."""

from urllib.parse import urlsplit

from bot.server.console import Stop, say
from bot.server.logs import scrubber
from bot.settings import Settings
from bot.telegram.api import Unreachable


def shown_proxy(settings: Settings) -> str:
    """The proxy without its credentials, and the setting that names it."""
    parts = urlsplit(settings.proxy_url or "")
    setting = "REDHOOK_PROXY" if settings.proxy else "HTTPS_PROXY"
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]} ({setting})"


def explained(settings: Settings, failure: Unreachable) -> str:
    """The cause and its cure, in the operator's language."""
    return scrubber(settings)(say(f"cli-cause-{failure.cause}", detail=failure.detail))


def unreachable(settings: Settings, failure: Unreachable) -> Stop:
    url, why = scrubber(settings)(settings.api_url), explained(settings, failure)
    if settings.proxy_url:
        return Stop("cli-telegram-no-way-by-proxy", url=url, proxy=shown_proxy(settings), why=why)
    return Stop("cli-telegram-no-way", url=url, why=why)
