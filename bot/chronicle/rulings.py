"""The bookkeeping between posts, in the words that the chat had for it."""

import re
from collections.abc import Iterable

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.lines import line
from bot.cards.voice import Voice
from rules import events as ev
from rules.dials import Dial
from rules.journal import Move
from rules.table import Table
from rules.text import Text

# Settings, joining, leaving and an action's steps are left out.
_TOLD = (
    ev.StateSet,
    ev.ModifierSet,
    ev.ProjectSet,
    ev.ProjectRetired,
    ev.ProblemSet,
    ev.NumberSet,
    ev.TalentsRefreshed,
    ev.TalentAllowed,
    ev.DeclarationCorrected,
    ev.HouseRulesSet,
    ev.ScenaristChanged,
)
# Users' text is escaped by now, so any tag is the bot's own.
_TELEGRAM_TAG = re.compile(r"<(?!/?[bis]>)[^>]*>")
# One of these in a name would turn the rest of the line, numbers included, back to front.
_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")
_LEADING_EMOJI = re.compile("^[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f? ", re.MULTILINE)


class Rulings:
    """An advantage that is named after it is gained is told once, under the name that it ends with."""

    def __init__(self, voice: Voice, standing: Iterable[tuple[Move, ev.Event]]) -> None:
        self._voice = voice
        self.names: dict[int, Text] = {}
        self._made_projects: set[int] = set()
        for move, event in standing:
            if isinstance(event, ev.ModifierSet):
                self.names[event.modifier.id] = event.modifier.name
                if not event.modifier.value and any(isinstance(e, ev.ProjectSet) for e in move.events):
                    self._made_projects.add(event.modifier.id)

    def word(self, table: Table, event: ev.Event) -> Markup | None:
        """`table` is as it stood just before the event."""
        match event:
            case ev.NumberSet(dial=Dial.DIFFICULTY) if table.scenes[event.owner].difficulty is None:
                return None  # the scene's heading gives it
            case ev.ModifierSet(modifier=modifier):
                was = table.modifiers.get(modifier.id)
                if modifier.id in self._made_projects or (was and was.value == modifier.value):
                    return None
                event = replace(event, modifier=replace(modifier, name=self.names[modifier.id]))
            case ev.ProjectSet(project=project) if table.projects.get(project.id) == replace(
                project, improved=False
            ):
                return None  # the verdict says that it is no better
        if not isinstance(event, _TOLD) or not (told := line(self._voice, table, event)):
            return None
        return Markup(_LEADING_EMOJI.sub("", _TELEGRAM_TAG.sub("", _DIRECTION.sub("", told))))
