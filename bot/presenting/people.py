"""What a move has for one person alone: their sheet, the desk, an answer."""

from bot.app.unit_of_work import Held
from bot.cards.buttons.desk import ShowDesk
from bot.cards.heroes import own_sheet_card
from bot.cards.kit import card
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
