"""A process that imports the bot once, and forks a `redhook serve` whenever it is asked to.

It reads one JSON request a line, and answers each with one line. Its workers end with it.
"""

import gc
import json
import os
import signal
import sys
from contextlib import suppress

import bot.server.service  # noqa: F401
from bot.cli import main
from bot.handlers import games
from bot.server.warming import warm_up
from storage.custody import Hands


def _lay_trap(trap):
    """If that file appears, the worker dies with its next update in hand: too brief a moment to aim at."""
    take = Hands.take

    async def take_and_die(*arguments):
        how = await take(*arguments)
        with suppress(FileNotFoundError):
            os.unlink(trap)
            os.kill(os.getpid(), signal.SIGKILL)
        return how

    Hands.take = take_and_die


def _serve(folder, settings, dice, out, err, trap):
    code = 1
    try:
        for descriptor, path in enumerate((os.devnull, out, err)):
            os.dup2(os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT), descriptor)
        os.chdir(folder)
        os.environ.update(settings)
        games.new_seed = lambda: dice
        _lay_trap(trap)
        main(["serve"], prog_name="redhook")
    except SystemExit as leaving:
        code = leaving.code or 0
    finally:
        os._exit(code)


def _answer_requests():
    # Only these are signalled, so an id that has passed to another process never is.
    unreaped = set()
    try:
        for line in sys.stdin:
            verb, argument = json.loads(line)
            if verb == "fork":
                answer = os.fork() or _serve(**argument)
                unreaped.add(answer)
            else:
                if argument in unreaped and verb == "kill":
                    os.kill(argument, signal.SIGKILL)
                if argument in unreaped and os.waitpid(argument, 0 if verb == "kill" else os.WNOHANG)[0]:
                    unreaped.remove(argument)
                answer = argument in unreaped
            print(json.dumps(answer), flush=True)
    finally:
        for pid in unreaped:
            os.kill(pid, signal.SIGKILL)


if __name__ == "__main__":
    warm_up()
    gc.freeze()
    _answer_requests()
