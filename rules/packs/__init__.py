"""The built-in heroes, project ideas and troubles."""

from functools import cache
from importlib.resources import files

import msgspec

from rules.pack import Pack


def builtin_source() -> bytes:
    """The commented file that a Scenarist downloads and edits."""
    return files(__name__).joinpath("red_hook.yaml").read_bytes()


@cache
def builtin() -> Pack:
    return msgspec.yaml.decode(builtin_source(), type=Pack)
