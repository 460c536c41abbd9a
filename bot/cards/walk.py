"""The card of an action that is being put together."""

from aiogram.fsm.state import State
from markupsafe import Markup

from bot.app.drafts import means_of
from bot.cards.buttons.walk import (
    NameEdge,
    SayWhat,
)
from bot.cards.dice import chances_text, pool_lines
from bot.cards.kit import BLANK, card, hero_name, scene_name
from bot.cards.prose import quoted, unless_seen
from bot.cards.scope import Scope
from bot.cards.steps import Walk, standing_step
from bot.cards.voice import Voice, listed, signed
from bot.cards.walk_keyboard import WalkKeyboard, aim_name
from rules import odds
from rules.deciding.actions import aim_stands
from rules.house import FiascoRule
from rules.outcome import successes_needed
from rules.pool import Choice, Means
from rules.prose import Prose
from rules.scene import Aim, AimKind, Declaration, Scene
from rules.table import Hero, Table
from rules.totals import net_needed, running_totals
from storage.posts import Card
from storage.records import Draft

NARRATION_ON_CARD = 600
_MOST_UNUSED = 3
_QUESTIONS = {
    Walk.talents: "step-talents",
    Walk.resources: "step-resources",
    Walk.extras: "step-extras",
    Walk.aim: "step-aim",
    Walk.edge: "step-edge",
    Walk.claim: "step-claim",
}


def post_quote(prose: Prose, solo: bool = False) -> Markup:
    return quoted(unless_seen(prose, solo), NARRATION_ON_CARD)


def heading(v: Voice, table: Table, hero: Hero, scene: Scene | None, lead: int) -> Markup:
    name = hero_name(v, hero)
    helped = next((action for action in scene.actions if action.id == lead), None) if scene else None
    if helped:
        return v("walk-helps", hero=name, lead=hero_name(v, table.heroes[helped.hero]))
    if scene and not scene.own_task:
        return v("walk-in-scene", hero=name, scene=scene_name(v, table, scene))
    return v("walk-acts", hero=name)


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


def scene_chances(
    v: Voice, table: Table, scene: Scene | None, chances: odds.Chances, secret: bool, enough: bool = False
) -> Markup:
    """`chances` are those of reaching `net_needed`, which in a shared scene is not the hero's own success.

    With `enough`, they are a reroll's, of dice that reach it already.
    """
    if not scene or not scene.traits.shared:
        return chances_text(v, chances, secret)
    needed, fiasco = running_totals(table, scene).needed, v.chance(chances.fiasco)
    if enough:
        text = v("chances-still", success=v.chance(chances.success), fiasco=fiasco)
    elif needed and not chances.success:
        text = v("chances-beyond", needed=needed, fiasco=fiasco)
    elif needed:
        text = v("chances-needed", needed=needed, success=v.chance(chances.success), fiasco=fiasco)
    else:
        text = v("chances-fiasco", fiasco=fiasco)
    return text + " · " + v("chances-exposure", chance=v.chance(chances.exposure)) if secret else text


def pool_odds(
    v: Voice,
    table: Table,
    scene: Scene | None,
    declaration: Declaration,
    pool: int,
    helping: bool,
    rule: FiascoRule,
) -> Markup:
    if helping or not (pool or declaration.secret):
        return odds_line(v, declaration, pool, None, rule)
    chances = odds.chances(pool, secret=declaration.secret, difficulty=net_needed(table, scene), rule=rule)
    return "🔮 " + scene_chances(v, table, scene, chances, declaration.secret)


def pool_toast(v: Voice, declaration: Declaration) -> str:
    """The pool and what is in it, for a player whose card may lag behind their taps."""
    toast = v.plain("toast-pool-secret" if declaration.secret else "toast-pool", dice=declaration.pool())
    picks = ", ".join(v.short(each.name, 30) for each in declaration.talents + declaration.resources)
    return f"{toast} ({picks})" if picks else toast


def no_dice(v: Voice, helping: bool) -> Markup:
    return v("walk-no-help-dice" if helping else "walk-no-dice")


def _talent_lines(v: Voice, means: Means, draft: Draft, choice: Choice) -> list[Markup]:
    """Which talents the post named, and why any that was picked does not count."""
    talents, lines = means.hero.sheet.talents, []
    if heard := [v.short(talents[n].name) for n in draft.heard if n in choice.talents]:
        lines.append(v("walk-heard", talents=listed(heard)))
    for n in draft.choice.talents:
        if n in choice.talents or n >= len(talents):
            continue
        name = v.short(talents[n].name)
        if n in means.talents() and (rival := means.rival(n)):
            other, theirs = rival
            used = v.short(other.sheet.talents[theirs].name)
            lines.append(v("walk-barred", talent=name, hero=hero_name(v, other), theirs=used))
        else:
            lines.append(v("walk-spent", talent=name))
    return lines


def _unused_line(v: Voice, means: Means, declaration: Declaration) -> Markup | None:
    """No person will remind them of their advantages, and Roll is on every step."""
    unused = [each for each, _ in means.offered() if each.value > 0 and each not in declaration.factors]
    names = listed(f"{v.short(each.name)} {signed(each.value)}" for each in unused[:_MOST_UNUSED])
    return v("walk-unused", names=names) if unused else None


def _question(v: Voice, table: Table, draft: Draft, step: State) -> Markup:
    hero = table.heroes[draft.hero]
    player = v.short(table.mover(hero).name, 40)
    if step is Walk.talents and draft.prose.is_empty:
        return v("step-what", player=player, hero=hero_name(v, hero))
    return v(_QUESTIONS[step], player=player, per=table.house.talents.value)


def walk_card(s: Scope, draft: Draft, step: State) -> Card:
    v, table = s.v, s.table
    means = means_of(table, draft)
    step, choice = standing_step(means, draft, step), means.usable(draft.choice)
    declaration, scene, helping = means.build(choice), means.scene, bool(draft.lead)
    keyboard = WalkKeyboard(s, draft, step, means, choice, declaration)
    lines: list[str | None] = []
    if keyboard.elsewhere:
        awaits = v("walk-awaited", scene=scene_name(v, table, keyboard.elsewhere))
        lines += [awaits, BLANK]
    lines += [heading(v, table, means.hero, scene, draft.lead), post_quote(draft.prose, v.solo)]
    if not helping and (not scene or scene.assigned):
        lines += aim_lines(v, table, draft.aim, draft.project, successes_needed(scene))
    lines += _talent_lines(v, means, draft, choice)
    lines += [
        v("walk-served", name=v.short(each.name)) for each in means.served() if choice.marks.get(each.id)
    ]
    lines += pool_lines(v, declaration)
    if table.automatic and step is not Walk.extras:
        lines.append(_unused_line(v, means, declaration))
    lines += [pool_odds(v, table, scene, declaration, declaration.pool(), helping, table.house.fiasco), BLANK]
    if not aim_stands(table, draft.aim):
        lines.append("⚠️ " + v("refused-aim_gone"))
    elif draft.aim.lacks_talent(declaration):
        lines.append("⚠️ " + v("refused-needs_talent"))
    elif keyboard.is_stuck:
        lines.append(no_dice(v, helping))
    lines.append(_question(v, table, draft, step))
    return card(
        lines, keyboard.rows(), s.asks(NameEdge(draft.id) if step is Walk.edge else SayWhat(draft.id))
    )
