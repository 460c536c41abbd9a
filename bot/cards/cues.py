"""The pack's words, offered to the Scenarist: on a card of their own, and on the cards of decisions."""

from collections.abc import Sequence
from itertools import cycle, islice

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.buttons.coauthor import (
    AskComplication,
    Conclude,
    GiveExposed,
    GiveFitting,
    PostCue,
    Retell,
    RewriteCue,
    ShowCast,
    ShowCue,
    SkipCue,
    SwitchCues,
)
from bot.cards.buttons.desk import AskNarration
from bot.cards.buttons.wire import Payload
from bot.cards.ending import ending_title, ending_words
from bot.cards.kit import BLANK, Row, card, hero_name, numbered, packed, primary, wary
from bot.cards.scope import Scope
from bot.cards.voice import signed
from rules import parts
from rules.advice.verdicts import exposure_states, fiasco_states
from rules.cues import Cue, CueKind, Part
from rules.outcome import End, reckon
from rules.pack import STAGES, Pack
from rules.pool import fingerprint
from rules.scene import Scene
from rules.table import Question, Table
from rules.text import Text, say
from storage.posts import Card

# How much of a trouble's end a verdict's card has room for.
_ON_VERDICT = 1000
_IDEAS = 6
_MOST_STATES, _GENERAL_STATES, _MOST_HINDRANCES = 4, 2, 2


def seal_of(part: Part) -> int:
    return fingerprint(part.cue.key, part.words)


def _subject(s: Scope, cue: Cue) -> str:
    v, table = s.v, s.table
    match cue.kind:
        case CueKind.STAGE:
            return v.plain(f"stage-{cue.ref}")
        case CueKind.INTRO:
            return hero_name(v, table.heroes[cue.ref])
        case CueKind.COMPLICATION:
            return v.short(table.projects[cue.ref].title)
        case CueKind.ENDING:
            return ending_title(v, table)
    return v.short(cue.title)


def _prompt(s: Scope, cue: Cue) -> Markup:
    """A question that leads to something worth saying, where the pack has no words."""
    if cue.kind is CueKind.STAGE:
        return s.v(f"prompt-{STAGES[cue.ref - 1]}")
    return s.v(f"prompt-{cue.kind}", turn=cue.round % 3)


def _heading(s: Scope, cue: Cue) -> Markup:
    return s.v(f"cue-{cue.kind}", about=_subject(s, cue), round=cue.round)


def own_words(cue: Cue) -> Payload:
    """The question that a cue's card puts."""
    if cue.kind is CueKind.ENDING:
        return Retell()
    return AskComplication(cue.ref) if cue.kind is CueKind.COMPLICATION else RewriteCue(fingerprint(cue.key))


def cue_label(s: Scope, cue: Cue) -> str:
    """For a button that takes typed words as the answer to that question."""
    if cue.kind in (CueKind.ENDING, CueKind.COMPLICATION):
        return s.v.plain(f"button-use-{cue.kind}", about=_subject(s, cue))
    return s.v.plain("button-use-cue", heading=_heading(s, cue).striptags().removeprefix("📖 "))


def cue_card(s: Scope, part: Part) -> Card:
    """Its buttons are wary, since the next cue takes this one's place under the finger."""
    v, cue, known = s.v, part.cue, fingerprint(part.cue.key)
    heading, own = _heading(s, cue), own_words(cue)
    if cue.kind is CueKind.ENDING:
        buttons = [s.button("button-cue-rewrite", own), s.button("button-cue-leave", SkipCue(known))]
        lines = [heading, v.quote(ending_words(v, s.table).text), v("cue-ending-hint")]
        return card(lines, packed(map(wary, buttons)), s.asks(own))
    naming = cue.kind is CueKind.COMPLICATION
    take = s.button("button-cue-name" if naming else "button-cue-post", PostCue(seal_of(part)))
    write = s.opener("button-cue-rewrite" if part.words else "button-cue-write", own)
    rows = [
        [primary(take)] if part.words else [],
        *packed([write, s.button("button-cue-skip", SkipCue(known))]),
        *fitting_rows(s, cue.place, cue.failed),
    ]
    lines = [heading, v.quote(part.words) or _prompt(s, cue)]
    if cue.kind is CueKind.OPENING and not s.table.last_year:
        lines.append(v("cue-first"))
        rows.append([s.button("button-cues-off", SwitchCues(on=False))])
    return card(lines, [list(map(wary, row)) for row in rows], s.asks(own))


