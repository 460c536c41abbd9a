"""The desk's screens for scenes, corrections and troubles."""

from bot.cards.action import action_lines
from bot.cards.desk import dial_button
from bot.cards.dice import outlook
from bot.cards.kit import BLANK, Scope, card, grid, packed, primary, scene_name
from bot.cards.scene import outcome_lines, scene_lines
from bot.cards.voice import signed
from bot.verbs import Closing, Fix, Verb
from rules.deciding.actions import correction_means
from rules.deciding.rulings import scene_dials
from rules.outcome import is_ready, reckon
from rules.pack import Pack, Trouble
from rules.pool import Means, choice_of
from rules.scene import Action, Scene, SceneKind
from rules.table import Hero
from storage.posts import Card

_STAGE_MARKS = ("🌘", "🎪")


def scenes_card(s: Scope) -> Card:
    buttons = [
        s.pick(s.v.short(scene_name(s.v, s.table, each), 36), Verb.SCENE, each.id)
        for each in s.table.scenes.values()
    ]
    return card(
        [s.v("desk-scenes" if buttons else "desk-scenes-none")], [*packed(buttons), s.back(Verb.DESK)]
    )


def _barred(s: Scope, scene: Scene) -> list[tuple[Hero, int]]:
    means = [Means(s.table, hero, scene) for hero in s.table.present]
    return [(each.hero, talent) for each in means for talent in each.talents() if each.rival(talent)]


def desk_scene_card(s: Scope, scene: Scene) -> Card:
    v, table = s.v, s.table
    buttons = [
        dial_button(s, v.plain(f"dial-{dial}", name=""), dial, scene.id)
        for dial in scene_dials(scene.kind, scene.aim.kind)
    ]
    for action in scene.actions:
        message = "button-fix-help" if action.lead else "button-fix"
        buttons.append(
            s.button(message, Verb.ACTION, action.id, hero=v.short(table.heroes[action.hero].name, 24))
        )
    buttons += [s.button("button-barred", Verb.BARRED, scene.id)] * bool(_barred(s, scene))
    closings = [] if is_ready(table, scene) else [Closing.SETTLE]
    closings += [Closing.GIVE_UP, Closing.CANCEL_ROUND] * (scene.kind is SceneKind.TROUBLE) + [
        Closing.CANCEL_SCENE
    ]
    ends = [
        s.button(f"button-closing-{each:d}", Verb.CLOSE, scene.id, scene.round, each, 0) for each in closings
    ]
    announce = [s.forward("button-announce", Verb.VERDICT, scene.id, scene.round, 1)] * is_ready(table, scene)
    return card(
        scene_lines(v, table, scene), [*packed(buttons), announce, *packed(ends), s.back(Verb.SCENES)]
    )


def closing_card(s: Scope, scene: Scene, closing: Closing) -> Card:
    lines = [s.v(f"desk-closing-{closing:d}", scene=scene_name(s.v, s.table, scene))]
    if closing is Closing.SETTLE and scene.has_rolls:
        lines += [BLANK, *outcome_lines(s.v, s.table, scene, reckon(scene))]
    confirm = s.forward("button-confirm", Verb.CLOSE, scene.id, scene.round, closing, 1)
    return card(lines, [[confirm, *s.back(Verb.SCENE, scene.id)]])


def barred_card(s: Scope, scene: Scene) -> Card:
    buttons = [
        s.pick(
            f"{s.v.short(hero.name, 12)}: {s.v.short(hero.sheet.talents[n].name, 24)}",
            Verb.ALLOW,
            scene.id,
            hero.id,
            n,
        )
        for hero, n in _barred(s, scene)[:90]
    ]
    return card([s.v("desk-barred")], [*packed(buttons), s.back(Verb.SCENE, scene.id)])


