"""YAML or JSON as a bounded tree of text that remembers its lines.

It is built from the parser's events: nothing is constructed from a tag, no scalar is guessed to be
a number or a date, and a limit stops the reading where it is passed.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import yaml

from rules import limits
from rules.reading.errors import Cause, Unreadable

# Counted with aliases expanded. The fullest pack has about half as many values.
MOST_VALUES = 120_000
MOST_CHARACTERS = 2 * limits.FILE_BYTES
# The parser compares each directive with all before it. A pack needs none.
MOST_DIRECTIVES = 10

_DIRECTIVE = re.compile(r"^%(?:TAG|YAML)\b", re.MULTILINE)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_HARMLESS_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "seq", "map"))}
_JSON = re.compile(r'\s*+\{\s*+"')
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
_JSON_COMMENT = re.compile(r"^[ \t]*+//.*", re.MULTILINE)
_ESCAPE = re.compile(r"\\(?:ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|.)", re.IGNORECASE)
_HASH = re.compile(r" +#[^\s#]")
# YAML takes a placeholder for a mapping at the start of a text, and anywhere within brackets.
_BARE_PLACEHOLDER = re.compile(
    r"""(?:^ *+- ++|^[ -]*+\w++: ++|^[^"{\[]*+[{\[][^"{]*+)(\{(?:hero|project|problem|trouble)\})"""
)


@dataclass(slots=True)
class Node:
    line: int
    # A mapping's keys and values alternate in `children`.
    shape: str
    text: str = ""
    children: tuple["Node", ...] = ()
    height: int = 0
    # Unquoted, and followed by what may be the rest of the text: `Cultist #1`.
    cut_short: bool = False


def parse(text: str) -> Node:
    # Dropped text keeps its line breaks, so that faults keep their line numbers.
    text = _FENCE.sub("", text)
    uncommented = _JSON_COMMENT.sub("", text)
    is_json = bool(_JSON.match(uncommented))
    if is_json:
        # The two things that JSON allows and YAML parsers do not.
        text = _ESCAPE.sub(_join_surrogates, uncommented.replace("\t", " "))
    if extra := next(islice(_DIRECTIVE.finditer(text), MOST_DIRECTIVES, None), None):
        raise Unreadable(Cause.DIRECTIVES, text.count("\n", 0, extra.start()) + 1)
    lines = text.split("\n")
    try:
        return _Builder(yaml.parse(text, _LOADER), lines, is_json).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, lines) from None
    except (yaml.YAMLError, ValueError):
        raise Unreadable(Cause.SYNTAX, text=lines[0]) from None


def _join_surrogates(escape: re.Match[str]) -> str:
    return str(json.loads(f'"{escape[0].lower()}"')) if len(escape[0]) > 2 else escape[0]


def _syntax_fault(error: yaml.MarkedYAMLError, lines: list[str]) -> Unreadable:
    cause, mark = Cause.SYNTAX, error.problem_mark
    context, problem = error.context or "", error.problem or ""
    if "nesting" in problem:
        # Looking ahead, libyaml can meet its own limit before it reports the level past ours.
        return Unreadable(Cause.TOO_DEEP, mark.line + 1 if mark else None, limit=limits.PACK_DEPTH)
    if "flow" in context or ("quoted" in context and "escape" not in problem):
        ended = mark is None or not "".join(lines[mark.line :]).strip()
        opening = error.context_mark
        # A bracket left open on one line is noticed only on a later one.
        if opening and (ended or "quoted" in context or lines[opening.line].strip()[-1:] not in "{["):
            cause, mark = Cause.UNCLOSED, opening
    elif "simple key" in context:
        mark = error.context_mark
    elif "mapping values" in problem:
        cause = Cause.COLON
    index = min(mark.line if mark else 0, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[index]):
        cause = Cause.TAB
    elif bare := _BARE_PLACEHOLDER.match(lines[index]):
        return Unreadable(Cause.UNQUOTED_PLACEHOLDER, index + 1, text=bare[1])
    return Unreadable(cause, index + 1, text=lines[index].strip())


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], lines: list[str], is_json: bool) -> None:
        self._events = events
        self._lines = lines
        self._nulls = ("null",) if is_json else ("~",)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._characters = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if node.shape == "text" and not node.text:
                    continue
                if root is not None:
                    raise Unreadable(Cause.SECOND_DOCUMENT, node.line)
                root = node
        if root is None:
            raise Unreadable(Cause.EMPTY)
        return root

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", depth, line)
        if (tag := getattr(event, "tag", None)) not in _HARMLESS_TAGS:
            raise Unreadable(Cause.TAG, line, text=str(tag).replace("tag:yaml.org,2002:", "!!"))
        values, characters = self._values, self._characters
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line)
        else:
            node = self._collection(event, depth + 1, line)
        self._spend(1, len(node.text), line)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._characters - characters
        return node

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Node:
        if event.style:
            return Node(line, "text", event.value)
        end = event.end_mark
        cut = end and end.line < len(self._lines) and _HASH.match(self._lines[end.line], end.column)
        return Node(line, "text", "" if event.value in self._nulls else event.value, cut_short=bool(cut))

    def _collection(self, start: yaml.NodeEvent, depth: int, line: int) -> Node:
        if depth > limits.PACK_DEPTH:
            raise Unreadable(Cause.TOO_DEEP, line, limit=limits.PACK_DEPTH)
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth))
        shape = "list" if isinstance(start, yaml.SequenceStartEvent) else "mapping"
        height = 1 + max((child.height for child in children), default=0)
        return Node(line, shape, children=tuple(children), height=height)

    def _alias(self, anchor: str, depth: int, line: int) -> Node:
        # An anchor is known only once it is complete, so an alias of its own parent ends here too.
        if anchor not in self._anchors:
            raise Unreadable(Cause.UNKNOWN_ALIAS, line, text=anchor)
        node, values, characters = self._anchors[anchor]
        if depth + node.height > limits.PACK_DEPTH:
            raise Unreadable(Cause.TOO_DEEP, line, limit=limits.PACK_DEPTH)
        self._spend(values, characters, line)
        return node

    def _spend(self, values: int, characters: int, line: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MOST_VALUES or self._characters > MOST_CHARACTERS:
            raise Unreadable(Cause.RUNAWAY, line)
