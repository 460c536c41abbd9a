"""The built-in heroes, project ideas and troubles."""

from functools import cache
from importlib.resources import files

from rules.pack import Pack
from rules.reading import read_pack


def builtin_source() -> bytes:
    """The commented file that a Scenarist downloads and edits."""
    return files(__name__).joinpath("red_hook.yaml").read_bytes()


@cache
def builtin() -> Pack:
    return read_pack(builtin_source())
