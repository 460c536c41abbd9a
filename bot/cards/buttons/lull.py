"""What is said to a stage between its scenes."""

from bot.cards.buttons.wire import Payload


class Done(Payload, tag="done", frozen=True):
    stage: int


class AnswerStage(Payload, tag="answer_stage", frozen=True):
    """A reply to a card that calls for `projects`, or for Done. With `story`, any other words are a post."""

    stage: int
    projects: bool = False
    story: bool = True
