"""What a hero may declare, and the declaration that a choice makes (A2-A4, A7, A9, A10, S3)."""

import zlib
from collections.abc import Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.house import EffortRule
from rules.outcome import successes_needed
from rules.pack import Talent
from rules.refusal import Reason, Refused
from rules.scene import Action, AimKind, Declaration, Factor, Payment, Scene
from rules.table import FATIGUE, Hero, Modifier, Table
from rules.text import fold, same


class Choice(Struct, frozen=True, omit_defaults=True):
    """A player's picks. `marks` holds only the states and modifiers that they set by hand."""

    talents: tuple[int, ...] = ()
    resources: dict[int, int] = {}
    secret: bool = False
    weakness: bool = False
    marks: dict[int, bool] = {}

    def with_talent(self, talent: int, on: bool) -> "Choice":
        others = set(self.talents) - {talent}
        return replace(self, talents=tuple(sorted(others | {talent} if on else others)))

    def with_talents(self, more: Iterable[int]) -> "Choice":
        return replace(self, talents=tuple(sorted({*self.talents, *more})))

    def with_points(self, resource: int, points: int) -> "Choice":
        return replace(self, resources={**self.resources, resource: points})

    def with_mark(self, factor: int, on: bool) -> "Choice":
        return replace(self, marks={**self.marks, factor: on})


def choice_of(declaration: Declaration) -> Choice:
    return Choice(
        talents=tuple(talent.id for talent in declaration.talents),
        resources={resource.id: resource.value for resource in declaration.resources},
        secret=declaration.secret,
        weakness=declaration.weakness,
        marks={f.id: False for f in declaration.unmarked} | {f.id: True for f in declaration.factors},
    )


def fingerprint(*parts: object) -> int:
    """A short number that changes whenever a declaration does."""
    return zlib.crc32(msgspec.json.encode(parts))


def alike(one: Talent, other: Talent) -> bool:
    """Whether joint work admits only one of the two (S3)."""
    return same(one.name, other.name) or (bool(one.kind) and fold(one.kind) == fold(other.kind))


def alike_talents(table: Table, hero: Hero, talent: int) -> list[tuple[Hero, int]]:
    """The other seated heroes' talents that are like this one, each by its place on their sheet."""
    return [
        (other, place)
        for other in table.seated
        for place, theirs in enumerate(other.sheet.talents)
        if other.id != hero.id and alike(hero.sheet.talents[talent], theirs)
    ]


