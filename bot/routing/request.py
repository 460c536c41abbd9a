"""One person's tap or message, as a handler sees it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from aiogram.fsm.context import FSMContext
from aiogram.types import Chat, Message, User
from msgspec.structs import replace

from bot.app import playing
from bot.app.clock import HOUR
from bot.app.unit_of_work import Held
from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.group import Dismiss
from bot.cards.buttons.wire import Intent, Payload
from bot.cards.kit import BLANK, card, headed, titled
from bot.cards.scope import Pen, Scope
from bot.cards.voice import Argument, Voice
from bot.delivery.services import Services
from bot.presenting.news import news_of
from bot.presenting.work import Work
from bot.telegram.api import Rejected, Unreachable
from locales import language_of
from rules.commands import Command
from rules.pack import Pack
from rules.table import Player, Table
from rules.views import TABLE
from storage.posts import AnyOrder, Card, Edit, Remove, Say
from storage.records import Person


class Kind(Enum):
    TAP = auto()
    REPLY = auto()
    COMMAND = auto()
    OTHER = auto()


class Oops(Exception):
    """The bot cannot do what was asked. Whatever the handler has changed is dropped."""

    def __init__(self, message: str, /, **arguments: Argument) -> None:
        super().__init__(message)
        self.message = message
        self.arguments = arguments


@dataclass
class Incoming:
    kind: Kind
    intent: Intent
    sender: User
    chat: Chat
    thread: int
    # The message that was tapped, or the one that was sent.
    message_id: int
    text: str = ""
    message: Message | None = None
    # The prompt that a reply answers, as stored.
    asks: str = ""
    # The tap matches no button that its message has now.
    orphan: bool = False


def player_of(user: User) -> Player:
    return Player(user.id, " ".join(user.full_name.split()) or str(user.id))


class Request:
    def __init__(
        self,
        services: Services,
        work: Work,
        incoming: Incoming,
        known: Person | None,
        held: Held | None,
        replay: Callable[["Request", Message], Awaitable[None]],
    ) -> None:
        self.services = services
        self.work = work
        self.incoming = incoming
        self.intent = incoming.intent
        self.text = incoming.text
        self.user = player_of(incoming.sender)
        self.chat = incoming.chat.id
        self.private = incoming.chat.type == "private"
        self.tapped = incoming.kind is Kind.TAP
        self.person = known or Person(language_of(incoming.sender.language_code))
        self.game = held
        self.toast = ""
        # A move that the game itself is waiting for never counts as spam.
        self.awaited = False
        # The FSM's context, where the request is about a draft or an action.
        self.fsm: FSMContext | None = None
        self._replay = replay

    @property
    def held(self) -> Held:
        assert self.game
        return self.game

    @property
    def table(self) -> Table:
        return self.held.table

    @property
    def state(self) -> FSMContext:
        assert self.fsm
        return self.fsm

    @property
    def v(self) -> Voice:
        if self.private:
            return Voice.of(self.person)
        return Voice(self.game.table.language if self.game else self.person.language)

    @property
    def pen(self) -> Pen:
        """For buttons that belong to no game."""
        return Pen(self.v)

    @property
    def scope(self) -> Scope:
        return self.work.scope(self.held, self.user.id if self.private else TABLE, self.v)

    async def run(self, command: Command) -> None:
        await playing.run(self.work, self.held, command)

    async def pack(self, tag: int | None = None) -> Pack:
        """The game's pack. A button that names a place in it gives its `tag`."""
        if tag is not None and tag != self.scope.pack_tag:
            raise Oops("oops-stale")
        return await self.work.pack(self.held)

    def check_owner(self, owner: int) -> None:
        """For a menu in a group that one person has asked for."""
        if owner != self.user.id:
            raise Oops("oops-not-yours")

    async def status(self, user: int) -> str:
        """Someone's standing in this group, as Telegram has it."""
        asked = {"chat_id": self.chat, "user_id": user}
        try:
            return str((await self.services.api.call("getChatMember", asked, wait=4))["status"])
        except (Unreachable, Rejected):
            raise Oops("oops-telegram") from None

    async def is_admin(self) -> bool:
        return await self.status(self.user.id) in ("creator", "administrator")

    def remember(self, person: Person) -> None:
        self.person = person
        self.work.remember(self.user.id, person)

    def stash(self) -> int:
        """Keep the message until a tap says how to go on with it. Gives its id, or 0 for a tap."""
        message = self.incoming.message
        if not message:
            return 0
        kept = message.model_dump_json(exclude_none=True, exclude_unset=True, by_alias=True)
        self.work.change.stash(self.chat, message.message_id, kept)
        return message.message_id

    async def replay(self, message: Message) -> None:
        """Handle a stashed message as if this person had just sent it."""
        await self._replay(self, message)

    def post(self, order: AnyOrder, *, loud: bool = False) -> None:
        self.work.post(self.chat, order, thread=self.incoming.thread, loud=loud)

    def _named(self, content: Card) -> Card:
        return titled(self.game.room, content) if self.private and self.game else content

    def say(self, content: Card, *, quoting: bool = False, loud: bool = False) -> None:
        quoted = self.incoming.message_id if quoting and not self.tapped else 0
        self.post(Say(self._named(content), reply_to=quoted), loud=loud)

    def _tapped_message(self) -> int:
        """The message to replace or remove. A forged tap must not overwrite a roll or the board."""
        if self.incoming.orphan and not self.private:
            raise Oops("oops-stale")
        return self.incoming.message_id

    def remove_tapped(self) -> None:
        if not self.intent.fresh:
            self.post(Remove(self._tapped_message()))

    def show(self, content: Card) -> None:
        """In place of the tapped message, where there is one to replace."""
        if self.tapped and not self.intent.fresh:
            self.post(Edit(self._tapped_message(), self._named(content)))
        else:
            self.say(content)

    def done(self, content: Card) -> None:
        """Show a screen under the news of what this request has just ruled."""
        self.show(headed([*news_of(self.held, self.v), BLANK], content))

    def confirmation(self, lines: Sequence[str | None], confirm: Payload) -> Card:
        s = self.scope
        cancel = s.button("button-cancel", ShowDesk() if self.private else Dismiss(self.user.id))
        return card(lines, [[s.forward("button-confirm", confirm), cancel]])

    def ask(self, question: str, answer: Payload, *, note: str = "") -> None:
        """A private prompt that opens the reply box."""
        asks = self.scope.asks(answer) + (f"|{note}" if note else "")
        self.post(Say(self._named(card([question], asks=asks)), force_reply=True))

    def answer(self, message: str, /, **arguments: Argument) -> None:
        """A word to this person: a toast for a tap, else a reply."""
        if self.tapped:
            self.toast = self.v.plain(message, **arguments)
        else:
            self.say(card([self.v(message, **arguments)]), quoting=True)

    def note_presence(self) -> None:
        """Keep what the bot knows of this person and this room up to date."""
        if not self.game:
            return
        held, title = self.game, self.incoming.chat.title
        if title and self.chat == held.room.chat and title != held.room.title:
            held.live.room = replace(held.room, title=title)
        if self.user.id == held.table.scenarist.id and self.work.now - held.live.scenarist_seen > HOUR:
            held.live.scenarist_seen = self.work.now
