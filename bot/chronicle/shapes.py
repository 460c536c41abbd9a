"""The shape of the JSON export. Field names are public: add to them, never change them."""

from typing import Annotated

from msgspec import Meta, Struct

from bot.chronicle.ledger import Fate, Kind

FORMAT = 1

Count = Annotated[int, Meta(ge=0, le=10**9)]


class Talent(Struct):
    name: str
    strength: int
    spent: bool


class Resource(Struct):
    name: str
    points: int


class State(Struct):
    name: str
    level: int


class Roller(Struct):
    """The fields of a hero that checking the dice needs."""

    id: int
    name: str
    rolls_made: Count


class Hero(Roller):
    player: str | None
    experience: int
    states: list[State]
    talents: list[Talent]
    resources: list[Resource]
    weakness: str
    exposed_secret: str | None
    epilogue: str | None


class Style(Struct, omit_defaults=True):
    kind: str
    start: int
    end: int
    url: str = ""


class Roll(Struct):
    hero: str
    hero_id: int
    roll: int
    faces: list[int]
    secret_faces: list[int]
    net: int
    typed: bool
    effort: str | None
    helps: str | None = None
    stage: int = 0
    scene: str = ""
    action: str = ""
    styles: list[Style] = []
    pictures: int = 0


class Throw(Struct, omit_defaults=True):
    throw: int
    hero: str
    hero_id: int
    roll: int
    kind: Kind
    faces: list[int]
    places: list[Count]
    secret_faces: list[int]
    secret_places: list[Count]
    typed: bool
    fate: Fate
    cut_to: tuple[Count, Count] | None = None


class Project(Struct):
    title: str
    modifier: int
    author: str | None
    improved: bool
    complication: str | None = None


class Modifier(Struct):
    name: str
    value: int
    hero: str | None
    project: str | None


class Problem(Struct):
    title: str
    rating: int


class Post(Struct):
    kind: str
    by: str
    hero: str | None
    voice: str | None
    stage: int
    scene: str | None
    text: str
    styles: list[Style]
    pictures: int


class Ending(Struct):
    name: str
    title: str
    text: str


class Proof(Struct):
    """The part of an export that `redhook verify` reads."""

    seed_hash: str
    seed: str
    heroes: list[Roller]
    rolls: list[Roll]
    throws: Count
    real_dice_from: int | None
    dice_log: list[Throw]
