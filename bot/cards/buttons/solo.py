"""The buttons of a game for one."""

from bot.cards.buttons.wire import Language, Payload


class PlaySolo(Payload, tag="solo", frozen=True):
    language: Language


class BackToGame(Payload, tag="solo_on", frozen=True):
    pass


class StartAfresh(Payload, tag="solo_afresh", frozen=True):
    language: Language
    confirmed: bool = False


class TellDeed(Payload, tag="solo_text", frozen=True):
    """Plain text, which answers whichever card is foremost."""
