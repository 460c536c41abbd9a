"""Buttons and prompts about posts."""

from bot.cards.buttons.wire import Payload


class TellStory(Payload, tag="story", frozen=True):
    """A reply to the post `writing` or the bot's copy of it, or to the prompt that `author` has asked for."""

    writing: int = 0
    author: int = 0


class ListPosts(Payload, tag="my_posts", frozen=True):
    owner: int
    page: int = 0


class SetKept(Payload, tag="set_kept", frozen=True):
    """Take out of the story, or put back, what was sent with this message. `writing` is 0 for a draft."""

    owner: int
    page: int
    writing: int
    message: int
    kept: bool


class ReadPosts(Payload, tag="read_posts", frozen=True):
    """All that has been written for a scene's open round."""

    scene: int
