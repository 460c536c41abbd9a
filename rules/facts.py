"""What only the world outside a game knows."""

from collections.abc import Sequence

from msgspec import Struct

from rules.journal import Move
from rules.pack import Pack


class Facts(Struct, frozen=True, kw_only=True):
    """Gathered by the application, never taken from the sender. A command's `needs_*` say which to gather."""

    pack: Pack | None = None
    # Every move that led to the game.
    journal: Sequence[Move] | None = None
    # Whether the actor is an admin of the game's group.
    is_admin: bool = False
    scenarist_left: bool = False
    # Seconds since the Scenarist was last seen.
    scenarist_silent: int = 0


NO_FACTS = Facts()
