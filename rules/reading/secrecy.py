"""What looks like a secret in a public part of a sheet.

A sheet that labels its secret has said where it is, so there only plain signs and outright
confidences count. In one that does not, a hint is enough.
"""

import re
from itertools import pairwise

from rules.reading.labels import near_label, part_of
from rules.reading.quoting import mask

_WHOSE = r"(?:my|his|her|their|our|мо[яйие]|его|е[её]|их|сво[яюйие])"
_SECRET = r"(?:secret|тайн[ау]|секрет)"
_MASTER = (
    r"(?:gm|dm|game ?master|keeper|scenarist|narrator|гм\w{0,2}|мастер[ау]|сценарист[ау]|ведуще(?:го|му))"
)


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# Wherever it stands.
_PLAIN = _any(
    rf"\b{_MASTER}(?:['’]s)?(?:[ -]eyes)?[ -](?:only|notes?)\b",
    rf"\b(?:only (?:for |to )?(?:the )?|только (?:для )?){_MASTER}\b",
    r"\b(?:for (?:the )?(?:gm|dm|scenarist)|для (?:гм\w{0,2}|сценариста))\b",
    r"\b(?:other players|(?:другим|остальным) игрокам|не для (?:игроков|всех|публикации))\b",
    rf"[(\[] ?(?:{_SECRET}|secretly|spoiler|hidden|private|спойлер|втайне|тайно|секретно)"
    r"(?: ?[-–—:)\]]|(?<=ly)\b)",
    rf"\b{_WHOSE} (?:\w+ )?{_SECRET}(?: is\b| was\b| в том| такова?\b| заключ| состоит"
    r"|(?: -| ?[–—=?]) ?(?![ +\d]))",
    rf"(?<!\w){_SECRET}[*_]*+ ?[:：](?! ?\+?\d)",
    rf"[.,;|/] ?{_SECRET} ?(?:[—–=]|- )(?! ?\+?\d)",
    rf"\b{_SECRET} (?:персонажа|геро(?:я|ини))\b",
)
# Anywhere in a text, if no secret is labelled.
_LIKELY = _any(
    rf"(?<!\ba )\b{_SECRET}(?: -| ?[–—=]) ",
    rf"[,;/|] ?(?:and |а |и )?(?:{_WHOSE} )?(?:secret|тайна|секрет)\b",
    r"\b(?:ha(?:s|ve) (?:a|one)|есть) (?:\w+ )?(?:secret|тайна|секрет) ?[-–—,.…]",
)
# In any sentence of a text.
_CONFIDED = _any(
    r"\b(?:nobody|no[ -]one)(?: else)? (?:knows|suspects|must know)(?: is| that| i| s?he| they)\b",
    r"\bникто не (?:знает|догадывается|подозревает|должен у?знать),? что\b",
)
_DID = r"(?:\w{2,}[^\We]ed|sank|sunk|stole|shot|slew|sold|burnt|broke|hid|took|ate|was|did)\b"
_DID_RU = r"(?:\w+(?:[иыуяе]ла?|ал|лся|лась)|украла|продала|с[жп][её]г|сожгла)\b"
_OTHERS_RU = r"(?:остальным|другим|никому|игрокам)"
_HUSH_RU = r"не (?:говори|рассказывай|показывай|сообщай|пиши)(?:те)?"
# Anywhere in a text: words to the Scenarist rather than about the hero, or a deed done on the quiet.
_ASIDE = _any(
    r"\bfor (?:your|(?:\w+ ){0,2}\w+['’]s?) (?:eyes|ears) only\b",
    r"(?:^|[.!?,;(\[] ?)(?:please |but )?(?:don['’]?t|do not) (?:tell|show) (?:the |any|every)",
    r"\bkeep (?:it|this) (?:private|secret|quiet|between us)\b|\bbetween (?:us|you and me)[,:]",
    r"\bunbeknown(?:st)? to\b|\bunknown to (?:\w+ ){0,2}\w+, (?:i|s?he|they)\b",
    rf"\b{_OTHERS_RU} {_HUSH_RU}\b|\b{_HUSH_RU} {_OTHERS_RU}\b|\b(?:между нами|по секрету)[,:]",
    rf"(?:^|[.!?,;(\[] ?)(?:(?:for|to) (?:the )?|для )?{_MASTER} ?[:：]",
    r"(?-i:\b(?:SPOILERS?|СПОЙЛЕР)\b)|\b(?:spoilers?(?: alert)?|спойлер) ?[:：!]",
    rf"\b(?:secretly|in secret,?) (?:(?:i|s?he|they) |{_DID})|\b(?:втайне|тайно|тайком) {_DID_RU}",
)
_SECRETLY = _any(r"\b(?:secretly|втайне|тайно),? (?=\w)")
# A label that has lost its line break and its colon: `rum secret i sank the ferry`.
_RUN_IN = _any(
    rf"\bsecret (?:(?:i|s?he|they)\b|{_DID})",
    rf"\b(?:тайна|секрет) (?:(?:я|она?)\b|{_DID_RU}|\w+(?:[еёи]т|[еёи]тся)\b)",
)
# Before `secret`, these make it a word of the sentence.
_DETERMINED = _any(r"\b(?:an?|the|any|every|each|no|one|this|that|whose|эта|этот|люб\w+|кажд\w+) (?:\w+ )?$")
# No sentence of an innocent text has these.
_MARK = _any(
    r"(?<![\w|])\|\|(?=\S)[^|]++(?<=\S)\|\||>![^<>]+!<",
    r"\b(?:gm|dm|scenarist)(?:['’]s)?(?:[ -]eyes)?[ -]only\b(?! (?:on|when|if|in|at|by)\b)",
    r"\bтолько (?:для (?:гм\w{0,2}|мастера|ведущего|сценариста)|гму|ведущему|сценаристу)\b",
    rf"(?:^|[.!?…,;(\[\n—–] ?)[*_]*+(?:{_WHOSE} )?(?:secrets?|тайна|секрет)[*_]*+ ?[:：]",
    r"(?-i:(?<!Top )\b(?:Secret|SECRET|Тайна|ТАЙНА|Секрет|СЕКРЕТ))(?: \([^()]{1,40}\))?[*_]*+ ?[:：]",
)
# Past the first sentence, which its label vouches for, if no secret is labelled.
_HINT = _any(
    r"\b(?:secretly|in secret|in truth|in reality|the truth is|unbeknown\w*|unknown to)\b",
    r"\b(?:between us|is really)\b",
    r"\b(?:nobody|no[ -]one)(?: else)? (?:knows|suspects|must)(?! wh| how)|\b(?:hid(?:es?|ing)|conceals?) th",
    r"\b(?:don['’]?t|do not|never) (?:tell|show|reveal)\b|\bnever told\b|\bskeleton in\b",
    r"\b(?:втайне|тайно|тайком|по секрету|на самом деле|между нами|скрыва(?:ет|ю)|скелет в шкафу)\b",
    r"\bникто не (?:знает|догадывается|подозревает)(?!,? (?:откуда|где|как|сколько))|\bникому не\b",
    rf"\b{_WHOSE} (?:\w+ )?{_SECRET}\b|^\W*(?:the )?(?:\w+ )?{_SECRET}\b|^\W*p\.? ?s\b|[🤫🤐🔒🔐]",
)
# In a heading.
_TOPIC = _any(
    r"\b(?:secret[os]?|se[gk]re[dt]o?|geheimnis|spoilers?|hidden|hid(?:es?|ing)|private|confidential)\b",
    r"\b(?:confession|truth|twist|skeletons?|(?:nobody|no[ -]one) knows|gm|dm|scenarist)\b|[🤫🤐🔒🔐]",
    r"\b(?:та[йи]н(?:[аыуе]|ое|ая|ый)?|секрет(?:ы|ик|но|ное)?|таємниця|спойлер|скрыт\w+|скрыва\w+)\b",
    r"\b(?:признание|правда|скелеты?|никто не знает|гм|мастеру|сценаристу|для мастера)\b",
)
# Headings that a biography may have without anyone's asking.
_BIOGRAPHY = _any(
    r"\b(?:age|born|birth\w*|gender|sex|pronouns|height|weight|build|eyes|hair|looks?|appearance|clothes)\b",
    r"\b(?:occupation|job|profession|trade|class|race|role|home\w*|origin|residence|family|education)\b",
    r"\b(?:personality|traits|habits|hobb\w+|likes|dislikes|motto|quote|goals?|nickname|player|concept)\b",
    r"\b(?:history|backstory|childhood|youth|early \w+|career|today|now|friends|says|said)\b",
    r"\b(?:возраст|пол|рост|вес|глаза|волосы|внешность|одежда|приметы|профессия|занят\w+|работа|роль)\b",
    r"\b(?:рождени\w|родина|происхождение|дом|семья|образование|характер|привычки|хобби|любит|девиз)\b",
    r"\b(?:цитата|цель|прозвище|игрок|история|предыстория|детство|юность|сейчас|друзья|говорит)\b",
)
# Before a colon, these make a sentence of what would be a label.
_STATEMENT = _any(r"\w\w[.!?] |,|^(?:s?he|they|it|она?|они) |\b(?:is|are|was|has|нет|есть)\b")

