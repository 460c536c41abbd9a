"""Another commit's code, to be measured beside this tree's."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.bench.rig import ROOT, Invalid


class Commit(NamedTuple):
    name: str
    root: Path


def _git(*arguments):
    return subprocess.run(["git", "-C", ROOT, *arguments], capture_output=True, check=True).stdout


@contextmanager
def exported(revision):
    """In a temporary folder, which leaves the repository as it is."""
    try:
        name = _git("rev-parse", "--short", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        name = name.decode().strip()
        archive = _git("archive", name)
    except (OSError, subprocess.CalledProcessError):
        raise Invalid(f"git does not find the commit {revision} here") from None
    with tempfile.TemporaryDirectory(prefix="redhook-commit-") as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Commit(name, Path(folder))
