"""What each live card shows now."""

from bot.cards.action import action_card
from bot.cards.board import board_card, finale_card
from bot.cards.decisions import decision_card
from bot.cards.kit import titled
from bot.cards.lessons import with_lessons
from bot.cards.live import decisions, scene_key
from bot.cards.lull import has_lull_card, lull_card
from bot.cards.notices import live_notice_card
from bot.cards.scene import naming_card, scene_card
from bot.cards.scope import Scope
from bot.cards.steps import step_of
from bot.cards.walk import walk_card
from storage.posts import Card


def render(s: Scope, key: str) -> Card | None:
    """None once the card is no longer live."""
    content = _draw(s, key)
    return with_lessons(s, key, content) if content else None


def _draw(s: Scope, key: str) -> Card | None:
    table = s.table
    kind, _, rest = key.partition(".")
    match kind:
        case "walk":
            for slot in s.slots.values():
                if slot.draft and slot.draft.id == int(rest):
                    return walk_card(s, slot.draft, step_of(slot.state))
            found = table.find_action(int(rest))
            return action_card(s, *found) if found else None
        case "scene":
            scene = table.scenes.get(int(rest.partition(".")[0]))
            return scene_card(s, scene) if scene and scene_key(scene) == key else None
        case "naming":
            return naming_card(s, table.questions[int(rest)]) if int(rest) in table.questions else None
        case "decision":
            wait = decisions(s.view).get(key)
            return titled(s.room, decision_card(s, wait)) if wait else None
        case "notice":
            notice = s.notices.get(int(rest))
            return live_notice_card(s, notice) if notice else None
        case "lull":
            return lull_card(s) if has_lull_card(table, s.timers) else None
        case "finale":
            return finale_card(s)
    return board_card(s)
