"""The buttons that seat the bot or unseat it, take its advice, and begin next year's festival."""

from bot.cards.buttons.wire import Payload


class LendChair(Payload, tag="lend", frozen=True):
    confirmed: bool = False


class Reclaim(Payload, tag="reclaim", frozen=True):
    pass


class GiveToBot(Payload, tag="to_bot", frozen=True):
    """An abandoned game."""


class ShowAdvice(Payload, tag="advice", frozen=True):
    pass


class TakeAdvice(Payload, tag="advice_take", frozen=True):
    """`seal` is the fingerprint of the move that the card put into words."""

    seal: int


class PlayAgain(Payload, tag="next_year", frozen=True):
    """With `automatic`, a player has agreed that the bot runs it in the Scenarist's place."""

    automatic: bool = False
