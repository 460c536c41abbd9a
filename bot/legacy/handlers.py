"""Handlers as they were called with a button's bare numbers. Each calls today's `on_` handler of its name."""

import ast
from collections.abc import Awaitable, Callable
from importlib import import_module
from inspect import Parameter, Signature
from typing import Any

from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.cards.buttons.wire import language_number, read
from bot.handlers import FLOWS, actions, games, picks, strays, walk
from bot.routing.fsm import StateLoader
from bot.routing.request import Oops, Request
from locales import LANGUAGES
from rules.deciding.sitting import check_acting, own_hero
from rules.prose import Prose
from rules.table import Hero
from storage.records import Draft

# What each handler took after `turn`.
_PARAMETERS = {
    "actions": {
        "roll": "action, warned", "faces": "action", "effort": "action, payment", "keep": "action",
        "withdraw": "action", "decline": "lead",
    },
    "course": {
        "stage": "number, sealed", "finale": "sealed=0", "end": "", "undo_": "move=-1",
    },
    "desk": {
        "desk": "", "decision": "wanted", "hero": "hero_id", "state": "hero_id, idea",
        "set_suggested_state": "hero_id, idea, level", "set_own_state": "hero_id", "state_command": "",
        "exposure": "question_id, idea=-1, level=0", "projects": "", "grant_to": "",
        "grant": "hero_id, project", "numbers": "hero_id", "dial": "place, owner, item",
        "set_dial": "place, owner, item, value=None", "refresh": "hero_id, talent", "seat": "hero_id",
        "proxy": "hero_id, on", "set_away": "hero_id, on", "release": "hero_id, player",
    },
    "desk_scenes": {
        "task": "hero", "task_text": "hero, difficulty", "scenes": "", "scene": "scene_id",
        "action": "action_id", "fix": "action_id, part, item, value", "strike": "action_id",
        "barred": "scene_id", "allow": "scene_id, hero, talent", "difficulty": "scene_id, value=None",
        "verdict": "scene_id, round_, from_desk=0", "close": "scene_id, round_, how, confirmed",
        "rate": "question, rating=None", "award": "question", "waive": "question", "troubles": "page",
        "deck": "place, tag", "prepared": "prepared_id", "prepare": "place, tag", "prepare_own": "",
        "tune": "prepared_id, difficulty_, limit", "discard": "prepared_id", "unleash": "ref, tag",
    },
    "games": {
        "new_game": "number=None", "board": "", "bring": "scene_id", "more": "", "export": "as_json=0",
        "dismiss": "owner", "anonymous": "", "who": "message_id, admin",
    },
    "general": {
        "guide": "", "rules": "", "dice": "chart", "roll": "count=None", "odds": "count=None", "cancel": "",
    },
    "options": {
        "options": "", "house": "place, choice", "pace": "hours", "auto": "on", "tongue": "number",
        "pause": "on, from_desk=0", "pack": "download", "successor": "", "offer": "on",
        "hand_over": "user, confirmed", "delete": "confirmed",
    },
    "personal": {
        "start": "", "home": "", "my_sheet": "", "todo": "", "games": "", "choose": "stashed",
        "settings": "", "language": "number=None", "zone": "minutes=None", "quiet": "start=-1, end=-1",
        "mute": "on", "forget": "confirmed",
    },
    "scenes": {
        "ideas": "author=0, page=0", "project": "author=0", "present": "place, tag, author",
        "pass_": "scene, round_", "festival": "", "improve": "project", "work_off": "problem",
        "name_reward": "question, as_project=0", "epilogue": "rewriting=0",
    },
    "seats": {
        "roster": "page", "look": "ref, tag", "take": "ref, tag", "join": "", "show_sheet": "hero=0",
        "away": "on=None", "leave": "confirmed=None", "give": "", "hand_over": "", "take_chair": "",
        "take_over": "",
    },
    "sheets": {
        "receive": "hero=0", "rewrite": "hero_id", "build": "afresh", "build_part": "place",
        "build_send": "", "approve": "proposal, approved",
    },
    "story": {
        "narrate": "", "voice": "", "narration": "", "whisper": "hero_id, meant=0", "pause_command": "",
        "ask_pause": "",
    },
    "walk": {
        "act": "", "join_in": "scene, round_", "join_in_saying": "scene_id, round_", "help_": "lead",
        "again": "action", "talent": "_, place, on, *, state", "points": "_, place, spent, *, state",
        "secret": "_, on, *, state", "weakness": "_, on, *, state", "mark": "_, factor, on, *, state",
        "go": "_, start, to, *, state", "name_edge": "_, *, state", "what": "_, *, state",
        "aim": "_, kind, hero, target, *, state", "concern": "_, project, *, state",
        "declare": "_, sealed, calls, *, state", "drop": "draft",
    },
}  # fmt: skip


