"""`redhook demo` as a process."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from bot.cli.demo import token_is_meant

ROOT = Path(__file__).parents[2]
fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def redhook(tmp_path):
    started = []

    def start(*arguments, **env):
        process = subprocess.Popen(
            [sys.executable, "-m", "bot", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1"} | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


def address_of(process):
    return re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]


def interrupt(process):
    """Ctrl-C reaches the whole process group. Nothing more is printed, and nothing is left running."""
    children = psutil.Process(process.pid).children(recursive=True)
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=30) == ("", "")
    assert process.returncode == 0
    _, alive = psutil.wait_procs(children, timeout=5)
    assert not [child for child in alive if child.status() != psutil.STATUS_ZOMBIE]


def test_it_ignores_the_operators_settings_and_listens_on_loopback_only(redhook, tmp_path):
    (tmp_path / ".env").write_bytes(b'\xff\xfe"REDHOOK_PORT')
    with socket.create_server(("127.0.0.1", 0)) as trap:
        there = f"127.0.0.1:{trap.getsockname()[1]}"
        process = redhook(
            *("demo", "--port", "0", "--no-browser"),
            REDHOOK_BOT_TOKEN="1:real",
            REDHOOK_REDIS_URL=f"redis://{there}",
            REDHOOK_API_URL=f"http://{there}",
            REDHOOK_WEBHOOK_URL=f"http://{there}/hook",
            REDHOOK_DATA_DIR=str(tmp_path / "data"),
            REDHOOK_LOG_LEVEL="nonsense",
        )
        screen = json.load(fetch(address_of(process) + "screen"))
        assert [seat["moves"] for seat in screen["cast"]] == [True, False, False, False, False]
        parent = psutil.Process(process.pid)
        sockets = [
            each for one in (parent, *parent.children(recursive=True)) for each in one.net_connections()
        ]
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        interrupt(process)
        trap.setblocking(False)
        with pytest.raises(BlockingIOError):
            trap.accept()
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


def test_a_bare_command_with_no_token_and_no_redis_opens_the_browser(redhook, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho noise; echo "$1" > "{opened}"\n')
    browser.chmod(0o755)
    process = redhook(PATH=str(tmp_path), BROWSER=str(browser), LC_ALL="ru_RU.UTF-8")
    address = address_of(process)
    assert json.load(fetch(address + "screen"))["language"] == "ru"
    for _ in range(300):
        if opened.exists() and opened.read_text():
            break
        time.sleep(0.1)
    assert opened.read_text().strip() == address
    interrupt(process)


def test_a_taken_port_is_one_line(redhook):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        process = redhook("demo", "--port", str(port), "--no-browser")
        out, error = process.communicate(timeout=30)
    assert (process.returncode, out, error.count("\n")) == (1, "", 1)
    assert f"Port {port} is already in use" in error


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (b"REDHOOK_BOT_TOKEN=1:a", True),
        (b'export redhook_bot_token = "1:a', True),
        (b"REDHOOK_BOT_TOKEN 1:a", True),
        ("REDHOOK_BOT_TOKEN=1:a".encode("utf-16"), True),
        (b"# REDHOOK_BOT_TOKEN=1:a", False),
        (b'REDHOOK_BOT_TOKEN="" # later\r\nREDHOOK_PORT=1', False),
        (b"REDHOOK_BOT_TOKEN=\r\nREDHOOK_PORT=1", False),
        (b'\xff"broken', False),
        ((ROOT / ".env.example").read_bytes(), False),
    ],
)
def test_a_mistyped_token_is_not_mistaken_for_none(tmp_path, monkeypatch, written, meant):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_bytes(written)
    assert token_is_meant() is meant