_LABEL = re.compile(r"(?P<label>.{1,60}?)(?P<sign>[:：](?!\d|//)|\?(?= )| -+ | ?[–—=] |\.{3}|…)")
_MARKED_UP = re.compile(r"#+ .+|(\*\*|__).+\1|\[.+\]|[-=]{2,}.+[-=]{2,}")
_SENTENCE = re.compile(r"(?<=[.!?…]) (?=\S)")
_CLAUSE = re.compile(r"[.!?…,;|/] ?| (?=[(\[])")
_WORD = re.compile(r"[^\W\d_]+")
_LABEL_WORDS = 6
# Words in their own right, though a slip or two from a secret's label.
_NO_SLIPS = {"street", "streets", "sacred", "regret", "regrets", "select", "тайга", "тайка", "сектор"}


def secret_at(
    line: str, *, opening: bool, labelled: bool, listed: bool = False, weakness: bool = False
) -> int | None:
    """Where a secret seems to begin. `opening`: the line is its part's first; `listed`: it has items."""
    text = mask(line)
    found = [_PLAIN.search(text), None if labelled or listed else _LIKELY.search(text)]
    starts = [_clause_of(text, each, listed) for each in found if each]
    if not listed:
        edges = [0, *(gap.end() for gap in _SENTENCE.finditer(text)), len(text)]
        later = list(pairwise(edges))[opening:]
        starts += next(([start] for start, end in later if _confides(text[start:end], labelled)), [])
        # `Weakness: secretly loves rum` names a habit, and its label says that everyone may know.
        told = [_CONFIDED.search(text), _ASIDE.search(text), _SECRETLY.search(text, weakness and opening)]
        starts += [_clause_of(text, each, listed) for each in told if each]
        starts += _run_in_labels(text)
    return min(starts, default=None)


