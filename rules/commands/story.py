"""Commands of the story that is told without dice, and of correcting any post."""

from rules.commands.base import Command
from rules.prose import Passage, Prose
from rules.table import Player


class Say(Command, frozen=True):
    """A player's story post."""

    text: str | Prose


class KeepMessage(Command, frozen=True):
    """Put into the story a message that is part of no post: one's own, or anyone's for the Scenarist."""

    needs_journal = True

    author: Player
    passage: Passage


class SetPassage(Command, frozen=True):
    """Correct a post's message, add one to it, or put back one that was dropped.

    `title` is the name that the message gives now, to its project or to the character who speaks.
    `by_writer` is Telegram's word that the actor wrote the message, though the post may be another's move.
    """

    needs_journal = True

    writing: int
    passage: Passage
    title: str | None = None
    by_writer: bool = False


class DropPassage(Command, frozen=True):
    needs_journal = True

    writing: int
    chat: int
    message: int
