"""Buttons already in chats must mean tomorrow what they mean today."""

from pathlib import Path

import pytest

from bot.cards.buttons.desk import ShowDesk, TableLanguage, TakeBack, TurnDial
from bot.cards.buttons.desk_scenes import Announce, CloseScene, Closing
from bot.cards.buttons.walk import Declare, Effort, GoToStep, PickAim, PickTalent
from bot.cards.buttons.wire import decode, read, write
from bot.cards.steps import Walk
from bot.handlers import FLOWS
from rules.dials import Dial
from rules.scene import AimKind, Payment
from storage.records import FORMAT

PINNED = Path(__file__).parents[1] / "fixtures" / f"format-{FORMAT}" / "fields.txt"
ROUTES = [route for flow in FLOWS for route in flow.routes if route.payload]


def order(route):
    names = route.payload.__struct_fields__
    needed = len(names) - len(route.payload.__struct_defaults__)
    fields = [name if place < needed else f"{name}?" for place, name in enumerate(names)]
    return " ".join([f"{route.kind.name.lower()} {route.verb}:", *fields])


def test_the_order_of_every_buttons_fields_is_pinned():
    """Add a line for a new verb, or an optional field at a line's end. Change nothing else."""
    assert sorted({order(route) for route in ROUTES}) == PINNED.read_text(encoding="utf-8").splitlines()


def test_no_two_payloads_share_a_verb_in_one_kind_of_update():
    kinds = {(route.kind, route.verb, route.payload) for route in ROUTES}
    assert len(kinds) == len({(kind, verb) for kind, verb, _ in kinds})


@pytest.mark.parametrize(
    ("payload", "data"),
    [
        (ShowDesk(), "desk:g"),
        (PickTalent(7, place=2, on=True), "talent:g:7:2:1"),
        (GoToStep(7, Walk.talents, Walk.edge), "go:g:7:1:6"),
        (PickAim(7, AimKind.EASE, 3, 9), "aim:g:7:3:3:9"),
        (Declare(7, 123456, calls_help=False), "declare:g:7:123456:0"),
        (Effort(7, Payment.EXPERIENCE), "effort:g:7:1"),
        (CloseScene(4, 2, Closing.CANCEL_ROUND, confirmed=True), "close:g:4:2:2:1"),
        (TableLanguage("ru"), "tongue:g:1002"),
        (TurnDial(Dial.STATE, 3, 0), "dial_set:g:4:3:0"),
        (TurnDial(Dial.STATE, 3, 0, 0), "dial_set:g:4:3:0:0"),
        (Announce(4, 2), "verdict:g:4:2"),
        (Announce(4, 2, from_desk=True), "verdict:g:4:2:1"),
    ],
)
def test_a_payload_travels_as_a_verb_and_numbers(payload, data):
    assert write(payload, "g") == data
    assert read(type(payload), decode(data).numbers) == payload


def test_a_default_may_be_spelt_out():
    assert read(TakeBack, decode("undo:g:-1").numbers) == TakeBack()


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        (PickTalent, (7, 2)),
        (PickTalent, (7, 2, 1, 1)),
        (PickTalent, (7, 2, 5)),
        (GoToStep, (7, 1, -1)),
        (Effort, (7, 2)),
        (CloseScene, (4, 2, 9, 1)),
        (TableLanguage, (5,)),
    ],
)
def test_numbers_that_no_button_had_are_not_read(kind, numbers):
    assert read(kind, numbers) is None
