"""The fixtures as plain data, read with none of the product's code."""

import gzip
import json
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
FORMAT_1 = FIXTURES / "format-1"
GAMES = sorted(backup.parent for backup in FIXTURES.glob("format-*/**/backup.gz"))


def name(folder):
    return folder.relative_to(FIXTURES).as_posix()


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def lines(file):
    return file.read_text(encoding="utf-8").splitlines()


def write(file, data):
    """Never over a file: what a release wrote must not be replaced by a later one's work."""
    with file.open("xb") as stream:
        stream.write(data)


def write_lines(file, items):
    write(file, "".join(f"{item}\n" for item in items).encode())


def presses(folder):
    return [json.loads(line) for line in lines(folder / "presses.jsonl")]


def write_presses(folder, made):
    write_lines(folder / "presses.jsonl", (json.dumps(each, separators=(",", ":")) for each in made))


def entries(folder, kind):
    """The lines of one kind in a game's backup."""
    backup = map(json.loads, gzip.decompress((folder / "backup.gz").read_bytes()).splitlines())
    return [entry for entry in backup if entry.get("is") == kind]


def lost(was, now, path=""):
    """Where `now` lacks or has changed something of `was`. It may have more fields."""
    if isinstance(was, dict) and isinstance(now, dict):
        return [
            place
            for key, value in was.items()
            for place in (lost(value, now[key], f"{path}.{key}") if key in now else [f"{path}.{key}: gone"])
        ]
    if isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        return [place for n, value in enumerate(was) for place in lost(value, now[n], f"{path}[{n}]")]
    return [] if was == now else [f"{path}: {was!r} is now {now!r}"]
