"""The project installs from a wheel and from a git URL, whole, and runs away from its checkout."""

import importlib.util
import json
import os
import shutil
import site
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "locales", "rules", "storage")
# With the build backend at hand, nothing here needs the network.
OFFLINE = ["--no-build-isolation", "--no-index"] if importlib.util.find_spec("hatchling") else []


def run(*command, cwd, **env):
    own = {k: v for k, v in os.environ.items() if not k.startswith(("REDHOOK_", "GIT_", "PYTHONPATH"))}
    done = subprocess.run(command, cwd=cwd, env=own | env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_of(folder):
    found = (path for package in PACKAGES for path in (folder / package).rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in found if "__pycache__" not in path.parts}


@pytest.fixture
def source(tmp_path):
    """A copy of the project as it stands, committed or not."""
    copy = tmp_path / "source"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, copy / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


def as_wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", *OFFLINE, "-w", "dist", ".", cwd=source)
    (wheel,) = (source / "dist").glob("*.whl")
    return str(wheel)


def as_git_url(source):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_an_installed_copy_is_whole_and_runs_anywhere(source, tmp_path, packed):
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    (library,) = home.glob("lib/python*/site-packages")
    # Lends our libraries. The .pth files among them are not read, so the checkout stays out of reach.
    (library / "libraries.pth").write_text("\n".join(site.getsitepackages()))
    install = [home / "bin/python", "-m", "pip", "install", "--no-deps", "--ignore-installed", "--no-compile"]
    run(*install, *OFFLINE, packed(source), cwd=tmp_path)

    assert files_of(library) == files_of(source)
    shutil.rmtree(source)
    where = run(home / "bin/python", "-c", "import bot; print(bot.__file__)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(library)

    redhook = home / "bin/redhook"
    assert "Проверить токен" in run(redhook, "--help", cwd=tmp_path, LC_ALL="ru_RU.UTF-8", PYTHONUTF8="1")
    assert 0 < json.loads(run(redhook, "odds", "4", "--json", cwd=tmp_path))["success"] < 1
    pack = min((library / "rules/packs").rglob("*.yaml"))
    assert "Medea" in run(redhook, "check", pack, cwd=tmp_path, LC_ALL="C")


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "deploy/constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    versions = {canonicalize_name(name): version for name, version in pins.items()}
    for requirement in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert versions[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_command_line_loads_without_aiogram():
    program = "import sys, bot.cli, bot.cli.checkup, bot.logs; print('aiogram' in sys.modules)"
    assert run(sys.executable, "-c", program, cwd=ROOT).strip() == "False"
