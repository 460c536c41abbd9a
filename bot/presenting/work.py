"""A unit of work that can also put things into words."""

from msgspec.structs import replace

from bot.app.unit_of_work import Held, UnitOfWork
from bot.cards.kit import titled
from bot.cards.scope import Scope
from bot.cards.voice import Voice
from bot.telegram import fitting
from rules.views import TABLE, view
from storage.posts import AnyOrder, Card, Say, Settle, Show
from storage.store import Store


class Work(UnitOfWork):
    def __init__(self, store: Store, now: int, actor: int = 0, username: str = "") -> None:
        super().__init__(store, now, actor)
        self.username = username

    def scope(self, held: Held, reader: int = TABLE, voice: Voice | None = None) -> Scope:
        voice = voice or Voice(held.table.language)
        return Scope(view(held.game, reader), held.live, voice, self.username)

    async def private_scope(self, held: Held, user: int) -> Scope:
        voice = Voice.of(await self.person(user, held.table.language))
        pack = await self.pack(held) if user == held.table.scenarist.id else None
        return Scope(view(held.game, user), held.live, voice, self.username, pack)

    def post(
        self, chat: int, order: AnyOrder, game: str = "", thread: int = 0, *, loud: bool = False
    ) -> None:
        """At a table only a `loud` message makes a sound: a roll, a verdict, story or "your move"."""
        at_table = chat < 0 or (game in self.games and self.games[game].room.chat == chat)
        if at_table and not loud and isinstance(order, Say | Show | Settle):
            order = replace(order, silent=True)
        for part in _parts(order) if isinstance(order, Say) else [order]:
            super().post(chat, part, game, thread)

    def announce(self, held: Held, order: AnyOrder | Card, *, loud: bool = False) -> None:
        self.post(held.room.chat, Say(order) if isinstance(order, Card) else order, held.id, loud=loud)

    def tell(
        self,
        held: Held,
        user: int,
        content: Card,
        *,
        silent: bool = False,
        fallback: Card | None = None,
        precious: bool = False,
    ) -> None:
        self.post(
            user,
            Say(titled(held.room, content), silent=silent, fallback=fallback, precious=precious),
            held.id,
        )


def _parts(order: Say) -> list[Say]:
    """A long text as several messages, the last of which has the buttons."""
    if order.photo and len(fitting.split(order.card.html, fitting.CAPTION)) > 1:
        return [Say(Card(""), photo=order.photo, silent=order.silent), *_parts(replace(order, photo=""))]
    *earlier, last = fitting.split(order.card.html)
    first = [Say(Card(text), silent=order.silent, precious=order.precious) for text in earlier]
    return [*first, replace(order, card=replace(order.card, html=last))]
