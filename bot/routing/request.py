"""One person's tap or message, as a handler sees it."""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any

from aiogram.fsm.context import FSMContext
from aiogram.types import Chat, Message, User
from msgspec.structs import replace

from bot.app import playing
from bot.app.clock import HOUR
from bot.app.unit_of_work import Held
from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.group import Dismiss
from bot.cards.buttons.personal import DropQuestion
from bot.cards.buttons.wire import Intent, Payload
from bot.cards.kit import BLANK, card, footed, headed, titled, wary
from bot.cards.scope import Pen, Scope
from bot.cards.voice import Argument, Voice
from bot.delivery.services import Services
from bot.presenting.news import news_of
from bot.presenting.questions import PROMPT
from bot.presenting.work import Work
from bot.routing.passages import has_other_media, prose_of
from bot.telegram.api import Rejected, Unreachable
from locales import language_of
from rules.commands import Command
from rules.pack import Pack
from rules.prose import Prose
from rules.refusal import Refused
from rules.table import Player, Table
from rules.views import TABLE
from storage.posts import AnyOrder, Card, Edit, React, Remove, Say, Settle
from storage.records import Asked, Asking, Person, Room, Sent

_ADMINS = ("creator", "administrator")
_NOTES = "notes"
# The reaction to a message that has gone into the story.
TAKEN = "✍"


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

    @classmethod
    def of(cls, error: "Oops | Refused") -> "Oops":
        return cls(f"refused-{error.reason}", **error.details) if isinstance(error, Refused) else error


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
    # The message has been edited.
    edited: bool = False
    # The message before it, where this is more of the same album or text.
    earlier: Sent | None = None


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
        replay: Callable[..., Awaitable[None]],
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
        # In private: the question that this request answers, and the one that the bot's answer puts.
        self.answered = incoming.asks
        self.asking: Asked | None = None
        # Nothing is settled yet, so whatever was open stays open.
        self.keeps_questions = False
        # The tapped message has been given other content.
        self.replaced = False
        # The handler has said itself that it will not take the message.
        self.refused = False
        # The game that a replayed message is for, where its sender has just said which.
        self.chosen = ""
        self._replay = replay

    @property
    def solo(self) -> bool:
        """Whether it is for a game that is played in this private chat."""
        return self.private and self.game is not None and self.game.room.chat == self.chat

    @property
    def at_table(self) -> bool:
        """Whether it is made where its game is played, rather than aside in a private chat."""
        return not self.private or self.solo

    @cached_property
    def prose(self) -> Prose:
        """The message with its styles and photos. `text` has its bare words, spoilers and all."""
        return prose_of(self.incoming.message) if self.incoming.message else Prose()

    def post_prose(self) -> Prose:
        """The message as a post. In a group a video stays for all to see, but from here it would be lost."""
        message = self.incoming.message
        if message and has_other_media(message) and (not self.at_table or self.prose.is_empty):
            raise Oops("oops-narration")
        return self.prose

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
        if self.at_table:
            voice = Voice(self.table.language if self.game else self.person.language)
        else:
            voice = Voice.of(self.person)
        return voice.in_game(self.table, self.held.room) if self.game else voice

    @property
    def pen(self) -> Pen:
        """For buttons that belong to no game."""
        return Pen(self.v)

    @property
    def scope(self) -> Scope:
        return self.work.scope(self.held, TABLE if self.at_table else self.user.id, self.v)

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
        """Someone's standing in this group, as Telegram has it; "" if it will not say."""
        asked = {"chat_id": self.chat, "user_id": user}
        try:
            return str((await self.services.api.call("getChatMember", asked, wait=4))["status"])
        except (Unreachable, Rejected) as failure:
            if isinstance(failure, Rejected) and not failure.retry_after:
                return ""
            raise Oops("oops-telegram") from None

    async def is_told_truly(self) -> bool:
        """Only to a bot that is an admin is Telegram sure who has left."""
        return await self.status(self.services.api.bot_id) in _ADMINS

    async def is_admin(self) -> bool:
        """Doubt locks nobody out: an anonymous admin, who is plainly here, may be said to have left."""
        status = await self.status(self.user.id)
        return not await self.is_told_truly() if status in ("", "left") else status in _ADMINS

    def remember(self, person: Person) -> None:
        self.person = person
        self.work.remember(self.user.id, person)

    def stash(self) -> int:
        """Keep the message until a tap says how to go on with it. Gives its id, or 0 for a tap."""
        message = self.incoming.message
        return self.keep(message) if message else 0

    def keep(self, message: Message, **notes: Any) -> int:
        """Stash a message together with `notes` on what it may become."""
        kept = message.model_dump(mode="json", exclude_none=True, exclude_unset=True, by_alias=True)
        self.work.change.stash(self.chat, message.message_id, json.dumps(kept | {_NOTES: notes}))
        return message.message_id

    async def take_kept(self, message_id: int) -> tuple[Message, dict[str, Any]]:
        """A stashed message and its notes. It is given only once, so a second tap does nothing."""
        stashed = await self.work.store.stashed(self.chat, message_id) if message_id > 0 else ""
        if not stashed:
            raise Oops("oops-stale")
        self.work.change.stash(self.chat, message_id, "")
        kept = json.loads(stashed)
        notes = kept.pop(_NOTES, {})
        return Message.model_validate(kept), notes

    async def replay(self, message: Message, asks: str = "") -> None:
        """Handle a message as if this person had just sent it; with `asks`, in reply to that question."""
        self.note_taken(message)
        await (self._replay(self, message, asks) if asks else self._replay(self, message))

    def note_taken(self, message: Message) -> None:
        """The bot may have refused it at first, but from now on an edit corrects it and is no other try."""
        self.work.change.note_refused(self.chat, message.message_id, "")

    async def rehearse(self, message: Message, asks: str) -> Held | None:
        """The game as that reply would leave it, or the reply's refusal. Nothing is changed."""
        scratch = Work(self.work.store, self.work.now, self.work.actor, self.work.username)
        trial = Request(self.services, scratch, self.incoming, self.person, None, self._replay)
        await trial.replay(message, asks)
        return trial.game

    def post(self, order: AnyOrder, *, loud: bool = False) -> None:
        if isinstance(order, Say) and not order.reply_to and self._is_comment:
            order = replace(order, reply_to=self.incoming.message_id)
        self.work.post(self.chat, order, thread=self.incoming.thread, loud=loud)

    @property
    def _is_comment(self) -> bool:
        """Under a channel's post its sender sees only the replies. Telegram marks other threads alike."""
        message = self.incoming.message
        threaded = message and message.message_thread_id and not message.is_topic_message
        return bool(threaded) and self.incoming.kind is Kind.COMMAND

    def acknowledge(self, instead: Card | None = None) -> None:
        """With a reaction, which takes no room in the chat. Where those are forbidden, `instead` is said."""
        self.post(React(self.incoming.message_id, TAKEN, instead))

    def _named(self, content: Card, name: Callable[[Room, Card], Card] = titled) -> Card:
        return name(self.game.room, content) if self.game and not self.at_table else content

    def _note_asking(self, content: Card) -> None:
        if content.asks and not self.at_table:
            how = Asking.SEQUEL if self.incoming.kind is Kind.REPLY else Asking.SCREEN
            self.asking = Asked(content.asks, self.work.now, how)

    def say(self, content: Card, *, quoting: bool = False, loud: bool = False) -> None:
        quoted = self.incoming.message_id if quoting and not self.tapped else 0
        self._note_asking(content)
        self.post(Say(self._named(content), reply_to=quoted), loud=loud)

    def _tapped_message(self) -> int:
        """The message to replace or remove. A forged tap must not overwrite a roll or the board."""
        if self.incoming.orphan and self.at_table:
            raise Oops("oops-stale")
        return self.incoming.message_id

    def remove_answered(self) -> None:
        """Remove the menu to which this message is a reply."""
        message = self.incoming.message
        if message and message.reply_to_message:
            self.post(Remove(message.reply_to_message.message_id))

    def remove_tapped(self) -> None:
        if not self.intent.fresh:
            self.post(Remove(self._tapped_message()))

    @property
    def in_place(self) -> bool:
        """Whether `show` replaces the tapped message."""
        return self.tapped and not self.intent.fresh

    def show(self, content: Card, name: Callable[[Room, Card], Card] = titled) -> None:
        """In place of the tapped message, where there is one to replace. `name` adds the game's name."""
        self._note_asking(content)
        named, self.replaced = self._named(content, name), self.in_place
        self.post(Edit(self._tapped_message(), named) if self.in_place else Say(named))

    def done(self, content: Card) -> None:
        """Show a screen under the news of what this request has just ruled."""
        self.show(headed([*news_of(self.held, self.v), BLANK], content))

    def confirmation(self, lines: Sequence[str | None], confirm: Payload) -> Card:
        s = self.scope
        cancel = s.button("button-cancel", Dismiss(self.user.id) if self.at_table else ShowDesk())
        button = s.forward("button-confirm", confirm)
        return card(lines, [[wary(button) if self.tapped else button, cancel]])

    def ask(self, question: str, answer: Payload, *, note: str = "") -> None:
        """A private prompt, which plain text answers as well as a reply."""
        asks = self.scope.asks(answer) + (f"|{note}" if note else "")
        prompt = card([question], [[self.pen.button("button-cancel", DropQuestion())]], asks)
        self.asking = Asked(asks, self.work.now, Asking.PROMPT)
        self.work.post(self.chat, Settle(PROMPT, self._named(prompt, footed), anew=True), self.held.id)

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
        if self.user.id == held.table.in_charge.id and self.work.now - held.live.scenarist_seen > HOUR:
            held.live.scenarist_seen = self.work.now
