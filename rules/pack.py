"""What a pack holds: hero sheets, project ideas and troubles."""

from msgspec import Struct

from rules.text import Text

FORMAT = 1


class Talent(Struct, frozen=True, omit_defaults=True):
    name: Text
    strength: int
    kind: str = ""


class Resource(Struct, frozen=True):
    name: Text
    points: int


class Sheet(Struct, frozen=True, omit_defaults=True):
    """A hero as written. An empty weakness or secret means that the hero has none."""

    name: Text
    talents: tuple[Talent, ...]
    resources: tuple[Resource, ...] = ()
    weakness: Text = ""
    secret: Text = ""
    about: Text = ""


class ProjectIdea(Struct, frozen=True, omit_defaults=True):
    title: Text
    difficulty: int
    about: Text = ""


class Trouble(Struct, frozen=True, omit_defaults=True):
    title: Text
    difficulty: int
    fiasco_limit: int
    stage: int = 2
    about: Text = ""


class Pack(Struct, frozen=True):
    title: Text
    heroes: tuple[Sheet, ...] = ()
    projects: tuple[ProjectIdea, ...] = ()
    troubles: tuple[Trouble, ...] = ()
    format: int = FORMAT
