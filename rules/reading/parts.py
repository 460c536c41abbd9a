"""Which part of a sheet each line belongs to. What may be a secret is public only on its author's word."""

import re
from dataclasses import dataclass, field

from rules.reading import secrecy
from rules.reading.checks import LONGEST
from rules.reading.errors import Answer, Answers, Cause, Unreadable
from rules.reading.items import BULLET, looks_like_item
from rules.reading.labels import heading, label_inside, loose_heading, near_label, part_of
from rules.reading.lines import Line
from rules.reading.quoting import is_quoted, mask

Numbered = list[tuple[int, str]]

_LISTS = ("talents", "resources")
_PLACINGS = (Answer.SECRET, Answer.DROP, Answer.PUBLIC)
_DANGLING = re.compile(
    r"(?:[-–—,:;(]|\b(?:an?|the|of|to|in|on|at|by|for|from|with|and|or|but|that|than|his|her|their|my"
    r"|[вксуоиа]|на|по|за|из|от|до|для|при|про|без|перед|или|но|что|не))$",
    re.IGNORECASE,
)
# An editor breaks no shorter line by itself.
_WRAPPED = 50


@dataclass(slots=True)
class Part:
    line: int | None = None
    lines: Numbered = field(default_factory=list)
    # The lines that their author has said to belong here.
    vouched: set[int] = field(default_factory=set)


@dataclass(slots=True)
class Sorted:
    parts: dict[str, Part] = field(default_factory=dict)
    title: Part = field(default_factory=Part)
    # What was found in other parts, and said to be the secret.
    confided: Numbered = field(default_factory=list)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"\+?\d\d?[,;.]?", text))


def sort_lines(lines: list[Line], answers: Answers, under: str = "") -> Sorted:
    """`under` is the part that the text begins in, where it answers a question about that part."""
    made = _by_headings(lines, answers, under)
    labelled = "secret" in made.parts and bool(made.parts["secret"].lines)
    for key, part in made.parts.items():
        _check_length(key, part)
    # No question is put about a line that is going to be refused anyway.
    _refuse_inner_labels(made, sifted=False)
    for key, part in made.parts.items():
        if key != "secret":
            _sift(key, part, labelled, answers, made.confided)
    _refuse_inner_labels(made, sifted=True)
    return made


def _refuse_inner_labels(made: Sorted, sifted: bool) -> None:
    """A secret's label inside a public line is a doubt first, and a fault only if it is still there."""
    for key, part in (("", made.title), *made.parts.items()):
        for number, line in part.lines:
            if is_quoted(line) or not (inner := label_inside(mask(line))):
                continue
            if part_of(inner) == "secret" and (not sifted or number in part.vouched):
                continue
            if key or part_of(inner) != "name":
                raise Unreadable(Cause.LABEL_INSIDE, number, text=inner)


def _check_length(key: str, part: Part) -> None:
    """Before the slow patterns. It leaves room for doubled quotes, and for a secret yet to be moved."""
    text = " ".join(line for _, line in part.lines)
    if key in LONGEST and len(text) > 2 * (LONGEST[key] + LONGEST["secret"]):
        raise Unreadable(Cause.TOO_LONG, part.line, text=text, length=len(text), limit=LONGEST[key])


def _by_headings(lines: list[Line], answers: Answers, current: str) -> Sorted:
    made = Sorted({current: Part(1)} if current else {})
    exact = [heading(line.text) for line in lines]
    taken = {found[0] for found in exact if found}
    for line, found in zip(lines, exact, strict=True):
        text = line.text
        if found := found or _loosely(text, current, taken):
            key, label, text = found
            if current in _LISTS and is_number(text):
                raise Unreadable(Cause.LABEL_OR_TEXT, line.number, text=line.text, label=label)
            # A bare "Hero" above "Name:" is a title.
            if key in made.parts and made.parts[key].lines:
                raise Unreadable(
                    Cause.REPEATED_LABEL, line.number, text=label, first=made.parts[key].line or 1
                )
            current, made.parts[key] = key, Part(line.number)
            taken.add(key)
        part = made.parts.get(current, made.title)
        if line.veiled and current != "secret":
            text = _unveil(line, text, part, answers, made.confided)
        if text:
            part.lines.append((line.number, text))
    return made


def _loosely(text: str, current: str, taken: set[str]) -> tuple[str, str, str] | None:
    found = loose_heading(text)
    if not found or found[0] in taken or not (current or found[2]):
        return None
    # `dark secret: 2` is an item.
    return None if current in _LISTS and re.match(r"\+?\d\d?\b ?(?:\W|$)", found[2]) else found


def _placing(cause: Cause, number: int, text: str, answers: Answers) -> Answer:
    answer = answers.get((number, cause))
    if answer is None or answer not in _PLACINGS:
        raise Unreadable(cause, number, text=text)
    return answer


def _unveil(line: Line, text: str, part: Part, answers: Answers, confided: Numbered) -> str:
    """What is left of a public line once its spoiler is asked about."""
    answer = _placing(Cause.SPOILER, line.number, line.veiled, answers)
    if answer is Answer.PUBLIC:
        if not line.unveiled:
            part.vouched.add(line.number)
        return text
    if answer is Answer.SECRET:
        confided.append((line.number, _unlabelled(line.veiled)))
    found = heading(line.unveiled) or loose_heading(line.unveiled)
    rest = found[2] if found else line.unveiled
    return rest.strip(" ,;") if any(map(str.isalnum, rest)) else ""


