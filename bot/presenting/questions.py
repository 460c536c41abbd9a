"""Which of the bot's questions are open in a person's private chat, for plain text to answer."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.app.clock import HOUR
from bot.cards.buttons.desk import AskNarration
from bot.cards.buttons.wire import decode, verb_in, verb_of
from bot.cards.kit import card
from bot.cards.voice import Voice
from bot.presenting.work import Work
from storage.posts import Remove
from storage.records import Asked, Asking

# The key under which a prompt's message is noted, as a live card's is.
PROMPT = "prompt"
# For this long, a person is taken to be busy with a question that they have asked for.
IN_MIND = HOUR
_MOST_WHISPERS = 4


async def set_questions(
    work: Work, user: int, questions: Sequence[Asked], *, answered: str = "", spared: int = 0
) -> None:
    """Leave only these open. A prompt that is `answered` loses its buttons, and any other is removed.

    The message `spared` is one that the caller deals with.
    """
    person = await work.known(user)
    if not person or person.asked == tuple(questions):
        return
    work.remember(user, replace(person, asked=tuple(questions)))
    for ended in person.asked:
        intent = decode(ended.asks)
        if ended in questions or ended.how is not Asking.PROMPT or not intent:
            continue
        if not (shown := await work.store.shown(intent.game, user, PROMPT)):
            continue
        work.change.forget_shown(intent.game, user, PROMPT)
        if ended.asks == answered:
            work.post(user, Remove(shown.message, buttons_only=True))
            continue
        work.change.note_prompt(user, shown.message, "")
        if shown.message != spared:
            work.post(user, Remove(shown.message, stub=card([Voice.of(person)("question-over")])))


async def open_whisper(work: Work, user: int, asks: str) -> None:
    """A whisper ends the old prompt. Text that may be meant for other eyes is asked about, not whispered."""
    person = await work.known(user)
    if not person:
        return
    others = [
        replace(each, how=Asking.WHISPER)
        for each in person.asked
        if each.asks != asks and verb_in(each.asks) == verb_in(asks)
    ]
    # They may be typing the answer right now: a trouble, say, or a sheet with its secret.
    in_hand = [
        replace(each, how=Asking.SEQUEL)
        for each in person.asked
        if each.how is not Asking.WHISPER
        and work.now - each.at < IN_MIND
        and verb_in(each.asks) not in (verb_in(asks), verb_of(AskNarration))
    ]
    whispers = [Asked(asks, work.now, Asking.WHISPER), *others][:_MOST_WHISPERS]
    await set_questions(work, user, whispers + in_hand)
