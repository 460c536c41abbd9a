"""Whether people can play at all. A bot with nothing to send would otherwise never find out."""

from contextlib import suppress
from dataclasses import dataclass

import structlog

from bot.app.commit import STORAGE_FAILURES
from bot.delivery.services import Services
from bot.telegram.api import Json, Rejected, Unreachable
from storage.rights import forbidden_commands

log = structlog.get_logger()

_EVERY = 30
_WAIT = 5
# While updates wait, Telegram tries the webhook again about this often at the least.
_FRESH_ERROR = 10 * 60


@dataclass(frozen=True)
class Ailment:
    what: str
    reason: str = ""
    # Whether `/readyz` fails. A balancer that obeyed it would keep a failing webhook failing.
    unready: bool = True


class Vigil:
    def __init__(self, services: Services, *, webhook: bool = False) -> None:
        self._services, self._webhook = services, webhook
        self._looked = self._heard = 0.0
        self.ailment: Ailment | None = None

    async def begin(self) -> None:
        """Telegram has just answered, so only Redis is looked at."""
        self._looked = self._services.clock()
        with suppress(*STORAGE_FAILURES):
            self._note(await self._redis())

    def note_update(self) -> None:
        """The webhook works, whatever Telegram says of some one update that it cannot deliver."""
        self._heard = self._services.clock()

    async def look(self, *, suspect: bool = False) -> Ailment | None:
        """What keeps people from playing, if anything does."""
        now = self._services.clock()
        if suspect or self.ailment or abs(now - self._looked) >= _EVERY:
            self._note(await self._redis() or await self._telegram())
            self._looked = now
        return self.ailment

    def _note(self, ailment: Ailment | None) -> None:
        if ailment and ailment != self.ailment:
            log.warning("clocks stopped", why=ailment.what, reason=ailment.reason)
        elif self.ailment and not ailment:
            log.info("clocks run again")
        self.ailment = ailment

    async def _redis(self) -> Ailment | None:
        store = self._services.store
        commands = await forbidden_commands(store.redis, store.keys)
        return Ailment(f"redis forbids {' '.join(commands)}") if commands else None

    async def _telegram(self) -> Ailment | None:
        try:
            info = await self._services.api.call("getWebhookInfo", wait=_WAIT)
        except Unreachable as failure:
            return Ailment(f"telegram unreachable: {failure.cause}", failure.detail)
        except Rejected as refusal:
            if refusal.retry_after:
                return None
            what = "token rejected" if refusal.status in (401, 404) else "telegram refuses"
            return Ailment(what, refusal.words)
        return self._updates(info)

    def _updates(self, info: Json) -> Ailment | None:
        """Telegram may answer us, and yet have no way to bring us people's moves."""
        if bool(info.get("url")) != self._webhook:
            what = "webhook removed" if self._webhook else "a webhook takes the updates"
            return Ailment(what, unready=False)
        now = self._services.clock()
        failing = now - info.get("last_error_date", 0) < _FRESH_ERROR < abs(now - self._heard)
        if self._webhook and failing and info.get("pending_update_count"):
            return Ailment("webhook fails", str(info.get("last_error_message", "")), unready=False)
        return None
