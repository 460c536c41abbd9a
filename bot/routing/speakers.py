"""Who speaks, by the name that the Scenarist typed."""

from bot.app.playing import journal_of
from bot.routing import parsing
from bot.routing.request import Request
from rules import events as ev
from rules.cast import brought_by, resolve
from rules.prose import Passage
from rules.text import say
from rules.writings import Writing


async def speaker(request: Request, typed: str, but: str | None = None) -> str:
    """The full name of the character whom it means, in the table's language. A stranger's stays as typed."""
    cast = {name: note for name, note in request.held.game.vault.cast.items() if name != but}
    known = resolve(typed, cast, await request.pack())
    return say(known.name, request.table.language) if known else typed


async def retold(
    request: Request, writing: Writing, passage: Passage, command: str
) -> tuple[Passage, str | None]:
    """What a message of this post now gives to it. A corrected line keeps its speaker's full name."""
    told, title = parsing.as_told(writing, passage, command)
    if not title or not isinstance(writing.event, ev.Narrated):
        return told, title
    # The corrected name must not be taken for another form of the slip that it corrects.
    slip = brought_by(writing, request.held.game.vault.cast, await journal_of(request.work, request.held))
    return told, await speaker(request, title, but=slip)
