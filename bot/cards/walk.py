"""The card of an action that is being put together."""

from aiogram.fsm.state import State
from markupsafe import Markup

from bot.app.drafts import means_of
from bot.cards.buttons.walk import (
    Declare,
    DropDraft,
    GoToStep,
    InvokeWeakness,
    MarkFactor,
    NameEdge,
    PickAim,
    PickProject,
    PickTalent,
    SayWhat,
    SpendPoints,
    StakeSecret,
)
from bot.cards.dice import chances_text, pool_lines
from bot.cards.kit import BLANK, Row, card, hero_name, packed, scene_name
from bot.cards.scope import Scope
from bot.cards.steps import Walk, following, offered_factors, preceding
from bot.cards.voice import Voice, signed
from rules import odds
from rules.deciding.actions import aims
from rules.house import DiceRule, FiascoRule
from rules.outcome import can_call_for_help, successes_needed
from rules.pool import Choice, Means, fingerprint
from rules.scene import Aim, AimKind, Declaration, Scene
from rules.table import FATIGUE, Hero, Table
from storage.posts import Button, Card
from storage.records import Draft

NARRATION_ON_CARD = 600
_MOST_AIMS = 40
_QUESTIONS = {
    Walk.what: "step-what",
    Walk.talents: "step-talents",
    Walk.resources: "step-resources",
    Walk.extras: "step-extras",
    Walk.summary: "step-summary",
    Walk.aim: "step-aim",
    Walk.edge: "step-edge",
}


def heading(v: Voice, table: Table, hero: Hero, scene: Scene | None, lead: int) -> Markup:
    name = hero_name(v, hero)
    helped = next((action for action in scene.actions if action.id == lead), None) if scene else None
    if helped:
        return v("walk-helps", hero=name, lead=hero_name(v, table.heroes[helped.hero]))
    if scene and not scene.own_task:
        return v("walk-in-scene", hero=name, scene=scene_name(v, table, scene))
    return v("walk-acts", hero=name)


def aim_name(v: Voice, table: Table, aim: Aim) -> str:
    name = v.plain("fatigue") if aim.kind is AimKind.HEAL and aim.target == FATIGUE else v.short(aim.name)
    whose = hero_name(v, table.heroes[aim.hero]) if aim.hero else ""
    return v.plain(f"aim-{aim.kind}", name=name, hero=whose)


def aim_lines(v: Voice, table: Table, aim: Aim, project: int, difficulty: int) -> list[Markup]:
    plain = aim.kind is AimKind.PLAIN
    lines = [
        v("walk-difficulty", difficulty=difficulty) if plain else v("walk-aim", aim=aim_name(v, table, aim))
    ]
    if concerned := table.projects.get(project):
        lines.append(v("walk-concerns", project=v.short(concerned.title)))
    return lines


def odds_line(v: Voice, declaration: Declaration, pool: int, need: int | None, rule: FiascoRule) -> Markup:
    """`need` is None for a helper, who has no success or fiasco."""
    if need is None:
        return v("chances-harm", chance=v.chance(odds.harm(pool))) if pool else Markup()
    if not pool and not declaration.secret:
        return Markup()
    chances = odds.chances(pool, secret=declaration.secret, difficulty=need, rule=rule)
    return "🔮 " + chances_text(v, chances, declaration.secret)


def no_dice(v: Voice, helping: bool) -> Markup:
    return v("walk-no-help-dice" if helping else "walk-no-dice")


def walk_card(s: Scope, draft: Draft, step: State) -> Card:
    v, table = s.v, s.table
    means = means_of(table, draft)
    choice = means.usable(draft.choice)
    declaration, scene = means.build(choice), means.scene
    lines = [heading(v, table, means.hero, scene, draft.lead), v.quote(draft.text, NARRATION_ON_CARD)]
    if not draft.lead and (not scene or scene.assigned):
        lines += aim_lines(v, table, draft.aim, draft.project, successes_needed(scene))
    need = None if draft.lead else successes_needed(scene)
    lines += [
        *pool_lines(v, declaration),
        odds_line(v, declaration, declaration.pool(), need, table.house.fiasco),
    ]
    player = v.short(table.mover(means.hero).name, 40)
    lines += [BLANK, v(_QUESTIONS[step], player=player)]
    if step is Walk.summary and draft.aim.lacks_talent(declaration):
        lines[-1] = "⚠️ " + v("refused-needs_talent")
    elif step is Walk.summary and not declaration.has_dice():
        lines.append(no_dice(v, bool(draft.lead)))
    asks = s.asks(NameEdge(draft.id) if step is Walk.edge else SayWhat(draft.id))
    return card(lines, _Keyboard(s, draft, step, means, choice).rows(declaration), asks)


