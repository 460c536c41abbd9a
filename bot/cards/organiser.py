"""What an organiser has in place of the Scenarist's desk, and their buttons in the group."""

from bot.cards.buttons.desk import (
    CloseGame,
    Finale,
    Pause,
    ShowDesk,
    ShowOptions,
    ShowSeat,
    TakeBack,
)
from bot.cards.buttons.organiser import CarryOn, PickLength, ShowPlayers
from bot.cards.buttons.personal import ExportGame
from bot.cards.kit import Row, card, hero_name, packed, wary
from bot.cards.scope import Scope
from rules.outcome import is_ready
from rules.table import Phase
from storage.posts import Button, Card

# What a link to the private chat says if it is to open the desk, or the verdict that waits after an undo.
TO_DESK = "d"
TO_PICKS = "p"


def desk_link(s: Scope, message: str = "button-organisers-desk") -> Button:
    return s.private_link(message, TO_DESK)


def length_row(s: Scope, *, from_options: bool = False) -> Row:
    return [
        s.pick(s.v.plain(label), PickLength(short, from_options), on=short == s.table.short)
        for label, short in (("button-short", True), ("button-full", False))
    ]


def resume_row(s: Scope) -> Row:
    return [s.forward("button-resume", Pause(on=False))]


def carry_on_row(s: Scope) -> Row:
    return [s.forward("button-carry-on", CarryOn())]


def board_rows(s: Scope) -> list[Row]:
    """Whatever holds up the game can be settled here, by an organiser who has no private chat with us."""
    table = s.table
    if not table.automatic or table.phase is Phase.ENDED:
        return []
    if table.phase is Phase.FINALE:
        return [[s.opener("button-end", CloseGame())]]
    if table.paused:
        return [resume_row(s)]
    if table.halted:
        return [carry_on_row(s)]
    return [length_row(s)] if table.gathering and not s.room.solo else []


def halt_rows(s: Scope) -> list[Row]:
    """For an organiser who has just undone the bot's move at the table."""
    table = s.table
    strikes = not s.room.solo and any(
        is_ready(table, each) and each.actions for each in table.scenes.values()
    )
    # It takes the place of Confirm.
    carry_on = wary(s.forward("button-carry-on", CarryOn(from_menu=True)))
    return [[carry_on], [s.private_link("button-strike-pick", TO_PICKS)] if strikes else []]


def menu_rows(s: Scope) -> list[Row]:
    table, options = s.table, s.button("button-options", ShowOptions())
    if table.phase is not Phase.PLAYING:
        end = [wary(s.button("button-end", CloseGame()))] if table.phase is Phase.FINALE else []
        return [end, [s.button("button-chronicle", ExportGame()), options]]
    pause = "button-resume" if table.paused else "button-pause"
    return [
        [s.button(pause, Pause(not table.paused, from_desk=True)), s.button("button-undo", TakeBack())],
        [s.button("button-players", ShowPlayers()), options],
        [s.button("button-finale", Finale())],
    ]


def players_card(s: Scope) -> Card:
    buttons = [
        s.pick(f"{'💤' if hero.away else '🎭'} {hero_name(s.v, hero)}", ShowSeat(hero.id))
        for hero in s.table.seated
    ]
    return card(
        [s.v("desk-players" if buttons else "desk-players-none")], [*packed(buttons), s.back(ShowDesk())]
    )
