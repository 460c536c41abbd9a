from collections import Counter

import pytest

from rules import dice
from rules.dice import draw, seed_hash

# The first byte of `printf LABEL | openssl dgst -sha256 -hmac seed` that is under 252, modulo 6, plus 1.
VECTORS = {
    "1:1:pool:0:first:0": 2,
    "1:1:pool:1:first:0": 5,
    "1:1:pool:0:effort:0": 2,
    "1:1:secret:0:first:0": 2,
    "2:1:pool:0:first:0": 4,
    "7:12:secret:2:effort:0": 2,
    "1:32:pool:0:first:0": 4,
}


def face(hero=1, roll=1, secret=False, index=0, effort=False, seed="seed"):
    return draw(seed, hero, roll, secret=secret, index=index, effort=effort)


@pytest.mark.parametrize(("label", "expected"), VECTORS.items())
def test_known_faces(label, expected):
    hero, roll, part, index, throw, _ = label.split(":")
    assert face(int(hero), int(roll), part == "secret", int(index), throw == "effort") == expected


def test_the_published_hash_is_sha256():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_every_face_has_the_same_number_of_bytes_and_the_rest_are_skipped(monkeypatch):
    faces = Counter()
    for byte in range(256):
        blocks = iter([bytes([byte]) * 32, bytes(32)])
        monkeypatch.setattr(dice.hmac, "digest", lambda *_, blocks=blocks: next(blocks))
        shown = face()
        faces[shown if list(blocks) else "next block"] += 1
    assert faces == dict.fromkeys(range(1, 7), 42) | {"next block": 4}


@pytest.mark.parametrize(
    "other", [{"hero": 2}, {"secret": True}, {"index": 1}, {"effort": True}, {"seed": "another"}]
)
def test_any_two_dice_are_even_and_independent(other):
    pairs = Counter((face(roll=roll), face(roll=roll, **other)) for roll in range(3600))
    # 66.6 is the 99.9th percentile of chi-squared with 35 degrees of freedom.
    assert len(pairs) == 36
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 66.6
