"""An open scene and the actions in it."""

from enum import StrEnum

from msgspec import Struct

from rules import limits
from rules.dice import SECRET_DICE, Roll
from rules.house import DiceRule, HouseRules
from rules.kinds import TRAITS, Difficulty, Traits
from rules.kinds import SceneKind as SceneKind
from rules.pack import Trouble
from rules.prose import Marks, Prose
from rules.text import Text, say

WEAKNESS_DICE = 2


class AimKind(StrEnum):
    PLAIN = "plain"
    HEAL = "heal"
    EDGE = "edge"
    EASE = "ease"


class Payment(StrEnum):
    FATIGUE = "fatigue"
    EXPERIENCE = "experience"


class Aim(Struct, frozen=True, omit_defaults=True):
    """What a task is for. `target` is the state to heal or the hindrance to ease."""

    kind: AimKind = AimKind.PLAIN
    hero: int = 0
    target: int = 0
    name: Text = ""

    def lacks_talent(self, declaration: "Declaration") -> bool:
        """Healing and gaining an edge need at least one talent of the lead's (S1)."""
        return self.kind is not AimKind.PLAIN and not declaration.talents


class Factor(Struct, frozen=True, array_like=True):
    """One named term of a pool."""

    id: int
    name: Text
    value: int


class Declaration(Struct, frozen=True, omit_defaults=True):
    talents: tuple[Factor, ...] = ()
    resources: tuple[Factor, ...] = ()
    secret: bool = False
    weakness: bool = False
    fatigue: int = 0
    factors: tuple[Factor, ...] = ()
    unmarked: tuple[Factor, ...] = ()
    # The ids of those `factors` that belong to projects which the scene did not concern.
    claimed: tuple[int, ...] = ()

    def dice(self, help_dice: int = 0) -> int:
        """The sum of A2, before A8 bounds it."""
        named = sum(factor.value for factor in self.talents + self.resources + self.factors)
        weakness = WEAKNESS_DICE if self.weakness else 0
        return named - self.fatigue - weakness + help_dice

    def pool(self, help_dice: int = 0) -> int:
        return max(0, min(limits.DICE, self.dice(help_dice)))

    @property
    def secret_dice(self) -> int:
        return SECRET_DICE if self.secret else 0

    def has_dice(self, help_dice: int = 0) -> bool:
        """No dice at all is a fiasco (A8)."""
        return self.secret or self.pool(help_dice) > 0

    def is_within(self, other: "Declaration") -> bool:
        """Whether it differs from the other only by what takes dice away."""
        return (
            all(each in other.talents for each in self.talents)
            and all(
                any(own.id == each.id and own.value <= each.value for each in other.resources)
                for own in self.resources
            )
            and all(each in other.factors for each in self.factors if each.value > 0)
            and all(each in self.factors for each in other.factors if each.value < 0)
            and self.secret <= other.secret
            and self.weakness == other.weakness
        )

    def weakness_bites(self, help_dice: int = 0) -> bool:
        """It must take dice away, in an action that spends something: else experience is free (A9)."""
        spends = bool(self.talents or self.resources)
        return self.weakness and spends and self.pool(help_dice + WEAKNESS_DICE) > self.pool(help_dice)


class Action(Struct, omit_defaults=True):
    id: int
    hero: int
    text: str
    declaration: Declaration
    house: HouseRules = HouseRules()
    lead: int = 0
    help_open: bool = False
    declined: list[int] = []
    roll: Roll | None = None
    effort: Payment | None = None
    # With real dice an effort is chosen first and paid for once its faces are typed.
    effort_chosen: Payment | None = None
    faces_waived: bool = False
    foreseen: bool = False
    kept: bool = False
    earned: bool = False
    exposed: bool = False
    # Kept without asking because an effort could add nothing, which a correction may change.
    unasked: bool = False
    # The state given for the exposure, with the levels that this added.
    penalty: Factor | None = None
    marks: tuple[Marks, ...] = ()

    @property
    def prose(self) -> Prose:
        return Prose.from_stored(self.text, self.marks)


class Use(Struct, frozen=True, array_like=True):
    """A talent declared in a scene, in any of its rounds."""

    action: int
    hero: int
    talent: int
    comes_back: bool


