"""Declaring a flow's handlers: which button, prompt or command each one takes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from aiogram import Router
from aiogram.filters import Filter, StateFilter
from aiogram.fsm.state import State
from aiogram.types import TelegramObject

from bot.cards.buttons.wire import Payload, read, verb_of
from bot.routing.fsm import StateLoader
from bot.routing.request import Kind, Oops, Request
from bot.routing.rights import Needs, Where, admit

P = TypeVar("P", bound=Payload)
PayloadHandler = Callable[[Request, P], Awaitable[None]]
CommandHandler = TypeVar("CommandHandler", bound=Callable[[Request], Awaitable[None]])


class Wants(Filter):
    def __init__(self, wanted: set[tuple[Kind, str]]) -> None:
        self._wanted = wanted

    async def __call__(self, event: TelegramObject, request: Request | None) -> bool:
        return request is not None and (request.incoming.kind, request.intent.verb) in self._wanted


@dataclass(frozen=True)
class Route:
    kind: Kind
    verb: str
    handler: Callable[..., Awaitable[None]]
    where: Where
    needs: Needs
    steps: tuple[State, ...]
    media: bool
    # A command has none.
    payload: type[Payload] | None = None


class Flow:
    """The handlers of one subject, with the place and the rights that they need unless they say otherwise.

    A handler takes the request and then, for a button or a prompt, its payload. With `steps` it is reached
    only in those states of the FSM.
    """

    def __init__(self, where: Where, needs: Needs) -> None:
        self._where, self._needs = where, needs
        self.routes: list[Route] = []

    def _route(
        self,
        kind: Kind,
        payload: type[P],
        steps: tuple[State, ...],
        where: Where | None,
        needs: Needs | None,
        media: bool = False,
    ) -> Callable[[PayloadHandler[P]], PayloadHandler[P]]:
        def declare(handler: PayloadHandler[P]) -> PayloadHandler[P]:
            place, rights = where or self._where, needs or self._needs
            self.routes.append(Route(kind, verb_of(payload), handler, place, rights, steps, media, payload))
            return handler

        return declare

    def tap(
        self, payload: type[P], *steps: State, where: Where | None = None, needs: Needs | None = None
    ) -> Callable[[PayloadHandler[P]], PayloadHandler[P]]:
        return self._route(Kind.TAP, payload, steps, where, needs)

    def reply(
        self,
        payload: type[P],
        *steps: State,
        where: Where | None = None,
        needs: Needs | None = None,
        media: bool = False,
    ) -> Callable[[PayloadHandler[P]], PayloadHandler[P]]:
        """Unless it takes `media`, the handler is reached only by a reply that is text alone."""
        return self._route(Kind.REPLY, payload, steps, where, needs, media)

    def command(
        self, name: str, *, where: Where | None = None, needs: Needs | None = None
    ) -> Callable[[CommandHandler], CommandHandler]:
        def declare(handler: CommandHandler) -> CommandHandler:
            place, rights = where or self._where, needs or self._needs
            self.routes.append(Route(Kind.COMMAND, name, handler, place, rights, (), False))
            return handler

        return declare

    def router(self) -> Router:
        router = Router()
        anything = Wants({(route.kind, route.verb) for route in self.routes})
        states = StateLoader({(each.kind, each.verb): each.payload for each in self.routes if each.payload})
        for observer in (router.callback_query, router.message):
            observer.filter(anything)
            if states.is_needed:
                observer.outer_middleware(states)
        for route in self.routes:
            observer = router.callback_query if route.kind is Kind.TAP else router.message
            in_step = [StateFilter(*route.steps)] if route.steps else []
            observer.register(_guarded(route), Wants({(route.kind, route.verb)}), *in_step)
        return router


def _guarded(route: Route) -> Callable[..., Awaitable[None]]:
    async def run(event: TelegramObject, request: Request) -> None:
        payloads = [read(route.payload, request.intent.numbers)] if route.payload else []
        if None in payloads:
            raise Oops("oops-stale")
        if request.intent.is_inert(request.services.clock()):
            raise Oops("oops-too-soon")
        if await admit(request, route.where, route.needs):
            message = request.incoming.message
            if route.kind is Kind.REPLY and not route.media and not (message and message.text):
                raise Oops("oops-text-due")
            await route.handler(request, *payloads)

    return run
