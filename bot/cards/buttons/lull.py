"""The button that ends a stage which the bot runs."""

from bot.cards.buttons.wire import Payload


class Done(Payload, tag="done", frozen=True):
    stage: int
