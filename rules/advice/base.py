"""One piece of advice."""

from msgspec import Struct

from rules.commands import Command
from rules.cues import Cue


class Advice(Struct, frozen=True):
    command: Command
    # What goes with it in one breath. Any of these that the rules refuse is left out.
    then: tuple[Command, ...] = ()
    # The cues that it uses up.
    cues: tuple[Cue, ...] = ()
