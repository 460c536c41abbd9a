"""The bot's copy of a post, for readers who do not have the chat that it was written in."""

from typing import NamedTuple

from markupsafe import Markup

from bot.cards.buttons.personal import SendWhisper
from bot.cards.buttons.posts import TellStory
from bot.cards.kit import card, hero_name, scene_name, titled
from bot.cards.prose import in_messages, in_news, outgrows_card, unless_seen
from bot.cards.scope import Scope
from bot.cards.voice import Voice
from bot.telegram import fitting
from rules import events as ev
from rules.prose import Picture
from rules.table import Table
from rules.views import TABLE
from rules.writings import Writing, WritingKind
from storage.posts import Card

ALBUM = 10
WITH_NEWS = (WritingKind.VERDICT, WritingKind.LAST_WORD)


class Copied(NamedTuple):
    """One message of a copy. With a picture, the card is its caption."""

    card: Card
    picture: Picture | None = None


def speaker(v: Voice, table: Table, event: ev.Event) -> Markup:
    """The line over a post that says whose it is."""
    match event:
        case ev.Narrated() if event.voice:
            return v("told-voice", name=event.voice)
        case ev.Whispered():
            hero = hero_name(v, table.heroes[event.hero])
            return v("told-answer" if event.answer else "told-whisper", hero=hero)
        case ev.ActionDeclared():
            return v("post-by", name=hero_name(v, table.heroes[event.hero]))
        case ev.Said() if not event.narrates:
            known = table.heroes.get(event.hero)
            return v("post-by", name=hero_name(v, known) if known else v.short(event.by.name))
        case ev.SceneOpened():
            return v("post-scene", scene=scene_name(v, table, table.scenes.get(event.scene.id, event.scene)))
    return v("told-narrator")


def is_copied_to_group(writing: Writing, solo: bool = False) -> bool:
    if writing.kind is WritingKind.PITCH:
        return outgrows_card(unless_seen(writing.prose, solo))
    if writing.kind in WITH_NEWS:
        return not in_news(writing.prose)
    return writing.kind is WritingKind.NARRATION and not writing.prose.is_from_group


def copy_of(s: Scope, writing: Writing) -> list[Copied]:
    """Nothing for a post that is undone or dropped. A short text is its pictures' caption."""
    in_group, event = s.view.reader == TABLE, writing.told()
    if (
        writing.undone
        or writing.prose.is_empty
        or (in_group and not is_copied_to_group(writing, s.room.solo))
    ):
        return []
    heading, footer, asks = card([speaker(s.v, s.table, event)]), "", ""
    if in_group:
        asks = s.asks(TellStory(writing.id))
    else:
        heading = titled(s.room, heading)
    if isinstance(event, ev.Whispered):
        footer, asks = s.v("whisper-reply"), s.asks(SendWhisper(event.hero, event.player))
    whole, frame = writing.prose.whole(), fitting.units(fitting.as_text(heading.html + str(footer))) + 2
    texts = [str(each) for each in in_messages(whole, frame)] or [""]
    captioned = len(texts) == 1 and frame + fitting.units(whole.text) <= fitting.CAPTION
    if whole.pictures and not captioned:
        texts.insert(0, "")
    texts[0] = f"{heading.html}\n{texts[0]}".strip()
    texts[-1] = f"{texts[-1]}\n{footer}".strip()
    captions = [texts.pop(0)] + [""] * (len(whole.pictures) - 1) if whole.pictures else []
    pictures = zip(captions, whole.pictures, strict=True)
    return [
        *(Copied(Card(caption, asks=asks), picture) for caption, picture in pictures),
        *(Copied(Card(text, asks=asks)) for text in texts),
    ]
