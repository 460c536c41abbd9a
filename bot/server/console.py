"""Speaking to the operator: in their language, and in one line when the bot cannot go on."""

import os

from locales import language_of, translate


class Stop(Exception):
    """The command cannot go on, for a reason that the locales put into words."""

    def __init__(self, message_id: str, /, **arguments: str | int | float) -> None:
        super().__init__(message_id)
        self.message_id = message_id
        self.arguments = arguments

    def line(self) -> str:
        return " ".join(say(self.message_id, **self.arguments).splitlines())


def language() -> str:
    return language_of(os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG"))


def say(message_id: str, /, **arguments: str | int | float) -> str:
    return translate(language(), message_id, **arguments)
