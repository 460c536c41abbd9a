"""The name of every Redis key. One bot's keys share a prefix, so several bots can share a server."""

ROOT = "redhook"


class Keys:
    def __init__(self, bot_id: int) -> None:
        self.prefix = f"{ROOT}:{bot_id}:"
        self.format = self.prefix + "format"
        self.heartbeat = self.prefix + "heartbeat"
        self.timers = self.prefix + "timers"
        self.due = self.prefix + "due"
        self.next_slot = self.prefix + "next-slot"
        self.workers = self.prefix + "workers"

    def game(self, game: str) -> str:
        return f"{self.prefix}game:{game}"

    def journal(self, game: str) -> str:
        return f"{self.prefix}game:{game}:journal"

    def cards(self, game: str) -> str:
        return f"{self.prefix}game:{game}:cards"

    def pack(self, digest: str) -> str:
        return f"{self.prefix}pack:{digest}"

    def pack_games(self, digest: str) -> str:
        return f"{self.prefix}pack:{digest}:games"

    def person(self, user: int) -> str:
        return f"{self.prefix}person:{user}"

    def person_games(self, user: int) -> str:
        return f"{self.prefix}person:{user}:games"

    def chat(self, chat: int) -> str:
        return f"{self.prefix}chat:{chat}"

    def prompt(self, chat: int, message: int) -> str:
        return f"{self.prefix}prompt:{chat}:{message}"

    def stash(self, chat: int, message: int) -> str:
        return f"{self.prefix}stash:{chat}:{message}"

    def sequel(self, chat: int, user: int) -> str:
        return f"{self.prefix}sequel:{chat}:{user}"

    def refused(self, chat: int, message: int) -> str:
        return f"{self.prefix}refused:{chat}:{message}"

    def greeted(self, chat: int) -> str:
        return f"{self.prefix}greeted:{chat}"

    def seen(self, update: int | str) -> str:
        return f"{self.prefix}seen:{update}"

    def in_hand(self, update: int) -> str:
        return f"{self.prefix}in-hand:{update}"

    def aside(self, kind: str, number: int | str) -> str:
        return f"{self.prefix}aside:{kind}:{number}"

    def quota(self, user: int) -> str:
        return f"{self.prefix}quota:{user}"

    def uploads(self, user: int) -> str:
        return f"{self.prefix}uploads:{user}"

    def posts(self, chat: int) -> str:
        return f"{self.prefix}posts:{chat}"

    def stale(self, chat: int) -> str:
        return f"{self.prefix}stale:{chat}"

    def lease(self, chat: int) -> str:
        return f"{self.prefix}lease:{chat}"

    def hold(self, chat: int) -> str:
        return f"{self.prefix}hold:{chat}"

    def window(self, chat: int) -> str:
        return f"{self.prefix}window:{chat}"

    def share(self, user: int) -> str:
        return f"{self.prefix}share:{user}"

    def setback(self, chat: int) -> str:
        return f"{self.prefix}setback:{chat}"

    def asked(self, chat: int, user: int) -> str:
        return f"{self.prefix}asked:{chat}:{user}"
