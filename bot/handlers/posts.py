"""Story without dice: telling it, and putting a message into it or taking one out."""

from collections.abc import Iterable
from itertools import compress

from aiogram.types import Message

from bot.app.writings import all_drafts, all_writings, new_writings, rewrite_draft, writing_of
from bot.cards.buttons.posts import ListPosts, ReadPosts, SetKept, TellStory
from bot.cards.buttons.wire import decode, read, verb_of
from bot.cards.kit import card
from bot.cards.posts import posts_card
from bot.cards.voice import clip
from bot.delivery.copies import copy_keys
from bot.handlers.epilogues import takes_as_epilogue
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.passages import command_in, passage_of
from bot.routing.request import TAKEN, Oops, Request, player_of
from bot.routing.rights import Needs, Where
from bot.routing.speakers import retold, speaker
from rules import commands as do
from rules.prose import Passage, Prose
from rules.refusal import Reason, Refused
from rules.table import Phase, Player
from rules.writings import Source, Writing, WritingKind
from storage.posts import Copy, React
from storage.records import Draft

flow = Flow(Where.ANYWHERE, Needs.GAME)

DONE = "👌"


def _is_scenarist(request: Request) -> bool:
    return request.user.id == request.table.scenarist.id


def _check_chat(request: Request) -> None:
    """The bot copies only the Scenarist's posts to the group, and a prompt can outlast a hand-over."""
    if not request.at_table and not _is_scenarist(request):
        raise Oops("oops-group-only", command="say", bot=request.work.username)


def _check_open(request: Request) -> None:
    """The rules' own refusal speaks of the finale, in which the story still goes on."""
    if request.table.phase is Phase.ENDED:
        raise Oops("oops-story-closed")


async def _tell(request: Request, prose: Prose, voice: str = "") -> None:
    if not _is_scenarist(request) and await takes_as_epilogue(request):
        return
    await request.run(do.Narrate(prose, voice) if _is_scenarist(request) else do.Say(prose))
    request.awaited = True
    request.acknowledge()
    if _is_scenarist(request) and not request.private:
        # The bot posts no copy of it, so the players answer the Scenarist's own message.
        asks = request.scope.asks(TellStory(new_writings(request.held)[-1].id))
        request.work.change.note_prompt(request.chat, request.incoming.message_id, asks)


@flow.command("say")
async def on_say(request: Request) -> None:
    _check_chat(request)
    _check_open(request)
    if not request.prose.is_empty:
        await _tell(request, request.post_prose())
        return
    # The command menu sends a command at once, with no chance to type after it.
    if request.user.id not in request.table.members:
        raise Refused(Reason.NO_HERO)
    question = request.v("ask-story", player=clip(request.user.name, 40))
    request.say(card([question], asks=request.scope.asks(TellStory(author=request.user.id))), quoting=True)


@flow.reply(TellStory, media=True)
async def on_story(request: Request, data: TellStory) -> None:
    """From an onlooker, or with no words or photo, a reply is table talk."""
    _check_chat(request)
    table, user = request.table, request.user.id
    invited = user in table.members and data.author in (0, user) and table.phase is not Phase.ENDED
    if invited and not request.prose.is_empty and not await _is_taken_back(request, data.writing):
        await _tell(request, request.post_prose())
        if data.author:
            request.remove_answered()


async def _is_taken_back(request: Request, writing: int) -> bool:
    """A person's own message stays in the chat when its post is undone or dropped."""
    target = _pointed_at(request)
    if not writing or not target or _is_the_bots(request, target):
        return False
    told = await writing_of(request.work, request.held, writing)
    return told.undone or told.prose.is_empty


@flow.command("as", where=Where.COMPANY, needs=Needs.SCENARIST)
async def on_as(request: Request) -> None:
    _check_open(request)
    prose = request.post_prose()
    name, line = parsing.speaker_and_line(prose.passages[0])
    prose = prose.with_passages([line])
    if not name or prose.is_empty:
        raise Oops("oops-as-form")
    await _tell(request, prose, await speaker(request, name))


def _pointed_at(request: Request) -> Message | None:
    """In a topic every message seems to reply to the one that made the topic."""
    target = request.incoming.message.reply_to_message if request.incoming.message else None
    return None if target and target.forum_topic_created else target


def _is_the_bots(request: Request, message: Message) -> bool:
    return bool(message.from_user and message.from_user.username == request.work.username)


def _author(message: Message) -> Player:
    if message.sender_chat or not message.from_user:
        chat = message.sender_chat or message.chat
        return Player(chat.id, chat.title or str(chat.id))
    return player_of(message.from_user)


def nod(request: Request, message: str) -> None:
    request.awaited = True
    request.post(React(request.incoming.message_id, DONE, instead=card([request.v(message)])))


def _check_draft(request: Request, draft: Draft) -> None:
    if draft.user != request.user.id and not _is_scenarist(request):
        raise Refused(Reason.NOT_YOUR_POST)


@flow.command("keep", where=Where.TABLE)
async def on_keep(request: Request) -> None:
    _check_open(request)
    target = _pointed_at(request)
    if not target:
        raise Oops("oops-keep-form")
    if _is_the_bots(request, target):
        raise Oops("oops-keep-mine")
    passage = passage_of(target)
    if passage.is_empty:
        raise Oops("oops-keep-empty")
    await _keep(request, _author(target), passage, command_in(target))
    request.note_taken(target)
    _mark(request, passage.source, kept=True)
    nod(request, "post-kept")


