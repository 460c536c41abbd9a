"""Workers that start in a moment, since their parent has done the importing."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from tests.process.rig import ROOT, Worker, until


@contextmanager
def warm_parent():
    """Gives the function that puts a request to it."""
    with subprocess.Popen(
        [sys.executable, "-m", "tests.process.warm_parent"],
        cwd=ROOT,
        env={"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def ask(verb, argument):
            print(json.dumps([verb, argument]), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


class ForkedWorker(Worker):
    """It can be started and killed, and no more. The `seed` fixes the dice of every game that it starts."""

    def __init__(self, ask, tg, folder, seed=0):
        super().__init__(tg, folder)
        self._ask, self._pid = ask, None
        self.trap, self.dice = folder / "trap", f"{seed:064x}"

    def spawn(self):
        assert self.settings["api_url"].startswith("http://127.0.0.1:")
        settings = {f"REDHOOK_{name.upper()}": str(value) for name, value in self.settings.items()}
        paths = {name: str(getattr(self, name)) for name in ("folder", "out", "err", "trap")}
        self._pid = self._ask("fork", {"settings": settings, "dice": self.dice, **paths})

    async def start(self):
        self.out.touch()
        with self.out.open("rb") as log:
            earlier = log.seek(0, os.SEEK_END)
            self.spawn()

            async def serving_or_dead():
                log.seek(earlier)
                return b'"serving"' in log.read() or not self.alive

            trapped = self.trap.exists()
            await until(serving_or_dead)
        assert trapped or self.alive, self.output[-2000:]

    @property
    def alive(self):
        return self._ask("look", self._pid)

    def kill(self):
        self._ask("kill", self._pid)
