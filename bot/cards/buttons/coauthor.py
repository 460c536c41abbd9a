"""The buttons and prompts of story cues, names and the cast.

A `seal` is the fingerprint of what the card showed, so that a tap never posts anything else.
"""

from bot.cards.buttons.wire import Payload

# Cues


class ShowCue(Payload, tag="cue", frozen=True):
    """The cue that is due or, with none or with an `idea`, a general idea."""

    idea: int | None = None


class PostCue(Payload, tag="cue_post", frozen=True):
    seal: int


class RewriteCue(Payload, tag="cue_write", frozen=True):
    """`cue` is the fingerprint of the cue's key."""

    cue: int


class SkipCue(Payload, tag="cue_skip", frozen=True):
    cue: int


class SwitchCues(Payload, tag="cues", frozen=True):
    on: bool
    from_options: bool = False


class Retell(Payload, tag="retell", frozen=True):
    pass


class Conclude(Payload, tag="conclude", frozen=True):
    """Announce a trouble's verdict with the pack's words for its end."""

    scene: int
    round: int
    seal: int
    early: bool = False
    give_up: bool = False
    from_desk: bool = False


class GiveFitting(Payload, tag="fitting", frozen=True):
    """One of a trouble's states at this level or, with no hero, one of its hindrances."""

    pack: int
    place: int
    idea: int
    hero: int = 0
    level: int = 1


class GiveExposed(Payload, tag="exposed_state", frozen=True):
    question: int
    pack: int
    idea: int


# Names


class ProposeName(Payload, tag="propose_name", frozen=True):
    question: int


class PickName(Payload, tag="pick_name", frozen=True):
    question: int
    seal: int
    as_project: bool = False


class AskRename(Payload, tag="rename", frozen=True):
    target: int


class AskComplication(Payload, tag="complication", frozen=True):
    project: int


class SetComplication(Payload, tag="complication_set", frozen=True):
    """To the name that this pack suggests or, if it is not `suggested`, to none."""

    project: int
    pack: int
    suggested: bool


# The cast. A character is known by the fingerprint of their name.


class ShowCast(Payload, tag="cast", frozen=True):
    page: int = 0


class AddCharacter(Payload, tag="cast_add", frozen=True):
    pass


class ShowCharacter(Payload, tag="character", frozen=True):
    character: int


class SpeakAs(Payload, tag="cast_speak", frozen=True):
    character: int


class SayLine(Payload, tag="cast_line", frozen=True):
    character: int
    pack: int


class Annotate(Payload, tag="cast_note", frozen=True):
    character: int


class Forget(Payload, tag="cast_forget", frozen=True):
    character: int