class Means:
    """What one hero can bring to one action.

    `held` is the action under correction: what it has spent counts as at hand.
    """

    def __init__(
        self,
        table: Table,
        hero: Hero,
        scene: Scene | None,
        *,
        project: int = 0,
        helping: bool = False,
        held: Action | None = None,
    ) -> None:
        self.table = table
        self.hero = hero
        self.scene = scene
        self.project = scene.project if scene else project
        self.projects = set(scene.projects if scene else [project]) - {0}
        self.helping = helping
        self.held = held
        self._own = held.declaration if held else Declaration()

    def talents(self) -> list[int]:
        own = {talent.id for talent in self._own.talents}
        return [n for n in range(len(self.hero.sheet.talents)) if n in own or n not in self.hero.spent]

    def rival(self, talent: int) -> tuple[Hero, int] | None:
        """The other hero's talent that bars this one from joint work."""
        scene = self.scene
        if self.held or not scene or not scene.joint or (self.hero.id, talent) in scene.allowed:
            return None
        mine = self.hero.sheet.talents[talent]
        for use in scene.used:
            other = self.table.heroes[use.hero]
            if other.id != self.hero.id and alike(mine, other.sheet.talents[use.talent]):
                return other, use.talent
        return None

    def barred_talents(self) -> list[int]:
        """Those at hand that another hero's bar from this joint work."""
        return [talent for talent in self.talents() if self.rival(talent)]

    def free_talents(self) -> list[int]:
        """Those at hand that nothing bars."""
        return [talent for talent in self.talents() if not self.rival(talent)]

    def points(self) -> dict[int, int]:
        own = {resource.id: resource.value for resource in self._own.resources}
        left = {n: points + own.get(n, 0) for n, points in enumerate(self.hero.points)}
        return {n: points for n, points in left.items() if points}

    def secret_barred(self) -> Reason | None:
        if self._own.secret:
            return None
        if self.helping or not self.hero.has_secret or self.hero.exposed:
            return Reason.SECRET_UNAVAILABLE
        for scene, action in self.table.actions():
            if action.hero == self.hero.id and action.declaration.secret and not scene.is_final(action):
                return Reason.SECRET_AT_STAKE
        return None

    def offered(self) -> list[tuple[Factor, bool]]:
        """The states and modifiers that concern this action, and whether each starts marked (A2)."""
        claims = {factor.id for factor in self.claimable()}
        return [(factor, marked) for factor, marked in self.factors() if factor.id not in claims]

    def claimable(self) -> list[Factor]:
        """The advantages of the projects that this action does not concern."""
        foreign = {each.id for each in self._modifiers() if each.value > 0 and self._is_foreign(each)}
        # What was declared stays claimed, or not, whatever has been switched since.
        declared = {factor.id for factor in self._own.factors + self._own.unmarked}
        claims = (foreign - declared) | set(self._own.claimed)
        return [factor for factor, _ in self.factors() if factor.id in claims]

    def _modifiers(self) -> list[Modifier]:
        """The hero's, the table's and the projects', with each project's signed modifier among them."""
        table = self.table
        signed = [
            Modifier(p.id, p.named_complication or p.title, p.modifier, project=p.id)
            for p in table.projects.values()
        ]
        return [m for m in (*table.modifiers.values(), *signed) if m.value and m.hero in (0, self.hero.id)]

    def _is_foreign(self, modifier: Modifier) -> bool:
        return bool(modifier.project) and modifier.project not in self.projects

    def has_served(self, modifier: Modifier) -> bool:
        """The bot cannot judge whether an advantage suits a deed, so a claimed one serves once a scene."""
        if not self.table.automatic or not self.scene or self.held or modifier.project in self.projects:
            return False
        return modifier.id in self.scene.advantages_served

    def served(self) -> list[Modifier]:
        """The advantages that would be on offer, had they not served."""
        return [each for each in self._modifiers() if self.has_served(each)]

    def factors(self) -> list[tuple[Factor, bool]]:
        """Every state and modifier that could count, offered or claimed, and whether it starts marked."""
        hero = self.hero
        found = [(Factor(s.id, s.name, -s.level), True) for s in hero.states.values() if s.id != FATIGUE]
        for each in self._modifiers():
            # Only the Scenarist's correction brings in another project's complication.
            if (each.value > 0 or self.held or not self._is_foreign(each)) and not self.has_served(each):
                marked = each.project in self.projects or (each.hero == hero.id and each.value < 0)
                found.append((Factor(each.id, each.name, each.value), marked))
        if not self.held:
            return found
        # A correction keeps the declared values, and marks nothing that has arisen since.
        declared = {factor.id: (factor, False) for factor in self._own.factors}
        declared |= {factor.id: (factor, True) for factor in self._own.unmarked}
        marked_then = {factor.id for factor, marked in found if marked and factor.id in declared}
        now = {factor.id: (factor, False) for factor, _ in found}
        return [(f, marked or f.id in marked_then) for f, marked in (now | declared).values()]

    def check_talent(self, talent: int) -> None:
        talents = self.hero.sheet.talents
        if not 0 <= talent < len(talents):
            raise Refused(Reason.GONE)
        if talent not in self.talents():
            raise Refused(Reason.TALENT_SPENT, talent=talents[talent].name)
        if rival := self.rival(talent):
            other, theirs = rival
            raise Refused(Reason.TALENT_SIMILAR, hero=other.name, talent=other.sheet.talents[theirs].name)

    def weakness_bites(self, choice: Choice) -> bool:
        help_dice = self.scene.help_dice(self.held) if self.scene and self.held else 0
        invoked = self.build(replace(choice, weakness=True))
        return bool(self.hero.sheet.weakness) and invoked.weakness_bites(help_dice)

    def usable(self, choice: Choice) -> Choice:
        """The choice without whatever has been spent or barred since it was made."""
        free, points = self.talents(), self.points()
        kept = replace(
            choice,
            talents=tuple(n for n in choice.talents if n in free and not self.rival(n)),
            resources={n: min(spent, points[n]) for n, spent in choice.resources.items() if n in points},
            secret=choice.secret and not self.secret_barred(),
        )
        return replace(kept, weakness=False) if kept.weakness and not self.weakness_bites(kept) else kept

    def build(self, choice: Choice) -> Declaration:
        sheet = self.hero.sheet
        factors = [(f, default, choice.marks.get(f.id, default)) for f, default in self.factors()]
        own = {talent.id: talent for talent in self._own.talents}
        return Declaration(
            talents=tuple(
                own.get(n) or Factor(n, sheet.talents[n].name, sheet.talents[n].strength)
                for n in sorted(set(choice.talents))
            ),
            resources=tuple(
                Factor(n, sheet.resources[n].name, spent)
                for n, spent in sorted(choice.resources.items())
                if spent
            ),
            secret=choice.secret,
            weakness=choice.weakness,
            fatigue=self._own.fatigue if self.held else self.hero.fatigue,
            factors=tuple(factor for factor, _, marked in factors if marked),
            unmarked=tuple(factor for factor, default, marked in factors if default and not marked),
            claimed=tuple(factor.id for factor in self.claimable() if choice.marks.get(factor.id)),
        )

    def declare(self, choice: Choice) -> Declaration:
        """The declaration, or a refusal that names the first thing wrong with it."""
        for talent in choice.talents:
            self.check_talent(talent)
        points = self.points()
        if any(not 0 <= spent <= points.get(n, 0) for n, spent in choice.resources.items()):
            raise Refused(Reason.RESOURCE_SPENT)
        if choice.secret and (reason := self.secret_barred()):
            raise Refused(reason)
        if choice.weakness and not self._own.weakness and not self.weakness_bites(choice):
            raise Refused(Reason.WEAKNESS_IDLE)
        return self.build(choice)


