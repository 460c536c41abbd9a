"""Naming a message by its locale key, so that a copy edit breaks no test.

    assert says(card, "walk-difficulty", difficulty=4)
    assert says(board, "board-wait", who=among("Moira"), what=words("wait-present"))

An argument that is left out may be anything within one line. The language is English unless it is given.
An unknown key or argument is an error, so `not says(...)` cannot pass by a slip of the pen.
"""

import html
import re
from dataclasses import dataclass
from functools import cache

from babel import Locale
from fluent.syntax import ast, parse

from bot.playground.emulator import Chat
from locales import DEFAULT, ROOT


@cache
def _messages(language):
    files = sorted((ROOT / language).glob("*.ftl"))
    entries = [entry for path in files for entry in parse(path.read_text(encoding="utf-8")).body]
    return {entry.id.name: entry.value for entry in entries if isinstance(entry, ast.Message)}


def keys(*prefixes):
    found = [key for key in _messages(DEFAULT) if key.startswith(prefixes)]
    if not found:
        raise LookupError(prefixes)
    return found


@dataclass(frozen=True)
class Among:
    text: str


def among(text):
    """An argument that has this text in it, as a list has one of its items."""
    return Among(text)


@dataclass(frozen=True)
class Words:
    key: str
    arguments: tuple


def words(key, /, **arguments):
    """A message that is another's argument, or the label of a button."""
    return Words(key, tuple(arguments.items()))


def _source(wanted, language):
    given, used, fixed = dict(wanted.arguments), set(), []

    def argument(name):
        used.add(name)
        match given.get(name):
            case None:
                return ".+?"
            case Words() as inner:
                return _source(inner, language)
            case Among(text):
                return f".*?{re.escape(text)}.*?"
            case value:
                return re.escape(str(value))

    def variants(select):
        used.add(name := select.selector.id.name)
        if name not in given:
            return select.variants
        value, named = given[name], {}
        for each in select.variants:
            named[each.key.name if isinstance(each.key, ast.Identifier) else each.key.value] = each
        plural = Locale(language).plural_form(value) if isinstance(value, int) else None
        default = next(each for each in select.variants if each.default)
        return [named.get(str(value)) or named.get(plural) or default]

    def source(node):
        match node:
            case ast.Pattern():
                return "".join(map(source, node.elements))
            case ast.Placeable():
                return source(node.expression)
            case ast.VariableReference():
                return argument(node.id.name)
            case ast.SelectExpression():
                return f"(?:{'|'.join(source(each.value) for each in variants(node))})"
            case ast.TextElement() | ast.StringLiteral():
                raw = node.value if isinstance(node, ast.TextElement) else node.parse()["value"]
                fixed.append(text := html.unescape(re.sub("<[^>]*>", "", raw)))
                # The bot drops a full stop after a name that ends in one.
                return r"(?:\.|(?<=\.))" + re.escape(text[1:]) if text.startswith(".") else re.escape(text)
        raise NotImplementedError(f"{wanted.key}: {type(node).__name__}")

    made = source(_messages(language)[wanted.key])
    if unknown := given.keys() - used:
        raise LookupError(f"{wanted.key} has no argument {sorted(unknown)}")
    if not given and not any(map(str.isalpha, "".join(fixed))) and "".join(fixed).isascii():
        raise ValueError(f"{wanted.key} has no words of its own: give an argument")
    return made


@cache
def pattern(wanted, language=DEFAULT):
    # The edges keep a 4 from matching 42.
    return re.compile(rf"(?<!\w){_source(wanted, language)}(?!\w)")


def _text(where):
    if isinstance(where, Chat):
        return "\n\n".join(each.text for each in where.messages if each.from_bot)
    return where if isinstance(where, str) else where.text


def times(where, key, /, language=DEFAULT, **arguments):
    """How often a message, a toast, a label or the bot's side of a chat says this."""
    return len(pattern(words(key, **arguments), language).findall(_text(where)))


def says(where, key, /, language=DEFAULT, **arguments):
    return bool(pattern(words(key, **arguments), language).search(_text(where)))


def newest(chat, key, /, language=DEFAULT, **arguments):
    """The bot's newest message that says this."""
    ours = (each for each in reversed(chat.messages) if each.from_bot)
    found = next((each for each in ours if says(each, key, language, **arguments)), None)
    assert found, f"no message says {key} {arguments}:\n{_text(chat)}"
    return found


def buttons(message, key, /, language=DEFAULT, **arguments):
    """The buttons with exactly this label, or else those whose label has it in it."""
    label = pattern(words(key, **arguments), language)
    exact = [each for each in message.buttons if label.fullmatch(each.text)]
    return exact or [each for each in message.buttons if label.search(each.text)]


def button(message, key, /, language=DEFAULT, **arguments):
    found = buttons(message, key, language, **arguments)
    assert len(found) == 1, f"{len(found)} buttons say {key} {arguments} under {message!r}"
    return found[0]
