"""The card of a declared action: its walk's message until the dice fall, and then the roll's."""

from markupsafe import Markup

from bot.cards.buttons.walk import (
    DeclineToHelp,
    Effort,
    GiveFaces,
    Help,
    JoinIn,
    Keep,
    RollNow,
    TypeAtRoll,
    WithdrawAction,
)
from bot.cards.dice import arithmetic, pool_lines, roll_lines, throw_lines
from bot.cards.kit import BLANK, Row, card, hero_name, packed, primary, scene_name
from bot.cards.prose import excerpt, quoted, unless_seen
from bot.cards.scene import invitation, totals_line
from bot.cards.scope import Scope
from bot.cards.steps import Walk, action_step
from bot.cards.voice import Voice, listed
from bot.cards.walk import NARRATION_ON_CARD, aim_lines, heading, no_dice, pool_odds, scene_chances
from rules import odds
from rules.dice import Roll
from rules.house import DiceRule
from rules.outcome import awaited, is_lost, possible_helpers, successes_needed
from rules.pool import payments
from rules.scene import Action, Scene
from rules.table import Table
from rules.totals import net_needed, running_totals
from storage.posts import Card


def _helper(v: Voice, hero: str, dice: int) -> Markup:
    if not dice:
        return v("action-helper-nothing", hero=hero)
    return v("action-helper-gives" if dice > 0 else "action-helper-takes", hero=hero, dice=abs(dice))


def _declared_lines(v: Voice, table: Table, scene: Scene, action: Action) -> list[Markup]:
    lines = []
    if not scene.traits.shared and not action.lead:
        lines += aim_lines(v, table, scene.aim, scene.project, successes_needed(scene))
    helped = [
        _helper(v, hero_name(v, table.heroes[helper.hero]), helper.roll.net)
        for helper in scene.helpers(action)
        if helper.roll
    ]
    if helped:
        lines.append(v("action-helped", helpers=listed(helped)))
    if action.roll and not action.declaration.has_dice(scene.help_dice(action)):
        return [*lines, v("pool-none")]
    return lines + pool_lines(v, action.declaration, scene.help_dice(action))


def _consequences(v: Voice, action: Action) -> list[Markup]:
    happened = {
        "action-foreseen": action.foreseen,
        "action-exposed": action.exposed,
        "action-earned": action.earned,
    }
    return [v(message) for message, did in happened.items() if did]


def action_lines(
    v: Voice, table: Table, scene: Scene, action: Action, most: int = NARRATION_ON_CARD
) -> list[Markup]:
    """What was declared and what was rolled, in that order, with `most` characters of the post."""
    top = heading(v, table, table.heroes[action.hero], scene, action.lead)
    lines = [top, quoted(action.prose, most) if most else Markup()]
    lines += _declared_lines(v, table, scene, action)
    if action.roll:
        lines += [
            BLANK,
            *roll_lines(v, action.roll, action.effort),
            _outcome(v, table, scene, action, action.roll),
        ]
    return lines + _consequences(v, action)


def result_lines(v: Voice, table: Table, scene: Scene, action: Action) -> list[Markup]:
    """A roll as the table sees it: the hero, the outcome and the dice, with the rest folded beneath."""
    roll, unseen = action.roll, unless_seen(action.prose, v.solo)
    if not roll:
        return action_lines(v, table, scene, action, 0 if unseen.is_empty else NARRATION_ON_CARD)
    top = _outcome(v, table, scene, action, roll)
    if not scene.own_task and not action.lead:
        top += " · " + scene_name(v, table, scene)
    folded = [
        *_declared_lines(v, table, scene, action),
        arithmetic(v, roll.faces + roll.secret_faces),
        excerpt(unseen, NARRATION_ON_CARD, one_line=True),
    ]
    fold = Markup("<blockquote expandable>{}</blockquote>").format(listed(filter(None, folded), "\n"))
    return [top, *throw_lines(v, roll, action.effort), *_consequences(v, action), fold]


def _outcome(v: Voice, table: Table, scene: Scene, action: Action, roll: Roll) -> Markup:
    hero = hero_name(v, table.heroes[action.hero])
    if action.lead:
        lead = hero_name(v, table.heroes[next(each.hero for each in scene.leads if each.id == action.lead)])
        if not roll.net:
            return v("action-help-nothing", hero=hero, lead=lead)
        return v(
            "action-help-gives" if roll.net > 0 else "action-help-takes",
            hero=hero,
            lead=lead,
            dice=abs(roll.net),
        )
    if roll.is_fiasco(action.house.fiasco):
        return v("action-fiasco", hero=hero)
    if roll.net < successes_needed(scene):
        return v("action-short", hero=hero, successes=max(0, roll.net), difficulty=successes_needed(scene))
    return v("action-successes", hero=hero, successes=roll.net)


