"""The desk's screens for settings, stages and the chair."""

from collections.abc import Sequence

from bot.cards.kit import BLANK, Pen, Scope, card, packed, scene_name
from bot.cards.lines import HOUSE_RULES, house_rule
from bot.cards.voice import Voice
from bot.verbs import Verb, language_number
from locales import LANGUAGES
from rules.house import MAX_FIASCO_COST, DiceRule, EffortRule, FiascoRule, TalentRule
from rules.outcome import End, reckon
from rules.pack import Pack
from rules.table import PACES, Phase
from storage.posts import Button, Card

_COSTS = range(MAX_FIASCO_COST + 1)
# Buttons name a house rule and a choice by their places here.
HOUSE_CHOICES: dict[str, Sequence[object]] = dict(
    zip(
        HOUSE_RULES,
        (list(FiascoRule), list(TalentRule), list(EffortRule), _COSTS, _COSTS, list(DiceRule)),
        strict=True,
    )
)


def language_buttons(s: Pen, verb: Verb, current: str = "") -> list[Button]:
    return [
        s.pick(Voice(each).plain("language-name"), verb, language_number(each), on=each == current)
        for each in LANGUAGES
    ]


def options_card(s: Scope) -> Card:
    v, table = s.v, s.table
    paces = [s.pick(v.plain("button-pace", hours=n), Verb.PACE, n, on=n == table.pace) for n in PACES]
    auto = s.pick(v.plain("button-auto"), Verb.AUTO, not table.auto_verdicts, on=table.auto_verdicts)
    play = [
        s.button("button-house", Verb.HOUSE, -1, -1),
        s.button("button-resume" if table.paused else "button-pause", Verb.PAUSE, not table.paused, 1),
        s.button("button-pack", Verb.PACK, 0),
        s.button("button-new-hero", Verb.BUILD, 0),
    ]
    rest = [
        s.button("button-successor", Verb.SUCCESSOR),
        s.button("button-games", Verb.GAMES),
        s.button("button-chronicle", Verb.EXPORT, 0),
        s.danger("button-delete", Verb.DELETE, 0),
    ]
    rows = [paces, [auto], *packed(play)] if table.phase is Phase.PLAYING else []
    rows += [language_buttons(s, Verb.TONGUE, table.language), *packed(rest), s.back(Verb.DESK)]
    return card([v("desk-options")], rows)


def house_card(s: Scope) -> Card:
    lines = [s.v("desk-house"), *("• " + house_rule(s.v, s.table.house, rule) for rule in HOUSE_RULES)]
    buttons = [s.button(f"house-{rule}", Verb.HOUSE, n, -1) for n, rule in enumerate(HOUSE_RULES)]
    return card(lines, [*packed(buttons), s.back(Verb.OPTIONS)])


def house_rule_card(s: Scope, rule: str) -> Card:
    buttons = [
        s.pick(
            str(choice) if isinstance(choice, int) else s.v.plain(f"house-{rule}-{choice}"),
            Verb.HOUSE,
            HOUSE_RULES.index(rule),
            n,
            on=choice == getattr(s.table.house, rule),
        )
        for n, choice in enumerate(HOUSE_CHOICES[rule])
    ]
    return card([house_rule(s.v, s.table.house, rule)], [*packed(buttons, 4), s.back(Verb.HOUSE, -1, -1)])


def pack_card(s: Scope, pack: Pack) -> Card:
    summary = s.v(
        "desk-pack",
        title=pack.title or s.v.plain("pack-untitled"),
        heroes=len(pack.heroes),
        projects=len(pack.projects),
        troubles=len(pack.troubles),
    )
    rows = [[s.button("button-download-pack", Verb.PACK, 1)], s.back(Verb.OPTIONS)]
    return card([summary, BLANK, s.v("desk-pack-hint")], rows, s.asks(Verb.PACK))


def successor_card(s: Scope) -> Card:
    players = [hero.player for hero in s.table.heroes.values() if hero.player]
    buttons = [s.pick(s.v.short(player.name, 30), Verb.HAND_OVER, player.id, 0) for player in players]
    offered = s.table.chair_offered
    offer = s.button("button-withdraw-offer" if offered else "button-offer-chair", Verb.OFFER, not offered)
    return card([s.v("desk-successor")], [*packed(buttons), [offer], s.back(Verb.OPTIONS)])


def leaving_lines(s: Scope) -> list[str]:
    """What becomes of each open scene when the stage ends."""
    lines: list[str] = []
    for scene in s.table.scenes.values():
        outcome = reckon(scene)
        if not scene.has_rolls:
            fate = "cancelled"
        else:
            fate = (
                "lost"
                if outcome.end is End.ANOTHER_ROUND
                else "guessed"
                if scene.needs_difficulty
                else "settled"
            )
        lines.append(
            s.v(f"leaving-{fate}", scene=scene_name(s.v, s.table, scene), difficulty=outcome.difficulty)
        )
    return lines or [s.v("leaving-nothing")]
