"""Bookkeeping joins the latest news, where it can, instead of taking a message of its own."""

from markupsafe import Markup
from msgspec.structs import replace

from bot.app.clock import HOUR
from bot.app.unit_of_work import Held
from bot.cards.board import stage_buttons, waiting_lines
from bot.cards.buttons.desk import Pause
from bot.cards.buttons.group import LookAtHero, TakeChair
from bot.cards.buttons.wire import decode, verb_of
from bot.cards.kit import BLANK, Row, card, hero_name
from bot.cards.scope import Scope
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import events_of
from rules.table import Table
from storage.posts import Card, Settle
from storage.records import Bulletin

_NEXT_MOVES = 3
_HEROES_TO_SEE = 3
# After this long, or past this length, nobody would look for more in the same message.
_OPEN_FOR = HOUR
_LONGEST = 2000
# How many of the latest bulletins undo or an edit can word again.
_RETOLD = 40


def close_bulletin(held: Held) -> None:
    """Something else has been posted since, so later news starts afresh."""
    if held.live.bulletin:
        held.closed_bulletins.append(held.live.bulletin)
    held.live.bulletin = None


def _key(number: int) -> str:
    return f"bulletin.{number}"


def _note_told(held: Held, number: int) -> None:
    told = dict(held.live.told)
    told[number] = (*told.get(number, ()), *range(held.before.version, held.game.version))
    held.live.told = tuple(told.items())[-_RETOLD:]


def rewrite_bulletin(work: Work, held: Held, number: int, left: Card, stub: Card) -> None:
    """With nothing `left` to tell it is removed, or shrinks to `stub` if it must stay."""
    bulletin, content = held.live.bulletin, left
    if bulletin and bulletin.number == number:
        bulletin = replace(bulletin, told=replace(left, rows=bulletin.told.rows))
        held.live.bulletin, content = bulletin if left.html else None, _content(work.scope(held), bulletin)
    work.announce(held, Settle(_key(number), content if left.html else stub, remove=not left.html))


def _content(s: Scope, bulletin: Bulletin) -> Card:
    told = bulletin.told
    if not bulletin.onward:
        return told
    return card(
        [Markup(told.html), BLANK, *waiting_lines(s, _NEXT_MOVES)], [*told.rows, stage_buttons(s)], told.asks
    )


def _joins(last: Bulletin, told: Card, now: int, follows_up: bool) -> bool:
    is_open = now - last.at < _OPEN_FOR and len(last.told.html) + len(told.html) <= _LONGEST
    return is_open and (follows_up or not last.loud)


def _is_spent(table: Table, row: Row) -> bool:
    """Whether the row offers what is no longer to be had."""
    tap = decode(row[0].data)
    if tap and tap.verb == verb_of(LookAtHero):
        return bool(table.heroes[tap.numbers[0]].player)
    if tap and tap.verb == verb_of(Pause):
        return not table.paused
    return bool(tap and tap.verb == verb_of(TakeChair) and not table.chair_offered)


def _still_true(s: Scope, told: Card) -> Card:
    """Earlier news, without the offers that have been taken up since."""
    taken = {s.v("told-left", hero=hero_name(s.v, hero)) for hero in s.table.seated}
    lines = [each for each in told.html.split("\n") if each not in taken]
    return replace(
        told, html="\n".join(lines), rows=[row for row in told.rows if not _is_spent(s.table, row)]
    )


def _gathered(earlier: Card, told: Card) -> list[Row]:
    """The buttons of both, but only for the latest few heroes."""
    rows = [*earlier.rows, *(row for row in told.rows if row not in earlier.rows)]
    looks = [row for row in rows if (tap := decode(row[0].data)) and tap.verb == verb_of(LookAtHero)]
    return [row for row in rows if row not in looks[:-_HEROES_TO_SEE]]


def post_bulletin(work: Work, held: Held, told: Card, *, loud: bool, onward: bool, follows_up: bool) -> None:
    """A ruling that `follows_up` a verdict is edited into it. Other bookkeeping is gathered at the bottom.

    With `onward`, the message ends by saying who moves next, until the game moves on.
    """
    last = held.live.bulletin
    if len(told.html) > _LONGEST:
        # It may need several messages.
        close_bulletin(held)
        work.announce(held, told, loud=loud)
        return
    if last and not loud and _joins(last, told, work.now, follows_up):
        earlier = _still_true(work.scope(held), last.told)
        html = "\n".join(filter(None, [earlier.html, told.html]))
        bulletin, anew = replace(last, told=Card(html, _gathered(earlier, told), earlier.asks)), not last.loud
    else:
        close_bulletin(held)
        held.live.numbered += 1
        bulletin, anew = Bulletin(held.live.numbered, told, work.now, loud, onward), True
    held.live.bulletin, content = bulletin, _content(work.scope(held), bulletin)
    _note_told(held, bulletin.number)
    work.announce(held, Settle(_key(bulletin.number), content, needed=True, anew=anew), loud=loud)


async def settle_bulletins(work: Work, held: Held) -> None:
    """Once the game has moved on, a bulletin stops saying who moves next."""
    bulletin = held.live.bulletin
    moved_on = not all(isinstance(each, ev.Said | ev.PassageSet) for each in events_of(held.moves))
    if moved_on and held.old and bulletin and bulletin.onward and bulletin == held.old.live.bulletin:
        close_bulletin(held)
    for closed in held.closed_bulletins:
        if closed.onward:
            work.announce(held, Settle(_key(closed.number), closed.told))