def _signature(written: str) -> Signature:
    numbers, _, state = written.partition(", *, ")
    parameters = [Parameter("turn", Parameter.POSITIONAL_OR_KEYWORD)]
    for each in filter(None, numbers.split(", ")):
        name, _, default = each.partition("=")
        value = ast.literal_eval(default) if default else Parameter.empty
        parameters.append(Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=value))
    if state:
        parameters.append(Parameter(state, Parameter.KEYWORD_ONLY))
    return Signature(parameters)


def _adapted(today: Callable[..., Awaitable[None]], signature: Signature) -> Callable[..., Awaitable[None]]:
    kinds = [route.payload for flow in FLOWS for route in flow.routes if route.handler is today]

    async def handler(*args: Any, **kwargs: Any) -> None:
        bound = signature.bind(*args, **kwargs)
        bare = len(bound.arguments) == 1
        bound.apply_defaults()
        turn = bound.arguments.pop("turn")
        turn.fsm = bound.arguments.pop("state", turn.fsm)
        numbers = [each for each in bound.arguments.values() if each is not None]
        if None in kinds and (bare or not numbers):
            await today(turn)
        elif (payload := read(next(filter(None, kinds)), numbers)) is not None:
            await today(turn, payload)
        else:
            raise Oops("oops-stale")

    vars(handler)["__signature__"] = signature
    return handler


def language_named(number: int) -> str:
    if language := next((each for each in LANGUAGES if language_number(each) == number), None):
        return language
    raise Oops("oops-stale")


async def unstash(turn: Request, message_id: int) -> None:
    await games.replay_stashed(turn, message_id)


async def cancel(turn: Request) -> None:
    await actions.cancel_own(turn)


async def is_service(message: Message, turn: Request | None) -> bool:
    return turn is None


async def stray_tap(query: CallbackQuery, turn: Request) -> None:
    await strays.on_stray_tap(query, turn)


async def stray_message(message: Message, turn: Request) -> None:
    await strays.on_stray_message(message, turn)


async def load_draft(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    payloads = {(each.kind, each.verb): each.payload for each in picks.flow.routes if each.payload}
    data.setdefault("request", data.get("turn"))
    return await StateLoader(payloads)(handler, event, data)


def acting_hero(turn: Request) -> Hero:
    return check_acting(turn.table, turn.user.id, own_hero(turn.table, turn.user.id).id)


async def begin(
    turn: Request, scene: int = 0, lead: int = 0, text: str = "", like: Draft | None = None
) -> None:
    await walk.begin_walk(turn, scene, lead, Prose.of(text), like)


def roll_toast(turn: Request) -> str:
    return actions.dice_toast(turn)


def _adapted_flow(flow: str) -> dict[str, Callable[..., Awaitable[None]]]:
    anywhere = {route.handler.__name__: route.handler for each in FLOWS for route in each.routes}
    today = anywhere | vars(import_module(f"bot.handlers.{flow}"))
    return {
        name: _adapted(today[f"on_{name.rstrip('_')}"], _signature(written))
        for name, written in _PARAMETERS[flow].items()
    }


# Several flows had a handler of the same name.
BY_MODULE = {f"bot.handlers.{flow}": _adapted_flow(flow) for flow in _PARAMETERS}
