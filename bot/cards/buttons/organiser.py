"""The buttons that only an organiser has."""

from bot.cards.buttons.wire import Payload


class PickLength(Payload, tag="length", frozen=True):
    """Unless it is `from_options`, the button is on a live card, which shows the choice by itself."""

    short: bool
    from_options: bool = False


class ShowPlayers(Payload, tag="players", frozen=True):
    pass


class CarryOn(Payload, tag="carry_on", frozen=True):
    """`from_menu`: the button's message has served once it is tapped."""

    from_menu: bool = False
