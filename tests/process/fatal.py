"""`redhook serve` with a fault put in: whatever mentions the kraken kills the worker outright.

Workers are forked from this process, one after another, so that each starts at once.
"""

import json
import os
import runpy
import signal
import threading

from bot.routing.request import Request
from bot.server.service import warm_up

note_presence = Request.note_presence


def fatal(request):
    if "kraken" in request.text or request.intent.verb == "kraken":
        os.kill(os.getpid(), signal.SIGKILL)
    note_presence(request)


def follow_parent(pipe):
    os.read(pipe, 1)
    os._exit(0)


def main():
    Request.note_presence = fatal
    warm_up()
    reading, writing = os.pipe()
    while os.fork():
        if os.waitstatus_to_exitcode(os.wait()[1]) != -signal.SIGKILL:
            return
        print(json.dumps({"event": "died"}), flush=True)
    os.close(writing)
    threading.Thread(target=follow_parent, args=[reading], daemon=True).start()
    runpy.run_module("bot", run_name="__main__")


if __name__ == "__main__":
    main()
