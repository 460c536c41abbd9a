"""The FSM of an action: its storage, and the middleware that gives a handler its state.

The storage is a buffer over one game, written by the same commit. A draft's state is kept with the draft;
a declared action's follows from the game, and is stored nowhere.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from aiogram import BaseMiddleware
from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.fsm.context import FSMContext
from aiogram.fsm.state import State
from aiogram.fsm.storage.base import BaseStorage, StateType, StorageKey
from aiogram.types import TelegramObject
from msgspec.structs import asdict, replace

from bot.app.drafts import means_of
from bot.app.unit_of_work import Held
from bot.cards.buttons.walk import DropDraft, OnAction, OnDraft
from bot.cards.buttons.wire import Payload
from bot.cards.steps import action_step, standing_step, step_of
from bot.routing.request import Kind, Oops, Request
from rules.deciding.sitting import check_acting, check_owner
from rules.refusal import Reason, Refused
from rules.scene import Action
from storage.records import Draft, Slot


class DraftStorage(BaseStorage):
    def __init__(self, held: Held) -> None:
        self._held, self._slots = held, held.live.slots

    @staticmethod
    def _name(key: StorageKey) -> str:
        return f"{key.user_id}.{key.thread_id}.{key.destiny}"

    def _get(self, key: StorageKey) -> Slot:
        return self._slots.get(self._name(key), Slot())

    def _put(self, key: StorageKey, slot: Slot) -> None:
        if slot == Slot():
            self._slots.pop(self._name(key), None)
        else:
            self._slots[self._name(key)] = slot

    async def set_state(self, key: StorageKey, state: StateType = None) -> None:
        self._put(key, replace(self._get(key), state=state.state if isinstance(state, State) else state))

    async def get_state(self, key: StorageKey) -> str | None:
        slot = self._get(key)
        if slot.state and slot.draft:
            return standing_step(
                means_of(self._held.table, slot.draft), slot.draft, step_of(slot.state)
            ).state
        if slot.state:
            return slot.state
        declared = self._held.table.find_action(int(key.destiny)) if key.destiny.isdigit() else None
        step = action_step(*declared) if declared else None
        return step.state if step else None

    async def set_data(self, key: StorageKey, data: Mapping[str, Any]) -> None:
        self._put(key, replace(self._get(key), draft=Draft(**data) if data else None))

    async def get_data(self, key: StorageKey) -> dict[str, Any]:
        draft = self._get(key).draft
        return asdict(draft) if draft else {}

    async def close(self) -> None:
        """The buffer holds no connection."""


def _context(held: Held, hero: int, scene: int, number: int) -> FSMContext:
    """In its game an action is keyed by hero, scene and number: one hero may help two actions of a scene."""
    key = StorageKey(bot_id=0, chat_id=0, user_id=hero, thread_id=scene, destiny=str(number))
    return FSMContext(DraftStorage(held), key)


def context(held: Held, draft: Draft) -> FSMContext:
    return _context(held, draft.hero, draft.scene, draft.id)


def _of_draft(request: Request, kind: type[OnDraft], number: int) -> FSMContext | None:
    """None for somebody's comment on the card, which is table talk."""
    slot = request.held.live.slot(number)
    draft = slot.draft if slot else None
    if not request.tapped and not (draft and is_theirs(request, draft)):
        return None
    if not draft:
        raise Oops("oops-walk-over")
    # A draft can be dropped even while the game is paused.
    check = check_owner if kind is DropDraft else check_acting
    check(request.table, request.user.id, draft.hero)
    return context(request.held, draft)


def _of_action(request: Request, number: int) -> FSMContext:
    scene, action = request.table.action(number)
    if not is_theirs(request, action):
        check_owner(request.table, request.user.id, action.hero)
    return _context(request.held, action.hero, scene.id, action.id)


def is_theirs(request: Request, action: Action | Draft) -> bool:
    """Its hero's player's, or the Scenarist's who acts for that hero."""
    hero = request.table.heroes[action.hero]
    return request.table.mover(hero).id == request.user.id or request.table.hero_of(request.user.id) is hero


class StateLoader(BaseMiddleware):
    """Finds the state of the draft or action that a payload names, if it is the sender's."""

    def __init__(self, payloads: Mapping[tuple[Kind, str], type[Payload]]) -> None:
        self._payloads = {key: kind for key, kind in payloads.items() if issubclass(kind, OnDraft | OnAction)}
        self.is_needed = bool(self._payloads)

    async def __call__(
        self,
        handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
        event: TelegramObject,
        data: dict[str, Any],
    ) -> Any:
        request: Request | None = data["request"]
        kind = self._payloads.get((request.incoming.kind, request.intent.verb)) if request else None
        if not request or not request.game or not kind:
            return await handler(event, data)
        number = next(iter(request.intent.numbers), 0)
        request.fsm = (
            _of_draft(request, kind, number) if issubclass(kind, OnDraft) else _of_action(request, number)
        )
        if not request.fsm:
            return None
        data["state"], data["raw_state"] = request.fsm, await request.fsm.get_state()
        request.awaited = True
        if await handler(event, data) is UNHANDLED:
            raise Oops("oops-step-past") if issubclass(kind, OnDraft) else Refused(Reason.ALREADY_DONE)
        return None
