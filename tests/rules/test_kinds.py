import ast
from pathlib import Path

import pytest

import rules
from rules.kinds import TRAITS, SceneKind
from rules.scene import Scene

ROOT = Path(rules.__file__).parent.parent
PACKAGES = ("bot", "rules")
# The calls that open a scene, and so must name its kind.
OPENERS = {"Scene", "_scene", "_festival_work"}


def is_kind(node):
    return isinstance(node, ast.Attribute) and ast.unparse(node.value).split(".")[-1] == "SceneKind"


def is_a_scenes_kind(node):
    return (
        isinstance(node, ast.Attribute) and node.attr == "kind" and ast.unparse(node.value).endswith("scene")
    )


def is_literal(node):
    return any(isinstance(each, ast.Constant) and isinstance(each.value, str) for each in ast.walk(node))


def branches(source):
    """The lines that name a kind other than to open a scene, or that test a scene's kind by its value."""
    nodes = list(ast.walk(ast.parse(source)))
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) in OPENERS]
    opening = {argument for call in calls for argument in call.args}
    found = [node for node in nodes if is_kind(node) and node not in opening]
    found += [node for node in nodes if isinstance(node, ast.Match) and is_a_scenes_kind(node.subject)]
    found += [n for n in nodes if isinstance(n, ast.Compare) and is_a_scenes_kind(n.left) and is_literal(n)]
    return sorted({node.lineno for node in found})


@pytest.mark.parametrize("package", PACKAGES)
def test_only_the_table_of_traits_tells_kinds_apart(package):
    paths = set((ROOT / package).rglob("*.py")) - {ROOT / "rules" / "kinds.py"}
    assert paths
    assert [f"{path}:{line}" for path in paths for line in branches(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("each.kind is SceneKind.TASK", [1]),
        ("{SceneKind.TASK: 1}[kind]", [1]),
        ("scene.kind in ('task', 'project')", [1]),
        ("match scene.kind:\n case 'task': pass", [1]),
        ("Scene(1, SceneKind.TASK, 'Row', 1)", []),
        ("Scene(1, kind, 'Row', 1 if kind is SceneKind.TASK else 2)", [1]),
    ],
)
def test_the_scan_finds_a_branch_however_it_is_spelt(source, lines):
    assert branches(source) == lines


def test_every_stored_kind_has_its_traits():
    assert list(TRAITS) == list(SceneKind) == ["task", "project", "trouble", "improve", "work-off"]


@pytest.mark.parametrize("kind", SceneKind)
def test_all_but_a_task_is_joint_work_after_the_first_stage(kind):
    joint = [stage for stage in (1, 2, 3) if Scene(1, kind, "Fog", stage).joint]
    assert joint == ([] if kind is SceneKind.TASK else [2, 3])
