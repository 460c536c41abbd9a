"""Why Redis could not be opened or used. The facts are safe to show: none holds a password."""

from typing import ClassVar

from redis import exceptions


def trouble_of(error: Exception) -> str:
    """Why a command failed, in our own words: the server's may quote what we sent it."""
    words = str(error).lower()
    if isinstance(error, exceptions.OutOfMemoryError):
        return "redis is full"
    if isinstance(error, exceptions.ReadOnlyError):
        return "redis is read-only"
    if isinstance(error, exceptions.AuthenticationError):
        return "redis rejects the password"
    if isinstance(error, exceptions.BusyLoadingError):
        return "redis is loading"
    if not isinstance(error, exceptions.ResponseError):
        return "redis does not answer"
    if "misconf" in words:
        return "redis cannot write to its disk"
    if any(
        each in words for each in ("no permissions", "can't run this command", "can't access", "acl fail")
    ):
        return "redis forbids a command: run redhook doctor"
    return "redis refuses a command: run redhook doctor"


class RedisProblem(Exception):
    reason: ClassVar[str]

    def __init__(self, **facts: str) -> None:
        super().__init__(self.reason, facts)
        self.facts = facts


class Unreachable(RedisProblem):
    reason = "unreachable"


class WrongPassword(RedisProblem):
    reason = "wrong-password"


class BadUrl(RedisProblem):
    reason = "bad-url"


class NotAdmitted(RedisProblem):
    """The server answers but rejects the connection, as it does an unknown database number."""

    reason = "refused"


class TooOld(RedisProblem):
    reason = "too-old"


class NoServer(RedisProblem):
    reason = "no-server"


class BadFolder(RedisProblem):
    reason = "bad-folder"


class ForeignFolder(RedisProblem):
    reason = "foreign-folder"


class WillNotStart(RedisProblem):
    reason = "will-not-start"


class Unresponsive(RedisProblem):
    """Something holds the private server's lock and does not answer on its socket."""

    reason = "unresponsive"


# Its name in 1.0.0.
Refused = NotAdmitted
