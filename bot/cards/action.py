"""The card of a declared action: the same message as its walk."""

from markupsafe import Markup

from bot.cards.buttons.walk import DeclineToHelp, Effort, GiveFaces, Help, Keep, RollNow, WithdrawAction
from bot.cards.dice import chances_text, pool_lines, roll_lines
from bot.cards.kit import BLANK, Row, card, hero_name, packed
from bot.cards.scene import invitation
from bot.cards.scope import Scope
from bot.cards.steps import Walk, action_step
from bot.cards.voice import Voice, listed, signed
from bot.cards.walk import NARRATION_ON_CARD, aim_lines, heading, no_dice, odds_line
from rules import odds
from rules.dice import Roll
from rules.house import DiceRule
from rules.outcome import awaited, is_ready, possible_helpers, successes_needed
from rules.pool import payments
from rules.scene import Action, Scene
from rules.table import Table
from storage.posts import Card


def action_lines(
    v: Voice, table: Table, scene: Scene, action: Action, most: int = NARRATION_ON_CARD
) -> list[Markup]:
    """What was declared and what was rolled."""
    lines = [
        heading(v, table, table.heroes[action.hero], scene, action.lead),
        v.quote(action.text, most),
    ]
    if not scene.traits.shared and not action.lead:
        lines += aim_lines(v, table, scene.aim, scene.project, successes_needed(scene))
    helped = [
        f"{hero_name(v, table.heroes[helper.hero])} {signed(helper.roll.net)}"
        for helper in scene.helpers(action)
        if helper.roll
    ]
    if helped:
        lines.append(v("action-helped", helpers=listed(helped)))
    lines += pool_lines(v, action.declaration, scene.help_dice(action))
    if action.roll:
        lines += [BLANK, *roll_lines(v, action.roll, action.effort), _meaning(v, scene, action, action.roll)]
        if action.foreseen:
            lines.append(v("action-foreseen"))
        if action.exposed:
            lines.append(v("action-exposed"))
        if action.earned:
            lines.append(v("action-earned"))
    return lines


def _meaning(v: Voice, scene: Scene, action: Action, roll: Roll) -> Markup:
    if action.lead:
        kind = "gives" if roll.net > 0 else "takes" if roll.net else "nothing"
        return v(f"action-help-{kind}", dice=abs(roll.net))
    if roll.is_fiasco(action.house.fiasco):
        return v("action-fiasco")
    if roll.net < successes_needed(scene):
        return v("action-short", successes=max(0, roll.net), difficulty=successes_needed(scene))
    return v("action-successes", successes=roll.net)


def action_card(s: Scope, scene: Scene, action: Action) -> Card:
    v, table = s.v, s.table
    lines = action_lines(v, table, scene, action)
    player = v.short(table.mover(table.heroes[action.hero]).name, 40)
    step = action_step(scene, action)
    if step is Walk.faces:
        owed = scene.owed(action)
        secret = sum(is_secret for is_secret, _ in owed)
        lines += [BLANK, v("action-type", player=player, count=len(owed))]
        if secret:
            lines.append(v("action-type-secret", count=secret))
        way_out = [s.button("button-keep-instead", Keep(action.id))] if action.effort_chosen else []
        return card(lines, [way_out, _withdraw(s, scene, action)], s.asks(GiveFaces(action.id)))
    if step is Walk.roll:
        return _before_roll(s, scene, action, lines, player)
    if step is Walk.effort and action.roll:
        return _effort(s, scene, action, action.roll, lines, player)
    if action is not scene.leads[-1]:
        return card(lines)
    # The scene's own card is buried by now, so its latest result says who is next.
    if awaited(table, scene):
        waiting, buttons = invitation(s, scene)
        return card([*lines, BLANK, waiting], [buttons])
    return card([*lines, BLANK, v("action-verdict-next") if is_ready(table, scene) else None])


def _withdraw(s: Scope, scene: Scene, action: Action) -> Row:
    return [s.button("button-withdraw", WithdrawAction(action.id))] if scene.can_withdraw(action) else []


def _before_roll(s: Scope, scene: Scene, action: Action, lines: list[Markup], player: str) -> Card:
    v, pool = s.v, scene.pool(action)
    lines += [
        odds_line(
            v, action.declaration, pool, None if action.lead else successes_needed(scene), action.house.fiasco
        ),
        BLANK,
    ]
    rows = []
    if helpers := possible_helpers(s.table, scene, action):
        lines.append(v("action-calls", heroes=listed(hero_name(v, hero) for hero in helpers), player=player))
        rows.append(
            [
                s.button("button-help", Help(action.id)),
                s.button("button-decline", DeclineToHelp(action.id)),
            ]
        )
    elif rolling := [s.table.heroes[each.hero] for each in scene.helpers(action) if not each.kept]:
        lines.append(
            v("action-helpers-roll", heroes=listed(hero_name(v, hero) for hero in rolling), player=player)
        )
    else:
        lines.append(v("action-roll-now", player=player))
    empty = not action.declaration.has_dice(scene.help_dice(action))
    message = "button-roll-real" if action.house.dice is DiceRule.REAL else "button-roll"
    # Beside the helpers' buttons, a bare Roll would look like theirs.
    hero = v.short(s.table.heroes[action.hero].name, 20)
    roll = s.forward("button-lead-rolls" if helpers else message, RollNow(action.id, empty), hero=hero)
    rows += packed([roll, *_withdraw(s, scene, action)])
    return card([*lines, no_dice(v, bool(action.lead)) if empty else None], rows)


def _effort(s: Scope, scene: Scene, action: Action, roll: Roll, lines: list[Markup], player: str) -> Card:
    v, ways = s.v, payments(s.table, action)
    if roll.exposes:
        lines.append(v("action-would-expose"))
    lines.append(BLANK)
    if not ways:
        lines.append(v("action-keep", player=player))
    else:
        lines.append(v("action-keep-or-effort", player=player, dice=len(roll.misses())))
        if action.lead:
            chances = v("chances-harm-short", chance=v.chance(odds.reroll_harm(roll.faces)))
        else:
            after = odds.reroll_chances(
                roll.faces, roll.secret_faces, difficulty=successes_needed(scene), rule=action.house.fiasco
            )
            chances = chances_text(v, after, bool(roll.secret))
        lines.append(v("action-effort-chances", chances=chances))
    efforts = [[s.button(f"button-effort-{way}", Effort(action.id, way))] for way in ways]
    return card(lines, [[s.forward("button-keep", Keep(action.id))], *efforts])
