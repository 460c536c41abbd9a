"""How fast one person may make the bot work. Each worker counts for itself, in memory, before any handler."""

from collections import OrderedDict

from bot.app import deadlines
from bot.cards.buttons.desk import TakeBack
from bot.cards.buttons.personal import ExportGame, ShowTodo
from bot.cards.buttons.wire import verb_of
from bot.handlers import actions, desk_offers, desk_scenes, picks, scenes, walk
from bot.routing.request import Incoming, Kind, Oops, Request
from bot.routing.sequels import SEQUEL
from bot.routing.throttling import TOO_FAST
from storage.records import Asking

# Of taps and, apart, of messages: so many at once, and then one a second.
BURST = 30
# What reads a whole journal counts as this many.
HEAVY = 3

_HEAVY = {"todo", "undo", "export", verb_of(ShowTodo), verb_of(TakeBack), verb_of(ExportGame)}
_MOVES = {
    route.verb
    for module in (picks, walk, actions, scenes, desk_scenes, desk_offers)
    for route in module.flow.routes
}
_PUT = (Asking.PROMPT, Asking.SCREEN)
_REMEMBERED = 10_000


def _is_awaited(request: Request) -> bool:
    """Whether it may be the move, or the answer, that the bot is waiting for from this person."""
    user, held = request.user.id, request.game
    if request.private and request.incoming.kind in (Kind.OTHER, Kind.REPLY):
        asked = request.person.asked[:1]
        if any(each.how in _PUT and request.incoming.asks in ("", each.asks) for each in asked):
            return True
    if not held or request.intent.verb not in _MOVES:
        return False
    return any(draft.user == user for draft in held.live.drafts) or any(
        wait.user == user for wait in deadlines.due(held)
    )


class Floodgate:
    def __init__(self) -> None:
        # By person and by whether they tap: what they had left, and when.
        self._left: OrderedDict[tuple[int, bool], tuple[float, float]] = OrderedDict()

    def _allowance(self, incoming: Incoming, now: float) -> tuple[float, float]:
        """A message counts at the time when it was sent, so that a backlog after an outage is no flood."""
        if message := incoming.message:
            now = message.edit_date or message.date.timestamp()
        left, then = self._left.get((incoming.sender.id, incoming.kind is Kind.TAP), (BURST, now))
        return min(BURST, left + max(0, now - then)), max(now, then)

    def check(self, request: Request) -> None:
        incoming = request.incoming
        if incoming.intent.verb == SEQUEL or self._allowance(incoming, request.services.clock())[0] >= 1:
            return
        if not _is_awaited(request):
            raise Oops(TOO_FAST)

    def count(self, incoming: Incoming, now: float) -> None:
        """Once it is committed, since an update that Redis could not take will come again."""
        if incoming.intent.verb == SEQUEL:
            return
        key, (left, now) = (incoming.sender.id, incoming.kind is Kind.TAP), self._allowance(incoming, now)
        self._left[key] = max(0, left - (HEAVY if incoming.intent.verb in _HEAVY else 1)), now
        self._left.move_to_end(key)
        if len(self._left) > _REMEMBERED:
            self._left.popitem(last=False)
