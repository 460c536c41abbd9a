"""What a card shows once it is no longer live."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.action import action_lines
from bot.cards.board import onward_buttons, wait_text
from bot.cards.kit import BLANK, Scope, card, packed, scene_name, titled
from bot.cards.live import scene_key, walk_key
from bot.cards.scene import scene_lines
from bot.cards.walk import NARRATION_ON_CARD, heading
from bot.verbs import Verb
from rules import events as ev
from rules.journal import Move, clone, events_of, replay
from rules.outcome import End
from rules.scene import Action, Scene
from rules.table import Game, Table
from rules.views import View
from rules.waits import Wait, WaitKind
from storage.posts import Card, Settle
from storage.records import Record


def last_contents(s: Scope, before: Game, moves: Sequence[Move]) -> dict[str, Settle]:
    """The cards that these moves settle or cancel, as they stand at that moment."""
    last: dict[str, Settle] = {}
    game = clone(before) if moves else before
    table = game.table

    def leave(key: str, content: Card, needed: bool = False) -> None:
        last[key] = Settle(key, content, needed)

    for event in replay(game, events_of(moves)):
        if isinstance(event, ev.ActionCancelled):
            leave(
                walk_key(event.action), _withdrawn(s, table, *table.action(event.action), "ending-refunded")
            )
        elif isinstance(event, ev.RoundSettled):
            scene = table.scenes[event.scene]
            for action in scene.actions:
                # The line stays true, and keeping it saves the group an edit.
                pointer = [BLANK, s.v("action-verdict-next")] * (action is scene.leads[-1])
                lines = action_lines(s.v, table, scene, action)
                leave(walk_key(action.id), card([*lines, *pointer]), needed=True)
            if not scene.own_task:
                after = replace(scene, progress=event.outcome.progress, fiascos=event.outcome.fiascos)
                leave(scene_key(scene), card(scene_lines(s.v, table, after)))
    return last


def _withdrawn(s: Scope, table: Table, scene: Scene, action: Action, why: str) -> Card:
    top = heading(s.v, table, table.heroes[action.hero], scene, action.lead)
    again = [s.button("button-again", Verb.AGAIN, action.id)]
    return card([top, s.v.quote(action.text, NARRATION_ON_CARD), s.v(why)], [again])


def left_card(s: Scope, old: Record, key: str, endings: dict[int, str], undone: bool) -> Card:
    """A card in the group that ends with no verdict."""
    table = old.game.table
    why = "ending-undone" if undone else "ending-cancelled"
    for draft in old.live.drafts:
        if walk_key(draft.id) == key:
            top = heading(s.v, table, table.heroes[draft.hero], table.scenes.get(draft.scene), draft.lead)
            return card([top, s.v.quote(draft.text, NARRATION_ON_CARD), s.v(endings.get(draft.id, why))])
    for scene, action in table.actions():
        if walk_key(action.id) == key:
            return _withdrawn(s, table, scene, action, why)
    for scene in table.scenes.values():
        if scene_key(scene) == key:
            return card([Markup("<s>{}</s>").format(scene_name(s.v, table, scene)), s.v(why)])
    return card([s.v(why if undone else "ending-named")])


def decided_card(s: Scope, was: View, wait: Wait, news: list[Markup] | None, events: list[ev.Event]) -> Card:
    """`news` is None where someone else's move has made the decision needless."""
    what = wait_text(s.v, was, wait)
    if news is None or s.view.reader != s.table.scenarist.id:
        return titled(s.live.room, card([s.v("decided-needless", what=what)]))
    buttons = []
    for event in events:
        if not isinstance(event, ev.RoundSettled) or event.scene != wait.scene:
            continue
        if event.outcome.end in (End.FAILURE, End.FIASCO):
            hero = was.table.scenes[event.scene].hero
            buttons = [
                s.opener("button-add-state", Verb.HERO, hero),
                s.opener("button-add-hindrance", Verb.GRANT, hero, 0),
            ]
    lines = news or [s.v("decided", what=what)]
    if any(each.kind is WaitKind.NEXT for each in s.view.waits()):
        lines = [*lines, BLANK, s.v(f"desk-next-{s.table.stage}")]
        buttons += onward_buttons(s)
    return titled(s.live.room, card(lines, packed(buttons)))