async def _keep(request: Request, author: Player, passage: Passage, command: str) -> None:
    """A message goes back into its post, or joins the post that it was sent with, or is one of its own."""
    held = request.held
    for draft in held.live.drafts:
        if draft.prose.passage(passage.source):
            raise Refused(Reason.ALREADY_KEPT)
        if draft.user == author.id and draft.prose.is_continued_by(passage):
            _check_draft(request, draft)
            rewrite_draft(held, draft, draft.prose.with_passages([passage]))
            return
    own = [
        each for each in await all_writings(request.work, held) if each.by == author.id and not each.undone
    ]
    if any(each.prose.passage(passage.source) for each in own):
        raise Refused(Reason.ALREADY_KEPT)
    for writing in reversed(own):
        if writing.ever.passage(passage.source):
            # It may have been edited since it was dropped.
            await request.run(do.SetPassage(writing.id, *await retold(request, writing, passage, command)))
            await _set_kept(request, writing, passage.source, kept=True, but=passage.source)
            return
        if writing.ever.is_continued_by(passage):
            await request.run(do.SetPassage(writing.id, passage))
            return
    await request.run(do.KeepMessage(author, passage))


def _sent_with(prose: Prose, source: Source) -> list[Passage]:
    """The first message of an album or a split text stands for all of it, and a later one for itself."""
    whole = next((sent for sent in prose.sendings() if sent[0].source == source), None)
    return whole or [each for each in prose.passages if each.source == source]


async def _set_kept(
    request: Request, writing: Writing, source: Source, *, kept: bool, but: Source | None = None
) -> None:
    for passage in _sent_with(writing.ever, source):
        if not kept and passage.source not in writing.dropped:
            await request.run(do.DropPassage(writing.id, *passage.source))
        elif kept and passage.source in writing.dropped and passage.source != but:
            await request.run(do.SetPassage(writing.id, passage))


def _drop_from_drafts(request: Request, source: Source) -> bool:
    holders = [each for each in all_drafts(request.held) if each.prose.passage(source)]
    for draft in holders:
        _check_draft(request, draft)
        gone = _sent_with(draft.prose, source)
        rewrite_draft(request.held, draft, Prose(tuple(p for p in draft.prose.passages if p not in gone)))
    return bool(holders)


def _mark(request: Request, source: Source, *, kept: bool) -> None:
    chat, message = source
    if chat in (request.chat, request.held.room.chat):
        request.work.post(chat, React(message, TAKEN if kept else ""))


@flow.command("drop")
async def on_drop(request: Request) -> None:
    _check_open(request)
    target = _pointed_at(request)
    if not target:
        await on_list(request, ListPosts(request.user.id))
        return
    if _is_the_bots(request, target):
        await _drop_copied(request, target)
    else:
        source = request.chat, target.message_id
        writings = await all_writings(request.work, request.held)
        holders = [each for each in writings if each.prose.passage(source) and not each.undone]
        if not _drop_from_drafts(request, source) and not holders:
            raise Oops("oops-not-kept")
        for writing in holders:
            await _set_kept(request, writing, source, kept=False)
        _mark(request, source, kept=False)
    nod(request, "post-dropped")


async def _drop_copied(request: Request, copy: Message) -> None:
    asked = decode(await request.work.store.prompt(request.chat, copy.message_id))
    ours = asked and (asked.verb, asked.game) == (verb_of(TellStory), request.held.id)
    data = read(TellStory, asked.numbers) if asked and ours else None
    if not data or not data.writing:
        raise Oops("oops-drop-mine")
    for passage in (await writing_of(request.work, request.held, data.writing)).prose.passages:
        await request.run(do.DropPassage(data.writing, *passage.source))


@flow.tap(ListPosts)
async def on_list(request: Request, data: ListPosts) -> None:
    request.check_owner(data.owner)
    _check_open(request)
    writings = await all_writings(request.work, request.held)
    request.show(posts_card(request.scope, writings, request.user, data.page))


def _source_of(message: int, posts: Iterable[Prose]) -> Source:
    """A button names no chat, and a post's may be a private one or the group before its upgrade."""
    sources = [each.source for prose in posts for each in prose.passages if each.message == message]
    if not sources:
        raise Oops("oops-stale")
    return sources[0]


@flow.tap(SetKept)
async def on_set_kept(request: Request, data: SetKept) -> None:
    request.check_owner(data.owner)
    if data.writing:
        writing = await writing_of(request.work, request.held, data.writing)
        source = _source_of(data.message, [writing.ever])
        await _set_kept(request, writing, source, kept=data.kept)
        changed = bool(request.held.moves)
    else:
        own = (each.prose for each in all_drafts(request.held) if each.user == data.owner)
        source = _source_of(data.message, own)
        changed = _drop_from_drafts(request, source)
    if changed:
        _mark(request, source, kept=data.kept)
    request.answer(("post-kept" if data.kept else "post-dropped") if changed else "oops-stale")
    await on_list(request, ListPosts(data.owner, data.page))


@flow.tap(ReadPosts, where=Where.PRIVATE, needs=Needs.SCENARIST)
async def on_read(request: Request, data: ReadPosts) -> None:
    scene, work, held = request.table.scene(data.scene), request.work, request.held
    actions = {action.id for action in scene.actions}
    for writing in await all_writings(work, held):
        pitch = writing.kind is WritingKind.PITCH and writing.scene == scene.id and scene.needs_difficulty
        if pitch or writing.action in actions:
            # An earlier copy is far up the chat by now.
            keys = copy_keys(writing.id)
            for key in compress(keys, await work.store.all_shown(held.id, request.chat, keys)):
                work.change.forget_shown(held.id, request.chat, key)
            work.post(request.chat, Copy(writing.id, first=True, silent=True), held.id)
    request.keeps_questions = True
