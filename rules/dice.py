"""Dice: how they are drawn from a game's seed and how they count."""

import hashlib
import hmac
from collections.abc import Iterable
from itertools import count

from msgspec import Struct

from rules.house import FiascoRule

SECRET_DICE = 3
# The largest multiple of six that a byte can stay under; higher bytes would favour low faces.
_UNBIASED = 252


class Draw(Struct, frozen=True, array_like=True):
    """One die as it falls, and its place in a roll."""

    secret: bool
    index: int
    face: int


class Die(Struct, frozen=True, array_like=True):
    first: int
    again: int = 0

    @property
    def face(self) -> int:
        return self.again or self.first


class Roll(Struct, omit_defaults=True):
    number: int
    pool: list[Die]
    secret: list[Die]
    typed: bool = False

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.pool]

    @property
    def secret_faces(self) -> list[int]:
        return [die.face for die in self.secret]

    @property
    def net(self) -> int:
        return net(self.faces + self.secret_faces)

    @property
    def exposes(self) -> bool:
        return bool(self.secret) and not hits(self.secret_faces)

    def is_fiasco(self, rule: FiascoRule) -> bool:
        return self.net <= 0 if rule is FiascoRule.NET else not hits(self.faces + self.secret_faces)

    def misses(self) -> list[tuple[bool, int]]:
        """The places of the dice that a special effort rerolls."""
        return [
            (secret, index)
            for secret, dice in ((False, self.pool), (True, self.secret))
            for index, die in enumerate(dice)
            if die.face < 5
        ]


def hits(faces: Iterable[int]) -> int:
    return sum(1 for face in faces if face >= 5)


def net(faces: list[int]) -> int:
    return hits(faces) - faces.count(1)


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def draw(seed: str, hero: int, roll: int, *, secret: bool, index: int, effort: bool) -> int:
    """The face of one die. The same arguments always give the same face."""
    label = f"{hero}:{roll}:{'secret' if secret else 'pool'}:{index}:{'effort' if effort else 'first'}"
    digests = (hmac.digest(seed.encode(), f"{label}:{block}".encode(), "sha256") for block in count())
    return next(byte % 6 + 1 for digest in digests for byte in digest if byte < _UNBIASED)
