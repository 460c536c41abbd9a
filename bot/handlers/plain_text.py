"""Text typed in private without a reply. It answers the one open question, or is kept until a tap says
what it is for.

Each purpose is first tried on a unit of work that is thrown away. That shows whether the text fits it, and
what the group would read, with no list of which handlers take what.
"""

from itertools import islice

from aiogram.types import Message
from markupsafe import Markup

from bot.app.clock import HOUR
from bot.app.games import games_of, solo_game
from bot.app.unit_of_work import Held
from bot.app.writings import new_writings
from bot.cards import purposes as cards
from bot.cards.buttons.coauthor import Retell
from bot.cards.buttons.desk import CloseGame, TurnDial, TypeLevel
from bot.cards.buttons.desk_scenes import PickDifficulty, Rate
from bot.cards.buttons.personal import DropQuestion, DropText, ListUses, UseText
from bot.cards.buttons.solo import TellDeed
from bot.cards.buttons.wire import decode, verb_in, verb_of
from bot.cards.copies import WITH_NEWS, is_copied_to_group, speaker
from bot.cards.kit import card, game_name
from bot.cards.purposes import Purpose
from bot.cards.scope import Scope
from bot.cards.voice import clip
from bot.presenting.cues import part_due
from bot.presenting.news import news_of
from bot.presenting.questions import IN_MIND
from bot.routing import parsing
from bot.routing.flow import Flow
from bot.routing.passages import prose_of
from bot.routing.questions import drop_questions
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where, turn_to
from rules.journal import events_of
from rules.refusal import Reason, Refused
from rules.table import Phase
from rules.views import visible
from storage.records import Asking

flow = Flow(Where.PRIVATE, Needs.NOTHING)

# After this long, nobody is taken to remember a question.
_FORGOTTEN = 24 * HOUR
_MOST_GAMES, _MOST_PURPOSES = 3, 24
# Their answer is a number, so there are no words to preview.
_NUMERIC = {verb_of(kind) for kind in (PickDifficulty, Rate, TurnDial, TypeLevel)}
# Refusals that find fault with the question, which is over, rather than with the text.
_MOOT = {"oops-stale", "oops-game-gone", "oops-not-member", "oops-offer-over", "oops-organiser-only"} | {
    f"refused-{reason}"
    for reason in (
        Reason.GONE,
        Reason.ALREADY_DONE,
        Reason.SCENE_CLOSED,
        Reason.SCENARIST_ONLY,
        Reason.BOT_CANNOT_READ,
        Reason.GAME_OVER,
    )
}


def _is_numeric(asks: str) -> bool:
    return verb_in(asks) in _NUMERIC


def _is_deed(asks: str) -> bool:
    return verb_in(asks) == verb_of(TellDeed)


async def _solo(request: Request) -> Held | None:
    own = await solo_game(request.work, request.chat)
    return own if own and own.table.phase is not Phase.ENDED else None


async def _scopes(request: Request) -> list[Scope]:
    games = await games_of(request.work, request.user.id)
    going = [held for held in games if held.table.phase is not Phase.ENDED and not held.room.solo]
    going.sort(key=lambda held: held.id != request.person.game)
    return [request.work.scope(held, request.user.id, request.v) for held in going]


def _questions(request: Request, scopes: list[Scope]) -> list[Purpose]:
    """Every open question: those that the bot has put, and then the decisions that wait."""
    by_game, found = {s.game: s for s in scopes}, []
    for asked in request.person.asked:
        if (intent := decode(asked.asks)) and not _is_deed(asked.asks):
            label = cards.question_label(by_game.get(intent.game, request.pen), intent)
            found.append(Purpose(asked.asks, label))
    found += islice((each for s in scopes for each in cards.decision_purposes(s)), _MOST_PURPOSES)
    return list({each.asks: each for each in found}.values())[:_MOST_PURPOSES]


async def _cues(request: Request, scopes: list[Scope]) -> list[Purpose]:
    """The question of each cue card that this person has."""
    found = []
    for s in scopes:
        held = await request.work.open(s.game) if s.table.scenarist.id == request.user.id else None
        if held and (part := await part_due(request.work, held)):
            found.append(cards.cue_purpose(s, part.cue))
    return found


async def _fitting(request: Request, message: Message, purposes: list[Purpose]) -> list[Purpose]:
    fitting = []
    for purpose in purposes:
        try:
            await request.rehearse(message, purpose.asks)
        except (Oops, Refused):
            continue
        fitting.append(purpose)
    return fitting


