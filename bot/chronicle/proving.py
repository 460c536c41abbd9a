"""Checking the dice of a JSON export against its seed."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from bot.chronicle.shapes import FORMAT, Proof, Roll, Throw
from rules.dice import SECRET_DICE, Die, draw, seed_hash
from rules.dice import Roll as Dice

Facts = dict[str, str | int]


class Unfit(Exception):
    """The file cannot be checked at all."""

    def __init__(self, reason: str, **facts: str | int) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts


class Place(Struct, frozen=True):
    """An entry of `rolls` or `dice_log`, counted from 1."""

    part: str
    number: int
    hero: str
    roll: int


class Fault(Struct, frozen=True):
    reason: str
    place: Place | None = None
    facts: Facts = {}


def read(content: bytes) -> Proof:
    export = _parse(content)
    if not isinstance(export, dict) or not {"format", "heroes"} <= export.keys():
        raise Unfit("no-export")
    if not export.keys() & {"rolls", "dice_log"}:
        raise Unfit("no-export")
    if type(export["format"]) is not int:
        raise Unfit("bad-field", path="format")
    if export["format"] > FORMAT:
        raise Unfit("newer", found=str(export["format"]), known=FORMAT)
    if export.get("phase") == "playing" and not export.get("seed"):
        raise Unfit("running")
    for name in Proof.__struct_fields__:
        if name not in export:
            raise Unfit("lacks", field=name)
    try:
        return msgspec.convert(export, Proof)
    except msgspec.ValidationError as error:
        path = str(error).rpartition("`$.")[2].rstrip("`")
        if entry := re.match(r"(rolls|dice_log)\[(\d+)]", path):
            raise Unfit("bad-entry", part=entry[1], number=str(int(entry[2]) + 1), path=path) from None
        raise Unfit("bad-field", path=path) from None


def _parse(content: bytes) -> Any:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        # An editor saved it as Windows-1251. Only names are affected, and no die depends on one.
        text = content.decode("cp1251", "replace")
    if text.lstrip()[:14].lower() == "<!doctype html":
        raise Unfit("html")
    if not text.lstrip().startswith("{") and '"seed_hash"' not in text:
        raise Unfit("no-export")
    try:
        export = json.loads(text.rstrip("\x1a\0"), object_pairs_hook=_without_repeats)
        # A lone surrogate is valid JSON, but no text.
        msgspec.json.encode(export)
    except json.JSONDecodeError as error:
        raise Unfit("broken", line=str(error.lineno), column=str(error.colno)) from None
    except (ValueError, RecursionError):
        raise Unfit("no-export") from None
    return export


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuse a repeated JSON key: only one of its values would be checked, and a reader may see the other."""
    members = dict(pairs)
    if len(members) < len(pairs):
        raise Unfit("repeated", field=Counter(name for name, _ in pairs).most_common(1)[0][0])
    return members


def faults(proof: Proof) -> list[Fault]:
    """Empty if all is well. The log is checked against the seed first, and then the rolls against the log."""
    if seed_hash(proof.seed) != proof.seed_hash:
        return [Fault("seed")]
    if found := [*_check_throws(proof)]:
        return found
    replayed: dict[tuple[int, int], _Replayed] = {}
    return [*_replay(proof, replayed)] or [*_check_rolls(proof, replayed)]


def _at(number: int, entry: Roll | Throw) -> Place:
    return Place("rolls" if isinstance(entry, Roll) else "dice_log", number, entry.hero, entry.roll)


def _shown(faces: list[int], secret: list[int]) -> str:
    return " | ".join(" ".join(map(str, each)) or "—" for each in ([faces, secret] if secret else [faces]))


def _check_throws(proof: Proof) -> Iterator[Fault]:
    names = {hero.id: hero.name for hero in proof.heroes}
    for number, throw in enumerate(proof.dice_log, 1):
        at, given = _at(number, throw), (throw.faces, throw.secret_faces)
        if throw.throw != number:
            yield Fault("sequence", at, {"found": str(throw.throw)})
            return
        if names.get(throw.hero_id) != throw.hero:
            yield Fault("hero", at)
        elif not throw.typed:
            due = _from_seed(proof.seed, throw, secret=False), _from_seed(proof.seed, throw, secret=True)
            if given != due:
                yield Fault("faces", at, {"given": _shown(*given), "due": _shown(*due)})
        elif proof.real_dice_from is None or number < proof.real_dice_from:
            yield Fault("not-typed", at)
        elif [*map(len, given)] != [len(throw.places), len(throw.secret_places)]:
            yield Fault("places", at)
        elif not all(1 <= face <= 6 for face in throw.faces + throw.secret_faces):
            yield Fault("no-such-face", at)
    if len(proof.dice_log) != proof.throws:
        yield Fault("count", None, {"found": len(proof.dice_log), "due": proof.throws})


