"""What only released import paths need: a table of where things went, behind one import hook.

Nothing else here is loaded until a program asks for an old name.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from bot.legacy.paths import HEIRS, MOVED, RENAMED

_WITH_OLD_NAMES = HEIRS.keys() | {old.partition(":")[0] for old in RENAMED}


def _old_name(module: str, name: str) -> Any:
    if new := RENAMED.get(f"{module}:{name}"):
        home, _, new_name = new.partition(":")
        return getattr(import_module(home), new_name)
    # The import system itself asks for names such as `__path__`, and must load no heir by that.
    if not name.startswith("__"):
        for heir in map(import_module, HEIRS.get(module, ())):
            names = vars(heir) | vars(heir).get("BY_MODULE", {}).get(module, {})
            if name in names:
                return names[name]
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in MOVED and name not in _WITH_OLD_NAMES:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        loader: Any = _Loader(spec.loader)
        spec.loader = loader
        return spec


class _Loader:
    """Loads a module as its own loader would, if it still has one, and then adds its old names."""

    def __init__(self, own: Any) -> None:
        self._own = own

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own, name)

    def create_module(self, spec: ModuleSpec) -> None:
        """The default module will do."""

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        if name in MOVED:
            # The very same module, so that setting one of its attributes still has its effect.
            sys.modules[name] = import_module(MOVED[name])
            return
        if self._own:
            self._own.exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, name)


def install() -> None:
    sys.meta_path.insert(0, _Finder())
