"""The one policy of a Scenarist. A person sees it as suggestions, and the bot follows it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from rules.advice.base import Advice
from rules.advice.policy import suggestions
from rules.advice.recap import Recap, recap
from rules.cues import Cues
from rules.deciding import decide
from rules.facts import Facts
from rules.journal import Move
from rules.pack import Pack
from rules.refusal import Refused
from rules.table import Game
from rules.views import view

__all__ = ["Advice", "Recap", "advise", "best", "possible", "recap", "suggestions"]


def possible(
    game: Game, pack: Pack, journal: Sequence[Move], cues: Cues = (), overdue: bool = False
) -> Iterator[Advice]:
    """The suggestions that the rules would take."""
    scenarist = game.table.scenarist.id
    for advice in suggestions(view(game, scenarist), pack, recap(journal), cues, overdue):
        with suppress(Refused):
            decide(game, replace(advice.command, actor=scenarist), Facts(pack=pack))
            yield advice


def best(game: Game, pack: Pack, journal: Sequence[Move], cues: Cues = ()) -> Iterator[Advice]:
    """The possible suggestions, without the second answers to one question or proposal."""
    answered = set[int]()
    for advice in possible(game, pack, journal, cues):
        subject = getattr(advice.command, "question", 0) or getattr(advice.command, "proposal", 0)
        if not subject or subject not in answered:
            answered.add(subject)
            yield advice


def advise(
    game: Game, pack: Pack, journal: Sequence[Move], cues: Cues = (), overdue: bool = False
) -> Advice | None:
    """None while the game is the players' to move."""
    return next(possible(game, pack, journal, cues, overdue), None)
