"""The five house rules."""

from enum import StrEnum

from msgspec import Struct

MAX_FIASCO_COST = 3


class FiascoRule(StrEnum):
    NET = "net"
    NO_HITS = "no-hits"


class TalentRule(StrEnum):
    STAGE = "stage"
    SCENE = "scene"


class EffortRule(StrEnum):
    GAME = "game"
    STAGE = "stage"
    ANY = "any"


class DiceRule(StrEnum):
    BOT = "bot"
    REAL = "real"


class HouseRules(Struct, frozen=True, omit_defaults=True):
    fiasco: FiascoRule = FiascoRule.NET
    talents: TalentRule = TalentRule.STAGE
    effort: EffortRule = EffortRule.GAME
    early_cost: int = 1
    late_cost: int = 3
    dice: DiceRule = DiceRule.BOT

    def fiasco_cost(self, stage: int) -> int:
        return self.early_cost if stage == 1 else self.late_cost
