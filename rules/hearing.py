"""Hearing which talents a player names. A talent is spent for a stage, so doubt leaves it unticked."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rules.limits import NAME, NARRATION, POST
from rules.text import Text, fold, spellings

# A word may have marks that \w lacks; an ideograph or an emoji is a word by itself.
_LETTERS = r"(?:[^\W_\u3040-\u9fff]+|[\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0966-\u0eff])+"
_TOKEN = rf"{_LETTERS}(?:['’]{_LETTERS}|(?<=[A-Za-z\d])-[а-я]{{1,3}}\b|-(?:то|ка)\b|\+\+|#)?"
_TOKEN += r"|[&\u2600-\u27bf\u2b00-\u2bff\u3040-\u9fff\U0001f000-\U0001faff]|\Z"
_CLITIC = r"\u0301|'s$|-(?:то|ка)$|(?<=[a-z\d])['-]?[аеиоуыя][вймх]?и?$"
_SAME = {"and": "&", "и": "&", "со": "с", "во": "в", "или": "or", "либо": "or"}
_SAME |= dict.fromkeys(("cannot", "cant", "wont", "dont", "doesnt", "didnt", "isnt"), "not")
_OWNER = r"an?|the|my|your?|hi[sm]|her|its|our|their|them|его|ее|их|(?:св|тв|м)о(?:[йяю]|[еи][ймх]?[иу]?|его)"
_GAPS = {"?": "[?？]", ".": "[.!…。]", ":": ":", ";": "[;\n]", ",": "[,，+•]", "(": "[()]", "—": "[-–—]"}
# Dictionary endings | the rest. Two forms are one word only if one row makes both from one base.
_DECLENSIONS = (
    " - ы и | а у ом ем е ов ев ей ам ами ах ья ьев ьям ьями ьях ",
    " а ы и | - е у ой ою ей ам ами ах ",
    " о е | - а у ом ем ам ами ах ех еми ",
    " ь й я е и | ю ем ей ею ев ью ям ями ях ьми ",
    " ый ий ой й ая яя ое ее ые | ие ого его ому ему ым им ом ем ую юю ей ых их ыми ими ",
    " мя ь | мени менем мена мен менам менами менах ери ерью ерей ерям ерями ерьми ерях ",
)
_FLEETING = (("[ое](?=[^аеиоуыэюяй]ь?$)", ""), ("е(?=.$)", "ь"), ("[ея](?=ц$)", "й"), ("[ие]й$", "ьй"))
_ADJECTIVE = r"\w\w(?:[ыио]й|[ая]я|[оеыи]е|ую|ья|[ое]в[аоы])\b"
_CONJUGATION = r"(?<=.)(?:[ое]ва|[аяеиую]{0,2})(?:ть|л[аои]?|[еи](?:шь|те?|м)|[уюая]т|[уюяв])(?:с[яь])?$"
_TWO_VERBS = r"(?:[аяеу]ет|[аяеи]ть|ть?ся) .*(?<![^аяеу][уя])(?<!ем|ов)$"
_MUTATIONS = (("ст$", "щ"), ("[зд]$", "ж"), ("с$", "ш"), ("т$", "ч"), ("(?<=[бпвмф])л$|е(?=р$)", ""))
_PLURALS = (("s$", ""), ("(?<=[sxzho])es$", ""), ("ies$", "y"), ("ves$", "f"), ("ves$", "fe"), ("en$", "an"))

# These read an outline of the post: its words and gaps with spaces between, and @ for each name.
_IDLE = r"\b(?:not (?:only|just)|no doubt|without hesitation|(?:as|even|see|check|out|asks?) if|would like"
_IDLE += r"|не (?:только|просто|менее|спеша|раздумывая)|без колебаний|вместо этого|кроме того|даже если) "
_IDLE += r"|, (?:alas|however|sadly|увы|конечно|пожалуй|однако|к сожалению) , |(?<=@ )(?:[(,] )?\d+ (?:\( )?"
_CLAUSE = r"\b(?:(?<!thing )(?<!all )but|because|while|so(?= (?:i|s?he|they|we|that) )|then"
_CLAUSE += r"|а|но|зато|чтобы|поэтому)\b"
_NOT = r"\b(?:not|no|never|neither|nor|without|instead of|rather than|except|but|refus\w+|forget"
_NOT += r"|не|нет|ни|без|вместо|кроме|нельзя|(?:при|с|по)бере[гж]\w+|отказ\w+ от)\b"
_NOT_AFTER = r"not|never|(?:is|are|was|of) no|useless|for later|не|нет|ни|бесполез\w+|на потом|про запас"
_MAYBE = r"\b(?:maybe|perhaps|possibly|probably|может быть|(?<=\W )может|возможно|наверное?|вряд ли)\b"
_DENIALS = (
    rf"{_NOT}(?:[\w @]|& (?=(?:(?:with|by|[вс]|на) )?@|\w+ть\b)|(?<=@ )[,;] (?=(?:& )?@)|: (?=@))*",
    rf"{_NOT} (?:\w+ )?(?:to|try) [\w @&]*",
    rf"@(?:(?: , @){{0,9}} & @){{0,9}}(?: —(?= не))?(?: (?!to |that )\w+){{0,6}}? (?:{_NOT_AFTER})\b",
    r"\b(?:sav(?:e|es|ing)|берег\w+) @(?: [,&] @)*|@ (?:— )?no (?=use|good|help|longer|\W)",
)
_DOUBTS = (
    r"(?<=[.?;:])[^.?;:]*\?",
    r"(?<=[.?;])[^.?;]*?\b(?:if|unless|если)\b[^.?;]*",
    rf"(?:{_MAYBE}|\b(?:whether|not (?:sure|think)|i doubt|не (?:уверена?|думаю)|сомневаюсь)\b)[^.?;]*",
    rf"@ (?:[,(—] (?={_MAYBE} \W)|(?:\w+ ){{0,2}})(?:{_MAYBE}|(?:might|may|could|would|бы|ли)\b)",
    r"\b(?:might|could|would|either|бы|ли)\b[\w @&]*",
    r"@(?: , @){0,9} (?:[,(] )?or\b(?: (?:\w+ ){0,2}@)?|\bor (?:\w+ ){0,2}@",
)
_LEAD_IN = r"(?i)^\W*(?:(?:my|мои) )?(?:talents?|skills|талант(?:ы|ами)?)\b(?=\W+\w)"
# Words of a name that are also whole replies in a chat, or say nothing by themselves.
_CHATTER = r".{,2}|fine|well|good|great|much|all|any\w*|every\w*|no(?:t|thing)|never|out|with|into|saw|coming"
_CHATTER += r"|works|goes|так|что|все\w?|ниче\w+|угодно|люб[оуы]\w|мног\w+|хорош\w+|\w+[еи]т(?:ся)?(?<!итет)"
_SENTENCE = re.compile(r"(?s).*?(?:[.!?…。]\s|\Z)")
# Past these, a text is not a player's account of a deed, and nothing more is ticked.
_MOST_HITS, _MOST_LOOKALIKES = 4000, 300
# The talent's place, the words to find, and whether they are its whole name.
_Name = tuple[int, list["_Word"], bool]


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    gap: str  # The strongest mark before it, as a key of _GAPS.
    glued: bool  # A hyphen joins it to the word before.
    owned: bool  # An article or a possessive stood before it.


def heard(post: str, talents: Sequence[Text], hidden: Sequence[tuple[int, int]] = ()) -> list[int]:
    """The places of the talents named in full, and not denied, in doubt or touching a hidden span."""
    names = list(_names(talents))
    veil = bytearray(len(post := post[:POST]))
    for start, stop in hidden:
        veil[start:stop] = b"\1" * (min(stop, len(post)) - start)
    if len(post) > NARRATION:
        kept = _passages(post, names)
        post, veil = "".join(post[each] for each in kept), bytearray().join(veil[each] for each in kept)
    words = _words(post, {word.text for _, name, _ in names for word in name})
    if not (spans := _spans(words, names)):
        return []
    parts, found = [f"{word.gap} {word.text}" for word in words], set[int]()
    for first, end, _, _ in spans:
        parts[first:end] = [f"{words[first].gap} @", *[""] * (end - first - 1)]
    outline = re.sub(_CLAUSE, "|", re.sub(_IDLE, "", " ".join(f". {' '.join(parts)} .".split())))
    denied, doubted = (
        {at for rule in rules for match in re.finditer(rule, outline) for at in range(*match.span())}
        for rules in (_DENIALS, _DOUBTS)
    )
    for (first, end, places, _), mark in zip(spans, re.finditer("@", outline), strict=True):
        shown = 1 not in veil[words[first].start : words[end - 1].end]
        if shown and len(places) == 1 and mark.start() not in doubted:
            found = found - places if mark.start() in denied else found | places
    return sorted(found)


def listed(reply: str, talents: Sequence[Text]) -> list[int] | None:
    """The places of the talents in a reply that is nothing but a list of them, or else None."""
    names, bare = list(_names(talents)), re.sub(_LEAD_IN, "", reply[:NARRATION])
    known = sorted({word.text for _, name, _ in names for word in name})
    if len(words := _words(bare, set(known))) > NAME or "?" in reply:
        return None
    # "Guide" is no slip for "guile", nor "the dead" a talent, unless the reply is plainly a list.
    sure = bare != reply or bool(re.search(r"[^\W\d] \(?\+?\d", reply))
    for at, (text, *_) in enumerate(words):
        near = [k for k in known if k[0] == text[:1] and OSA.distance(k, text) <= 1 + (len(k) > 8)]
        slip = len(near) == 1 and len(text) >= (4 if sure or len(words) > 2 else 7)
        if slip and not any(_fits(k, text, False) for k in known):
            words[at] = words[at]._replace(text=near[0])
    for place, name, _ in names[:]:
        parts = [name[start:end] for end in range(1, min(len(name), 6) + 1) for start in range(end)]
        parts = [part for part in parts if "&" not in (part[0].text, part[-1].text)]
        names += [(place, p, False) for p in parts if not all(re.fullmatch(_CHATTER, w.text) for w in p)]
    spans, ends = _spans(words, names), {name[-1].text for _, name, whole in names if whole}
    rest = {at for at, word in enumerate(words) if not re.fullmatch(r"|&|plus|плюс|[xх]?\d\d?", word.text)}
    for first, end, places, whole in spans:
        # A part must end its item, or "withering speech" would pass for two talents.
        closed = words[end].gap or end not in rest or any(_fits(e, words[end - 1].text, False) for e in ends)
        if len(places) == 1 and (whole or sure or (closed and not words[first].owned and "!" not in reply)):
            rest -= set(range(first, end))
    return None if rest or not spans else sorted({place for span in spans for place in span[2]})


def _passages(post: str, names: list[_Name]) -> list[slice]:
    """The sentences of a long post that may name a talent: a message's worth, the last first to be kept."""
    keys = {max((word.text for word in name), key=len) for _, name, _ in names}
    starts = {key[: 1 if len(key) < 6 else max(2, len(key) - 6)] for key in keys}
    lowered = post.lower().replace("ё", "е")
    if len(lowered) != len(post) or not keys:
        return [slice(NARRATION)]
    begun = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(starts)))})\w{{0,{NAME}}}+")
    by_letter = {key[0]: [each for each in keys if each[0] == key[0]] for key in keys}
    fits, lookalikes, kept, room = dict[str, bool](), 0, list[slice](), NARRATION
    for sentence in reversed(list(_SENTENCE.finditer(post))):
        for word in set(begun.findall(lowered, *sentence.span())):
            if word not in fits:
                near = [key for key in by_letter[word[0]] if word == key or _begins(key, word)]
                lookalikes += len(near)
                fits[word] = lookalikes <= _MOST_LOOKALIKES and any(_fits(key, word, False) for key in near)
            if fits[word] or word in keys:
                if len(sentence[0]) > room:
                    return kept[::-1] or [slice(sentence.start(), sentence.start() + room)]
                kept.append(slice(*sentence.span()))
                room -= len(sentence[0])
                break
    return kept[::-1]


