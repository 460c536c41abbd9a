"""Pools, faces and odds as they appear on cards."""

from markupsafe import Markup

from bot.cards.buttons.personal import FreeRoll, ShowOdds
from bot.cards.kit import card, grid
from bot.cards.scope import Pen
from bot.cards.voice import Voice, listed, plain_number, signed, summed
from rules import limits, odds
from rules.dice import Roll, hits, net
from rules.house import FiascoRule
from rules.scene import WEAKNESS_DICE, Declaration
from storage.posts import Card

_BAR = 12
# Telegram takes a longer run of digits and spaces for a bank card, and makes a link of it.
LONGEST_RUN = 12
_GROUP = 5


def _pool_line(v: Voice, declaration: Declaration, help_dice: int) -> Markup:
    named = declaration.talents + declaration.resources + declaration.factors
    terms = [(v.short(factor.name, 40), factor.value) for factor in named]
    others = {"fatigue": -declaration.fatigue, "term-weakness": -WEAKNESS_DICE if declaration.weakness else 0}
    terms += [(v.plain(name), value) for name, value in (others | {"term-help": help_dice}).items() if value]
    terms.sort(key=lambda term: term[1] < 0)
    pool = declaration.pool(help_dice)
    if declaration.secret and not pool:
        return v("pool-secret-spared", sum=summed(terms)) if terms else v("pool-only-secret")
    if not any(value > 0 for _, value in terms):
        lost = -sum(value for _, value in terms)
        if lost == declaration.fatigue:
            return v("pool-only-fatigue", dice=lost) if lost else v("pool-empty")
        if len(terms) == 1:
            return v("pool-only-penalty", dice=lost, name=terms[0][0])
        each = listed(f"{name} ({signed(value)})" for name, value in terms)
        return v("pool-only-penalties", dice=lost, sum=each)
    line = v("pool-sum", sum=summed(terms), dice=pool)
    if declaration.secret:
        line += " " + v("pool-secret")
    if declaration.dice(help_dice) > pool:
        line += " " + v("pool-bounded", most=limits.DICE)
    return line


def pool_lines(v: Voice, declaration: Declaration, help_dice: int = 0) -> list[Markup]:
    unmarked = listed(f"{v.short(each.name, 40)} {signed(each.value)}" for each in declaration.unmarked)
    claimed = listed(
        f"{v.short(each.name, 40)} {signed(each.value)}"
        for each in declaration.factors
        if each.id in declaration.claimed
    )
    return [
        _pool_line(v, declaration, help_dice),
        claimed and v("pool-claimed", names=claimed),
        unmarked and v("pool-unmarked", names=unmarked),
    ]


def faces(shown: list[int]) -> Markup:
    styles = {1: "<u>{}</u>", 5: "<b>{}</b>", 6: "<b>{}</b>"}
    each = [Markup(styles.get(face, "{}")).format(face) for face in shown]
    size = _GROUP if len(each) > LONGEST_RUN else LONGEST_RUN
    return listed(listed(each[at : at + size], " ") for at in range(0, len(each), size)) or Markup("—")


def _throw(v: Voice, pool: list[int], secret: list[int]) -> Markup:
    if secret and not pool:
        return v("dice-only-secret", secret=faces(secret))
    return v("dice-with-secret", pool=faces(pool), secret=faces(secret)) if secret else faces(pool)


def arithmetic(v: Voice, shown: list[int]) -> Markup:
    """How the dice make their net, with no word of what did not come up."""
    if 1 not in shown:
        return v("dice-count-hits", hits=hits(shown)) if hits(shown) else v("dice-count-none")
    if not hits(shown):
        return v("dice-count-ones", net=signed(net(shown)))
    if net(shown) < 0:
        return v("dice-count-below", hits=hits(shown), net=signed(net(shown)))
    if not net(shown):
        return v("dice-count-eaten", hits=hits(shown))
    return v("dice-count", hits=hits(shown), ones=shown.count(1), net=net(shown))


def throw_lines(v: Voice, roll: Roll, effort: str | None) -> list[Markup]:
    """The dice as they fell, and again after any effort."""
    first = _throw(v, [die.first for die in roll.pool], [die.first for die in roll.secret])
    lines = [v("dice-typed" if roll.typed else "dice-rolled", faces=first)]
    if effort:
        lines.append(v(f"dice-effort-{effort}", faces=_throw(v, roll.faces, roll.secret_faces)))
    return lines


def roll_lines(v: Voice, roll: Roll, effort: str | None) -> list[Markup]:
    return [*throw_lines(v, roll, effort), arithmetic(v, roll.faces + roll.secret_faces)]


def chances_text(v: Voice, chances: odds.Chances, secret: bool) -> Markup:
    text = v("chances", success=v.chance(chances.success), fiasco=v.chance(chances.fiasco))
    return text + " · " + v("chances-exposure", chance=v.chance(chances.exposure)) if secret else text


def free_roll_card(v: Voice, name: str, shown: list[int], note: str = "") -> Card:
    top = v("free-roll", name=name, dice=len(shown))
    return card([top, faces(shown), arithmetic(v, shown), v.quote(note, limits.NAME)])


def odds_card(v: Voice, dice: int, rule: FiascoRule) -> Card:
    spread = {value: chance for value, chance in odds.net_distribution(dice).items() if chance >= 0.005}
    top = max(spread.values())
    bars = [
        f"{signed(value):>3} {'█' * max(1, round(_BAR * chance / top)):<{_BAR}} {v.chance(chance):>4}"
        for value, chance in spread.items()
    ]
    lines = [v("chart-title", dice=dice), Markup("<pre>{}</pre>").format("\n".join(bars))]
    for difficulty in (0, 1, 2, 3, 5):
        plain, again = (
            odds.chances(dice, difficulty=max(1, difficulty), effort=e, rule=rule) for e in (False, True)
        )
        if not difficulty:
            lines.append(v("chart-fiasco", plain=v.chance(plain.fiasco), effort=v.chance(again.fiasco)))
        elif difficulty <= dice:
            net_ = plain_number(difficulty)
            lines.append(
                v("chart-least", net=net_, plain=v.chance(plain.success), effort=v.chance(again.success))
            )
    return card(lines)


def dice_menu(pen: Pen, chart: bool) -> Card:
    answer = ShowOdds if chart else FreeRoll
    numbers = [pen.pick(str(dice), answer(dice)) for dice in range(1, 13)]
    return card(
        [pen.v("dice-menu-odds" if chart else "dice-menu-roll")], grid(numbers, 6), pen.asks(answer())
    )
