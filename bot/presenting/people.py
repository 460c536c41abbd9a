"""What a move has for one person alone: their sheet, the desk, an answer, a whisper."""

from bot.app.unit_of_work import Held
from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.personal import SendWhisper
from bot.cards.heroes import own_sheet_card
from bot.cards.kit import card
from bot.cards.lines import line
from bot.cards.notices import named
from bot.presenting.notices import is_asleep
from bot.presenting.questions import open_whisper
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import clone, events_of, replay
from rules.text import same


async def tell_people(work: Work, held: Held) -> None:
    if not held.moves:
        return
    game = clone(held.before)
    for event in replay(game, events_of(held.moves)):
        match event:
            case ev.HeroTaken() | ev.SheetRevised() if player := held.table.heroes[event.hero].player:
                s = await work.private_scope(held, player.id)
                work.tell(held, player.id, own_sheet_card(s, held.table.heroes[event.hero]))
            case ev.GameCreated() | ev.ScenaristChanged():
                s = await work.private_scope(held, event.scenarist.id)
                welcome = card([s.v("desk-welcome")], [[s.opener("button-desk", ShowDesk())]])
                work.tell(held, event.scenarist.id, welcome)
            case ev.ProposalAnswered() if event.approved is not None:
                proposal = game.vault.proposals[event.proposal]
                s = await work.private_scope(held, proposal.player.id)
                answer = s.v(
                    "sheet-approved" if event.approved else "sheet-rejected", hero=proposal.sheet.name
                )
                own = held.table.hero_of(proposal.player.id)
                unseated = event.approved and not (own and same(own.name, proposal.sheet.name))
                work.tell(
                    held,
                    proposal.player.id,
                    card([answer, s.v("sheet-approved-unseated") if unseated else None]),
                )
            case ev.Whispered():
                await _whisper(work, held, event)


async def _whisper(work: Work, held: Held, event: ev.Whispered) -> None:
    table = held.table
    to = table.scenarist.id if event.answer else event.player
    s, group = await work.private_scope(held, to), work.scope(held)
    said = card(
        [line(s.v, table, event), s.v("whisper-reply")], asks=s.asks(SendWhisper(event.hero, event.player))
    )
    knock = group.v("whisper-knock", player=named(table, to))
    fallback = None if event.answer else card([knock], [[group.private_link("button-private")]])
    await open_whisper(work, to, said.asks)
    silent = await is_asleep(work, held, to)
    work.tell(held, to, said, silent=silent, fallback=fallback, precious=True)