def _names(talents: Sequence[Text]) -> Iterator[_Name]:
    for place, name in ((place, name) for place, talent in enumerate(talents) for name in spellings(talent)):
        # An emoji is an ornament, unless it is all that the name has.
        if words := _words(name, set() if any(map(str.isalnum, name)) else set(name))[:-1]:
            yield place, words, True
        for at in range(min(len(words) - 1, 4)):
            if re.search(_ADJECTIVE, f"{words[at].text} {words[at + 1].text}"):
                yield place, [*words[:at], words[at + 1], words[at], *words[at + 2 :]], True


def _words(text: str, signs: set[str]) -> list[_Word]:
    """The words without articles and possessives, and an empty one to hold the last gap."""
    words, gap, owned, end = list[_Word](), "", False, 0
    for match in re.finditer(_TOKEN, text):
        gap, word, end = gap + text[end : match.start()], _plain(match[0][:NAME]), match.end()
        if word is None:
            owned = True
        elif not match[0] or "" < word < "\u2600" or word[:1].isalnum() or word in signs:
            glued = gap in ("-", "‐", "‑") and bool(words and word)
            words.append(_Word(word, match.start(), end, "" if glued else _mark(gap), glued, owned))
            gap, owned = "", False
    return words


@lru_cache(maxsize=64)
def _mark(gap: str) -> str:
    return next((kind for kind, marks in _GAPS.items() if re.search(marks, gap)), "")