def _run_in_labels(text: str) -> list[int]:
    starts = (each.start() for each in _RUN_IN.finditer(text))
    return [start for start in starts if not _DETERMINED.search(text, max(0, start - 30), start)]


def marked_secret(text: str) -> str:
    """The text from its first unmistakable mark of a secret. It is for files, where nobody is asked."""
    found = _MARK.search(mask(text))
    return text[found.start() :].lstrip(".!?…,;—– \n") if found else ""


def _clause_of(text: str, found: re.Match[str], listed: bool) -> int:
    ends = [each.end() for each in _CLAUSE.finditer(text, 0, found.start() + 2)]
    # An item's own brackets are part of it.
    return max((end for end in ends if not (listed and text[end : end + 1] in "([")), default=0)


def _confides(sentence: str, labelled: bool) -> bool:
    label = _label_of(sentence)
    if _CONFIDED.search(sentence) or (label and _is_about_secret(label)):
        return True
    return not labelled and bool(_HINT.search(sentence))


def _label_of(line: str) -> str:
    found = _LABEL.match(line)
    return found["label"] if found and len(_WORD.findall(found["label"])) <= _LABEL_WORDS else ""


def _is_about_secret(label: str) -> bool:
    if _TOPIC.search(label):
        return True
    words = _WORD.findall(label)
    if not 0 < len(words) <= 2 or words[-1].lower() in _NO_SLIPS:
        return False
    return part_of(near_label(words[-1]) or "") == "secret"


def is_bare_heading(line: str) -> bool:
    """A few words that are no sentence, and may head the lines below."""
    words = _WORD.findall(line[:200])
    if len(words) > _LABEL_WORDS + 2 or is_label_with_text(line):
        return False
    capital = not words or words[0][0].isupper()
    return bool(_MARKED_UP.fullmatch(line)) or line.endswith(":") or (capital and line[-1] not in ".,;!…")


def is_label_with_text(line: str) -> bool:
    found = _LABEL.match(line)
    return bool(found and _label_of(line) and _WORD.search(line, found.end()))


def heads_secret(line: str) -> bool:
    """`The Secret of the Pier`, on a line of its own."""
    return is_bare_heading(line) and _is_about_secret(mask(line))


def has_strange_label(line: str) -> bool:
    """A heading or a label in a biography that says nothing we know."""
    text = mask(line)
    found = _LABEL.match(text)
    if found and found["sign"] in ":：":
        label = _label_of(text)
    else:
        label = text if _MARKED_UP.fullmatch(text) and is_bare_heading(text) else ""
    return bool(label) and not _BIOGRAPHY.search(label) and not (found and _STATEMENT.search(label))
