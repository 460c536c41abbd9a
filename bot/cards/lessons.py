"""A game for one teaches each rule once, on the card where it first comes up.

A spot is a card's key, or one step of that card. A lesson stays with the spot that it was given.
"""

from collections.abc import Iterable

from markupsafe import Markup
from msgspec.structs import replace

from bot.app.drafts import means_of
from bot.cards.kit import BLANK, card
from bot.cards.live import FINALE, IDEAS, is_naming, scene_key, walk_key
from bot.cards.scope import Scope
from bot.cards.steps import Walk, action_step, standing_step, step_of
from bot.cards.voice import Voice
from rules import events as ev
from rules.pool import payments
from rules.scene import Action, Scene
from storage.posts import Card
from storage.records import Slot

# In the order in which a card says them.
TOPICS = (
    "projects", "troubles", "struck", "talents", "resources", "secret", "weakness", "dice", "fiasco",
    "effort", "states", "advantages", "problems", "stages", "score",
)  # fmt: skip
# The spot of a lesson that no live card shows: it was told with the news, or in an earlier game.
TOLD = ""

Topics = dict[str, list[str]]


def _of_draft(s: Scope, key: str, slot: Slot) -> Topics:
    assert slot.draft
    means = means_of(s.table, slot.draft)
    step = standing_step(means, slot.draft, step_of(slot.state))
    topics = {
        "talents": step is Walk.talents,
        "resources": step is Walk.resources,
        "secret": step is Walk.extras and not means.secret_barred(),
        "weakness": step is Walk.extras and means.weakness_bites(means.usable(slot.draft.choice)),
        "advantages": step is Walk.extras
        and any(f.value > 0 and not marked for f, marked in means.factors()),
    }
    return {f"{key}/{step.state}": [topic for topic, comes_up in topics.items() if comes_up]}


def _of_action(s: Scope, key: str, scene: Scene, action: Action) -> Topics:
    if not action.roll:
        return {}
    topics = {key: ["dice", "fiasco"] if action.roll.is_fiasco(action.house.fiasco) else ["dice"]}
    if action_step(scene, action) is Walk.effort and payments(s.table, action):
        topics[f"{key}/effort"] = ["effort"]
    return topics


def topics_on(s: Scope, key: str) -> Topics:
    """The rules that this card brings up as it stands, by their spots."""
    for slot in s.slots.values():
        if slot.draft and walk_key(slot.draft.id) == key:
            return _of_draft(s, key, slot)
    for scene, action in s.table.actions():
        if walk_key(action.id) == key:
            return _of_action(s, key, scene, action)
    for scene in s.table.scenes.values():
        if scene_key(scene) == key and scene.traits.has_fiasco_limit:
            counts = any(s.table.projects[each].modifier for each in scene.projects)
            return {key: ["troubles", "fiasco", "struck"] if counts else ["troubles", "fiasco"]}
    topics = {
        "projects": key == IDEAS,
        "advantages": is_naming(key),
        "score": key == FINALE,
    }
    return {key: [topic for topic, comes_up in topics.items() if comes_up]}


def topics_in(events: Iterable[ev.Event]) -> list[str]:
    """The rules that this news brings up."""
    topics = []
    for event in events:
        match event:
            case ev.StateSet():
                topics.append("states")
            case ev.ProblemSet():
                topics.append("problems")
            case ev.StageBegan():
                topics.append("stages")
    return topics


def lesson_lines(v: Voice, topics: Iterable[str]) -> list[Markup]:
    return [
        Markup("💡 <i>{}</i>").format(v(f"lesson-{topic}")) for topic in sorted(set(topics), key=TOPICS.index)
    ]


def with_lessons(s: Scope, key: str, content: Card, *, settled: bool = False) -> Card:
    """A `settled` card has no steps left, and keeps only what it taught as a whole."""
    if not s.lessons:
        return content
    spots = {key} if settled else topics_on(s, key).keys()
    lines = lesson_lines(s.v, (topic for topic, spot in s.lessons.items() if spot in spots))
    return replace(content, html=card([Markup(content.html), BLANK, *lines]).html)
