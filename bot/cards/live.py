"""The cards that a game keeps up to date: the key of each, and what it shows now."""

from bot.cards.action import action_card
from bot.cards.board import board_card, finale_card
from bot.cards.decisions import decision_card
from bot.cards.kit import titled
from bot.cards.scene import naming_card, scene_card
from bot.cards.scope import Scope
from bot.cards.steps import step_of
from bot.cards.walk import walk_card
from rules.scene import Scene
from rules.views import View
from rules.waits import Wait, WaitKind
from storage.posts import Card

BOARD = "board"
FINALE = "finale"
_DECISION = "decision."


def walk_key(draft_or_action: int) -> str:
    return f"walk.{draft_or_action}"


def scene_key(scene: Scene) -> str:
    return f"scene.{scene.id}.{scene.round}"


def decisions(of: View) -> dict[str, Wait]:
    return {
        _DECISION + wait.key: wait for wait in of.waits() if not wait.hero and wait.kind is not WaitKind.NEXT
    }


def is_decision(key: str) -> bool:
    return key.startswith(_DECISION)


def key_for(of: View, wait: Wait) -> str:
    """The card in the group on which a move is made."""
    match wait.kind:
        case WaitKind.ACT:
            return scene_key(of.table.scenes[wait.scene])
        case WaitKind.HELP | WaitKind.ROLL | WaitKind.FACES | WaitKind.KEEP:
            return walk_key(wait.ref)
        case WaitKind.NAMING:
            return f"naming.{wait.ref}"
        case WaitKind.EPILOGUE:
            return FINALE
    return BOARD


def render(s: Scope, key: str) -> Card | None:
    """None once the card is no longer live."""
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
        case "finale":
            return finale_card(s)
    return board_card(s)
