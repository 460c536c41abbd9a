"""The names that rewards and complications are given."""

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.buttons.coauthor import AskComplication, AskRename, PickName, SetComplication
from bot.cards.buttons.desk import ShowProjects
from bot.cards.kit import Row, card, hero_name, packed, primary
from bot.cards.scope import Scope
from bot.cards.voice import Voice
from rules import events as ev
from rules.pack import Pack
from rules.parts import complication_name
from rules.pool import fingerprint
from rules.table import Project, Question, Table
from storage.posts import Card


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
            message = "told-advantage-renamed" if new.value > 0 else "told-hindrance-renamed"
            return v(message, old=old.name, new=new.name) if old.value == new.value else None
        case ev.ProjectSet(project=project) if (was := table.projects.get(project.id)) and was != project:
            if replace(was, title=project.title) == project:
                return v("told-renamed", old=was.title, new=project.title)
            if was.complication and not project.complication:
                return v("told-complication-unnamed", title=project.title)
            if was.complication != project.complication:
                return v("told-complication", title=project.title, name=project.complication)
    return None


def proposal_rows(s: Scope, question: Question) -> list[Row]:
    """For each name that has been proposed, a button that gives it to the advantage, and one to a project."""
    rows = []
    for name in question.proposed:
        seal = fingerprint(name)
        take = primary(s.button("button-take-name", PickName(question.id, seal), name=name))
        rows += packed([take, s.button("button-name-project", PickName(question.id, seal, True), name=name)])
    return rows


def renaming_rows(s: Scope, target: int) -> list[Row]:
    """For the screen of an advantage, a hindrance or a project."""
    buttons, project = [s.button("button-rename", AskRename(target))], s.table.projects.get(target)
    if project and project.modifier < 0:
        buttons.append(s.button("button-complication", AskComplication(target)))
    return packed(buttons)


def complication_card(s: Scope, project: Project, pack: Pack) -> Card:
    v, suggested, buttons = s.v, complication_name(pack, project.title), []
    if suggested and suggested != project.complication:
        buttons.append(
            primary(s.pick(f"🌫 {v.text(suggested)}", SetComplication(project.id, s.pack_tag, True)))
        )
    if project.complication:
        buttons.append(s.button("button-unname", SetComplication(project.id, s.pack_tag, False)))
    lines = [v("ask-complication", title=project.title), v.quote(project.complication)]
    return card(lines, packed([*buttons, *s.back(ShowProjects())]), s.asks(AskComplication(project.id)))
