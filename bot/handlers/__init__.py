"""One module a flow: a handler reads the request, runs a command and picks a card."""

from aiogram import Dispatcher

from bot.handlers import (
    actions,
    advice,
    cast,
    chair,
    chats,
    course,
    cues,
    desk,
    desk_corrections,
    desk_offers,
    desk_scenes,
    edits,
    games,
    general,
    lull,
    naming,
    options,
    organiser,
    personal,
    picks,
    plain_text,
    posts,
    scenes,
    seats,
    sheets,
    solo,
    story,
    strays,
    walk,
    years,
)
from bot.routing.request import Kind

# The walk's picks are first, since most taps are those.
FLOWS = [
    module.flow
    for module in (
        picks,
        walk,
        actions,
        scenes,
        lull,
        seats,
        games,
        chair,
        years,
        desk,
        desk_corrections,
        desk_offers,
        desk_scenes,
        advice,
        course,
        story,
        cues,
        naming,
        cast,
        posts,
        edits,
        options,
        organiser,
        sheets,
        solo,
        personal,
        general,
        plain_text,
    )
]
COMMANDS = {route.verb for flow in FLOWS for route in flow.routes if route.kind is Kind.COMMAND}
VERBS = {route.verb for flow in FLOWS for route in flow.routes}

GROUP_MENU = (
    "act", "say", "project", "board", "sheet", "join", "away", "leave", "cancel", "keep", "drop",
    "roll", "odds", "export", "rules", "help", "newgame", "as", "undo", "finish",
)  # fmt: skip
PRIVATE_MENU = (
    "solo", "todo", "sheet", "desk", "state", "cast", "undo", "hero", "games", "pause", "settings",
    "language", "roll", "odds", "export", "rules", "help", "cancel", "start",
)  # fmt: skip


def build_dispatcher() -> Dispatcher:
    # The walk brings its own FSM context, keyed by game and hero rather than by chat and user.
    dispatcher = Dispatcher(disable_fsm=True)
    dispatcher.include_routers(*(flow.router() for flow in FLOWS), chats.router(), strays.router())
    return dispatcher