@lru_cache(maxsize=4096)
def _plain(token: str) -> str | None:
    """The form in which a word is compared, or None for an article or a possessive."""
    word = re.sub(_CLITIC, "", fold(unicodedata.normalize("NFC", token)))
    if not word.isalnum():
        word = "not" if word.endswith("n't") else re.sub(r"(?<=.)['+#-]", "_", re.sub(".+'d$", "would", word))
    return None if re.fullmatch(_OWNER, word) else _SAME.get(word, word)


def _spans(words: list[_Word], names: list[_Name]) -> list[tuple[int, int, set[int], bool]]:
    """Where each naming starts and ends, the talents that fit it equally well, and whether it is whole."""
    # Shift-and: a bit for each word of each name, so the post is read once however the names repeat.
    wanted, ends, starts, pauses, bit = dict[str, dict[tuple[str, bool], int]](), {}, 0, 0, 1
    for name in names:
        starts |= bit
        for word in name[1]:
            bits, key = wanted.setdefault(word.text[0], {}), (word.text, len(name[1]) == 1)
            bits[key], pauses, bit = bits.get(key, 0) | bit, pauses | bit * bool(word.gap), bit << 1
        ends[bit >> 1] = name
    hits, masks, state, finals = list[tuple[int, int, bool, bool, int]](), {}, 0, sum(ends)
    for text in {word.text for word in words}:
        masks[text] = sum(b for (w, alone), b in wanted.get(text[:1], {}).items() if _fits(w, text, alone))
    for end, word in enumerate(words, 1):
        state = ((state << 1) & (pauses if word.gap else -1) | starts) & masks[word.text]
        done = state & finals
        if len(hits) > _MOST_HITS:
            return []
        while done:
            (place, sought, whole), done = ends[done & -done], done & (done - 1)
            said = words[first := end - len(sought)]
            bent = whole and (said.text, word.text) != (sought[0].text, sought[-1].text)
            # «Свой человек» is not any «человек», and a piece of a compound names nothing.
            stray = whole and len(sought) == 1 and sought[0].owned and not said.owned
            if not (stray or said.glued or words[end].glued):
                hits.append((first, -end, not whole, bent, place))
    # The longest comes first, then a whole name, then the one spelt as on the sheet.
    spans, best = list[tuple[int, int, set[int], bool]](), None
    for hit in sorted(hits):
        if not spans or hit[0] >= spans[-1][1]:
            spans.append((hit[0], -hit[1], {hit[4]}, not hit[2]))
            best = hit[:4]
        elif hit[:4] == best or -hit[1] > spans[-1][1]:
            spans[-1] = (spans[-1][0], -hit[1], spans[-1][2] | {hit[4]}, spans[-1][3])
    return spans


