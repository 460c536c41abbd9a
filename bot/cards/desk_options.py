"""The desk's screens for settings, stages and the chair."""

from collections.abc import Callable, Sequence

from bot.cards.buttons.coauthor import SwitchCues
from bot.cards.buttons.desk import (
    AutoVerdicts,
    DeleteGame,
    HandChairTo,
    OfferTheChair,
    Pause,
    PickHouseRule,
    PickPace,
    SendPack,
    ShowDesk,
    ShowOptions,
    ShowPack,
    ShowSuccessors,
    TableLanguage,
)
from bot.cards.buttons.personal import Build, ExportGame, ListGames
from bot.cards.buttons.wire import Payload
from bot.cards.kit import BLANK, card, packed, scene_name
from bot.cards.lines import HOUSE_RULES, house_rule
from bot.cards.organiser import length_row
from bot.cards.scope import Pen, Scope
from bot.cards.voice import Voice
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


def language_row(s: Pen, choose: Callable[[str], Payload], current: str = "") -> list[Button]:
    return [
        s.pick(Voice(each).plain("language-name"), choose(each), on=each == current) for each in LANGUAGES
    ]


def options_card(s: Scope) -> Card:
    v, table = s.v, s.table
    paces = [s.pick(v.plain("button-pace", hours=n), PickPace(n), on=n == table.pace) for n in PACES]
    auto = s.pick(v.plain("button-auto"), AutoVerdicts(not table.auto_verdicts), on=table.auto_verdicts)
    cues = s.pick(v.plain("button-cues"), SwitchCues(s.cues_off, from_options=True), on=not s.cues_off)
    house = s.button("button-house", PickHouseRule(rule=-1, choice=-1))
    pack = s.button("button-pack", ShowPack(download=False))
    play = [
        house,
        s.button(
            "button-resume" if table.paused else "button-pause", Pause(not table.paused, from_desk=True)
        ),
        pack,
        s.button("button-new-hero", Build(afresh=False)),
    ]
    rest = [
        s.button("button-successor", ShowSuccessors()),
        s.button("button-games", ListGames()),
        s.button("button-chronicle", ExportGame()),
        s.danger("button-delete", DeleteGame(confirmed=False)),
    ]
    own = [[auto], [cues], *packed(play)]
    if table.automatic:
        own, rest = [length_row(s, from_options=True), [house, pack]], rest[1:]
    rows = [paces[:1], paces[1:], *own] if table.phase is Phase.PLAYING else []
    rows += [language_row(s, TableLanguage, table.language), *packed(rest), s.back(ShowDesk())]
    return card([v("desk-options")], rows)


def house_card(s: Scope) -> Card:
    lines = [s.v("desk-house"), *("• " + house_rule(s.v, s.table.house, rule) for rule in HOUSE_RULES)]
    buttons = [s.button(f"house-{rule}", PickHouseRule(n, choice=-1)) for n, rule in enumerate(HOUSE_RULES)]
    return card(lines, [*packed(buttons), s.back(ShowOptions())])


def house_rule_card(s: Scope, rule: str) -> Card:
    buttons = [
        s.pick(
            str(choice) if isinstance(choice, int) else s.v.plain(f"house-{rule}-{choice}"),
            PickHouseRule(HOUSE_RULES.index(rule), n),
            on=choice == getattr(s.table.house, rule),
        )
        for n, choice in enumerate(HOUSE_CHOICES[rule])
    ]
    return card(
        [house_rule(s.v, s.table.house, rule)],
        [*packed(buttons, 4), s.back(PickHouseRule(rule=-1, choice=-1))],
    )


def pack_card(s: Scope, pack: Pack) -> Card:
    summary = s.v(
        "desk-pack",
        title=pack.title or s.v.plain("pack-untitled"),
        heroes=len(pack.heroes),
        projects=len(pack.projects),
        troubles=len(pack.troubles),
    )
    download = [] if s.table.automatic else [s.button("button-download-pack", ShowPack(download=True))]
    rows = [download, s.back(ShowOptions())]
    return card([summary, BLANK, s.v("desk-pack-hint")], rows, s.asks(SendPack()))


def successor_card(s: Scope) -> Card:
    players = [hero.player for hero in s.table.heroes.values() if hero.player]
    buttons = [
        s.pick(s.v.short(player.name, 30), HandChairTo(player.id, confirmed=False)) for player in players
    ]
    offered = s.table.chair_offered
    offer = s.button("button-withdraw-offer" if offered else "button-offer-chair", OfferTheChair(not offered))
    return card([s.v("desk-successor")], [*packed(buttons), [offer], s.back(ShowOptions())])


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
