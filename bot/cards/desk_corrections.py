"""Correcting a declaration. Taps gather changes under the dice, and Apply makes them all at once."""

from markupsafe import Markup

from bot.cards.action import action_lines
from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.desk_scenes import Amend, Announce, ApplyAmends, Fix, ShowScene, StrikeAction
from bot.cards.buttons.organiser import CarryOn
from bot.cards.dice import LONGEST_RUN, faces, pool_lines
from bot.cards.kit import BLANK, Row, card, numbered, packed, wary
from bot.cards.scope import Scope
from bot.cards.voice import Voice, listed, signed
from rules.deciding.actions import correction_means
from rules.outcome import is_ready
from rules.pool import Choice, Means, choice_of, fingerprint
from rules.scene import Action, Declaration, Scene
from storage.posts import Card

_MOST_FACTORS = 50


def correction_card(s: Scope, scene: Scene, action: Action, choice: Choice | None = None) -> Card:
    """`choice` is the declaration with the changes gathered so far."""
    v, means = s.v, correction_means(s.table, scene, action)
    choice = choice or choice_of(action.declaration)
    corrected = means.build(choice)
    lines = [*action_lines(v, s.table, scene, action), BLANK]
    if corrected != action.declaration:
        lines += [v("desk-corrected"), *_after(v, scene, action, corrected)]
        onward = [s.forward("button-apply", ApplyAmends(action.id, fingerprint(corrected)))]
    else:
        lines.append(v("desk-correction"))
        # It takes the place of Apply.
        announce = wary(s.forward("button-announce", Announce(scene.id, scene.round, from_desk=True)))
        onward = [announce] if is_ready(s.table, scene) else []
        if s.table.automatic:
            onward = [wary(s.forward("button-carry-on", CarryOn(from_menu=True)))]
    rows = [*_parts(s, action, means, choice), *_points(s, action, means, choice)]
    if s.table.automatic:
        return card(lines, [*rows, [*s.back(ShowDesk()), *onward]])
    strike = [s.danger("button-strike", StrikeAction(action.id))]
    return card(lines, [*rows, strike, [*s.back(ShowScene(scene.id)), *onward]])


def _after(v: Voice, scene: Scene, action: Action, corrected: Declaration) -> list[Markup]:
    """The pool as it would be, with the dice that would go struck out. Those to come are not rolled yet."""
    help_dice, roll = scene.help_dice(action), action.roll
    lines = pool_lines(v, corrected, help_dice)
    if not roll:
        return lines
    pool, secret = corrected.pool(help_dice), corrected.secret_dice
    shown = _trimmed(roll.faces, pool)
    if roll.secret or secret:
        shown = v("dice-with-secret", pool=shown, secret=_trimmed(roll.secret_faces, secret))
    return [*lines, v("dice-rolled", faces=shown)]


def _trimmed(rolled: list[int], count: int) -> Markup:
    kept, dropped = rolled[:count], rolled[count:]
    parts = [
        faces(kept) if kept else "",
        Markup("<s>{}</s>").format(faces(dropped)) if dropped else "",
        " ".join("?" * (count - len(kept))),
    ]
    return listed(filter(None, parts), ", " if len(kept) + len(dropped) > LONGEST_RUN else " ") or faces([])


def _gains(declared: Declaration) -> set[tuple[Fix, int]]:
    """The picks that give dice, which are all that an organiser may strike."""
    gains = {(Fix.TALENT, each.id) for each in declared.talents}
    gains |= {(Fix.MARK, each.id) for each in declared.factors if each.value > 0}
    return gains | {(Fix.SECRET, 0)} if declared.secret else gains


def _parts(s: Scope, action: Action, means: Means, choice: Choice) -> list[Row]:
    v, talents = s.v, means.hero.sheet.talents
    parts = [
        (numbered(str(talents[n].strength), v.text(talents[n].name)), Fix.TALENT, n, n in choice.talents)
        for n in means.talents()
    ]
    if not means.secret_barred():
        parts.append((v.plain("button-fix-secret"), Fix.SECRET, 0, choice.secret))
    if choice.weakness or means.weakness_bites(choice):
        parts.append((v.plain("button-fix-weakness"), Fix.WEAKNESS, 0, choice.weakness))
    for factor, default in means.factors()[:_MOST_FACTORS]:
        label = numbered(signed(factor.value), v.text(factor.name))
        parts.append((label, Fix.MARK, factor.id, choice.marks.get(factor.id, default)))
    if s.table.automatic:
        parts = [each for each in parts if (each[1], each[2]) in _gains(action.declaration)]
    return packed(
        s.pick(label, Amend(action.id, part, item, not on), on=on) for label, part, item, on in parts
    )


def _points(s: Scope, action: Action, means: Means, choice: Choice) -> list[Row]:
    """A tap takes a point away, since that is what corrections mostly do; from none it gives them all."""
    rows = []
    at_hand = choice_of(action.declaration).resources if s.table.automatic else means.points()
    for n, left in at_hand.items():
        spent = choice.resources.get(n, 0)
        label = numbered(f"{spent}/{left}", s.v.text(means.hero.sheet.resources[n].name))
        rows.append([s.pick(label, Amend(action.id, Fix.POINTS, n, (spent - 1) % (left + 1)), on=spent > 0)])
    return rows
