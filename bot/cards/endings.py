"""What a card shows once it is no longer live."""

from collections.abc import Mapping

from markupsafe import Markup
from msgspec.structs import replace

from bot.app.drafts import can_try_again
from bot.app.unit_of_work import Ending
from bot.cards.action import result_lines
from bot.cards.buttons.walk import JoinIn, TryAgain
from bot.cards.kit import card, scene_name
from bot.cards.lessons import with_lessons
from bot.cards.live import LULL, is_naming, scene_key, walk_key
from bot.cards.scene import scene_lines
from bot.cards.scope import Scope
from bot.cards.walk import heading, post_quote
from rules import events as ev
from rules.scene import Action, Scene
from rules.table import Phase, Table
from storage.posts import Card, Settle
from storage.records import Draft


def settled_cards(s: Scope, table: Table, event: ev.Event) -> list[Settle]:
    """The cards that an event settles or cancels. `table` is as it stood just before the event."""
    if isinstance(event, ev.ActionCancelled):
        refunded = _withdrawn(s, table, *table.action(event.action), "ending-refunded")
        return [Settle(walk_key(event.action), refunded)]
    if not isinstance(event, ev.RoundSettled):
        return []
    scene, settled = table.scenes[event.scene], []
    for action in scene.actions:
        settled.append(
            Settle(walk_key(action.id), card(result_lines(s.v, table, scene, action)), needed=True)
        )
    if not scene.own_task:
        # The verdict says all that a later round's card did; the first one's also sets the scene.
        asks = s.asks(JoinIn(scene.id, scene.round))
        last = card(scene_lines(s.v, table, scene, settled=True), asks=asks)
        settled.append(Settle(scene_key(scene), last, remove=scene.round > 1))
    return [replace(each, card=with_lessons(s, each.key, each.card, settled=True)) for each in settled]


def _withdrawn(s: Scope, table: Table, scene: Scene, action: Action, why: str) -> Card:
    top = heading(s.v, table, table.heroes[action.hero], scene, action.lead)
    if not action.lead:
        possible = s.table.phase is Phase.PLAYING
    else:
        lead = s.table.find_action(action.lead)
        possible = bool(lead and lead[1].help_open)
    again = [s.button("button-again", TryAgain(action.id))] if possible else []
    # Dice that have fallen stay in the chat.
    told = (
        result_lines(s.v, table, scene, action) if action.roll else [top, post_quote(action.prose, s.v.solo)]
    )
    return card([*told, s.v(why)], [again])


def _ended_draft(was: Scope, s: Scope, draft: Draft, ending: Ending) -> Card:
    table = was.table
    top = heading(s.v, table, table.heroes[draft.hero], table.scenes.get(draft.scene), draft.lead)
    lines, buttons = [top, post_quote(draft.prose, s.v.solo), s.v(f"ending-{ending}")], []
    if ending is not Ending.DROPPED and can_try_again(s.table, draft):
        buttons.append(s.button("button-again", TryAgain(draft.id)))
    return card(lines, [buttons])


def unsettled(was: Scope, s: Scope, key: str, endings: Mapping[int, Ending], undone: bool) -> Settle:
    """A walk that its player drops, and a question that has its answer, leave nothing behind."""
    if key == LULL:
        return Settle(key, card([s.v("notice-over")]), remove=True)
    dropped = any(
        walk_key(each.id) == key and endings.get(each.id, Ending.DROPPED) is Ending.DROPPED
        for each in was.drafts
    )
    answered = is_naming(key) and not undone
    return Settle(key, unsettled_card(was, s, key, endings, undone), remove=dropped or answered)


def unsettled_card(was: Scope, s: Scope, key: str, endings: Mapping[int, Ending], undone: bool) -> Card:
    """A card in the group that ends with no verdict. `was` shows the game before, and `s` now."""
    table = was.table
    why = "ending-undone" if undone else "ending-cancelled"
    for draft in was.drafts:
        if walk_key(draft.id) == key:
            return _ended_draft(was, s, draft, endings.get(draft.id, Ending.DROPPED))
    for scene, action in table.actions():
        if walk_key(action.id) == key:
            return _withdrawn(s, table, scene, action, why)
    for scene in table.scenes.values():
        if scene_key(scene) != key:
            continue
        if scene.id in s.table.scenes and not undone:
            # Only its round is over, and the first round's card sets the scene.
            told = scene_lines(s.v, table, replace(scene, actions=[]), settled=True)
            return card([*told, s.v("ending-next-round")])
        return card([Markup("<s>{}</s>").format(scene_name(s.v, table, scene)), s.v(why)])
    return card([s.v(why if undone else "ending-named")])
