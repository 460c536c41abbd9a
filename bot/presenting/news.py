"""What the whole table is told of a move."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from bot.app.playing import journal_of
from bot.app.unit_of_work import Held
from bot.app.writings import new_writings
from bot.cards.board import stage_buttons
from bot.cards.buttons.group import ListIdeas, LookAtHero, TakeChair
from bot.cards.buttons.posts import TellStory
from bot.cards.kit import Row, card, primary
from bot.cards.lines import is_news, line
from bot.cards.organiser import desk_link, resume_row
from bot.cards.scope import Scope
from bot.cards.voice import Voice
from bot.cards.years import again_row
from bot.presenting.bulletins import post_bulletin
from bot.presenting.lessons import lessons_in_news
from bot.presenting.work import Work
from rules import events as ev
from rules.dials import Dial
from rules.journal import Move, clone, events_of, replay
from rules.table import Table
from rules.views import visible
from rules.waits import has_presented
from rules.writings import Writing, WritingKind, writing_in
from storage.posts import File

Wanted = Callable[[Table, ev.Event, Move], bool]

# Story and verdicts make a sound. All other news is bookkeeping.
_LOUD = {ev.StageBegan, ev.GameEnded, ev.RoundSettled, ev.SecretExposed}
_SEQUELS = {ev.RoundOpened, ev.StageBegan, ev.FinaleBegan}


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


def is_news_to_table(table: Table, event: ev.Event, move: Move) -> bool:
    """A scene's card has been waiting for its first difficulty, and says it."""
    if isinstance(event, ev.NumberSet) and event.dial is Dial.DIFFICULTY:
        return not table.scenes[event.owner].needs_difficulty
    return is_news(table, event, move)


def reply_asks(s: Scope, writings: Iterable[Writing]) -> str:
    """A verdict's words are narration, so a reply to them is a story post."""
    verdicts = (each for each in writings if each.kind is WritingKind.VERDICT)
    return next((s.asks(TellStory(each.id)) for each in verdicts), "")


async def tell_table(work: Work, held: Held) -> None:
    if not held.moves:
        return
    s, rows = work.scope(held), list[Row]()
    for event in events_of(held.moves):
        match event:
            case ev.GameCreated() if event.organiser and not held.room.solo:
                rows = [[desk_link(s)]]
            case ev.HeroTaken():
                rows = [[s.private_link("button-my-secret")]]
                if s.table.stage == 1 and not has_presented(s.table, s.table.heroes[event.hero]):
                    rows.append([primary(s.opener("button-project", ListIdeas()))])
            case ev.HeroLeft() | ev.HeroAdded() if held.old:
                name = s.v.short(s.table.heroes[event.hero].name, 24)
                rows = [[s.opener("button-look", LookAtHero(event.hero, s.pack_tag), hero=name)]]
            case ev.PauseSet() if s.table.paused and s.table.automatic:
                rows = [resume_row(s)]
            case ev.GameEnded():
                rows = [again_row(s)]
            case ev.ChairOffered() if event.offered:
                rows = [[s.button("button-take-chair", TakeChair())]]
    news, kinds = news_of(held, s.v, is_news_to_table), {type(event) for event in events_of(held.moves)}
    if ev.StageBegan in kinds:
        rows.append(stage_buttons(s))
    if news:
        # Where heroes are awaited and no new card follows, the verdict itself says who moves next.
        awaited = any(wait.hero for wait in s.view.waits())
        onward = awaited and ev.RoundSettled in kinds and not kinds & _SEQUELS
        loud, follows_up = bool(kinds & _LOUD), ev.QuestionClosed in kinds
        # In a game for one, the next card has the buttons.
        rows, onward = ([], False) if held.room.solo else (rows, onward)
        told = card([*news, *lessons_in_news(held, s.v)], rows, reply_asks(s, new_writings(held)))
        post_bulletin(work, held, told, loud=loud, onward=onward, follows_up=follows_up)


async def send_chronicle(work: Work, held: Held) -> None:
    """Once at the finale, and again at the very end if there is more to tell.

    The bot ends its games by itself, so there it is sent only at the end.
    """
    automatic = held.table.automatic
    for event in events_of(held.moves):
        more = isinstance(event, ev.GameEnded) and (automatic or await _has_more(work, held))
        if more or (isinstance(event, ev.FinaleBegan) and not automatic):
            work.announce(held, File("html", held.table.language))


async def _has_more(work: Work, held: Held) -> bool:
    """Whether anything has been written, or corrected, since the finale began.

    A Scenarist who has taken the chair since may have it from the bot, which has sent nothing yet.
    """
    for move in reversed(await journal_of(work, held)):
        if any(isinstance(event, ev.FinaleBegan) for event in move.events):
            break
        if writing_in(0, move) or any(
            isinstance(e, ev.PassageSet | ev.ScenaristChanged) for e in move.events
        ):
            return True
    return False
