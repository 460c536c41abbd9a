import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from bot.playground.emulator import formatting
from locales import LANGUAGES, ROOT, translate
from rules.refusal import Reason

SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in (ROOT.parent / "bot").rglob("*")
    if path.suffix in (".py", ".html", ".js")
)
# Files whose messages go to Telegram, as HTML or in labels.
CHAT_FILES = ("coauthor", "buttons", "desk", "news", "personal", "play", "posts", "refusals", "sheets")
CHAT_FILES += ("organiser", "advice", "chair", "years")


def messages(language, names="*"):
    paths = sorted((ROOT / language).glob("*.ftl"))
    entries = [
        e for path in paths if names == "*" or path.stem in names for e in parse(path.read_text("utf-8")).body
    ]
    assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
    found = {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}
    assert len(found) == sum(isinstance(entry, ast.Message) for entry in entries), "an id is used twice"
    return found


def nodes(entry, kind):
    found = []
    entry.to_json(lambda node: found.append(node) or node)
    return [node for node in found if node["type"] == kind]


def variables(entry):
    return {node["id"]["name"] for node in nodes(entry, "VariableReference")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_messages_with_the_same_arguments(language):
    theirs = {name: variables(entry) for name, entry in messages(language).items()}
    assert theirs == {name: variables(entry) for name, entry in messages("en").items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_chat_message_is_html_that_telegram_takes(language):
    for name, entry in messages(language, (*CHAT_FILES, "variants")).items():
        for number in (0, 1, 2, 5, 21):
            text = translate(language, name, **dict.fromkeys(variables(entry), number))
            plain, _ = formatting.parse(text, "HTML")
            if name.startswith(("button-", "toast-", "oops-", "refused-", "menu-", "wait-", "dial-", "aim-")):
                assert plain == text, name
                assert len(text) <= 200, name


def test_russian_plurals_have_three_forms():
    for name, entry in messages("ru").items():
        for select in nodes(entry, "SelectExpression"):
            keys = {variant["key"].get("name") for variant in select["variants"]}
            assert "one" not in keys or ("few" in keys and keys & {"many", "other"}), name
    assert [translate("ru", "toast-pool", dice=n).split()[-1] for n in (1, 3, 11, 21)] == [
        "кубик",
        "кубика",
        "кубиков",
        "кубик",
    ]


def test_every_chat_message_is_used():
    families = [
        re.sub(r"\{[^}]*\}", r"[\\w-]+", each)
        for each in re.findall(r"""f["']([\w{}.:-]*-[\w{}.:-]*)["']""", SOURCE)
    ]
    computed = re.compile("|".join(each for each in families if "[" in each and re.search(r"[a-z]{3}", each)))
    unused = [
        n
        for n in messages("en", CHAT_FILES)
        if not re.search(f"[\"']{n}[\"']", SOURCE) and not computed.fullmatch(n)
    ]
    assert unused == []


def test_every_message_that_the_code_names_exists():
    known = messages("en")
    prefixes = "|".join({name.partition("-")[0] for name in messages("en", CHAT_FILES) if "-" in name})
    for folder in ("cards", "handlers"):
        for path in Path(ROOT.parent, "bot", folder).glob("*.py"):
            named = re.findall(rf"""(?<!f)["']((?:{prefixes})-[a-z0-9_-]+)["']""", path.read_text("utf-8"))
            assert [name for name in named if name not in known] == [], path.name


def test_every_refusal_has_words():
    assert {f"refused-{reason}" for reason in Reason} <= messages("en").keys()
