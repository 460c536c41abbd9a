"""The list of one's own posts, from which any can be dropped or put back."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.cards.buttons.posts import ListPosts, ReadPosts, SetKept
from bot.cards.heroes import closer
from bot.cards.kit import Row, card
from bot.cards.prose import label
from bot.cards.scope import Scope
from bot.cards.voice import clip
from rules.prose import Prose
from rules.scene import Scene
from rules.table import Player
from rules.views import TABLE
from rules.writings import Writing
from storage.posts import Card

_LABEL = 40


class _Entry(NamedTuple):
    writing: int
    prose: Prose
    kept: bool


def _entries(s: Scope, writings: Sequence[Writing], owner: int) -> Iterator[_Entry]:
    for writing in writings:
        if writing.by == owner and writing.is_public and not writing.undone:
            for sent in writing.ever.sendings():
                yield _Entry(writing.id, Prose(tuple(sent)), sent[0].source not in writing.dropped)
    for draft in s.drafts:
        if draft.user == owner:
            yield from (_Entry(0, Prose(tuple(sent)), True) for sent in draft.prose.sendings())


def posts_card(s: Scope, writings: Sequence[Writing], owner: Player, page: int) -> Card:
    """The latest come first."""
    entries = [each for each in _entries(s, writings, owner.id) if not each.prose.is_empty][::-1]
    shown, turns = s.paged(entries, page, partial(ListPosts, owner.id))
    rows = [
        [
            s.pick(
                ("🗑 " if each.kept else "↩️ ") + clip(label(each.prose), _LABEL),
                SetKept(owner.id, page, each.writing, each.prose.passages[0].message, not each.kept),
            )
        ]
        for each in shown
    ]
    lines = [s.v("posts-list" if entries else "posts-none", player=clip(owner.name, 40))]
    if not all(each.kept for each in shown):
        lines.append(s.v("posts-put-back"))
    return card(lines, [*rows, turns, closer(s, owner.id) if s.view.reader == TABLE else []])


def read_in_full(s: Scope, scene: Scene) -> Row:
    return [s.opener("button-read-in-full", ReadPosts(scene.id))]
