"""How the events of the cast, of a reward's name and of the ending change a game."""

from msgspec.structs import replace

from rules import events as ev
from rules import limits
from rules.table import Table, Vault


def coauthored(table: Table, vault: Vault, event: ev.Event) -> bool:
    match event:
        case ev.CharacterNoted():
            if event.note is None:
                del vault.cast[event.name]
            else:
                vault.cast[event.name] = event.note
        case ev.RewardNameProposed():
            question = table.questions[event.question]
            others = (each for each in question.proposed if each not in (event.instead, event.name))
            proposed = (*others, event.name)[-limits.SUGGESTIONS :]
            table.questions[question.id] = replace(question, proposed=proposed)
        case ev.EndingReached():
            table.ending = event.ending
        case _:
            return False
    return True
