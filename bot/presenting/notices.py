"""Telling people that a move is theirs, and reminding them."""

from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from bot.app.drafts import answers
from bot.app.unit_of_work import Held
from bot.app.zones import quiet_spell
from bot.cards.board import until, wait_text
from bot.cards.kit import card
from bot.cards.notices import notice_card
from bot.cards.scope import Scope
from bot.cards.voice import listed, mention
from bot.presenting.work import Work
from rules.table import Table
from rules.waits import Wait, WaitKind
from storage.posts import Card


def named(table: Table, user: int) -> Markup:
    hero = table.hero_of(user)
    return mention(table.mover(hero) if hero else table.scenarist)


async def is_asleep(work: Work, held: Held, user: int) -> bool:
    return quiet_spell(await work.person(user, held.table.language), work.now) is not None


def _mentions(s: Scope, waits: Sequence[Wait], heading: str) -> Card:
    groups: defaultdict[str, list[Wait]] = defaultdict(list)
    for wait in waits:
        groups[wait_text(s.v, s.view, wait)].append(wait)
    lines = [
        s.v(f"{heading}-mention", who=listed(named(s.table, w.user) for w in group), what=what)
        + until(s, group[0])
        for what, group in groups.items()
    ]
    return card(lines)


async def notify(work: Work, held: Held, waits: Sequence[Wait], heading: str) -> None:
    """Tell each person by a new message: in private if possible, else by a mention."""
    by_user: defaultdict[int, list[Wait]] = defaultdict(list)
    for wait in waits:
        # A decision's own card is its notice.
        if wait.hero or wait.kind is WaitKind.NEXT or heading != "notice":
            by_user[wait.user].append(wait)
    unreached: list[Wait] = []
    for user, theirs in by_user.items():
        moves = [wait for wait in theirs if wait.hero]
        if moves and (await work.person(user, held.table.language)).closed:
            unreached += moves
            continue
        notice = notice_card(await work.private_scope(held, user), theirs, heading)
        fallback = _mentions(work.scope(held), moves, heading) if moves else None
        work.tell(held, user, notice, silent=await is_asleep(work, held, user), fallback=fallback)
    if unreached:
        work.announce(held, _mentions(work.scope(held), unreached, heading))


def is_news(work: Work, held: Held, wait: Wait) -> bool:
    """Whoever has just moved sees their own next step, but not a round that their move has opened."""
    if wait.user != work.author:
        return True
    return wait.kind is WaitKind.ACT and not any(answers(wait, draft) for draft in held.live.drafts)


async def send_notices(work: Work, held: Held) -> None:
    await notify(work, held, held.reminders, "reminder")
    await notify(work, held, [wait for wait in held.new_waits if is_news(work, held, wait)], "notice")
