"""What the outbox holds."""

from enum import IntEnum

from msgspec import Struct


class Button(Struct, frozen=True, omit_defaults=True):
    """A tap sends `data`, opens `url`, or leads to the message that shows the card `link`."""

    label: str
    data: str = ""
    style: str = ""
    url: str = ""
    link: str = ""
    # It ignores taps for its first second, so that a double tap cannot reach it.
    wary: bool = False


class Card(Struct, frozen=True, omit_defaults=True):
    """A message's content. `asks` says which handler gets a reply to it, in the format of button data."""

    html: str
    rows: list[list[Button]] = []
    asks: str = ""


class Order(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="do"):
    pass


class Say(Order, frozen=True):
    """A new message. `fallback` goes to the game's group if this private chat is closed."""

    card: Card
    reply_to: int = 0
    silent: bool = False
    force_reply: bool = False
    photo: str = ""
    fallback: Card | None = None
    # If this private chat is closed, keep the message until it opens.
    precious: bool = False


class Edit(Order, frozen=True):
    message: int
    card: Card


class Show(Order, frozen=True):
    """Bring a live card up to date, or with `anew` send it again and remove its old message."""

    key: str
    anew: bool = False
    silent: bool = False


class Settle(Order, frozen=True):
    """A live card's content at one moment: its last, or the one in which its dice fall.

    If the card was never shown, it is sent only when `needed`.
    """

    key: str
    card: Card
    needed: bool = False
    # Send it as a new message and remove the old one, which leaves `stub` if it must stay.
    anew: bool = False
    reply_to: int = 0
    stub: Card | None = None
    # Remove the message instead, and show `card` only if it must stay.
    remove: bool = False
    silent: bool = False


class File(Order, frozen=True):
    """A document, made when it is sent."""

    what: str
    language: str


class Pin(Order, frozen=True):
    message: int


class Copy(Order, frozen=True):
    """Bring the bot's copy of someone's post in line with it: send, correct or remove each message.

    Unless it is the `first`, it leaves alone a post that has no copy here. It waits a moment for the rest
    of an album. `fallback` goes to the game's group if this private chat is closed.
    """

    writing: int
    first: bool = False
    silent: bool = False
    fallback: Card | None = None
    # The Unix time before which it is not sent.
    due: int = 0


class React(Order, frozen=True):
    """Acknowledge a message with a reaction or, where the chat forbids that, by saying `instead`.

    With no emoji, the bot's reaction is taken off.
    """

    message: int
    emoji: str
    instead: Card | None = None


class Remove(Order, frozen=True):
    """Delete a message or, where it is too old for that, take its buttons away and shrink it to `stub`."""

    message: int
    buttons_only: bool = False
    stub: Card | None = None
    # If it must stay, it is unpinned.
    pinned: bool = False


AnyOrder = Say | Edit | Show | Settle | Copy | File | Pin | React | Remove


class Post(Struct, frozen=True, omit_defaults=True):
    """One entry of a chat's outbox. It goes to the topic of `game` or, if it has no game, to `thread`."""

    id: str
    at: int
    # The chat that it was made for. If a migration moves the post, the message ids in it no longer apply.
    chat: int
    order: AnyOrder
    game: str = ""
    thread: int = 0
    by: int = 0


class Urgency(IntEnum):
    POST = 0
    STEP = 1
    MARK = 2
    BOARD = 3


class Stale(Struct, frozen=True):
    """A live card whose message may be out of date."""

    game: str
    key: str
    urgency: Urgency
    by: int = 0

    @property
    def field(self) -> str:
        return f"{self.game}|{self.key}|{self.urgency:d}|{self.by}"

    @classmethod
    def parse(cls, field: bytes) -> "Stale":
        game, key, urgency, by = field.decode().split("|")
        return cls(game, key, Urgency(int(urgency)), int(by))


class Shown(Struct, frozen=True):
    """The message that shows a card, and a digest of what it shows."""

    message: int
    digest: int

    @classmethod
    def parse(cls, value: bytes | None) -> "Shown | None":
        return cls(*map(int, value.split(b":"))) if value else None
