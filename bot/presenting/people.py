"""What a move has for one person alone: their sheet, the desk, an answer."""

from msgspec.structs import replace

from bot.app.unit_of_work import Held
from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.sheets import SwitchHero
from bot.cards.heroes import own_sheet_card
from bot.cards.kit import BLANK, card, headed
from bot.cards.personal import builder_card
from bot.cards.scope import Scope
from bot.cards.sheets import whole_card
from bot.cards.solo import hero_card
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import clone, events_of, replay
from rules.seats import namesake
from rules.table import BOT, Phase, Proposal
from storage.posts import Card


async def tell_people(work: Work, held: Held) -> None:
    if not held.moves:
        return
    game = clone(held.before)
    for event in replay(game, events_of(held.moves)):
        match event:
            case ev.HeroTaken() if held.room.solo:
                work.announce(
                    held, hero_card(work.scope(held, event.player.id), held.table.heroes[event.hero])
                )
            case ev.HeroTaken() | ev.SheetRevised() if player := held.table.heroes[event.hero].player:
                s = await work.private_scope(held, player.id)
                work.tell(held, player.id, own_sheet_card(s, held.table.heroes[event.hero]))
            case ev.ScenaristChanged() if game.table.keeps_chair(event.scenarist.id):
                # One who takes back a chair that they had lent is told the news instead.
                pass
            case ev.GameCreated() | ev.ScenaristChanged() | ev.BotSeated(standing_in=False):
                await _welcome(work, held)
            case ev.ProposalAnswered() if event.approved is not None:
                await _answer_proposal(work, held, game.vault.proposals[event.proposal], event)


async def _welcome(work: Work, held: Held) -> None:
    if held.room.solo:
        return
    user = held.table.in_charge.id
    s = await work.private_scope(held, user)
    words = s.v("organiser-now" if held.table.hero_of(user) else "desk-welcome")
    work.tell(held, user, card([words], [[s.opener("button-desk", ShowDesk())]]))


async def _answer_proposal(work: Work, held: Held, proposal: Proposal, answer: ev.ProposalAnswered) -> None:
    user, name = proposal.player.id, proposal.sheet.name
    s, by_bot = await work.private_scope(held, user), held.moves[0].actor == BOT.id
    if proposal.wish:
        # A hero who is granted comes with a card of their own.
        if not answer.approved and held.table.phase is Phase.PLAYING:
            work.tell(held, user, card([s.v("wish-refused", hero=name)]))
    elif answer.approved:
        if (approved := _approved_card(s, proposal, by_bot)).html:
            work.tell(held, user, approved)
    else:
        person = await work.person(user, held.table.language)
        said = [
            s.v("sheet-not-taken" if by_bot else "sheet-returned", hero=name),
            s.v.quote(answer.reason),
            BLANK,
        ]
        # A newer sheet that they have begun is not written over.
        if person.sheet or held.table.phase is not Phase.PLAYING:
            work.tell(held, user, headed(said, whole_card(s, proposal.sheet)))
        else:
            work.remember(user, replace(person, sheet=proposal.sheet, sheet_for=proposal.hero))
            work.tell(held, user, headed(said, builder_card(s, proposal.sheet, proposal.hero)))


def _approved_card(s: Scope, proposal: Proposal, by_bot: bool) -> Card:
    """The bot has said already that the sheet needs no approval."""
    lines = [] if by_bot else [s.v("sheet-approved", hero=proposal.sheet.name)]
    hero = namesake(s.table, proposal.sheet)
    if not hero or not hero.held_for or proposal.hero:
        return card(lines)
    if not s.table.hero_of(hero.held_for):
        return card([*lines, s.v("sheet-held"), s.v("sheet-held-full")])
    switch = s.button("button-switch", SwitchHero(hero.id), hero=s.v.short(hero.name, 28))
    return card([*lines, s.v("sheet-held")], [[switch]])
