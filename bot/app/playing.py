"""The one way in: a tap, a typed command and a timer all change a game through `run`."""

from msgspec.structs import replace

from bot.app.unit_of_work import Held, UnitOfWork
from rules.commands import Command
from rules.deciding import decide
from rules.facts import Facts
from rules.journal import Move
from storage.journals import worked_through


async def journal_of(work: UnitOfWork, held: Held) -> list[Move]:
    """The game's moves, with those that this unit has yet to commit."""
    stored = await work.store.journal(held.before) if held.old else []
    return stored + held.moves


async def run(
    work: UnitOfWork,
    held: Held,
    command: Command,
    *,
    is_admin: bool = False,
    scenarist_left: bool = False,
    actor: int | None = None,
) -> None:
    """Decide a command as `actor` or else the unit's, or raise `Refused`. The flags are Telegram's word."""
    facts = Facts(
        pack=await work.pack(held) if command.needs_pack else None,
        journal=await journal_of(work, held) if command.needs_journal else None,
        is_admin=is_admin,
        scenarist_left=scenarist_left,
        scenarist_silent=work.now - held.live.scenarist_seen,
    )
    command = replace(command, actor=work.actor if actor is None else actor, at=work.now)
    held.game, move = await worked_through(facts.journal or (), decide, held.game, command, facts)
    held.moves.append(move)
    if command.anonymous:
        work.anonymous = True
