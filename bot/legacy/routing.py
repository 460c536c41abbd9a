"""The request under its old name, `Turn`, and flows whose handlers take a button's bare numbers."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from aiogram.fsm.state import State
from aiogram.types import Message, TelegramObject
from msgspec import defstruct
from msgspec.structs import astuple, replace

from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.wire import Payload
from bot.cards.kit import card
from bot.legacy.cards import Asked, Pen, data_of
from bot.legacy.work import Held, Work
from bot.routing import flow, rights, throttling
from bot.routing.request import Incoming, Kind, Oops, Request
from bot.routing.rights import Needs, Where
from rules.commands import Command
from storage.outbox import Outbox
from storage.posts import Card, Say
from storage.records import Person

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Turn(Request):
    work: Work

    def __init__(
        self,
        work: Work,
        incoming: Incoming,
        known: Person | None,
        held: Held | None,
        replay: Callable[[Request, Message], Awaitable[None]],
    ) -> None:
        super().__init__(work.services, work, incoming, known, held, replay)

    @property
    def pen(self) -> Pen:
        return Pen(self.v)

    def play(self, command: Command) -> None:
        self.work.play(self.held, command)

    def confirmation(self, lines: Sequence[str | None], verb: Asked, *numbers: int) -> Card:
        asked = super().confirmation(lines, ShowDesk())
        confirm, *others = asked.rows[0]
        return replace(asked, rows=[[replace(confirm, data=data_of(verb, self.held.id, numbers)), *others]])

    def ask(self, question: str, verb: Asked, *numbers: int, note: str = "") -> None:
        asks = data_of(verb, self.held.id, numbers) + (f"|{note}" if note else "")
        self.post(Say(self._named(card([question], asks=asks)), force_reply=True))


def _as_turn(request: Request) -> Request:
    """Give a request that today's intake has made, and its unit of work, their old methods."""
    request.__class__, request.work.__class__ = Turn, Work
    vars(request.work)["services"] = request.services
    for held in request.work.games.values():
        held.__class__ = Held
    return request


class Wants(flow.Wants):
    async def __call__(self, event: TelegramObject, turn: Request | None) -> bool:
        return await super().__call__(event, turn)


class Flow(flow.Flow):
    def _numbered(self, verb: str, declare: Callable[[Any], Any]) -> Callable[[Handler], Handler]:
        """Route a handler by a payload that has a field for each of its numbers."""

        def wrap(handler: Handler) -> Handler:
            parameters = inspect.signature(handler).parameters
            numbers = [each for each in parameters.values() if each.kind is each.POSITIONAL_OR_KEYWORD][1:]
            fields: list[Any] = [
                (each.name, int) if each.default is each.empty else (each.name, int, each.default)
                for each in numbers
            ]
            kind = defstruct("Numbers", fields, bases=(Payload,), tag=str(verb))

            async def run(request: Request, data: Payload) -> None:
                state = {"state": request.fsm} if "state" in parameters else {}
                await handler(_as_turn(request), *astuple(data), **state)

            declare(kind)(run)
            return handler

        return wrap

    def tap(  # type: ignore[override]
        self, verb: str, *steps: State, where: Where | None = None, needs: Needs | None = None
    ) -> Callable[[Handler], Handler]:
        return self._numbered(verb, lambda kind: self._route(Kind.TAP, kind, steps, where, needs))

    def reply(  # type: ignore[override]
        self,
        verb: str,
        *steps: State,
        where: Where | None = None,
        needs: Needs | None = None,
        media: bool = False,
    ) -> Callable[[Handler], Handler]:
        return self._numbered(verb, lambda kind: self._route(Kind.REPLY, kind, steps, where, needs, media))

    def command(
        self, name: str, *, where: Where | None = None, needs: Needs | None = None
    ) -> Callable[[Handler], Handler]:
        declare = super().command(name, where=where, needs=needs)

        def wrap(handler: Handler) -> Handler:
            declare(lambda request: handler(_as_turn(request)))
            return handler

        return wrap


async def admit(turn: Request, where: Where, needs: Needs) -> bool:
    return await rights.admit(turn, where, needs)


async def check_share(turn: Request, outbox: Outbox) -> None:
    await throttling.check_share(turn, outbox)


async def say_refusal(turn: Request, outbox: Outbox, oops: Oops) -> None:
    await throttling.say_refusal(turn, outbox, oops)
