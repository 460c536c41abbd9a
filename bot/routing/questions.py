"""What a request in private does to the questions that were open there."""

from bot.presenting.questions import set_questions
from bot.routing.request import Request
from storage.records import Asked, Asking


async def _open(request: Request) -> tuple[Asked, ...]:
    person = await request.work.known(request.user.id) if request.private else None
    return person.asked if person else ()


async def note_questions(request: Request) -> None:
    """A new question ends the old ones. One that a screen asks lasts only until the person moves on."""
    if not request.private or request.keeps_questions:
        return
    if request.asking:
        left = [request.asking]
    else:
        lasting = (each for each in await _open(request) if each.how in (Asking.PROMPT, Asking.WHISPER))
        left = [each for each in lasting if each.asks != request.answered]
    await set_questions(request.work, request.user.id, left, answered=request.answered)


async def ask_again(request: Request) -> None:
    """After a refused answer, whatever is typed next is another try at it."""
    asks = request.incoming.asks
    if request.private and asks and [each.asks for each in await _open(request)] != [asks]:
        await set_questions(request.work, request.user.id, [Asked(asks, request.work.now, Asking.SCREEN)])


async def drop_questions(request: Request) -> bool:
    """False if none was open."""
    was = await _open(request)
    await set_questions(request.work, request.user.id, [], spared=request.incoming.message_id)
    return bool(was)
