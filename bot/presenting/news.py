"""What the whole table is told of a move."""

from markupsafe import Markup

from bot.app.unit_of_work import Held
from bot.cards.board import stage_buttons, waiting_lines
from bot.cards.buttons.group import ListIdeas, LookAtHero, TakeChair
from bot.cards.kit import BLANK, Row, card, primary
from bot.cards.lines import is_news, line, recalled
from bot.cards.voice import Voice
from bot.presenting.work import Work
from rules import events as ev
from rules.journal import Move, clone, events_of, replay
from rules.views import history, visible
from rules.waits import has_presented
from storage.posts import File, Say

_NEXT_MOVES = 3
# Verdicts and story. All other news is bookkeeping, and makes no sound.
_LOUD = {ev.RoundSettled, ev.Narrated, ev.StageBegan, ev.SecretExposed, ev.GameEnded}


def news_of(held: Held, voice: Voice) -> list[Markup]:
    """The lines for this unit's moves."""
    if not held.moves:
        return []
    game = clone(held.before)
    told = (
        line(voice, game.table, event)
        for move in held.moves
        for event in replay(game, move.events)
        if visible(event, game.table) and is_news(game.table, event, move)
    )
    return [each for each in told if each]


def taken_back(v: Voice, game: str, journal: list[Move], move: int) -> list[Markup]:
    """What undoing that move takes back."""
    told = (
        recalled(v, seen.table, event)
        for index, _, event, seen in history(game, journal)
        if index == move and not event.lasting
    )
    return [each for each in told if each] or [v("undo-minor")]


async def tell_undo(work: Work, held: Held) -> None:
    for event in events_of(held.moves):
        if isinstance(event, ev.MoveUndone):
            v, journal = Voice(held.table.language), await work.store.journal(held.before)
            work.announce(held, card([v("undo-told"), *taken_back(v, held.id, journal, event.move)]))


async def tell_table(work: Work, held: Held) -> None:
    if not held.moves:
        return
    s, rows, photo = work.scope(held), list[Row](), ""
    for event in events_of(held.moves):
        match event:
            case ev.HeroTaken():
                rows = [[s.private_link("button-my-secret")]]
                if s.table.stage == 1 and not has_presented(s.table, s.table.heroes[event.hero]):
                    rows.append([primary(s.opener("button-project", ListIdeas()))])
            case ev.HeroLeft() | ev.HeroAdded():
                rows = [[s.opener("button-look", LookAtHero(event.hero, s.pack_tag))]]
            case ev.ChairOffered() if event.offered:
                rows = [[s.button("button-take-chair", TakeChair())]]
            case ev.Narrated():
                photo = event.photo
    news, kinds = news_of(held, s.v), {type(event) for event in events_of(held.moves)}
    # Where no new card follows, the news itself says who moves next.
    ends, opens = {ev.RoundSettled, ev.StageBegan, ev.ProblemSet}, {ev.RoundOpened, ev.FinaleBegan}
    if kinds & ends and not kinds & opens:
        news, rows = [*news, BLANK, *waiting_lines(s, _NEXT_MOVES)], [*rows, stage_buttons(s)]
    if news:
        work.announce(held, Say(card(news, rows), photo=photo), loud=bool(kinds & _LOUD))


async def send_chronicle(work: Work, held: Held) -> None:
    """Once at the finale, and again at the very end if there is more to tell."""
    for event in events_of(held.moves):
        more = isinstance(event, ev.GameEnded) and (event.last_word or await _has_epilogues(work, held))
        if more or isinstance(event, ev.FinaleBegan):
            work.announce(held, File("html", held.table.language))


async def _has_epilogues(work: Work, held: Held) -> bool:
    journal = await work.store.journal(held.before)
    return any(isinstance(event, ev.EpilogueTold) and event.text for event in events_of(journal))