def _sift(key: str, part: Part, labelled: bool, answers: Answers, confided: Numbered) -> None:
    """Ask about each doubtful passage, and leave in the part only what is public."""
    lines, part.lines = part.lines, []
    at, after_secret = 0, False
    while at < len(lines):
        number, line = lines[at]
        doubt = (Cause.WHOSE_LINE, 0) if after_secret else _doubt(key, part, lines[at:], labelled)
        if not doubt or number in part.vouched:
            part.lines.append(lines[at])
            at += 1
            continue
        cause, start = doubt
        end = _passage_end(key, lines, at, start)
        passage = " ".join([line[start:], *(text for _, text in lines[at + 1 : end])])
        answer = _placing(cause, number, passage, answers)
        if answer is Answer.PUBLIC:
            part.lines += lines[at:end]
            part.vouched.update(each for each, _ in lines[at:end])
        elif before := line[:start].rstrip(" ,;|/"):
            # What came before the doubt is looked at again, for it may hold another.
            doubt = _doubt(key, part, [(number, before)], labelled)
            if doubt and doubt[0] is not cause:
                lines[at:end] = [(number, before)]
                end = at
            else:
                part.lines.append((number, before))
        if answer is Answer.SECRET:
            confided.append((number, _unlabelled(passage)))
        after_secret = end > at and answer is Answer.SECRET and key not in _LISTS
        at = end


def _doubt(key: str, part: Part, ahead: Numbered, labelled: bool) -> tuple[Cause, int] | None:
    """Why the first of these lines is in doubt, and from which character."""
    number, line = ahead[0]
    if is_quoted(line) and (key != "weakness" or not part.lines):
        return None
    listed, own_line = key in _LISTS and _has_items(line), number != part.line
    if key in _LISTS and not listed and len(line) > LONGEST["about"]:
        # It will be refused as an item.
        return None
    may_head = len(ahead) > 1 or (part.lines and not labelled)
    if own_line and not listed and may_head and secrecy.heads_secret(line):
        return Cause.LIKE_A_SECRET, 0
    opening = not part.lines and not (own_line and not labelled and secrecy.is_label_with_text(line))
    start = secrecy.secret_at(
        line, opening=opening, labelled=labelled, listed=listed, weakness=key == "weakness"
    )
    if own_line and part.lines and start != 0:
        if key == "weakness" and not _runs_on(part, number, line) and not _is_misplaced(line):
            return Cause.WHOSE_LINE, 0
        if key == "about" and not labelled and secrecy.has_strange_label(line) and not _is_misplaced(line):
            return Cause.WHOSE_LINE, 0
    if start is None or (start == 0 and part.lines and _ends_sentence_above(key, part, number, line)):
        return None
    return Cause.LIKE_A_SECRET, start


def _has_items(line: str) -> bool:
    return any(map(looks_like_item, line.split(",", 3)[:3])) or looks_like_item(line)


def _ends_sentence_above(key: str, part: Part, number: int, line: str) -> bool:
    """`cannot keep` ⏎ `a secret`: the hint is only where the line happens to break."""
    above, text = part.lines[-1]
    if number - 1 != above or not line[0].islower() or secrecy.is_label_with_text(line):
        return False
    joined = bool(_DANGLING.search(text[-12:])) or line.startswith("a ") or len(text) >= _WRAPPED
    whole, opening = f"{text} {line}", len(part.lines) == 1
    return (
        joined
        and secrecy.secret_at(whole, opening=opening, labelled=False, weakness=key == "weakness") is None
    )


def _runs_on(part: Part, number: int, line: str) -> bool:
    """Whether the line goes on with the sentence above it, or is the next of a list under a bare label."""
    above, text = part.lines[-1]
    if number - 1 != above:
        return False
    if BULLET.match(line):
        return above != part.line and bool(BULLET.match(text)) and not secrecy.is_label_with_text(line[2:])
    if _DANGLING.search(text[-12:]) or (len(text) >= _WRAPPED and text[-1] not in ".!?…"):
        return line[0].islower() or not secrecy.is_label_with_text(line)
    return (line[0].islower() or line[0] == "(") and not secrecy.is_label_with_text(line)


def _is_misplaced(line: str) -> bool:
    """An item, or a public part under a mistyped label, has a refusal of its own that says how to mend it."""
    word = re.sub(r"\W", "", line.partition(" ")[0])
    return looks_like_item(line) or part_of(near_label(word) or "") in (*_LISTS, "weakness")


def _passage_end(key: str, lines: Numbered, at: int, start: int) -> int:
    """A doubt covers the rest of its paragraph, and a heading covers the paragraph below."""
    end = at + 1
    if end < len(lines) and not start and secrecy.is_bare_heading(lines[at][1]) and key not in _LISTS:
        end += 1
    while end < len(lines) and lines[end][0] - 1 == lines[end - 1][0]:
        if key in _LISTS and _has_items(lines[end][1]):
            break
        end += 1
    return end


def _unlabelled(passage: str) -> str:
    if passage[0] + passage[-1] in ("()", "[]"):
        passage = passage[1:-1]
    found = heading(passage) or loose_heading(passage)
    return found[2] if found and found[0] == "secret" and found[2] else passage.lstrip("# ")
