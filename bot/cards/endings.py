"""What a card shows once it is no longer live."""

from collections.abc import Mapping

from markupsafe import Markup
from msgspec.structs import replace

from bot.app.unit_of_work import Ending
from bot.cards.action import action_lines
from bot.cards.buttons.walk import TryAgain
from bot.cards.kit import BLANK, card, scene_name
from bot.cards.live import scene_key, walk_key
from bot.cards.scene import scene_lines
from bot.cards.scope import Scope
from bot.cards.walk import NARRATION_ON_CARD, heading
from rules import events as ev
from rules.scene import Action, Scene
from rules.table import Table
from storage.posts import Card, Settle


def settled_cards(s: Scope, table: Table, event: ev.Event) -> list[Settle]:
    """The cards that an event settles or cancels. `table` is as it stood just before the event."""
    if isinstance(event, ev.ActionCancelled):
        refunded = _withdrawn(s, table, *table.action(event.action), "ending-refunded")
        return [Settle(walk_key(event.action), refunded)]
    if not isinstance(event, ev.RoundSettled):
        return []
    scene, settled = table.scenes[event.scene], []
    for action in scene.actions:
        lines = action_lines(s.v, table, scene, action)
        if action is scene.leads[-1]:
            # The line stays true, and keeping it saves the group an edit.
            lines += [BLANK, s.v("action-verdict-next")]
        settled.append(Settle(walk_key(action.id), card(lines), needed=True))
    if not scene.own_task:
        after = replace(scene, progress=event.outcome.progress, fiascos=event.outcome.fiascos)
        settled.append(Settle(scene_key(scene), card(scene_lines(s.v, table, after))))
    return settled


def _withdrawn(s: Scope, table: Table, scene: Scene, action: Action, why: str) -> Card:
    top = heading(s.v, table, table.heroes[action.hero], scene, action.lead)
    again = [s.button("button-again", TryAgain(action.id))]
    return card([top, s.v.quote(action.text, NARRATION_ON_CARD), s.v(why)], [again])


def unsettled_card(s: Scope, key: str, endings: Mapping[int, Ending], undone: bool) -> Card:
    """A card in the group that ends with no verdict. `s` shows the game as it was before."""
    table = s.table
    why = "ending-undone" if undone else "ending-cancelled"
    for draft in s.drafts:
        if walk_key(draft.id) == key:
            top = heading(s.v, table, table.heroes[draft.hero], table.scenes.get(draft.scene), draft.lead)
            ending = endings.get(draft.id)
            reason = s.v(f"ending-{ending}" if ending else why)
            return card([top, s.v.quote(draft.text, NARRATION_ON_CARD), reason])
    for scene, action in table.actions():
        if walk_key(action.id) == key:
            return _withdrawn(s, table, scene, action, why)
    for scene in table.scenes.values():
        if scene_key(scene) == key:
            return card([Markup("<s>{}</s>").format(scene_name(s.v, table, scene)), s.v(why)])
    return card([s.v(why if undone else "ending-named")])
