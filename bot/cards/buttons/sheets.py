"""The buttons and prompts that settle a doubt about what was typed, answer a sheet, or unfold one."""

from bot.cards.buttons.wire import Payload
from rules.reading import Answer


class SettleDoubt(Payload, tag="doubt", frozen=True):
    """`settled` counts the doubts answered before, so that a button answers only its own."""

    message: int
    settled: int
    answer: Answer


class WholeSheet(Payload, tag="whole_sheet", frozen=True):
    """A proposal's sheet or, with 0, the one that the reader is writing."""

    proposal: int = 0


class SendBack(Payload, tag="send_back", frozen=True):
    proposal: int


class SwitchHero(Payload, tag="switch", frozen=True):
    hero: int


class MeantHero(Payload, tag="meant_hero", frozen=True):
    """The hero for whom a kept /state was meant."""

    message: int
    hero: int


class WholeProjects(Payload, tag="whole_projects", frozen=True):
    pass
