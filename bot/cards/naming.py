"""Words for the names that rewards and complications are given."""

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.kit import hero_name
from bot.cards.voice import Voice
from rules import events as ev
from rules.table import Project, Table


def complication_note(v: Voice, project: Project) -> Markup:
    """To follow a project's modifier."""
    name = project.named_complication
    return " " + v("sheet-complication", name=v.short(name)) if name else Markup()


def naming_line(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    """A new name is told as that, and never as one more advantage or project."""
    match event:
        case ev.RewardNameProposed():
            return v("told-reward-proposed", hero=hero_name(v, table.heroes[event.hero]), name=event.name)
        case ev.ModifierSet(modifier=new) if (old := table.modifiers.get(new.id)) and old.name != new.name:
            return v("told-renamed", old=old.name, new=new.name) if old.value == new.value else None
        case ev.ProjectSet(project=project) if (was := table.projects.get(project.id)) and was != project:
            if replace(was, title=project.title) == project:
                return v("told-renamed", old=was.title, new=project.title)
            if was.complication and not project.complication:
                return v("told-complication-unnamed", title=project.title)
            if was.complication != project.complication:
                return v("told-complication", title=project.title, name=project.complication)
    return None