def action_card(s: Scope, scene: Scene, action: Action) -> Card:
    v, table = s.v, s.table
    lines, step = result_lines(v, table, scene, action), action_step(scene, action)
    player = v.short(table.mover(table.heroes[action.hero]).name, 40)
    if is_lost(scene) and not action.roll:
        return card([*lines, BLANK, v("action-too-late")])
    if step is Walk.faces:
        return _ask_faces(s, scene, action, lines, player)
    if step is Walk.roll:
        return _before_roll(s, scene, action, lines, player)
    if step is Walk.effort and action.roll:
        return _effort(s, scene, action, action.roll, lines, player)
    latecomers = [hero for hero in awaited(table, scene) if table.mover(hero).id not in s.watching]
    if action is scene.leads[-1] and latecomers:
        # They will find the scene's own card buried, so its latest result says how it stands and who is next.
        waiting, buttons = invitation(s, scene)
        return card(
            [*lines, totals_line(v, table, scene), waiting], [buttons], s.asks(JoinIn(scene.id, scene.round))
        )
    return card(lines)


def _withdraw(s: Scope, scene: Scene, action: Action) -> Row:
    return [s.button("button-withdraw", WithdrawAction(action.id))] if scene.can_withdraw(action) else []


def _ask_faces(s: Scope, scene: Scene, action: Action, lines: list[Markup], player: str) -> Card:
    owed = scene.owed(action)
    lines += [BLANK, s.v("action-type", player=player, count=len(owed))]
    if secret := [index for is_secret, index in owed if is_secret]:
        lines.append(s.v("action-type-secret", count=len(secret)))
    way_out = [s.button("button-keep-instead", Keep(action.id))] if action.effort_chosen else []
    return card(lines, [way_out, _withdraw(s, scene, action)], s.asks(GiveFaces(action.id)))


def help_buttons(s: Scope, lead: int) -> Row:
    return [s.button("button-help", Help(lead)), s.button("button-decline", DeclineToHelp(lead))]


def _before_roll(s: Scope, scene: Scene, action: Action, lines: list[Markup], player: str) -> Card:
    v, table, declaration = s.v, s.table, action.declaration
    lines += [
        pool_odds(v, table, scene, declaration, scene.pool(action), bool(action.lead), action.house.fiasco),
        BLANK,
    ]
    helpers = possible_helpers(table, scene, action)
    if helpers:
        lines.append(v("action-calls", heroes=listed(hero_name(v, hero) for hero in helpers), player=player))
    elif rolling := [table.heroes[each.hero] for each in scene.helpers(action) if not each.kept]:
        lines.append(
            v("action-helpers-roll", heroes=listed(hero_name(v, hero) for hero in rolling), player=player)
        )
    else:
        lines.append(v("action-roll-now", player=player))
    message = "button-roll-real" if action.house.dice is DiceRule.REAL else "button-roll"
    # Beside the helpers' buttons, a bare Roll would look like theirs.
    hero = v.short(v.text(table.heroes[action.hero].name).split()[0], 20)
    own = [
        s.forward("button-lead-rolls" if helpers else message, RollNow(action.id, warned=False), hero=hero)
    ]
    if not declaration.has_dice(scene.help_dice(action)):
        lines.append(no_dice(v, bool(action.lead)))
        own.append(s.danger("button-roll-nothing", RollNow(action.id, warned=True)))
    rows = [help_buttons(s, action.id) if helpers else [], *packed([*own, *_withdraw(s, scene, action)])]
    return card(lines, rows, s.asks(Help(action.id)))


def _effort(s: Scope, scene: Scene, action: Action, roll: Roll, lines: list[Markup], player: str) -> Card:
    v, ways = s.v, payments(s.table, action)
    if roll.exposes:
        lines.append(v("action-would-expose"))
    if not ways:
        lines.append(v("action-keep", player=player))
    else:
        needed = running_totals(s.table, scene).needed if scene.traits.shared and not action.lead else None
        enough = 0 < (needed or 0) <= roll.net
        if enough:
            lines.append(v("action-enough"))
        lines.append(v("action-keep-or-effort", player=player, dice=len(roll.misses())))
        if action.lead:
            chances = v("chances-harm-short", chance=v.chance(odds.reroll_harm(roll.faces)))
        else:
            need = net_needed(s.table, scene)
            after = odds.reroll_chances(
                roll.faces, roll.secret_faces, difficulty=need, rule=action.house.fiasco
            )
            chances = scene_chances(v, s.table, scene, after, bool(roll.secret), enough)
        lines.append(v("action-effort-chances", chances=chances))
    efforts = [[s.button(f"button-effort-{way}", Effort(action.id, way))] for way in ways]
    if efforts and (roll.exposes or (not action.lead and roll.is_fiasco(action.house.fiasco))):
        # Keep must stay the green one, since it spends nothing, but it is seldom what they want.
        efforts[-1] = [primary(efforts[-1][0])]
    return card(lines, [[s.forward("button-keep", Keep(action.id))], *efforts], s.asks(TypeAtRoll(action.id)))
