"""Chats, messages and files, and their shapes in the Bot API."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, Protocol

from bot.playground.emulator.errors import CannotDo, Json
from bot.playground.emulator.formatting import card_numbers, to_html
from bot.playground.emulator.keyboards import Button, Rows, find_button

Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]
FileKind = Literal["document", "photo", "sticker"]
ADMINS = ("creator", "administrator")
ABSENT = ("left", "kicked")

_ADMIN_RIGHTS = (
    "be_edited change_info delete_messages delete_stories edit_stories invite_users manage_chat "
    "manage_video_chats post_stories promote_members restrict_members send_welcome_messages"
)
_MEMBER_RIGHTS = (
    "add_web_page_previews change_info edit_tag invite_users manage_topics pin_messages react_to_messages "
    "send_audios send_documents send_messages send_other_messages send_photos send_polls send_video_notes "
    "send_videos send_voice_notes"
)


class Identity(Protocol):
    """What Telegram knows of a person."""

    id: int
    deactivated: bool

    @property
    def user(self) -> Json: ...


@dataclass(frozen=True, slots=True)
class File:
    id: str
    kind: FileKind
    name: str
    data: bytes = field(repr=False)
    width: int = 512
    height: int = 512
    smaller: tuple[File, ...] = field(default=(), repr=False)
    """A photo's other sizes, the smallest first."""

    def json(self) -> Json:
        return {"file_id": self.id, "file_unique_id": f"u{self.id}", "file_size": len(self.data)}

    def attachment(self) -> Json:
        if self.kind == "document":
            return {"document": {**self.json(), "file_name": self.name}}
        sizes = [each.json() | {"width": each.width, "height": each.height} for each in (*self.smaller, self)]
        if self.kind == "photo":
            return {"photo": sizes}
        return {"sticker": {**sizes[-1], "type": "regular", "is_animated": False, "is_video": False}}


@dataclass(eq=False, slots=True, repr=False)
class Message:
    """One message. Edits change it in place, so a test may hold on to a card."""

    chat: Chat
    sender: Json
    text: str = ""
    entities: list[Json] = field(default_factory=list)
    rows: Rows = field(default_factory=list)
    file: File | None = None
    reply_to: Message | None = None
    thread: int | None = None
    """The forum topic; None in General and outside forums."""
    from_bot: bool = False
    sender_chat: Json | None = None
    service: Json | None = None
    silent: bool = False
    """Sent with `disable_notification`."""
    force_reply: bool = False
    markup: Json | None = None
    """A reply markup other than an inline keyboard, as it was sent."""
    id: int = 0
    origin: Json = field(default_factory=dict)
    """The chat as it was when this was sent: old messages keep the old chat id after an upgrade."""
    date: float = 0
    edited: float = 0
    edits: int = 0
    reaction: str = ""
    """The bot's own."""
    spoiler: bool = False
    """Its photo is hidden until tapped."""
    album: str = ""
    """The `media_group_id`."""
    forwarded: Json | None = None
    """The `forward_origin`."""
    rich: Json | None = None
    """The `rich_message`, which comes in place of a text."""
    author: int = 0
    """The person who sent it, under whatever name."""
    automatic: bool = False
    """A channel's post, which Telegram copied into the channel's discussion group."""

    def __repr__(self) -> str:
        labels = [button.text for button in self.buttons]
        return f"<Message {self.id} from {self.sender['first_name']}: {self.text!r} {labels}>"

    @property
    def html(self) -> str:
        return to_html(self.text, self.entities)

    @property
    def card_numbers(self) -> list[str]:
        return card_numbers(self.text, self.entities)

    @property
    def root(self) -> Message:
        """The start of its chain of replies: for a comment, the channel's post."""
        message = self
        while message.reply_to:
            message = message.reply_to
        return message

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]

    @property
    def document(self) -> File | None:
        return self.file if self.file and self.file.kind == "document" else None

    @property
    def photo(self) -> File | None:
        return self.file if self.file and self.file.kind == "photo" else None

    @property
    def deleted(self) -> bool:
        return self.chat.history.get(self.id) is not self

    def button(self, label: str) -> Button:
        try:
            return find_button(self.buttons, label)
        except CannotDo as error:
            raise CannotDo(f"{error}, under {self.text!r}") from None

    def json(self, *, nested: bool = False) -> Json:
        body: Json = {"message_id": self.id, "from": self.sender, "chat": self.origin, "date": int(self.date)}
        if self.file:
            body |= self.file.attachment()
        if self.text:
            body["caption" if self.file else "text"] = self.text
        if self.entities:
            body["caption_entities" if self.file else "entities"] = self.entities
        if self.rows:
            body["reply_markup"] = {"inline_keyboard": [[b.json() for b in row] for row in self.rows]}
        if self.edits:
            body["edit_date"] = int(self.edited)
        optional = {
            "sender_chat": self.sender_chat,
            "has_media_spoiler": self.spoiler,
            "media_group_id": self.album,
            "forward_origin": self.forwarded,
            "is_automatic_forward": self.automatic,
            "rich_message": self.rich,
        }
        body |= {name: value for name, value in optional.items() if value}
        replied = self.reply_to
        if self.thread:
            body |= {"message_thread_id": self.thread, "is_topic_message": True}
            if not replied and self.id != self.thread:
                replied = self.chat.history.get(self.thread)
        elif replied and self.origin["type"] == "supergroup":
            body["message_thread_id"] = self.root.id
        if replied and not nested and not replied.deleted:
            body["reply_to_message"] = replied.json(nested=True)
        return body | self.service if self.service else body


