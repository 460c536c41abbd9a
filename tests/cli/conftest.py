import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli import main
from bot.playground.emulator import Emulator


@pytest.fixture
async def tg():
    async with Emulator() as emulator:
        yield emulator


@pytest.fixture
def doctor(tg, tmp_path, monkeypatch):
    """Runs the doctor with some settings changed. Gives its report, having checked its exit code."""
    monkeypatch.chdir(tmp_path)

    async def run(*arguments, exit_code, language="C", **settings):
        usual = {"BOT_TOKEN": tg.token, "API_URL": tg.url, "DATA_DIR": str(tmp_path), "PACING": "false"}
        env = {f"REDHOOK_{name}": value for name, value in (usual | settings).items()} | {"LC_ALL": language}
        result = await asyncio.to_thread(CliRunner().invoke, main, ["doctor", *map(str, arguments)], env=env)
        assert result.exit_code == exit_code, result.output
        assert len(result.stderr.splitlines()) == exit_code
        assert tg.token.partition(":")[2] not in result.output
        assert "hush" not in result.output
        return " ".join(result.output.split())

    return run
