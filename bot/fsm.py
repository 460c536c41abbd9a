"""The FSM's storage: a buffer over one game's drafts, written by the same commit as the game."""

from collections.abc import Mapping
from typing import Any

from aiogram.fsm.context import FSMContext
from aiogram.fsm.state import State
from aiogram.fsm.storage.base import BaseStorage, StateType, StorageKey
from msgspec.structs import asdict, replace

from bot.work import Held
from storage.records import Draft, Slot


class DraftStorage(BaseStorage):
    def __init__(self, held: Held) -> None:
        self._slots = held.live.slots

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
        return self._get(key).state

    async def set_data(self, key: StorageKey, data: Mapping[str, Any]) -> None:
        self._put(key, replace(self._get(key), draft=Draft(**data) if data else None))

    async def get_data(self, key: StorageKey) -> dict[str, Any]:
        draft = self._get(key).draft
        return asdict(draft) if draft else {}

    async def close(self) -> None:
        """The buffer holds no connection."""


def context(held: Held, draft: Draft) -> FSMContext:
    """In its game a draft is keyed by hero, scene and number: one hero may help two actions of a scene."""
    key = StorageKey(bot_id=0, chat_id=0, user_id=draft.hero, thread_id=draft.scene, destiny=str(draft.id))
    return FSMContext(DraftStorage(held), key)
