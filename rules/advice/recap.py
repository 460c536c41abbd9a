"""What a Scenarist remembers of the game so far. It is read from the journal, so undo forgets with it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules import events as ev
from rules.journal import NOBODY, Move, undone
from rules.scene import Scene
from rules.table import BOT, Modifier
from rules.text import Text, spellings


class Recap(Struct):
    # Every word and name that the table has had from its Scenarist.
    said: str = ""
    # The troubles, as they were opened.
    troubles: list[Scene] = []
    hindrances: list[Modifier] = []
    # The advantages that have counted in an action.
    served: set[int] = set()
    # Each scene and hero of a fiasco that has had its verdict.
    fiascos: set[tuple[int, int]] = set()
    # Whether anyone has moved since the table was last left to itself.
    moved: bool = False


def recap(journal: Sequence[Move]) -> Recap:
    known, gone, said, tasks = Recap(), undone(journal), list[str](), set[int]()
    for place, move in enumerate(journal):
        if move.actor not in (NOBODY, BOT.id) and not all(
            isinstance(e, ev.PlayerRenamed) for e in move.events
        ):
            known.moved = True
        for event in move.events:
            if place in gone and not event.lasting:
                continue
            said += (spelling for text in _words(event) for spelling in spellings(text))
            match event:
                case ev.SceneOpened(scene=scene) if scene.traits.has_fiasco_limit:
                    known.troubles.append(scene)
                case ev.SceneOpened(scene=scene) if not scene.traits.shared:
                    tasks.add(scene.id)
                case ev.ModifierSet(modifier=modifier) if modifier.value < 0:
                    known.hindrances.append(modifier)
                case ev.RoundSettled():
                    known.fiascos |= {
                        (event.scene, each.hero) for each in event.outcome.shares if each.fiasco
                    }
                case ev.ActionDeclared():
                    known.served |= {each.id for each in event.declaration.factors if each.value > 0}
                case ev.SceneClosed() | ev.SceneCancelled() | ev.RoundOpened() if event.scene not in tasks:
                    known.moved = False
                case ev.LullBegan() | ev.HeroPassed(silent=True):
                    known.moved = False
    known.said = "\n".join(said)
    return known


def _words(event: ev.Event) -> Iterator[Text]:
    match event:
        case ev.Narrated():
            yield event.text
        case ev.RoundSettled():
            yield event.narration
        case ev.SceneOpened():
            yield event.scene.about
        case ev.StateSet():
            yield event.state.name
        case ev.ModifierSet():
            yield event.modifier.name
        case ev.ProjectSet():
            yield event.project.complication
