"""The buttons under an action that is being put together."""

from aiogram.fsm.state import State

from bot.app.drafts import awaiting_scene, seal
from bot.cards.buttons.group import PassRound
from bot.cards.buttons.walk import (
    Declare,
    DeclineToHelp,
    DropDraft,
    GoToStep,
    InvokeWeakness,
    MarkFactor,
    MoveToScene,
    PickAim,
    PickAllTalents,
    PickProject,
    PickTalent,
    SpendPoints,
    StakeSecret,
)
from bot.cards.kit import Row, hero_name, numbered, packed, primary
from bot.cards.scope import Scope
from bot.cards.steps import SIDE_STEPS, Walk, preceding, route
from bot.cards.voice import Voice, signed
from rules.deciding.actions import aim_stands, aims
from rules.house import DiceRule
from rules.outcome import can_call_for_help
from rules.pool import Choice, Means
from rules.scene import Aim, AimKind, Declaration, Factor
from rules.table import FATIGUE, Table
from storage.posts import Button
from storage.records import Draft

_MOST_AIMS = 40
_MOST_FACTORS = 80
_ONWARD = {Walk.resources: "button-to-resources", Walk.extras: "button-to-extras"}


def aim_name(v: Voice, table: Table, aim: Aim) -> str:
    name = v.plain("fatigue") if aim.kind is AimKind.HEAL and aim.target == FATIGUE else v.short(aim.name)
    whose = hero_name(v, table.heroes[aim.hero]) if aim.hero else ""
    return v.plain(f"aim-{aim.kind}", name=name, hero=whose)


