"""Where each released module and name is now."""

# Modules that moved whole.
MOVED = {
    "bot.aftermath": "bot.presenting.live_cards",
    "bot.apology": "bot.server.apology",
    "bot.cards.fitting": "bot.telegram.fitting",
    "bot.clock": "bot.app.clock",
    "bot.delivery.api": "bot.telegram.api",
    "bot.fsm": "bot.routing.fsm",
    "bot.intake": "bot.server.intake",
    "bot.logs": "bot.server.logs",
    "bot.metrics": "bot.app.metrics",
    "bot.polling": "bot.server.polling",
    "bot.rooms": "bot.presenting.rooms",
    "bot.runtime": "bot.server.runtime",
    "bot.scheduler": "bot.server.scheduler",
    "bot.service": "bot.server.service",
    "bot.typed": "bot.routing.parsing",
    "bot.web": "bot.server.web",
    "bot.zones": "bot.app.zones",
}

_HANDLERS = (
    "actions", "chats", "course", "desk", "desk_scenes", "games", "general", "options",
    "personal", "scenes", "seats", "sheets", "story", "strays", "walk",
)  # fmt: skip

# Modules that were split or have lost names, and where to look for a name, in order.
HEIRS: dict[str, tuple[str, ...]] = {
    "bot.cards.action": ("bot.cards.buttons.walk",),
    "bot.cards.desk": ("bot.legacy.cards", "bot.cards.buttons.desk"),
    "bot.cards.desk_options": ("bot.legacy.cards",),
    "bot.cards.endings": ("bot.legacy.cards", "bot.presenting.live_cards"),
    "bot.cards.heroes": ("rules.seats", "rules.deck"),
    "bot.cards.kit": ("bot.legacy.cards", "bot.cards.scope"),
    "bot.cards.live": ("bot.cards.drawing", "bot.presenting.live_cards"),
    "bot.cards.personal": ("bot.cards.notices",),
    "bot.cards.walk": ("bot.cards.buttons.walk", "bot.app.drafts"),
    "bot.cli.common": ("bot.server.console",),
    "bot.flow": ("bot.legacy.routing", "bot.routing.flow"),
    "bot.playground.emulator.telegram": ("bot.playground.emulator.state",),
    "bot.spam": ("bot.legacy.routing", "bot.routing.throttling"),
    "bot.steps": ("bot.legacy.cards", "bot.cards.steps", "bot.app.drafts"),
    "bot.timing": ("bot.legacy.work", "bot.app.deadlines", "bot.presenting.notices", "bot.cards.notices"),
    "bot.transaction": ("bot.legacy.work", "bot.app.commit"),
    "bot.turn": ("bot.legacy.routing", "bot.routing.request"),
    "bot.verbs": (
        "bot.legacy.verbs",
        "bot.cards.buttons.wire",
        "bot.cards.buttons.desk_scenes",
        "bot.cards.buttons.personal",
    ),
    "bot.work": ("bot.legacy.work", "bot.app.unit_of_work"),
    **{f"bot.handlers.{flow}": ("bot.legacy.handlers",) for flow in _HANDLERS},
}

RENAMED = {
    "bot.cards.desk_scenes:correction_card": "bot.cards.desk_corrections:correction_card",
    "bot.cards.dice:outlook": "bot.cards.outlook:outlook",
    "bot.cards.endings:decided_card": "bot.cards.decided:decided_card",
    "bot.cards.kit:needed": "rules.outcome:successes_needed",
    "bot.handlers.desk_scenes:OWN_DIFFICULTY": "rules.deck:OWN_DIFFICULTY",
    "bot.handlers.desk_scenes:OWN_LIMIT": "rules.deck:OWN_LIMIT",
    "bot.handlers.seats:ABANDONED_HOURS": "rules.seats:ABANDONED_HOURS",
    "bot.handlers.seats:ABANDONED_PACES": "rules.seats:ABANDONED_PACES",
    "bot.handlers.walk:MOST_DRAFTS": "bot.app.drafts:MOST_DRAFTS",
    "bot.playground.director:Table": "bot.playground.director:Gathering",
    "bot.playground.emulator:Person": "bot.playground.emulator.people:Account",
    "bot.playground.emulator.people:Person": "bot.playground.emulator.people:Account",
    "bot.playground.moves:Move": "bot.playground.moves:Gesture",
    "bot.presenting.live_cards:conclude": "bot.legacy.work:conclude",
}
