"""Real, small pictures for people to send: a sky over a sea, in a tint of choice."""

import struct
from colorsys import hsv_to_rgb
from functools import lru_cache

SIZES = ((90, 60), (320, 213), (800, 533), (1280, 853))
"""Telegram keeps a photo in several sizes, the smallest first."""
_TINTS = 12
_BLOCK = 8
_END_OF_BLOCK = "0"


@lru_cache(maxsize=_TINTS * len(SIZES))
def _drawn(width: int, height: int, tint: int) -> bytes:
    rows, columns = -(-height // _BLOCK), -(-width // _BLOCK)
    bits, before = [], (0, 0, 0)
    for row in range(rows):
        colour = _colour(row / rows, tint)
        bits += [_block(now - was) for now, was in zip(colour, before, strict=True)]
        bits.append(_block(0) * 3 * (columns - 1))
        before = colour
    stream = "".join(bits)
    stream += "1" * (-len(stream) % 8)
    scan = int(stream, 2).to_bytes(len(stream) // 8).replace(b"\xff", b"\xff\x00")
    return b"\xff\xd8" + _header(width, height) + scan + b"\xff\xd9"


def jpeg(width: int, height: int, tint: int = 0) -> bytes:
    """A baseline JPEG of level bands. Each block is one flat colour, so it needs no transform."""
    return _drawn(width, height, tint % _TINTS)


def _colour(depth: float, tint: int) -> tuple[int, int, int]:
    """Luma and two chromas, each centred on zero."""
    light = 0.55 + 0.7 * depth if depth < 0.6 else 0.75 - 0.6 * depth
    red, green, blue = (255 * part for part in hsv_to_rgb(tint * 5 % _TINTS / _TINTS, 0.45, light))
    luma = 0.299 * red + 0.587 * green + 0.114 * blue
    return round(luma - 128), round(0.564 * (blue - luma)), round(0.713 * (red - luma))


def _block(step: int) -> str:
    """A flat block, as its difference from the one before: the size of the number, then the number."""
    size = abs(step).bit_length()
    number = step if step > 0 else step + 2**size - 1
    return f"{size:04b}" + (f"{number:0{size}b}" if size else "") + _END_OF_BLOCK


def _header(width: int, height: int) -> bytes:
    segments = [
        (0xE0, b"JFIF\0" + struct.pack(">BBBHHBB", 1, 1, 0, 1, 1, 0, 0)),
        (0xDB, bytes([0, *[_BLOCK] * 64])),  # With this step a block's first number is its colour.
        (0xC0, struct.pack(">BHHB", 8, height, width, 3) + bytes([1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0])),
        (0xC4, bytes([0x00, 0, 0, 0, 12, *[0] * 12, *range(12)])),  # A size is coded as its own four bits.
        (0xC4, bytes([0x10, 1, *[0] * 15, 0])),  # The only other code ends a block.
        (0xDA, bytes([3, 1, 0, 2, 0, 3, 0, 0, 63, 0])),
    ]
    return b"".join(struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body for marker, body in segments)