def correction_card(s: Scope, scene: Scene, action: Action) -> Card:
    v, means, choice = s.v, correction_means(s.table, scene, action), choice_of(action.declaration)
    sheet = means.hero.sheet
    parts = [
        (
            f"{v.short(sheet.talents[n].name, 30)} {sheet.talents[n].strength}",
            Fix.TALENT,
            n,
            n in choice.talents,
        )
        for n in means.talents()
    ]
    parts += [(v.plain("button-secret"), Fix.SECRET, 0, choice.secret)] * (not means.secret_barred())
    parts += [(v.plain("button-weakness-help"), Fix.WEAKNESS, 0, choice.weakness)] * (
        choice.weakness or means.weakness_bites(choice)
    )
    for factor, _ in means.factors()[:60]:
        parts.append(
            (
                f"{v.short(factor.name, 30)} {signed(factor.value)}",
                Fix.MARK,
                factor.id,
                choice.marks.get(factor.id, False),
            )
        )
    rows = packed(
        s.pick(label, Verb.FIX, action.id, part, item, not on, on=on) for label, part, item, on in parts
    )
    for n, left in means.points().items():
        spent = choice.resources.get(n, 0)
        label = f"{v.short(sheet.resources[n].name, 30)} {spent}/{left}"
        rows.append(
            [s.pick(label, Verb.FIX, action.id, Fix.POINTS, n, (spent + 1) % (left + 1), on=spent > 0)]
        )
    rows += [[s.danger("button-strike", Verb.STRIKE, action.id)], s.back(Verb.SCENE, scene.id)]
    return card([*action_lines(v, s.table, scene, action), BLANK, v("desk-correction")], rows)


def troubles_card(s: Scope, pack: Pack, page: int) -> Card:
    v, table = s.v, s.table
    deck = [(n, each) for n, each in enumerate(pack.troubles) if n not in table.drawn]
    deck.sort(key=lambda pair: pair[1].stage != max(2, table.stage))
    buttons = [
        s.pick(f"🗝 {v.short(each.title, 34)}", Verb.PREPARED, n) for n, each in s.view.prepared.items()
    ]
    buttons += [
        s.pick(f"{_STAGE_MARKS[each.stage > 2]} {v.short(each.title, 32)}", Verb.DECK, n, s.pack_tag)
        for n, each in deck
    ]
    shown, turns = s.paged(buttons, page, Verb.TROUBLES)
    rows = [*packed(shown), turns, [s.button("button-own-trouble", Verb.PREPARE, -1, 0), *s.back(Verb.DESK)]]
    return card([v("desk-troubles")], rows)


def _trouble_lines(s: Scope, trouble: Trouble) -> list[str]:
    v = s.v
    numbers = v("desk-trouble-numbers", difficulty=trouble.difficulty, limit=trouble.fiasco_limit)
    chances = outlook(v, s.table, s.table.present, None, trouble.difficulty)
    return [v("desk-trouble", title=trouble.title), v.quote(trouble.about), numbers, BLANK, *chances]


def deck_card(s: Scope, place: int, trouble: Trouble) -> Card:
    rows = [
        [primary(s.button("button-unleash", Verb.UNLEASH, -1 - place, s.pack_tag))],
        [s.button("button-prepare", Verb.PREPARE, place, s.pack_tag), *s.back(Verb.TROUBLES, 0)],
    ]
    return card(_trouble_lines(s, trouble), rows)


def prepared_card(s: Scope, prepared: int, trouble: Trouble) -> Card:
    difficulty, limit = trouble.difficulty, trouble.fiasco_limit
    steps = [
        s.button("button-easier", Verb.TUNE, prepared, difficulty - 1, limit),
        s.button("button-harder", Verb.TUNE, prepared, difficulty + 1, limit),
        s.button("button-limit-down", Verb.TUNE, prepared, difficulty, limit - 1),
        s.button("button-limit-up", Verb.TUNE, prepared, difficulty, limit + 1),
    ]
    rows = [
        *grid(steps, 2),
        [primary(s.button("button-unleash", Verb.UNLEASH, prepared, 0))],
        [s.danger("button-discard", Verb.DISCARD, prepared), *s.back(Verb.TROUBLES, 0)],
    ]
    return card([*_trouble_lines(s, trouble), s.v("desk-prepared")], rows)