class Origin(Struct, frozen=True, omit_defaults=True):
    """Where a trouble goes back to if it is cancelled: its place in a pack, or among the prepared."""

    pack: str = ""
    drawn: int | None = None
    prepared: int = 0
    trouble: Trouble | None = None


class Scene(Struct, omit_defaults=True):
    id: int
    kind: SceneKind
    title: Text
    stage: int
    about: Text = ""
    difficulty: int | None = None
    suggested: int = 0
    # A task's hero, or a project's author.
    hero: int = 0
    assigned: bool = False
    aim: Aim = Aim()
    project: int = 0
    problem: int = 0
    fiasco_limit: int = 0
    progress: int = 0
    fiascos: int = 0
    round: int = 1
    rolled_before: bool = False
    actions: list[Action] = []
    passed: list[int] = []
    excused: list[int] = []
    used: list[Use] = []
    allowed: list[tuple[int, int]] = []
    # The projects that the Scenarist has named, beside `project`.
    concerns: list[int] = []
    # Those of the excused whose time ran out.
    silent: list[int] = []
    origin: Origin | None = None
    # Of `about`, where a person wrote it.
    marks: tuple[Marks, ...] = ()
    # The advantages that counted in earlier rounds, in a game that the bot runs.
    served: tuple[int, ...] = ()

    def prose(self, language: str = "") -> Prose:
        return Prose.from_stored(say(self.about, language), self.marks)

    @property
    def traits(self) -> Traits:
        return TRAITS[self.kind]

    @property
    def projects(self) -> list[int]:
        """Every project that the scene concerns (A2)."""
        return [self.project, *self.concerns] if self.project else list(self.concerns)

    @property
    def joint(self) -> bool:
        return self.traits.joint_from is not None and self.stage >= self.traits.joint_from

    @property
    def own_task(self) -> bool:
        """A task that a player opened by acting, and that has no life apart from that action."""
        return not self.traits.shared and not self.assigned

    @property
    def needs_difficulty(self) -> bool:
        return self.difficulty is None and self.traits.difficulty is Difficulty.BEFORE_VERDICT

    @property
    def leads(self) -> list[Action]:
        return [action for action in self.actions if not action.lead]

    @property
    def advantages_served(self) -> tuple[int, ...]:
        """Those that count in an action of this round, or did in an earlier one."""
        now = (each.id for action in self.actions for each in action.declaration.factors if each.value > 0)
        return tuple(sorted({*self.served, *now}))

    @property
    def has_rolls(self) -> bool:
        return self.rolled_before or any(action.roll for action in self.leads)

    @property
    def can_be_withdrawn(self) -> bool:
        """A project can, until anyone rolls in it, a helper included."""
        return self.traits.enters_project and not any(action.roll for action in self.actions)

    def admits(self, hero: int) -> bool:
        """Whether this hero may lead an action here. Anyone may help."""
        return self.traits.shared or hero == self.hero

    def action_of(self, hero: int, lead: int = 0) -> Action | None:
        return next((each for each in self.actions if each.hero == hero and each.lead == lead), None)

    def helpers(self, lead: Action) -> list[Action]:
        return [action for action in self.actions if action.lead == lead.id]

    def help_dice(self, lead: Action) -> int:
        return sum(helper.roll.net for helper in self.helpers(lead) if helper.roll)

    def pool(self, action: Action) -> int:
        return action.declaration.pool(self.help_dice(action))

    def can_withdraw(self, action: Action) -> bool:
        """Only until its own dice, or a helper's, are rolled (H1)."""
        return not action.roll and not any(helper.roll for helper in self.helpers(action))

    def is_final(self, action: Action) -> bool:
        """Whether its roll is kept and lacks no real dice."""
        return action.kept and not self.owed(action)

    def undrawn(self, action: Action) -> list[tuple[bool, int]]:
        """The places of the dice that the declaration has and the roll has not."""
        pool, secret = (len(action.roll.pool), len(action.roll.secret)) if action.roll else (0, 0)
        return [(False, index) for index in range(pool, self.pool(action))] + [
            (True, index) for index in range(secret, action.declaration.secret_dice)
        ]

    def owed(self, action: Action) -> list[tuple[bool, int]]:
        """The places of the real dice whose faces the player has yet to type."""
        if action.house.dice is DiceRule.BOT or action.help_open or action.faces_waived:
            return []
        if action.roll and action.effort_chosen:
            return action.roll.misses()
        return self.undrawn(action)
