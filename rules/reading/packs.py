"""A pack, or one hero, written in YAML or JSON."""

from collections.abc import Iterator

from rules import limits
from rules.pack import FORMAT, Pack, ProjectIdea, Resource, Sheet, Talent, Trouble
from rules.reading import story
from rules.reading.checks import LONGEST, distinct, talent_kind
from rules.reading.decoding import decode
from rules.reading.errors import Cause
from rules.reading.fields import Field
from rules.reading.labels import LABELS
from rules.reading.secrecy import marked_secret
from rules.reading.tree import parse


def read_pack(source: str | bytes) -> Pack:
    return pack_of(Field(parse(decode(source))))


def pack_of(root: Field) -> Pack:
    # First, since a newer format explains any key that we do not know.
    if (declared := root.peek("format")) and (version := declared.number(1, 999, FORMAT)) > FORMAT:
        raise declared.place.fault(Cause.NEWER_FORMAT, found=version, known=FORMAT)
    fields = root.mapping((), ("format", "title", "heroes", "projects", "troubles", *story.OF_PACK))
    entries = fields["heroes"].entries(limits.PACK_HEROES)
    projects = fields["projects"].entries(limits.PACK_PROJECTS)
    troubles = fields["troubles"].entries(limits.PACK_TROUBLES)
    title = fields["title"].text(limits.NAME)
    opening, stages = fields["opening"].text(limits.STORY_PART), story.stages(fields["stages"])
    characters, endings = story.characters(fields["characters"]), story.endings(fields["endings"])
    lines = story.lines(fields["lines"])
    if not any((title, entries, projects, troubles, opening, stages, characters, endings, lines)):
        raise root.place.fault(Cause.EMPTY)
    heroes = tuple(map(hero_of, entries))
    distinct([(hero.name, entry.place) for hero, entry in zip(heroes, entries, strict=True)])
    story.check_ties(heroes, [_hero_fields(entry)["ties"] for entry in entries])
    ideas, deck = tuple(map(_project, projects)), tuple(map(_trouble, troubles))
    return Pack(title, heroes, ideas, deck, FORMAT, opening, stages, characters, endings, lines)


def _hero_fields(entry: Field) -> dict[str, Field]:
    return entry.mapping(("name", "talents"), ("about", "resources", "weakness", "secret", *story.OF_HERO))


def hero_of(entry: Field) -> Sheet:
    fields = _hero_fields(entry)
    name = fields["name"].text(limits.NAME, required=True)
    talent_entries = fields["talents"].entries(limits.TALENTS)
    resource_entries = fields["resources"].entries(limits.RESOURCES)
    if not talent_entries:
        raise fields["talents"].place.fault(Cause.NO_TALENTS)
    talents, resources = tuple(map(_talent, talent_entries)), tuple(map(_resource, resource_entries))
    distinct([(talent.name, at.place) for talent, at in zip(talents, talent_entries, strict=True)])
    distinct([(resource.name, at.place) for resource, at in zip(resources, resource_entries, strict=True)])
    weakness, secret, about = (fields[key].text(LONGEST[key]) for key in ("weakness", "secret", "about"))
    intro, ties = fields["intro"].text(limits.STORY_PART), story.ties(fields["ties"])
    exposed_states = story.suggestions(fields["exposed_states"])
    return Sheet(name, talents, resources, weakness, secret, about, intro, ties, exposed_states)


def refuse_marked_secrets(root: Field) -> None:
    """For a new file, with a pack or one hero, that is otherwise sound."""
    heroes = root.peek("heroes")
    entries = heroes.entries(limits.PACK_HEROES) if heroes else [root] if root.peek("talents") else []
    for field in (each for entry in entries for each in _public_texts(entry)):
        for said in field.mapping((), list(LABELS)).values() if field.node.shape == "mapping" else [field]:
            if marked := marked_secret(said.node.text):
                raise said.place.fault(Cause.MARKED_SECRET, text=marked.strip())


def _public_texts(hero: Field) -> Iterator[Field]:
    fields = _hero_fields(hero)
    yield from (fields[key] for key in ("name", "about", "weakness", "intro"))
    for key, text in (("talents", "name"), ("resources", "name"), ("ties", "text")):
        for entry in fields[key].entries(len(fields[key].node.children)):
            if said := entry.peek(text):
                yield said


def _talent(entry: Field) -> Talent:
    fields = entry.mapping(("name", "strength"), ("kind",))
    return Talent(
        name=fields["name"].text(limits.NAME, required=True),
        strength=fields["strength"].number(1, limits.STRENGTH),
        kind=talent_kind(fields["kind"].string(limits.NAME)),
    )


def _resource(entry: Field) -> Resource:
    fields = entry.mapping(("name", "points"), ())
    return Resource(
        fields["name"].text(limits.NAME, required=True), fields["points"].number(1, limits.POINTS)
    )


def _project(entry: Field) -> ProjectIdea:
    fields = entry.mapping(("title", "difficulty"), ("about", "complication"))
    return ProjectIdea(
        title=fields["title"].text(limits.NAME, required=True),
        difficulty=fields["difficulty"].number(1, limits.DIFFICULTY),
        about=fields["about"].text(limits.ABOUT),
        complication=fields["complication"].text(limits.NAME),
    )


def _trouble(entry: Field) -> Trouble:
    fields = entry.mapping(("title", "difficulty", "fiasco_limit"), ("stage", "about", *story.OF_TROUBLE))
    return Trouble(
        title=fields["title"].text(limits.NAME, required=True),
        difficulty=fields["difficulty"].number(1, limits.DIFFICULTY),
        fiasco_limit=fields["fiasco_limit"].number(0, limits.FIASCO_LIMIT),
        stage=fields["stage"].number(2, 3, default=2),
        about=fields["about"].text(limits.ABOUT),
        behind=fields["behind"].text(limits.STORY_PART),
        worsens=story.worsenings(fields["worsens"]),
        states=story.suggestions(fields["states"]),
        hindrances=story.suggestions(fields["hindrances"]),
        won=fields["won"].text(limits.STORY_PART),
        lost=fields["lost"].text(limits.STORY_PART),
    )
