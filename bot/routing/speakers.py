"""Who speaks, by the name that the Scenarist typed."""

from bot.routing import parsing
from bot.routing.request import Request
from rules import events as ev
from rules.cast import resolve
from rules.prose import Passage
from rules.text import say
from rules.writings import Writing


async def speaker(request: Request, typed: str) -> str:
    """The full name of the character whom it means, in the table's language. A stranger's stays as typed."""
    known = resolve(typed, request.held.game.vault.cast, await request.pack())
    return say(known.name, request.table.language) if known else typed


async def retold(
    request: Request, writing: Writing, passage: Passage, command: str
) -> tuple[Passage, str | None]:
    """What a message of this post now gives to it. A corrected line keeps its speaker's full name."""
    told, title = parsing.as_told(writing, passage, command)
    return told, await speaker(request, title) if title and isinstance(writing.event, ev.Narrated) else title
