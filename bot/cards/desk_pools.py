"""Every pool of a scene with its dice, for the Scenarist to judge."""

from markupsafe import Markup

from bot.cards.dice import pool_lines, throw_lines
from bot.cards.kit import BLANK, hero_name
from bot.cards.prose import excerpt
from bot.cards.scene import share_lines
from bot.cards.scope import Scope
from bot.cards.voice import Voice, listed, signed
from rules.scene import Action, Scene

# How much of a message the pools may take, before their sums give way to bare numbers.
_ROOM = 2200


def _pool(v: Voice, scene: Scene, action: Action, summed: bool) -> list[Markup]:
    total, *remarks = pool_lines(v, action.declaration, scene.help_dice(action))
    dice = throw_lines(v, action.roll, action.effort) if action.roll else []
    return [*([total] if summed else []), *remarks, *dice]


def _uncounted(s: Scope, scene: Scene, action: Action) -> list[Markup]:
    """The modifiers of projects that were named only after this action was declared."""
    seen = {factor.id for factor in action.declaration.factors + action.declaration.unmarked}
    late = [each for each in s.table.projects.values() if each.id in scene.concerns and each.id not in seen]
    names = [f"{s.v.short(each.title, 40)} {signed(each.modifier)}" for each in late if each.modifier]
    return [s.v("desk-uncounted", names=listed(names))] if names else []


def helper_lines(
    s: Scope, scene: Scene, lead: Action, summed: bool = True, narration: int = 0
) -> list[Markup]:
    return [
        line
        for helper in scene.helpers(lead)
        for line in (
            s.v("desk-helper", hero=hero_name(s.v, s.table.heroes[helper.hero])),
            excerpt(helper.prose, narration) if narration else Markup(),
            *_pool(s.v, scene, helper, summed),
        )
    ]


def concerns_line(s: Scope, scene: Scene) -> Markup:
    named = [s.v.short(each.title) for each in s.table.projects.values() if each.id in scene.concerns]
    return s.v("scene-concerns", projects=listed(named)) if named else Markup()


def _helpers_room(scene: Scene, narration: int) -> int:
    """Their words come out of the room for posts, not out of that for pools."""
    return sum(min(narration, len(each.text)) for each in scene.actions if each.lead)


def pools_lines(s: Scope, scene: Scene, narration: int = 0) -> list[Markup]:
    """Each hero's share over their pool and their helpers', and then who passed."""
    shares = share_lines(s.v, s.table, scene, narration)

    def pools(summed: bool) -> list[list[Markup]]:
        return [
            [
                *_pool(s.v, scene, lead, summed),
                *_uncounted(s, scene, lead),
                *helper_lines(s, scene, lead, summed, narration),
            ]
            for lead in scene.leads
        ]

    shown = pools(summed=True)
    if sum(len(line.striptags()) for pool in shown for line in pool) > _ROOM + _helpers_room(
        scene, narration
    ):
        shown = pools(summed=False)
    lines = [line for share, pool in zip(shares, shown, strict=False) for line in (share, *pool, BLANK)]
    return lines + shares[len(shown) :]
