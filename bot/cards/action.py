"""The card of a declared action: the same message as its walk."""

from markupsafe import Markup

from bot.cards.dice import chances_text, pool_lines, roll_lines
from bot.cards.kit import BLANK, Row, Scope, card, hero_name, needed, packed
from bot.cards.scene import invitation
from bot.cards.voice import Voice, listed, signed
from bot.cards.walk import NARRATION_ON_CARD, aim_lines, heading, no_dice, odds_line
from bot.verbs import Verb
from rules import odds
from rules.dice import Roll
from rules.house import DiceRule
from rules.outcome import awaited, is_ready, possible_helpers
from rules.pool import payments
from rules.scene import Action, Payment, Scene, SceneKind
from rules.table import Table
from storage.posts import Card

# Buttons name a payment by its place here.
PAYMENTS = (Payment.FATIGUE, Payment.EXPERIENCE)


def action_lines(
    v: Voice, table: Table, scene: Scene, action: Action, most: int = NARRATION_ON_CARD
) -> list[Markup]:
    """What was declared and what was rolled."""
    lines = [
        heading(v, table, table.heroes[action.hero], scene, action.lead),
        v.quote(action.text, most),
    ]
    if scene.kind is SceneKind.TASK and not action.lead:
        lines += aim_lines(v, table, scene.aim, scene.project, needed(scene))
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
        lines += [v("action-foreseen")] * action.foreseen
        lines += [v("action-exposed")] * action.exposed + [v("action-earned")] * action.earned
    return lines


def _meaning(v: Voice, scene: Scene, action: Action, roll: Roll) -> Markup:
    if action.lead:
        kind = "gives" if roll.net > 0 else "takes" if roll.net else "nothing"
        return v(f"action-help-{kind}", dice=abs(roll.net))
    if roll.is_fiasco(action.house.fiasco):
        return v("action-fiasco")
    if roll.net < needed(scene):
        return v("action-short", successes=max(0, roll.net), difficulty=needed(scene))
    return v("action-successes", successes=roll.net)


def action_card(s: Scope, scene: Scene, action: Action) -> Card:
    v, table = s.v, s.table
    lines = action_lines(v, table, scene, action)
    player = v.short(table.mover(table.heroes[action.hero]).name, 40)
    if owed := scene.owed(action):
        secret = sum(is_secret for is_secret, _ in owed)
        lines += [BLANK, v("action-type", player=player, count=len(owed))]
        lines += [v("action-type-secret", count=secret)] * bool(secret)
        way_out = [s.button("button-keep-instead", Verb.KEEP, action.id)] * bool(action.effort_chosen)
        return card(lines, [way_out, _withdraw(s, scene, action)], s.asks(Verb.FACES, action.id))
    if not action.roll:
        return _before_roll(s, scene, action, lines, player)
    if not action.kept:
        return _effort(s, scene, action, action.roll, lines, player)
    if action is not scene.leads[-1]:
        return card(lines)
    # The scene's own card is buried by now, so its latest result says who is next.
    if awaited(table, scene):
        waiting, buttons = invitation(s, scene)
        return card([*lines, BLANK, waiting], [buttons])
    return card([*lines, BLANK, v("action-verdict-next") if is_ready(table, scene) else None])


def _withdraw(s: Scope, scene: Scene, action: Action) -> Row:
    free = not action.roll and not any(helper.roll for helper in scene.helpers(action))
    return [s.button("button-withdraw", Verb.WITHDRAW, action.id)] * free


def _before_roll(s: Scope, scene: Scene, action: Action, lines: list[Markup], player: str) -> Card:
    v, pool = s.v, scene.pool(action)
    lines += [
        odds_line(v, action.declaration, pool, None if action.lead else needed(scene), action.house.fiasco),
        BLANK,
    ]
    rows = []
    if helpers := possible_helpers(s.table, scene, action):
        lines.append(v("action-calls", heroes=listed(hero_name(v, hero) for hero in helpers), player=player))
        rows.append(
            [
                s.button("button-help", Verb.HELP, action.id),
                s.button("button-decline", Verb.DECLINE, action.id),
            ]
        )
    elif rolling := [s.table.heroes[each.hero] for each in scene.helpers(action) if not each.kept]:
        lines.append(
            v("action-helpers-roll", heroes=listed(hero_name(v, hero) for hero in rolling), player=player)
        )
    else:
        lines.append(v("action-roll-now", player=player))
    empty = not pool and not action.declaration.secret
    message = "button-roll-real" if action.house.dice is DiceRule.REAL else "button-roll"
    # Beside the helpers' buttons, a bare Roll would look like theirs.
    hero = v.short(s.table.heroes[action.hero].name, 20)
    roll = s.forward("button-lead-rolls" if helpers else message, Verb.ROLL, action.id, empty, hero=hero)
    rows += packed([roll, *_withdraw(s, scene, action)])
    return card([*lines, no_dice(v, bool(action.lead)) if empty else None], rows)


def _effort(s: Scope, scene: Scene, action: Action, roll: Roll, lines: list[Markup], player: str) -> Card:
    v, ways = s.v, payments(s.table, action)
    lines += [v("action-would-expose")] * roll.exposes + [BLANK]
    if not ways:
        lines.append(v("action-keep", player=player))
    else:
        lines.append(v("action-keep-or-effort", player=player, dice=len(roll.misses())))
        if action.lead:
            chances = v("chances-harm-short", chance=v.chance(odds.reroll_harm(roll.faces)))
        else:
            after = odds.reroll_chances(
                roll.faces, roll.secret_faces, difficulty=needed(scene), rule=action.house.fiasco
            )
            chances = chances_text(v, after, bool(roll.secret))
        lines.append(v("action-effort-chances", chances=chances))
    efforts = [
        [s.button(f"button-effort-{way}", Verb.EFFORT, action.id, PAYMENTS.index(way))] for way in ways
    ]
    return card(lines, [[s.forward("button-keep", Verb.KEEP, action.id)], *efforts])
