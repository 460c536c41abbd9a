"""Why Redis could not be opened. The facts are safe to show: none holds a password."""

from typing import ClassVar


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
