"""What every command has."""

from typing import ClassVar

from msgspec import Struct


class Command(Struct, frozen=True, kw_only=True):
    actor: int = 0
    at: int = 0

    # Which `Facts` the application gathers for this command.
    needs_pack: ClassVar[bool] = False
    needs_journal: ClassVar[bool] = False
    # Nothing that is stored or sent may tell who gave the command.
    anonymous: ClassVar[bool] = False

    @property
    def needs_presence(self) -> bool:
        """Whether it needs `is_admin`, `scenarist_left` and `scenarist_silent`, which are costly to learn."""
        return False
