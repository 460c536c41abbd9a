"""What the whole table is told of a move."""

from collections.abc import Callable

from markupsafe import Markup

from bot.app.unit_of_work import Held
from bot.cards.board import stage_buttons
from bot.cards.buttons.group import ListIdeas, LookAtHero, TakeChair
from bot.cards.kit import Row, card, primary
from bot.cards.lines import is_news, line, recalled
from bot.cards.voice import Voice
from bot.presenting.bulletins import close_bulletin, post_bulletin
from bot.presenting.work import Work
from rules import events as ev
from rules.dials import Dial
from rules.journal import Move, clone, events_of, replay
from rules.table import Table
from rules.views import history, visible
from rules.waits import has_presented
from storage.posts import File, Say

Wanted = Callable[[Table, ev.Event, Move], bool]

# Story and verdicts make a sound. All other news is bookkeeping.
_STORY = {ev.Narrated, ev.StageBegan, ev.GameEnded}
_VERDICTS = {ev.RoundSettled, ev.SecretExposed}


def news_of(held: Held, voice: Voice, wanted: Wanted = is_news) -> list[Markup]:
    """The lines for this unit's moves."""
    if not held.moves:
        return []
    game = clone(held.before)
    told = (
        line(voice, game.table, event)
        for move in held.moves
        for event in replay(game, move.events)
        if visible(event, game.table) and wanted(game.table, event, move)
    )
    return [each for each in told if each]


def _is_news_to_table(table: Table, event: ev.Event, move: Move) -> bool:
    """A scene's card has been waiting for its first difficulty, and says it."""
    if isinstance(event, ev.NumberSet) and event.dial is Dial.DIFFICULTY:
        return not table.scenes[event.owner].needs_difficulty
    return is_news(table, event, move)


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
            close_bulletin(held)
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
    news, kinds = news_of(held, s.v, _is_news_to_table), {type(event) for event in events_of(held.moves)}
    if kinds & _STORY:
        close_bulletin(held)
        rows += [stage_buttons(s)] if ev.StageBegan in kinds else []
        work.announce(held, Say(card(news, rows), photo=photo), loud=True)
    elif news:
        # Where heroes are awaited and no new card follows, the verdict itself says who moves next.
        awaited = any(wait.hero for wait in s.view.waits())
        onward = awaited and ev.RoundSettled in kinds and not kinds & {ev.RoundOpened, ev.FinaleBegan}
        loud, follows_up = bool(kinds & _VERDICTS), ev.QuestionClosed in kinds
        post_bulletin(work, held, card(news, rows), loud=loud, onward=onward, follows_up=follows_up)


async def send_chronicle(work: Work, held: Held) -> None:
    """Once at the finale, and again at the very end if there is more to tell."""
    for event in events_of(held.moves):
        more = isinstance(event, ev.GameEnded) and (event.last_word or await _has_epilogues(work, held))
        if more or isinstance(event, ev.FinaleBegan):
            work.announce(held, File("html", held.table.language))


async def _has_epilogues(work: Work, held: Held) -> bool:
    journal = await work.store.journal(held.before)
    return any(isinstance(event, ev.EpilogueTold) and event.text for event in events_of(journal))