def has_fatigue_effort(table: Table, hero: Hero, rule: EffortRule | None = None) -> bool:
    """Whether the hero may still pay for an effort with Fatigue, under `rule` or else the table's."""
    match rule or table.house.effort:
        case EffortRule.GAME:
            return not any(hero.efforts.values())
        case EffortRule.STAGE:
            return not hero.efforts.get(table.stage)
        case EffortRule.ANY:
            return True


def payments(table: Table, action: Action) -> list[Payment]:
    """How a special effort on this roll could be paid for; empty where none is possible."""
    if not action.roll or action.kept or action.effort or not action.roll.misses():
        return []
    hero = table.heroes[action.hero]
    ways = []
    if has_fatigue_effort(table, hero, action.house.effort):
        ways.append(Payment.FATIGUE)
    if hero.experience > 0:
        ways.append(Payment.EXPERIENCE)
    return ways


def effort_is_needless(scene: Scene, action: Action) -> bool:
    """No die can be rerolled, or a plain task has met its difficulty with the secret safe."""
    roll = action.roll
    if not roll or not roll.misses():
        return bool(roll)
    # Whoever has chosen an effort may have thrown their real dice already.
    if scene.traits.shared or scene.aim.kind is not AimKind.PLAIN or action.lead or action.effort_chosen:
        return False
    return roll.net >= successes_needed(scene) and not roll.exposes
