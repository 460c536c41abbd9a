"""How a corrected post changes what the table shows of it."""

from msgspec.structs import replace

from rules import events as ev
from rules.table import Table


def revise(table: Table, event: ev.PassageSet) -> None:
    """A correction outlasts undo, so its action and its scene may be gone."""
    if found := table.find_action(event.action):
        action = found[1]
        action.text, action.marks = event.applied_to(action.prose).stored()
    elif not event.action and (pitched := table.scenes.get(event.scene)):
        pitched.about, pitched.marks = event.applied_to(pitched.prose()).stored()
    if event.title is None or not event.scene:
        return
    # A project has the id of the scene that presented it.
    if project := table.projects.get(event.scene):
        table.projects[project.id] = replace(project, title=event.title)
    for scene in table.scenes.values():
        if event.scene == (scene.project if scene.traits.improves_project else scene.id):
            scene.title = event.title