def seal(draft: Draft, declaration: Declaration) -> int:
    """Goes on the Roll button, so that it rolls only the pool that its card shows."""
    return fingerprint(declaration, draft.aim, draft.project)


class _Keyboard:
    def __init__(self, s: Scope, draft: Draft, step: State, means: Means, choice: Choice) -> None:
        self.s, self.draft, self.step, self.means, self.choice = s, draft, step, means, choice

    def rows(self, declaration: Declaration) -> list[Row]:
        s, draft, step = self.s, self.draft, self.step
        cancel = s.button("button-cancel", DropDraft(draft.id))
        if step is Walk.aim:
            return [*self._aims(), [self._go("button-back", following(self.means, draft, Walk.what)), cancel]]
        if step is Walk.edge:
            unnamed = s.button("button-edge-unnamed", PickAim(draft.id, AimKind.EDGE, hero=0, target=0))
            return [[unnamed], [self._go("button-back", Walk.aim), cancel]]
        if step is Walk.what:
            return [[cancel, self._next()]]
        leave = [cancel, self._go("button-back", preceding(self.means, draft, step))]
        if not draft.scene and step in (Walk.talents, Walk.summary):
            leave.insert(1, self._go("button-aim", Walk.aim))
        if step is Walk.summary:
            return [leave] if draft.aim.lacks_talent(declaration) else [*self._commit(declaration), leave]
        choices = (
            self._talents
            if step is Walk.talents
            else self._points
            if step is Walk.resources
            else self._extras
        )
        return [*choices(), [*leave, self._next()]]

    def _go(self, message: str, to: State) -> Button:
        return self.s.button(message, GoToStep(self.draft.id, self.step, to))

    def _next(self) -> Button:
        to = following(self.means, self.draft, self.step)
        return self.s.forward("button-next", GoToStep(self.draft.id, self.step, to))

    def _talents(self) -> list[Row]:
        buttons = []
        for n in self.means.talents():
            talent, on = self.means.hero.sheet.talents[n], n in self.choice.talents
            label = (
                f"{'🚫 ' if self.means.rival(n) else ''}{self.s.v.short(talent.name, 50)} {talent.strength}"
            )
            buttons.append(self.s.pick(label, PickTalent(self.draft.id, n, not on), on=on))
        return packed(buttons)

    def _points(self) -> list[Row]:
        rows = []
        for n, left in self.means.points().items():
            spent, name = (
                self.choice.resources.get(n, 0),
                self.s.v.short(self.means.hero.sheet.resources[n].name, 50),
            )
            # One button, so that the name has the whole row: past the last point it starts again from none.
            label, after = f"{name} {spent}/{left}", (spent + 1) % (left + 1)
            rows.append([self.s.pick(label, SpendPoints(self.draft.id, n, after), on=spent > 0)])
        return rows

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
        for factor, default in offered_factors(means):
            on, label = (
                choice.marks.get(factor.id, default),
                f"{s.v.short(factor.name, 30)} {signed(factor.value)}",
            )
            buttons.append(s.pick(label, MarkFactor(draft, factor.id, not on), on=on))
        return packed(buttons[:90])

    def _commit(self, declaration: Declaration) -> list[Row]:
        s, draft, sealed = self.s, self.draft, seal(self.draft, declaration)
        message = "button-roll-real" if s.table.house.dice is DiceRule.REAL else "button-roll"
        others = not draft.lead and can_call_for_help(s.table, draft.hero)
        call = [s.button("button-call-help", Declare(draft.id, sealed, calls_help=True))] if others else []
        return [[s.forward(message, Declare(draft.id, sealed, calls_help=False))], call]

    def _aims(self) -> list[Row]:
        s, draft = self.s, self.draft
        chosen = (draft.aim.kind, draft.aim.hero, draft.aim.target)
        edge = self._go("button-edge", Walk.edge)
        buttons = [
            s.pick(
                aim_name(s.v, s.table, aim),
                PickAim(draft.id, aim.kind, aim.hero, aim.target),
                on=chosen == (aim.kind, aim.hero, aim.target),
            )
            for aim in [Aim(), *aims(s.table)[:_MOST_AIMS]]
        ]
        buttons.insert(
            1, s.pick(edge.label, GoToStep(draft.id, self.step, Walk.edge), on=draft.aim.kind is AimKind.EDGE)
        )
        for project in s.table.projects.values():
            on, label = draft.project == project.id, f"🎡 {s.v.short(project.title, 32)}"
            buttons.append(s.pick(label, PickProject(draft.id, 0 if on else project.id), on=on))
        return packed(buttons)