class WalkKeyboard:
    def __init__(
        self, s: Scope, draft: Draft, step: State, means: Means, choice: Choice, declaration: Declaration
    ) -> None:
        self.s, self.draft, self.step, self.means = s, draft, step, means
        self.choice, self.declaration = choice, declaration
        self.steps = route(means, draft)
        # The scene that awaits the hero while they put a task of their own together.
        self.elsewhere = None if draft.scene else awaiting_scene(s.table, means.hero)
        # There are no dice, and the player has tried to roll or has no step left at which to find some.
        walked = len(self.steps) > 1 and step is self.steps[-1]
        self.is_stuck = not declaration.has_dice() and (
            draft.warned or walked or not self._has_dice_to_pick()
        )

    def _has_dice_to_pick(self) -> bool:
        means = self.means
        return bool(means.free_talents() or means.points() or not means.secret_barred())

    def rows(self) -> list[Row]:
        choices = {
            Walk.talents: self._talents,
            Walk.resources: self._points,
            Walk.extras: self._extras,
            Walk.claim: self._claims,
            Walk.aim: self._aims,
            Walk.edge: self._edge,
        }[self.step]
        return [self._move(), *choices(), *self._onward(), *self._ways_out(), *packed(self._others(), 3)]

    def _go(self, to: State) -> GoToStep:
        return GoToStep(self.draft.id, self.step, to)

    def _declare(self, *, calls_help: bool = False, no_dice: bool = False) -> Declare:
        return Declare(self.draft.id, seal(self.draft, self.declaration), calls_help, no_dice)

    def _move(self) -> Row:
        if not (scene := self.elsewhere):
            return []
        s, move = self.s, MoveToScene(self.draft.id, scene.id, scene.round)
        return [primary(s.button("button-move-to", move, scene=s.v.short(scene.title, 20)))]

    def _onward(self) -> list[Row]:
        """Roll, and the green button: the next step or, on the last, Roll itself."""
        s = self.s
        if not aim_stands(s.table, self.draft.aim):
            return []
        roll = "button-roll-real" if s.table.house.dice is DiceRule.REAL else "button-roll"
        if self.step in SIDE_STEPS:
            return [[s.button(roll, self._declare())]]
        if self.step is self.steps[-1]:
            return [[s.forward(roll, self._declare())]]
        to = self.steps[self.steps.index(self.step) + 1]
        return packed([s.button(roll, self._declare()), s.forward(self._step_name(to), self._go(to))])

    def _step_name(self, step: State) -> str:
        has_own = not self.means.secret_barred() or self.means.weakness_bites(self.choice)
        if step is Walk.extras and not has_own:
            return "button-to-factors"
        return "button-to-weakness" if step is Walk.extras and self.means.secret_barred() else _ONWARD[step]

    def _ways_out(self) -> list[Row]:
        if not self.is_stuck:
            return []
        s, draft = self.s, self.draft
        if draft.lead:
            return [[s.button("button-decline", DeclineToHelp(draft.lead))]]
        buttons = (
            [primary(s.button("button-pass", PassRound(draft.scene, draft.round)))] if draft.scene else []
        )
        return packed([*buttons, s.danger("button-roll-nothing", self._declare(no_dice=True))])

    def _others(self) -> list[Button]:
        s, draft, step = self.s, self.draft, self.step
        buttons = []
        if not draft.lead and can_call_for_help(s.table, draft.hero) and aim_stands(s.table, draft.aim):
            buttons.append(s.button("button-call-help", self._declare(calls_help=True)))
        if step is self.steps[0]:
            if not draft.scene:
                buttons.append(s.button("button-aim", self._go(Walk.aim)))
        elif aim_stands(s.table, draft.aim) or step is Walk.edge:
            back = {Walk.aim: self.steps[0], Walk.edge: Walk.aim, Walk.claim: Walk.extras}.get(step)
            buttons.append(s.button("button-back", self._go(back or preceding(self.means, draft, step))))
        return [*buttons, s.button("button-cancel", DropDraft(draft.id))]

    def _talents(self) -> list[Row]:
        buttons = []
        for n in self.means.talents():
            talent, on = self.means.hero.sheet.talents[n], n in self.choice.talents
            label = numbered(str(talent.strength), self.s.v.text(talent.name))
            barred = "🚫 " if self.means.rival(n) else ""
            buttons.append(self.s.pick(barred + label, PickTalent(self.draft.id, n, not on), on=on))
        # With others at the table, which talents suit a deed is part of the game.
        left = set(self.means.free_talents()) - set(self.choice.talents)
        if not self.s.room.solo or len(left) < 2:
            return packed(buttons)
        return [
            *packed(buttons),
            [primary(self.s.button("button-all-talents", PickAllTalents(self.draft.id)))],
        ]

    def _points(self) -> list[Row]:
        rows = []
        for n, left in self.means.points().items():
            spent, name = self.choice.resources.get(n, 0), self.means.hero.sheet.resources[n].name
            # One button, so that the name has the whole row: past the last point it starts again from none.
            more = SpendPoints(self.draft.id, n, (spent + 1) % (left + 1))
            rows.append([self.s.pick(numbered(f"{spent}/{left}", self.s.v.text(name)), more, on=spent > 0)])
        return rows

    def _mark(self, factor: Factor, default: bool) -> Button:
        on = self.choice.marks.get(factor.id, default)
        label = numbered(signed(factor.value), self.s.v.text(factor.name))
        return self.s.pick(label, MarkFactor(self.draft.id, factor.id, not on), on=on)

    def _extras(self) -> list[Row]:
        s, draft, means, choice = self.s, self.draft.id, self.means, self.choice
        buttons = []
        if not means.secret_barred():
            buttons.append(
                s.pick(s.v.plain("button-secret"), StakeSecret(draft, not choice.secret), on=choice.secret)
            )
        if means.weakness_bites(choice):
            label = s.v.plain("button-weakness-help" if self.draft.lead else "button-weakness")
            buttons.append(s.pick(label, InvokeWeakness(draft, not choice.weakness), on=choice.weakness))
        claimable = means.claimable()
        claimed = [(factor, False) for factor in claimable if factor.id in self.declaration.claimed]
        buttons += [self._mark(*each) for each in [*means.offered(), *claimed][:_MOST_FACTORS]]
        if claimable:
            buttons.append(s.button("button-claim", self._go(Walk.claim)))
        return packed(buttons)

    def _claims(self) -> list[Row]:
        return packed(self._mark(factor, False) for factor in self.means.claimable()[:_MOST_FACTORS])

    def _edge(self) -> list[Row]:
        return [
            [self.s.button("button-edge-unnamed", PickAim(self.draft.id, AimKind.EDGE, hero=0, target=0))]
        ]

    def _aims(self) -> list[Row]:
        s, draft = self.s, self.draft
        chosen, buttons = (draft.aim.kind, draft.aim.hero, draft.aim.target), []
        for aim in [Aim(), *aims(s.table)[:_MOST_AIMS]]:
            wanted = (aim.kind, aim.hero, aim.target)
            buttons.append(
                s.pick(aim_name(s.v, s.table, aim), PickAim(draft.id, *wanted), on=chosen == wanted)
            )
        buttons.insert(
            1, s.pick(s.v.plain("button-edge"), self._go(Walk.edge), on=draft.aim.kind is AimKind.EDGE)
        )
        for project in s.table.projects.values():
            on, label = draft.project == project.id, f"🎡 {s.v.short(project.title, 32)}"
            buttons.append(s.pick(label, PickProject(draft.id, 0 if on else project.id), on=on))
        return packed(buttons)