@dataclass(eq=False, repr=False)
class Chat:
    id: int
    type: Literal["private", "group", "supergroup"]
    title: str
    forum: bool = False
    person: Identity | None = None
    """Whose private chat this is."""
    bot_status: Status = "left"
    bot_can_pin: bool = False
    members: dict[int, Status] = field(default_factory=dict)
    anonymous: set[int] = field(default_factory=set)
    topics: dict[int, str] = field(default_factory=dict)
    history: dict[int, Message] = field(default_factory=dict)
    """Live messages by id, service messages included."""
    pins: list[Message] = field(default_factory=list)
    last_id: int = 0
    bot_posted_last: bool = False
    """Whether ours was the last bot to post, which lets a bare command through privacy mode."""
    reactions: bool = True
    banned: set[int] = field(default_factory=set)
    doubt: Literal["left", "refused"] | None = None
    """What a bot that is no admin hears when it asks about a member, if not the truth."""

    def __repr__(self) -> str:
        return f"<Chat {self.id} {self.title!r}>"

    @property
    def messages(self) -> list[Message]:
        """What people and the bot wrote, oldest first."""
        return [message for message in self.history.values() if not message.service]

    @property
    def pinned(self) -> Message | None:
        return max((pin for pin in self.pins if not pin.deleted), key=lambda pin: pin.id, default=None)

    def with_button(self, label: str) -> Message | None:
        """The newest message that has a button with these words."""
        newest_first = reversed(self.history.values())
        return next((m for m in newest_first if any(label in b.text for b in m.buttons)), None)

    def status_told(self, user: int) -> Status:
        """Only an admin bot is sure to hear the truth. To any other an anonymous admin has left."""
        if self.bot_status != "administrator" and (self.doubt == "left" or user in self.anonymous):
            return "left"
        return self.members.get(user, "left")

    def json(self) -> Json:
        body: Json = {"id": self.id, "type": self.type, "first_name" if self.person else "title": self.title}
        return body | {"is_forum": True} if self.forum else body

    def member_json(self, user: Json, status: Status, *, can_pin: bool = True) -> Json:
        body: Json = {"status": status, "user": user}
        if status in ADMINS:
            body["is_anonymous"] = user["id"] in self.anonymous
        if status == "administrator":
            body |= {f"can_{right}": right == "manage_chat" for right in _ADMIN_RIGHTS.split()}
            body |= {"can_pin_messages": can_pin, "can_delete_messages": True}
        elif status == "restricted":
            body |= {f"can_{right}": False for right in _MEMBER_RIGHTS.split()}
            body |= {"is_member": True, "until_date": 0}
        elif status == "kicked":
            body["until_date"] = 0
        return body