async def on_text(request: Request, message: Message) -> None:
    asked, now = request.person.asked, request.work.now
    if asked and asked[0].how in (Asking.PROMPT, Asking.SCREEN) and now - asked[0].at < IN_MIND:
        await answer_with(request, message, asked[0].asks)
        return
    scopes = await _scopes(request)
    fitting = await _fitting(request, message, _questions(request, scopes))
    if (own := await _solo(request)) and not scopes and not fitting:
        turn_to(request, own)
        await request.replay(message, request.scope.asks(TellDeed()))
        return
    # A cue never stands in a decision's way, unless that is the last word, which cannot be taken back.
    endings = [each for each in await _cues(request, scopes) if verb_in(each.asks) == verb_of(Retell)]
    if any(verb_in(each.asks) == verb_of(CloseGame) for each in fitting):
        fitting += endings
    if parsing.is_number(request.text) and not any(each.how is Asking.WHISPER for each in asked):
        fitting = [each for each in fitting if _is_numeric(each.asks)] or fitting
    forgotten = {each.asks for each in asked if now - each.at > _FORGOTTEN}
    playing = any(_is_deed(each.asks) and now - each.at < IN_MIND for each in asked)
    if len(fitting) == 1 and fitting[0].asks not in forgotten and not playing:
        await answer_with(request, message, fitting[0].asks)
    else:
        await _ask_purpose(request, message)


def _previewed(request: Request, tried: Held, message: Message) -> list[Markup]:
    """What the group is going to read: the words first, and then what follows from them."""
    v = request.v
    posts = [each for each in new_writings(tried) if each.kind not in WITH_NEWS or is_copied_to_group(each)]
    said = [line for each in posts for line in (speaker(v, tried.table, each.event), cards.quote(each.prose))]
    return [*said, *news_of(tried, v)] or [cards.quote(prose_of(message))]


async def answer_with(request: Request, message: Message, asks: str, previewed: str | None = None) -> None:
    """Use the text at once, unless the group would read something that has not been `previewed`."""
    try:
        tried = await request.rehearse(message, asks)
    except (Oops, Refused) as error:
        await _refuse(request, message, asks, Oops.of(error))
        return
    public = tried and any(visible(event, tried.table) for event in events_of(tried.moves))
    lines = _previewed(request, tried, message) if tried and public else []
    if not tried or not public or _is_numeric(asks) or previewed == "".join(lines):
        await request.replay(message, asks)
        return
    request.game, request.keeps_questions = await request.work.open(tried.id), True
    kept = request.keep(message, purposes=[asks], previewed="".join(lines))
    request.say(cards.preview_card(request.pen, kept, lines), quoting=True)


async def _refuse(request: Request, message: Message, asks: str, oops: Oops) -> None:
    """The question stays open for another try, and the text is kept in case it had another purpose."""
    if oops.message in _MOOT:
        await _ask_purpose(request, message)
        return
    intent = decode(asks)
    request.game = await request.work.open(intent.game) if intent and intent.game else None
    request.keeps_questions = request.refused = True
    other = request.pen.button("button-other-use", ListUses(request.keep(message)))
    request.say(card([request.v(oops.message, **oops.arguments)], [[other]], asks), quoting=True)


async def _ask_purpose(request: Request, message: Message) -> None:
    scopes = await _scopes(request)
    standing = [each for s in scopes[:_MOST_GAMES] for each in cards.standing_purposes(s)]
    offered = _questions(request, scopes) + await _cues(request, scopes) + standing
    if own := await _solo(request):
        offered.insert(
            0, Purpose(request.work.scope(own).asks(TellDeed()), request.v.plain("button-use-deed"))
        )
    known = list({each.asks: each for each in offered}.values())
    purposes = (await _fitting(request, message, known))[:_MOST_PURPOSES]
    if not purposes:
        if standing and not prose_of(message).is_empty:
            # Its refusal says what is wrong with the text, such as its length.
            await request.rehearse(message, standing[0].asks)
        raise Oops("oops-free-text")
    if len(scopes) > 1 or own:
        purposes = [_with_game(each, scopes) for each in purposes]
    request.game = await request.work.open(scopes[0].game) if len(scopes) == 1 and not own else None
    request.keeps_questions = True
    kept = request.keep(message, purposes=[each.asks for each in purposes])
    asking = cards.purposes_card(request.pen, kept, prose_of(message), purposes, tapped=request.tapped)
    if request.tapped:
        request.show(asking)
    else:
        request.say(asking, quoting=True)


def _with_game(purpose: Purpose, scopes: list[Scope]) -> Purpose:
    intent = decode(purpose.asks)
    room = next((s.room for s in scopes if intent and s.game == intent.game), None)
    return purpose._replace(label=f"{clip(game_name(room), 12)}: {purpose.label}") if room else purpose


@flow.tap(UseText)
async def on_use_text(request: Request, data: UseText) -> None:
    message, notes = await request.take_kept(data.message)
    request.remove_tapped()
    asks = parsing.at(notes.get("purposes", ()), data.purpose)
    if "previewed" in notes:
        # The game may have moved since, and a verdict with it.
        await answer_with(request, message, asks, notes["previewed"])
    else:
        await request.replay(message, asks)


@flow.tap(ListUses)
async def on_list_uses(request: Request, data: ListUses) -> None:
    message, _ = await request.take_kept(data.message)
    await _ask_purpose(request, message)


@flow.tap(DropText)
async def on_drop_text(request: Request, data: DropText) -> None:
    await request.take_kept(data.message)
    request.keeps_questions = True
    request.show(card([request.v("text-dropped")]))


@flow.tap(DropQuestion)
async def on_drop_question(request: Request, data: DropQuestion) -> None:
    if request.incoming.orphan:
        raise Oops("oops-stale")
    await drop_questions(request)
    request.remove_tapped()
