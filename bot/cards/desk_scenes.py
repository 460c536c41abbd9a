"""The desk's screens for scenes, corrections and troubles."""

from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.desk_scenes import (
    AllowBarred,
    Announce,
    CloseScene,
    Closing,
    Discard,
    ListBarred,
    ListConcerns,
    ListScenes,
    ListTroubles,
    NameConcern,
    Prepare,
    ShowAction,
    ShowPrepared,
    ShowScene,
    ShowTrouble,
    Tune,
    Unleash,
)
from bot.cards.cues import with_conclusion
from bot.cards.desk import dial_button
from bot.cards.desk_pools import concerns_line, pools_lines
from bot.cards.kit import BLANK, card, grid, numbered, packed, primary, scene_name, wary
from bot.cards.outlook import outlook
from bot.cards.prose import quoted
from bot.cards.scene import outcome_lines, scene_heading, totals_line
from bot.cards.scope import Scope
from bot.cards.voice import signed
from rules import limits
from rules.advice.scaling import scaled_trouble
from rules.advice.troubles import coming_troubles
from rules.deck import undrawn_troubles
from rules.dials import scene_dials
from rules.outcome import is_ready, reckon
from rules.pack import Pack, Trouble
from rules.pool import Means
from rules.scene import Scene
from rules.table import Hero, Project
from rules.years import recency
from storage.posts import Card

_STAGE_MARKS = ("🌘", "🎪")


def scenes_card(s: Scope) -> Card:
    buttons = [
        s.pick(s.v.short(scene_name(s.v, s.table, each), 36), ShowScene(each.id))
        for each in s.table.scenes.values()
    ]
    return card(
        [s.v("desk-scenes" if buttons else "desk-scenes-none")], [*packed(buttons), s.back(ShowDesk())]
    )


def _barred(s: Scope, scene: Scene) -> list[tuple[Hero, int]]:
    means = [Means(s.table, hero, scene) for hero in s.table.present]
    return [(each.hero, talent) for each in means for talent in each.barred_talents()]


def desk_scene_card(s: Scope, scene: Scene) -> Card:
    v, table = s.v, s.table
    buttons = [
        dial_button(s, v.plain(f"dial-{dial}", name=""), dial, scene.id)
        for dial in scene_dials(scene.kind, scene.aim.kind)
    ]
    for action in scene.actions:
        message = "button-fix-help" if action.lead else "button-fix"
        buttons.append(
            s.button(message, ShowAction(action.id), hero=v.short(table.heroes[action.hero].name, 24))
        )
    if _nameable(s, scene):
        buttons.append(s.button("button-concerns", ListConcerns(scene.id)))
    if _barred(s, scene):
        buttons.append(s.button("button-barred", ListBarred(scene.id)))
    closings = [] if is_ready(table, scene) else [Closing.SETTLE]
    if scene.traits.in_rounds:
        closings += [Closing.GIVE_UP, Closing.CANCEL_ROUND]
    closings.append(Closing.CANCEL_SCENE)
    ends = [
        s.button(f"button-closing-{each:d}", CloseScene(scene.id, scene.round, each, confirmed=False))
        for each in closings
    ]
    announce = (
        [s.forward("button-announce", Announce(scene.id, scene.round, from_desk=True))]
        if is_ready(table, scene)
        else []
    )
    lines = [
        *scene_heading(v, table, scene),
        concerns_line(s, scene),
        BLANK,
        *pools_lines(s, scene),
        totals_line(v, table, scene),
    ]
    return card(lines, [*packed(buttons), announce, *packed(ends), s.back(ListScenes())])


def closing_card(s: Scope, scene: Scene, closing: Closing) -> Card:
    lines = [s.v(f"desk-closing-{closing:d}", scene=scene_name(s.v, s.table, scene))]
    if closing is Closing.CANCEL_SCENE and scene.traits.in_rounds:
        lines.append(s.v("desk-trouble-returns"))
    if closing is Closing.SETTLE and scene.has_rolls:
        lines += [BLANK, *outcome_lines(s.v, s.table, scene, reckon(scene))]
    confirm = s.forward("button-confirm", CloseScene(scene.id, scene.round, closing, confirmed=True))
    asking = card(lines, [[wary(confirm), *s.back(ShowScene(scene.id))]])
    if closing not in (Closing.SETTLE, Closing.GIVE_UP):
        return asking
    return with_conclusion(s, asking, scene, early=True, give_up=closing is Closing.GIVE_UP, from_desk=True)


