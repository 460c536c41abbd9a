"""The one gate between a game and its readers. Cards, digests and exports see only what passes it."""

import hashlib
from collections.abc import Container, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules import events as ev
from rules.journal import Move, story, undone
from rules.pack import Trouble
from rules.seats import approver
from rules.table import BOT, Game, Proposal, Table
from rules.text import Text
from rules.waits import Wait, WaitKind, waits
from rules.writings import revised

# The reader who stands for the whole table; any other reader is a user's id.
TABLE = 0


class View(Struct, frozen=True):
    id: str
    reader: int
    table: Table
    secrets: dict[int, Text] = {}
    prepared: dict[int, Trouble] = {}
    proposals: dict[int, Proposal] = {}
    cast: dict[str, str] = {}
    # The Scenarist's own seed, for advice. No die can be worked out from it.
    whim: str = ""

    def waits(self) -> list[Wait]:
        """What is due from people. The bot keeps nobody waiting."""
        approvals = [
            Wait(WaitKind.APPROVAL, approver(self.table, each).id, ref=each.id)
            for each in self.proposals.values()
        ]
        return [wait for wait in waits(self.table) + approvals if wait.user != BOT.id]


def view(game: Game, reader: int = TABLE) -> View:
    table, vault = game.table, game.vault
    if reader == TABLE:
        return View(game.id, reader, table)
    if reader == table.scenarist.id:
        whim = hashlib.sha256(f"advice:{vault.seed}".encode()).hexdigest()
        return View(game.id, reader, table, vault.secrets, vault.prepared, vault.proposals, vault.cast, whim)
    own = table.hero_of(reader)
    theirs = {
        each.id: replace(each, sheet=replace(each.sheet, secret=""))
        for each in vault.proposals.values()
        if approver(table, each).id == reader
    }
    return View(game.id, reader, table, {own.id: vault.secrets[own.id]} if own else {}, proposals=theirs)


def visible(event: ev.Event, table: Table, reader: int = TABLE) -> bool:
    if event.audience is ev.Audience.TABLE:
        return True
    if reader == TABLE or event.audience is ev.Audience.NOBODY:
        return False
    if reader == table.scenarist.id:
        return True
    if isinstance(event, ev.Whispered):
        return reader == event.player
    own = table.hero_of(reader)
    return isinstance(event, ev.SecretEntrusted) and own is not None and own.id == event.hero


def history(
    game_id: str, journal: Sequence[Move], reader: int = TABLE, places: Container[int] | None = None
) -> Iterator[tuple[int, Move, ev.Event, View]]:
    """Each standing event that the reader may know, with their view of the game just before it.

    Posts are as corrected since, and in the order in which they were said. The move holds only such
    events too. The view is good only until the next event is taken. `places` picks some of the moves.
    """
    game, gone = Game(game_id), undone(journal)
    for index, move, event in story(game, revised(journal)):
        if (places is None or index in places) and visible(event, game.table, reader):
            standing = (each for each in move.events if each.lasting or index not in gone)
            known = tuple(each for each in standing if visible(each, game.table, reader))
            yield index, replace(move, events=known), event, view(game, reader)