def _from_seed(seed: str, throw: Throw, *, secret: bool) -> list[int]:
    return [
        draw(seed, throw.hero_id, throw.roll, secret=secret, index=index, effort=throw.kind == "effort")
        for index in (throw.secret_places if secret else throw.places)
    ]


class _Replayed(Struct):
    first: Throw
    dice: Dice
    effort: bool = False

    def take(self, throw: Throw) -> bool:
        """Apply the throw to this roll. False if it is not of the dice that the rules call for."""
        pool, secret, effort = self.dice.pool, self.dice.secret, throw.kind == "effort"
        places = [(False, index) for index in throw.places] + [(True, index) for index in throw.secret_places]
        if effort:
            due = [] if self.effort else self.dice.misses()
        else:
            due = [(False, len(pool) + index) for index in range(len(throw.places))]
            due += [(True, index) for index in range(len(secret), SECRET_DICE) if throw.secret_places]
        if places != due:
            return False
        for (is_secret, index), face in zip(places, throw.faces + throw.secret_faces, strict=True):
            dice = secret if is_secret else pool
            dice[index : index + 1] = [Die(dice[index].first, face) if effort else Die(face)]
        if throw.cut_to:
            del pool[throw.cut_to[0] :], secret[throw.cut_to[1] :]
        self.effort |= effort
        return True


def _replay(proof: Proof, replayed: dict[tuple[int, int], _Replayed]) -> Iterator[Fault]:
    made: Counter[int] = Counter()
    for throw in proof.dice_log:
        at, key = _at(throw.throw, throw), (throw.hero_id, throw.roll)
        fresh = _Replayed(throw, Dice(throw.roll, [], [], throw.typed))
        if throw.fate == "undone":
            # After an undo the roll's number is used again, so undone throws are not counted.
            if throw.kind == "first" and not fresh.take(throw):
                yield Fault("places", at)
            continue
        if throw.kind == "first":
            made[throw.hero_id] += 1
            replayed[key] = fresh
        roll = replayed.get(key)
        if not roll or (roll is fresh and throw.roll != made[throw.hero_id]):
            yield Fault("out-of-turn", at)
            return
        if (throw.typed, throw.fate) != (roll.first.typed, roll.first.fate):
            yield Fault("marks", at)
        elif not roll.take(throw):
            yield Fault("places", at)
    for hero in proof.heroes:
        if made[hero.id] != hero.rolls_made:
            yield Fault(
                "rolls-made", None, {"hero": hero.name, "found": made[hero.id], "due": hero.rolls_made}
            )


def _check_rolls(proof: Proof, replayed: dict[tuple[int, int], _Replayed]) -> Iterator[Fault]:
    standing = iter(each for each in replayed.values() if each.first.fate == "stands")
    for number, roll in enumerate(proof.rolls, 1):
        at, due = _at(number, roll), next(standing, None)
        if due is None:
            yield Fault("extra", at)
            return
        first, dice = due.first, due.dice
        if (roll.hero, roll.hero_id, roll.roll) != (first.hero, first.hero_id, first.roll):
            yield Fault("order", at, {"hero": first.hero, "roll": str(first.roll)})
            return
        if (roll.faces, roll.secret_faces) != (dice.faces, dice.secret_faces):
            shown = _shown(roll.faces, roll.secret_faces), _shown(dice.faces, dice.secret_faces)
            yield Fault("typed-faces" if dice.typed else "faces", at, {"given": shown[0], "due": shown[1]})
        elif roll.net != dice.net:
            yield Fault("net", at, {"given": str(roll.net), "due": str(dice.net)})
        elif roll.typed != dice.typed:
            yield Fault("marks", at)
        elif bool(roll.effort) != due.effort:
            yield Fault("effort", at)
    for missing in standing:
        yield Fault("missing", _at(missing.first.throw, missing.first))