def _fits(wanted: str, word: str, alone: bool) -> bool:
    """Whether the word is a form of the wanted one. A name of one word has no other to vouch for it."""
    return wanted == word or (_begins(wanted, word) and _inflects(wanted, word, alone))


def _begins(wanted: str, word: str) -> bool:
    # Only a short word changes near its start: лев, льва; man, men.
    short = len(wanted) < 4 or (len(wanted) < 6 and (word[1:2] == wanted[2] or word[2:3] == wanted[1]))
    return len(wanted) > 1 and word.startswith(wanted[: 1 if short else max(2, len(wanted) - 6)])


@lru_cache(maxsize=4096)
def _inflects(wanted: str, word: str, alone: bool) -> bool:
    if not "а" <= word[0] <= "я":
        ones, others = _variants(wanted, _PLURALS), _variants(word, _PLURALS)
        # A fence does not name "fencing", though "haggling" names "haggles".
        verbal = re.search(r"(?:ing|ed)\b", word if alone else f"{wanted} {word}")
        return bool(ones & others or (verbal and _stems(ones, "english") & _stems(others, "english")))
    pairs = [(form, word) for form in _variants(wanted, _FLEETING)]
    pairs += [(wanted, form) for form in _variants(word, _FLEETING) if wanted[-1] in "аеиоыя"]
    if any(_bases(one, alone) & _bases(other, False) for one, other in pairs):
        return not (alone and wanted.endswith("ика") and word.endswith("ик"))  # Механика, механик.
    if alone and not re.search(_TWO_VERBS, f"{wanted} {word}"):
        return False
    one, other = (_variants(re.sub(_CONJUGATION, "", text), _MUTATIONS) - {text} for text in (wanted, word))
    near = not alone and wanted[:4] == word[:4]
    return bool(one & other or (near and _stems({wanted}, "russian") == _stems({word}, "russian")))


@lru_cache(maxsize=1024)
def _bases(word: str, headword: bool) -> set[tuple[str, str]]:
    """Each base that the word may be declined from, with its row of endings."""
    cuts = range(max(2, len(word) - 6), len(word) + (word[-1] not in "аеиоуыэюяьй"))
    rows = [(row, row.partition("|")[0] if headword else row) for row in _DECLENSIONS]
    return {(word[:cut], row) for cut in cuts for row, endings in rows if f" {word[cut:] or '-'} " in endings}


def _variants(word: str, changes: Sequence[tuple[str, str]]) -> set[str]:
    return {word} | {form for old, new in changes if len(form := re.sub(old, new, word)) > 1}


def _stems(words: set[str], language: str) -> set[str]:
    # The package loads all its languages at once, and a stemmer keeps state, so none is shared.
    import snowballstemmer  # type: ignore[import-untyped]

    return set(snowballstemmer.stemmer(language).stemWords(words))