def idea_card(s: Scope, idea: int) -> Card:
    """For a Scenarist who asks for words between cues."""
    buttons = [
        s.button("button-cue-another", ShowCue((idea + 1) % _IDEAS)),
        s.button("button-cast", ShowCast()),
    ]
    return card(
        [s.v("cue-idea"), s.v(f"prompt-idea-{idea % _IDEAS}")], packed(buttons), s.asks(AskNarration())
    )


def to_copy(words: str) -> Markup:
    """Telegram copies it at a tap."""
    return Markup("\n\n<code>{}</code>").format(words) if words else Markup()


def _offered(s: Scope) -> Pack | None:
    return None if s.cues_off else s.pack


def _end(scene: Scene, give_up: bool) -> End:
    end = reckon(scene).end
    return End.FAILED if give_up and end is End.ANOTHER_ROUND else end


def concluding_words(table: Table, pack: Pack, scene: Scene, *, give_up: bool) -> str:
    return say(parts.outcome_words(pack, scene, _end(scene, give_up)), table.language)


def with_conclusion(
    s: Scope,
    content: Card,
    scene: Scene,
    *,
    early: bool = False,
    give_up: bool = False,
    from_desk: bool = False,
) -> Card:
    """A card that may end a trouble, with words for that end and a button that announces them too."""
    pack, end = _offered(s), _end(scene, give_up)
    if not pack or not scene.traits.has_fiasco_limit or end is End.ANOTHER_ROUND:
        return content
    if words := concluding_words(s.table, pack, scene, give_up=give_up):
        conclude = Conclude(scene.id, scene.round, fingerprint(words), early, give_up, from_desk)
        button = primary(s.button("button-conclude", conclude))
        lines = [s.v("cue-conclusion"), s.v.quote(words, _ON_VERDICT)]
        rows = [content.rows[0], [wary(button) if from_desk else button], *content.rows[1:]]
    elif content.asks:
        lines, rows = ["📖 " + s.v("prompt-lost" if end is End.FAILED else "prompt-won")], content.rows
    else:
        return content
    return replace(content, html=card([Markup(content.html), BLANK, *lines]).html, rows=rows)


def _first_states(s: Scope, advised: list[Text], own: int) -> list[tuple[int, Text]]:
    """Each with its place among the advised: the pack's `own` for the occasion, or a few that nobody has."""
    heroes = s.table.heroes.values()
    unused = (pair for pair in enumerate(advised) if not any(hero.state_named(pair[1]) for hero in heroes))
    return list(enumerate(advised[:own])) or list(islice(unused, _GENERAL_STATES))


def fitting_rows(s: Scope, place: int | None, failed: Sequence[int]) -> list[Row]:
    """A trouble's states for the heroes who had a fiasco in it, and its hindrances for the table (A11)."""
    pack, v = _offered(s), s.v
    if not pack or place is None or not failed:
        return []
    trouble, buttons = pack.troubles[place], []
    # Where several have failed, the ideas are dealt out among them.
    states = _first_states(s, fiasco_states(s.view, pack, trouble.title), len(trouble.states))
    ideas, share = cycle(states), min(len(states), max(1, _MOST_STATES // len(failed)))
    for hero in (s.table.heroes[each] for each in failed):
        for idea, name in islice(ideas, share):
            had = hero.state_named(name)
            give = GiveFitting(s.pack_tag, place, idea, hero.id, had.level + 1 if had else 1)
            whose = f"{v.short(hero.name, 12)}: " if len(failed) > 1 else ""
            buttons.append(s.pick(f"🤕 {whose}{v.text(name)}", give))
    for idea, name in enumerate(trouble.hindrances[:_MOST_HINDRANCES]):
        buttons.append(
            s.pick(f"🌫 {numbered(signed(-1), v.text(name))}", GiveFitting(s.pack_tag, place, idea))
        )
    return packed(buttons)


def fiasco_rows(s: Scope, scene: Scene, failed: Sequence[int]) -> list[Row]:
    return fitting_rows(s, parts.trouble_place(s.pack, scene), failed) if s.pack else []


def exposed_rows(s: Scope, question: Question) -> list[Row]:
    pack, hero = _offered(s), s.table.heroes[question.hero]
    if not pack:
        return []
    states = _first_states(s, exposure_states(s.view, pack, hero), len(parts.exposed_states(pack, hero)))
    return packed(
        primary(s.pick(numbered("1", s.v.text(name)), GiveExposed(question.id, s.pack_tag, idea)))
        for idea, name in states
    )
