"""Every public name of a release is found by its old path, and takes its old arguments."""

import inspect
import pkgutil
import re
from collections import defaultdict
from pathlib import Path

import pytest

BY_MODULE = defaultdict(list)
for listing in sorted((Path(__file__).parents[1] / "fixtures" / "names").glob("*.txt")):
    for each in listing.read_text(encoding="utf-8").splitlines():
        BY_MODULE[each.partition(":")[0]].append(each)


def calls(parameters):
    """Ways to call the old signature: all it takes or only what it needs, by position or by name."""
    old = inspect.signature(eval(f"lambda {parameters}: None")).parameters.values()
    named = [each for each in old if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    kinds = {each.kind for each in old}
    for given in (named, [each for each in named if each.default is each.empty]):
        by_position = [each.name for each in given if each.kind is not each.KEYWORD_ONLY]
        only_by_position = [each.name for each in given if each.kind is each.POSITIONAL_ONLY]
        for args in (by_position, only_by_position):
            yield args, {each.name: each.name for each in given if each.name not in args}
    everything = [each.name for each in named if each.kind is not each.KEYWORD_ONLY]
    rest = {each.name: each.name for each in named if each.kind is each.KEYWORD_ONLY}
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        yield [*everything, "one more", "and another"], rest
    if inspect.Parameter.VAR_KEYWORD in kinds:
        yield everything, rest | {"any_other": "any_other"}


def check(line):
    path, parameters, awaited = re.fullmatch(r"([\w.:]+)(?:\((.*)\))?( async)?", line).groups()
    thing = pkgutil.resolve_name(path if ":" in path else f"{path}:")
    if parameters is None:
        return
    assert inspect.iscoroutinefunction(thing) == bool(awaited)
    now = inspect.signature(thing)
    for args, kwargs in calls(parameters):
        bound = now.bind(*args, **kwargs).arguments
        # Each argument must still land on the parameter of its own name.
        free = [n for n, each in now.parameters.items() if each.kind is each.POSITIONAL_OR_KEYWORD]
        assert all(bound[name] == name for name in free if name in bound and name in args)


def test_the_first_release_is_listed():
    assert "bot.turn:Turn.play(self, command)" in BY_MODULE["bot.turn"]


@pytest.mark.parametrize("module", BY_MODULE)
def test_a_released_module_keeps_its_names_and_their_arguments(module):
    broken = {}
    for line in BY_MODULE[module]:
        try:
            check(line)
        except (ImportError, AttributeError, TypeError, AssertionError) as error:
            broken[line] = repr(error)
    assert not broken


@pytest.mark.parametrize(
    "line",
    [
        "rules.nowhere",
        "rules.dice:gone",
        "rules.text:same(one, two, three)",
        "rules.text:say(language, text)",
        "rules.text:say(text)",
        "rules.text:say(text, language) async",
    ],
)
def test_the_check_notices_a_break(line):
    with pytest.raises((ImportError, AttributeError, TypeError, AssertionError)):
        check(line)