def barred_card(s: Scope, scene: Scene) -> Card:
    buttons = [
        s.pick(
            f"{s.v.short(hero.name, 12)}: {s.v.short(hero.sheet.talents[n].name, 24)}",
            AllowBarred(scene.id, hero.id, n),
        )
        for hero, n in _barred(s, scene)[:90]
    ]
    return card([s.v("desk-barred")], [*packed(buttons), s.back(ShowScene(scene.id))])


def _nameable(s: Scope, scene: Scene) -> list[Project]:
    """The projects that the Scenarist may say a scene concerns (A2)."""
    projects = s.table.projects.values() if scene.traits.shared else ()
    return [each for each in projects if each.id != scene.project]


def concerns_card(s: Scope, scene: Scene) -> Card:
    v = s.v
    buttons = [
        s.pick(
            numbered(signed(each.modifier), v.text(each.title)),
            NameConcern(scene.id, each.id, on=each.id not in scene.concerns),
            on=each.id in scene.concerns,
        )
        for each in _nameable(s, scene)
    ]
    text = v("desk-concerns", scene=scene_name(v, s.table, scene))
    return card([text], [*packed(buttons), [s.button("button-concerns-done", ShowDesk())]])


def _marks(s: Scope, trouble: Trouble) -> str:
    return _STAGE_MARKS[trouble.stage > 2] + "🔁" * bool(recency(s.table, trouble.title))


def _deck(s: Scope, pack: Pack) -> list[tuple[int, Trouble]]:
    """The advised one, and then the rest as the pack has them, so that a title is easy to find."""
    advised = coming_troubles(s.view, pack)[:1]
    rest = [pair for pair in undrawn_troubles(s.table, pack) if pair[0] not in dict(advised)]
    return advised + sorted(rest, key=lambda pair: bool(recency(s.table, pair[1].title)))


def troubles_card(s: Scope, pack: Pack, page: int) -> Card:
    v = s.v
    buttons = [s.pick(f"🗝 {v.short(each.title, 34)}", ShowPrepared(n)) for n, each in s.view.prepared.items()]
    buttons += [
        s.pick(f"{_marks(s, each)} {v.short(each.title, 32)}", ShowTrouble(n, s.pack_tag))
        for n, each in _deck(s, pack)
    ]
    shown, turns = s.paged(buttons, page, ListTroubles)
    rows = [
        *packed(shown),
        turns,
        [s.button("button-own-trouble", Prepare(place=-1, pack=0)), *s.back(ShowDesk())],
    ]
    return card([v("desk-troubles"), v("desk-troubles-met") if s.table.last_year else None], rows)


def _trouble_lines(s: Scope, trouble: Trouble, note: str | None = None) -> list[str | None]:
    v = s.v
    numbers = v("desk-trouble-numbers", difficulty=trouble.difficulty, limit=trouble.fiasco_limit)
    chances = outlook(v, s.table, s.table.present, None, trouble.difficulty)
    return [
        v("desk-trouble", title=trouble.title),
        quoted(trouble.prose(v.language), limits.ABOUT),
        numbers,
        note,
        BLANK,
        *chances,
    ]


def deck_card(s: Scope, place: int, trouble: Trouble) -> Card:
    """`trouble` is as the pack has it."""
    fitted = scaled_trouble(s.table, trouble)
    unleash = Unleash(-1 - place, s.pack_tag, fitted.difficulty, fitted.fiasco_limit)
    prepare = Prepare(place, s.pack_tag, fitted.difficulty, fitted.fiasco_limit)
    note = s.v("desk-trouble-fitted", heroes=len(s.table.present), difficulty=trouble.difficulty)
    rows = [
        [primary(s.button("button-unleash", unleash))],
        [s.button("button-prepare", prepare), *s.back(ListTroubles(page=0))],
    ]
    return card(_trouble_lines(s, fitted, note if fitted != trouble else None), rows)


def prepared_card(s: Scope, prepared: int, trouble: Trouble) -> Card:
    difficulty, limit = trouble.difficulty, trouble.fiasco_limit
    steps = [
        s.button("button-easier", Tune(prepared, difficulty - 1, limit)),
        s.button("button-harder", Tune(prepared, difficulty + 1, limit)),
        s.button("button-limit-down", Tune(prepared, difficulty, limit - 1)),
        s.button("button-limit-up", Tune(prepared, difficulty, limit + 1)),
    ]
    rows = [
        *grid(steps, 2),
        [primary(s.button("button-unleash", Unleash(prepared, pack=0)))],
        [wary(s.danger("button-discard", Discard(prepared))), *s.back(ListTroubles(page=0))],
    ]
    return card([*_trouble_lines(s, trouble), s.v("desk-prepared")], rows)
