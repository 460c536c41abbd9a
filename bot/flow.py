"""Declaring a flow's handlers, and who may reach each of them from where."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from aiogram import Router
from aiogram.filters import Filter, StateFilter
from aiogram.fsm.context import FSMContext
from aiogram.fsm.state import State
from aiogram.types import TelegramObject
from msgspec.structs import replace

from bot import rooms
from bot.cards.personal import games_card
from bot.cards.voice import Voice
from bot.turn import Kind, Oops, Turn
from bot.work import Held
from rules.refusal import Reason, Refused
from rules.table import Phase

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Where(Enum):
    GROUP = auto()
    PRIVATE = auto()
    ANYWHERE = auto()


class Needs(Enum):
    NOTHING = auto()
    # In private: a game that the person plays, runs, or has asked to bring a hero to.
    GUEST = auto()
    # In a group: its game. In private: one that the person plays or runs.
    GAME = auto()
    SCENARIST = auto()


class Wants(Filter):
    def __init__(self, wanted: set[tuple[Kind, str]]) -> None:
        self._wanted = wanted

    async def __call__(self, event: TelegramObject, turn: Turn | None) -> bool:
        return turn is not None and (turn.incoming.kind, turn.intent.verb) in self._wanted


@dataclass(frozen=True)
class Route:
    kind: Kind
    verb: str
    handler: Callable[..., Awaitable[None]]
    where: Where
    needs: Needs
    steps: tuple[State, ...]
    media: bool


class Flow:
    """Handlers take the turn and then the numbers of the button or prompt."""

    def __init__(self, where: Where, needs: Needs) -> None:
        self._where, self._needs = where, needs
        self.routes: list[Route] = []

    def _route(
        self,
        kind: Kind,
        verb: str,
        steps: tuple[State, ...],
        where: Where | None,
        needs: Needs | None,
        media: bool = False,
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.routes.append(
                Route(kind, verb, handler, where or self._where, needs or self._needs, steps, media)
            )
            return handler

        return declare

    def tap(
        self, verb: str, *steps: State, where: Where | None = None, needs: Needs | None = None
    ) -> Callable[[Handler], Handler]:
        return self._route(Kind.TAP, verb, steps, where, needs)

    def reply(
        self,
        verb: str,
        *steps: State,
        where: Where | None = None,
        needs: Needs | None = None,
        media: bool = False,
    ) -> Callable[[Handler], Handler]:
        """Unless it takes `media`, the handler is reached only by a reply that is text alone."""
        return self._route(Kind.REPLY, verb, steps, where, needs, media)

    def command(
        self, name: str, *, where: Where | None = None, needs: Needs | None = None
    ) -> Callable[[Handler], Handler]:
        return self._route(Kind.COMMAND, name, (), where, needs)

    def router(self) -> Router:
        router = Router()
        anything = Wants({(route.kind, route.verb) for route in self.routes})
        router.callback_query.filter(anything)
        router.message.filter(anything)
        for route in self.routes:
            observer = router.callback_query if route.kind is Kind.TAP else router.message
            filters = [
                Wants({(route.kind, route.verb)}),
                *([StateFilter(*route.steps)] if route.steps else []),
            ]
            observer.register(_guarded(route), *filters)
        return router


def _guarded(route: Route) -> Callable[..., Awaitable[None]]:
    parameters = inspect.signature(route.handler).parameters
    numbers = [each for each in parameters.values() if each.kind is each.POSITIONAL_OR_KEYWORD][1:]
    fewest = sum(each.default is each.empty for each in numbers)

    async def run(event: TelegramObject, turn: Turn, state: FSMContext | None = None) -> None:
        if not fewest <= len(turn.intent.numbers) <= len(numbers):
            raise Oops("oops-stale")
        if await admit(turn, route.where, route.needs):
            message = turn.incoming.message
            if route.kind is Kind.REPLY and not route.media and not (message and message.text):
                raise Oops("oops-text-due")
            extra: dict[str, Any] = {"state": state} if "state" in parameters else {}
            await route.handler(turn, *turn.intent.numbers, **extra)

    return run


def _qualifies(turn: Turn, held: Held, needs: Needs) -> bool:
    if needs is Needs.SCENARIST:
        return turn.user.id == held.table.scenarist.id
    return turn.user.id in held.table.members or (needs is Needs.GUEST and turn.person.guest == held.id)


async def admit(turn: Turn, where: Where, needs: Needs) -> bool:
    """Rights come from the sender's id and the chat, never from a button. False if we must ask first."""
    if where is (Where.GROUP if turn.private else Where.PRIVATE):
        misplaced = "oops-group-only" if turn.private else "oops-private-only"
        command = turn.incoming.kind is Kind.COMMAND
        raise Oops(
            misplaced if command else "oops-stale", command=turn.intent.verb, bot=turn.work.services.username
        )
    if turn.game and turn.private and not _qualifies(turn, turn.game, Needs.GUEST):
        turn.game = None
        raise Oops("oops-not-member")
    if needs is Needs.NOTHING:
        return True
    if not turn.game and turn.private and not turn.intent.game and not await _choose_game(turn, needs):
        return False
    if not turn.game:
        raise Oops("oops-game-gone" if turn.intent.game else "oops-no-game")
    if (turn.private or needs is Needs.SCENARIST) and not _qualifies(turn, turn.game, needs):
        raise Refused(Reason.SCENARIST_ONLY) if needs is Needs.SCENARIST else Oops("oops-not-member")
    return True


async def _choose_game(turn: Turn, needs: Needs) -> bool:
    work, person = turn.work, turn.person
    games = await rooms.games_of(work, turn.user.id)
    if (
        needs is Needs.GUEST
        and person.guest
        and (guest := await work.open(person.guest))
        and guest not in games
    ):
        games.append(guest)
    games = [held for held in games if _qualifies(turn, held, needs)]
    games = [held for held in games if held.table.phase is not Phase.ENDED] or games
    games = [held for held in games if held.table.phase is Phase.PLAYING] or games
    games = [held for held in games if held.id == person.game] or games
    if not games:
        raise Oops("oops-runs-none" if needs is Needs.SCENARIST else "oops-plays-none")
    if len(games) == 1:
        turn.game = games[0]
        # A refusal is worded afresh from the update, and must name this game too.
        turn.incoming.intent = replace(turn.intent, game=turn.game.id)
        turn.note_presence()
        return True
    scopes = [work.scope(held, turn.user.id, Voice.of(person)) for held in games]
    turn.say(games_card(turn.pen, scopes, "", "games-which", turn.stash()))
    return False
