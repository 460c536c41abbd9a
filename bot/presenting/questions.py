"""Which of the bot's questions are open in a person's private chat, for plain text to answer."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.cards.buttons.wire import decode
from bot.cards.kit import card
from bot.cards.voice import Voice
from bot.presenting.work import Work
from storage.posts import Remove
from storage.records import Asked, Asking

# The key under which a prompt's message is noted, as a live card's is.
PROMPT = "prompt"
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
    """A whisper ends every question but those of other whisperers, whose answers must not be mixed up."""
    person = await work.known(user)
    if not person:
        return
    others = [
        replace(each, how=Asking.WHISPER)
        for each in person.asked
        if each.asks != asks and each.asks.partition(":")[0] == asks.partition(":")[0]
    ]
    await set_questions(work, user, [Asked(asks, work.now, Asking.WHISPER), *others][:_MOST_WHISPERS])
