"""`redhook serve` with a fault put in: a command that mentions the kraken kills the process outright."""

import os
import runpy
import signal

from bot.routing.request import Request

note_presence = Request.note_presence


def fatal(request):
    if "kraken" in request.text or request.intent.verb == "kraken":
        os.kill(os.getpid(), signal.SIGKILL)
    note_presence(request)


if __name__ == "__main__":
    Request.note_presence = fatal
    runpy.run_module("bot", run_name="__main__")
