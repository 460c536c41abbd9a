"""Settings, and the one line that a failure to start gives."""

import os
import re
import socket
import sys
import types

import pytest
from typer.testing import CliRunner

from bot.cli import main
from bot.cli.common import load_settings
from bot.server.console import Stop
from locales import LANGUAGES
from storage import problems

TOKEN = "4242:hush-hush_hush"


@pytest.fixture(autouse=True)
def env(monkeypatch, tmp_path):
    """Starts from no settings at all, and gives a function that sets some."""
    for name in [name for name in os.environ if name.startswith("REDHOOK_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)

    def set_(**values):
        for name, value in values.items():
            monkeypatch.setenv(f"REDHOOK_{name}", str(value))

    return set_


@pytest.fixture
def serve_with(env, monkeypatch, tmp_path):
    """Runs `redhook` with the given coroutine function in place of the bot."""
    env(BOT_TOKEN=TOKEN, DATA_DIR=tmp_path, API_URL="http://127.0.0.1:1")
    monkeypatch.setattr("bot.server.logs.setup_logging", lambda settings: None)

    def serve(run, *arguments):
        monkeypatch.setitem(sys.modules, "bot.server.service", types.SimpleNamespace(run=run))
        return CliRunner().invoke(main, arguments)

    return serve


def only_line(result):
    assert result.exit_code == 1
    (line,) = result.stderr.splitlines()
    assert "hush" not in line
    return line


def test_defaults():
    settings = load_settings()
    assert (settings.host, settings.port, settings.pacing) == ("127.0.0.1", 8080, True)
    assert settings.bot_token is settings.webhook_url is settings.redis_url is None
    assert settings.api_url == "https://api.telegram.org"
    assert settings.data_dir.is_absolute()


def test_a_file_from_windows_is_read_and_the_environment_wins(env, tmp_path):
    lines = [f"REDHOOK_BOT_TOKEN={TOKEN}", "# ёж", "REDHOOK_PORT=1", "REDHOOK_REDIS_URL=", "OTHER=1", ""]
    (tmp_path / ".env").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    env(PORT=" 9000\r", HOST="", WEBHOOK_URL=" ", DATA_DIR="games", LOG_LEVEL="debug", PACING="false")
    settings = load_settings()
    assert (settings.token, settings.bot_id) == (TOKEN, 4242)
    assert (settings.host, settings.port, settings.pacing) == ("127.0.0.1", 9000, False)
    assert settings.redis_url is settings.webhook_url is None
    assert settings.data_dir == tmp_path / "games"
    assert "hush" not in repr(settings)


def test_the_secret_is_derived_from_the_token_unless_given(env):
    env(BOT_TOKEN=TOKEN)
    derived = load_settings().secret
    assert re.fullmatch("[0-9a-f]{64}", derived)
    assert load_settings().secret == derived
    env(BOT_TOKEN=TOKEN + "x")
    assert load_settings().secret != derived
    env(WEBHOOK_SECRET="mine")
    assert load_settings().secret == "mine"


@pytest.mark.parametrize(("tail", "path"), [("", "/"), ("/a/b?c=d", "/a/b")])
def test_another_api_server_allows_a_plain_webhook(env, tail, path):
    env(API_URL="http://127.0.0.1:8081/", WEBHOOK_URL=f"http://127.0.0.1:9000{tail}")
    settings = load_settings()
    assert (settings.api_url, settings.webhook_path) == ("http://127.0.0.1:8081", path)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", "hush"),
        ("BOT_TOKEN", "42:hush hush"),
        ("WEBHOOK_URL", "example.org/hush"),
        ("WEBHOOK_URL", "http://example.org/hush"),
        ("WEBHOOK_URL", "https://example.org:8080/hush"),
        ("WEBHOOK_URL", "https://example.org/metrics"),
        ("WEBHOOK_URL", "https://[hush"),
        ("WEBHOOK_SECRET", "hush!"),
        ("HOST", "http://hush/"),
        ("PORT", "hush"),
        ("PORT", "65536"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hush/hush@localhost"),
        ("REDIS_URL", "redis://hush:12/hush@localhost"),
        ("REDIS_URL", "redis://hush:12#hush@localhost"),
        ("REDIS_URL", "redis://:hush@localhost/games"),
        ("DATA_DIR", "~hush-nobody/games"),
        ("API_URL", "hush"),
        ("PACING", "hush"),
        ("LOG_LEVEL", "hush"),
    ],
)
def test_a_bad_value_is_named_and_not_quoted(env, monkeypatch, language, name, value):
    monkeypatch.setenv("LC_ALL", language)
    env(**{name: value})
    with pytest.raises(Stop) as caught:
        load_settings()
    line = caught.value.line()
    assert f"REDHOOK_{name} " in line
    assert "hush" not in line
    assert bool(re.search("[а-я]", line)) == (language == "ru")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("REDHOOK_PORT=1".encode("utf-16"), "not in UTF-8"),
        ("REDHOOK_PORT=1".encode("utf-16-le"), "not in UTF-8"),
        (b'A=1\n\nREDHOOK_BOT_TOKEN="1:hush\n', "Line 3 "),
        (b"REDHOOK_BOT_TOKEN 1:hush\n", "Line 1 "),
        (b"REDHOOK_BOT_TOKEN:1:hush\n", "Line 1 "),
    ],
)
def test_a_broken_env_file_is_not_skipped(tmp_path, content, words):
    (tmp_path / ".env").write_bytes(content)
    assert words in only_line(CliRunner().invoke(main, ["serve"]))


def test_serve_needs_a_token():
    assert "REDHOOK_BOT_TOKEN" in only_line(CliRunner().invoke(main, ["serve"]))


def test_serve_needs_redis(env, serve_with):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        env(REDIS_URL=f"redis://:hush@{address}")
        assert f"Cannot reach Redis at {address}." in only_line(serve_with(None, "serve"))


def test_a_bare_command_with_a_token_serves_until_sigterm(serve_with):
    async def run(settings, redis, stop):
        os.kill(os.getpid(), 15)
        await stop.wait()
        print(settings.bot_id, await redis.ping())

    result = serve_with(run)
    assert (result.exit_code, result.stdout) == (0, "4242 True\n")


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (Stop("cli-port-taken", host="::1", port=8080), "Port 8080 on ::1"),
        (ExceptionGroup("", [Stop("cli-webhook-refused", reason="bad\nhost")]), "bad host"),
        (problems.NoServer(), "apt install redis-server"),
        (ValueError(TOKEN), "ValueError at cli/test_settings.py"),
    ],
)
def test_any_failure_is_one_line(serve_with, error, words):
    async def run(*_):
        raise error

    assert words in only_line(serve_with(run, "serve"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["sreve"], "Команды «sreve» нет. Есть такие: serve,"),
        (["--fast"], "Параметра --fast нет"),
        (["serve", "--fast"], "redhook serve --help"),
        (["check"], "Не хватает аргумента"),
        (["serve", "now"], "Ошибка в аргументах"),
    ],
)
def test_a_mistake_in_the_arguments_is_one_line(arguments, words):
    assert words in only_line(CliRunner().invoke(main, arguments, env={"LC_ALL": "ru_RU.UTF-8"}))
