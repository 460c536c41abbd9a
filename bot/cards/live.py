"""The cards that a game keeps up to date, each known by a key."""

from rules.scene import Scene
from rules.views import View
from rules.waits import Wait, WaitKind

BOARD = "board"
FINALE = "finale"
LULL = "lull"
# In a game for one: the two menus, and the last message.
HEROES, IDEAS, FAREWELL = "heroes", "ideas", "farewell"
_DECISION, _NAMING, _NOTICE, _WALK = "decision.", "naming.", "notice.", "walk."


def walk_key(draft_or_action: int) -> str:
    return f"{_WALK}{draft_or_action}"


def scene_key(scene: Scene) -> str:
    return f"scene.{scene.id}.{scene.round}"


def naming_key(question: int) -> str:
    return f"{_NAMING}{question}"


def is_naming(key: str) -> bool:
    return key.startswith(_NAMING)


def notice_key(number: int) -> str:
    return f"{_NOTICE}{number}"


def notice_number(key: str) -> int:
    """0 for any other card."""
    return int(key.removeprefix(_NOTICE)) if key.startswith(_NOTICE) else 0


def asks_for_a_move(key: str) -> bool:
    """Whether a new card in the group tells people that a move is theirs. A walk's owner knows already.

    The lull's card follows a verdict or story, which has made the sound.
    """
    return key not in (BOARD, LULL) and not key.startswith(_WALK)


def decision_key(wait: Wait) -> str:
    return _DECISION + wait.key


def decisions(of: View) -> dict[str, Wait]:
    return {decision_key(wait): wait for wait in of.waits() if wait.is_decision}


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
            return naming_key(wait.ref)
        case WaitKind.EPILOGUE:
            return FINALE
        case WaitKind.DONE:
            return LULL
    return BOARD
