"""The way to next year's festival, and the news of its start."""

from markupsafe import Markup

from bot.cards.buttons.chair import PlayAgain
from bot.cards.buttons.group import Dismiss
from bot.cards.kit import Row, card, hero_name
from bot.cards.scope import Scope
from bot.cards.voice import Voice, mention
from rules import events as ev
from rules.table import Phase, Table
from storage.posts import Card


def again_row(s: Scope) -> Row:
    return [s.opener("button-play-again", PlayAgain())] if s.table.phase is Phase.ENDED else []


def with_bot_card(s: Scope, user: int) -> Card:
    """For a player who asks for another year of a game that a person has run."""
    rows = [
        [s.button("button-play-again-with-bot", PlayAgain(automatic=True))],
        [s.button("button-cancel", Dismiss(user))],
    ]
    return card([s.v("again-with-bot", scenarist=s.v.short(s.table.in_charge.name, 40))], rows)


def year_line(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    if isinstance(event, ev.GameCreated) and event.last_year:
        return v.run_by(bot=bool(event.organiser))(
            "told-next-year",
            number=event.last_year.number + 1,
            player=mention(event.organiser or event.scenarist),
            sealed=v("next-year-sealed", hash=event.seed_hash),
        )
    if isinstance(event, ev.HeroTaken) and event.away:
        return v("told-still-away", hero=hero_name(v, table.heroes[event.hero]), player=mention(event.player))
    return None
