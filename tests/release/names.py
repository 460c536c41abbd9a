"""A release's public names. From its checkout, `python path/to/names.py > FILE` lists them, one a line."""

import ast
import importlib
import inspect
import sys
from enum import Enum
from pathlib import Path

PACKAGES = ("bot", "locales", "rules", "storage")


class _Default:
    def __repr__(self):
        return "..."


def _defined(body):
    """The public names that these statements define, each with its statement."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
        else:
            continue
        yield from ((name, node) for name in names if not name.startswith("_") or name == "__call__")


def _call(path, thing):
    """The line of a function or class: whether it is awaited, and its arguments with no types or values."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return path
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else _Default())
        for each in parameters
    ]
    return f"{path}{inspect.Signature(bare)}" + (" async" if inspect.iscoroutinefunction(thing) else "")


def _class_lines(path, kind, node):
    # These take their arguments from a library.
    foreign = issubclass(kind, Enum) or hasattr(kind, "model_fields")
    yield path if foreign else _call(path, kind)
    for name, member in _defined(node.body):
        if isinstance(member, ast.FunctionDef | ast.AsyncFunctionDef) and callable(getattr(kind, name)):
            yield _call(f"{path}.{name}", getattr(kind, name))
        elif hasattr(kind, name) and not isinstance(member, ast.AnnAssign):
            yield f"{path}.{name}"


def lines(root):
    for file in sorted(each for package in PACKAGES for each in (root / package).rglob("*.py")):
        name = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if name.endswith("__main__") or "legacy" in name:
            continue
        module = importlib.import_module(name)
        yield name
        yield from (f"{name}:{each}" for each in getattr(module, "__all__", ()))
        for own, node in _defined(ast.parse(file.read_text(encoding="utf-8")).body):
            path, thing = f"{name}:{own}", getattr(module, own)
            if isinstance(node, ast.ClassDef):
                yield from _class_lines(path, thing, node)
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                yield _call(path, thing)
            elif own not in ("log", "T"):
                yield path


if __name__ == "__main__":
    sys.path.insert(0, ".")
    print("\n".join(dict.fromkeys(lines(Path.cwd()))))
