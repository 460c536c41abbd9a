"""What a request in private does to the questions that were open there."""

from bot.cards.buttons.solo import TellDeed
from bot.presenting.questions import set_questions
from bot.routing.request import Request
from rules.table import Phase
from storage.records import Asked, Asking

# How far the time of someone's latest move in a game for one may lag, so that few taps have to store it.
_LAG = 60


async def _open(request: Request) -> tuple[Asked, ...]:
    person = await request.work.known(request.user.id) if request.private else None
    return person.asked if person else ()


def _behind_table(request: Request, asked: tuple[Asked, ...]) -> list[Asked]:
    """A game for one ends no other game's question, but is now the latest thing on its player's mind."""
    held, table = request.held, Asked(request.scope.asks(TellDeed()), request.work.now, Asking.TABLE)
    others = [each for each in asked if each.asks != table.asks and each.how is not Asking.TABLE]
    if held.deleted or held.table.phase is Phase.ENDED:
        return others
    noted = (
        asked and (asked[0].asks, asked[0].how) == (table.asks, table.how) and table.at - asked[0].at < _LAG
    )
    return [asked[0] if noted else table, *others]


async def note_questions(request: Request) -> None:
    """A new question ends the old ones. One that a screen asks lasts only until the person moves on."""
    if not request.private or request.keeps_questions:
        return
    if request.solo:
        left = _behind_table(request, await _open(request))
    elif request.asking:
        left = [request.asking]
    else:
        lasting = (each for each in await _open(request) if each.how in (Asking.PROMPT, Asking.WHISPER))
        left = [each for each in lasting if each.asks != request.answered]
    await set_questions(request.work, request.user.id, left, answered=request.answered)


async def ask_again(request: Request) -> None:
    """After a refused answer, whatever is typed next is another try at it."""
    asks = request.incoming.asks
    if not request.at_table and asks and [each.asks for each in await _open(request)] != [asks]:
        await set_questions(request.work, request.user.id, [Asked(asks, request.work.now, Asking.SCREEN)])


async def drop_questions(request: Request) -> bool:
    """False if none was open."""
    was = await _open(request)
    await set_questions(request.work, request.user.id, [], spared=request.incoming.message_id)
    return any(each.how is not Asking.TABLE for each in was)
