"""The unit of work that carried its worker's services, and decided commands by itself."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from markupsafe import Markup
from msgspec.structs import replace

from bot.app import commit, unit_of_work
from bot.app.deadlines import fire as fire_timers
from bot.app.unit_of_work import Ending
from bot.cards.voice import Voice
from bot.delivery.services import Services
from bot.legacy.cards import Scope
from bot.presenting import PRESENTERS
from bot.presenting import work as posting
from bot.presenting.news import news_of
from bot.presenting.notices import notify
from rules.commands import Command
from rules.deciding import decide
from rules.views import TABLE, view
from storage.records import Draft, Room

T = TypeVar("T")


class Held(unit_of_work.Held):
    def drop_drafts(self, ending: str, which: Callable[[Draft], bool]) -> bool:
        return super().drop_drafts(Ending(ending.removeprefix("ending-")), which)

    def news(self, voice: Voice) -> list[Markup]:
        return news_of(self, voice)


class Work(posting.Work):
    def __init__(self, services: Services, actor: int = 0) -> None:
        super().__init__(services.store, services.clock.now(), actor, services.username)
        self.services = services

    async def open(self, game: str) -> unit_of_work.Held | None:
        if held := await super().open(game):
            held.__class__ = Held
        return held

    async def create(self, room: Room) -> unit_of_work.Held:
        held = await super().create(room)
        held.__class__ = Held
        return held

    def play(self, held: unit_of_work.Held, command: Command) -> None:
        held.game, move = decide(held.game, replace(command, actor=self.actor, at=self.now))
        held.moves.append(move)

    def scope(self, held: unit_of_work.Held, reader: int = TABLE, voice: Voice | None = None) -> Scope:
        return Scope(view(held.game, reader), held.live, voice or Voice(held.table.language), self.username)


async def transact(
    services: Services,
    act: Callable[[Work], Awaitable[T]],
    *,
    actor: int = 0,
    once: int | str | None = None,
    wake: bool = True,
) -> T:
    result, work = await commit.commit(partial(Work, services, actor), act, services.presenters, once)
    for chat in work.change.chats if wake else ():
        services.wake(chat)
    return result


async def conclude(work: posting.Work, held: unit_of_work.Held) -> None:
    await commit.conclude(work, held, PRESENTERS)


async def fire(work: posting.Work, held: unit_of_work.Held) -> None:
    await fire_timers(work, held)
    reminders, held.reminders = held.reminders, []
    await notify(work, held, reminders, "reminder")
