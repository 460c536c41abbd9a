"""Narration, whispers and pauses."""

from bot.cards.desk import desk_card
from bot.cards.kit import card, hero_name
from bot.flow import Flow, Needs, Where
from bot.turn import Oops, Turn
from bot.verbs import Verb
from rules import commands as do
from rules.deciding.sitting import check_running
from rules.refusal import Reason, Refused, named

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


@flow.tap(Verb.NARRATE)
async def narrate(turn: Turn) -> None:
    s = turn.scope
    rows = [[s.button("button-voice", Verb.VOICE)], s.back(Verb.DESK)]
    turn.show(card([turn.v("ask-narration")], rows, s.asks(Verb.NARRATE)))


@flow.tap(Verb.VOICE)
@flow.reply(Verb.VOICE)
async def voice(turn: Turn) -> None:
    if turn.tapped:
        turn.ask(turn.v("ask-voice"), Verb.VOICE)
    else:
        name = turn.v.text(named(turn.text))
        turn.ask(turn.v("ask-speech", name=name), Verb.NARRATE, note=name)


@flow.reply(Verb.NARRATE, media=True)
async def narration(turn: Turn) -> None:
    message = turn.incoming.message
    photo = message.photo[-1].file_id if message and message.photo else ""
    if not photo and not (message and message.text):
        raise Oops("oops-narration")
    turn.play(do.Narrate(turn.text, turn.intent.note, photo))
    turn.say(card([turn.v("narrated")], [[turn.scope.opener("button-desk", Verb.DESK)]], turn.incoming.asks))


@flow.tap(Verb.WHISPER, needs=Needs.GAME)
@flow.reply(Verb.WHISPER, needs=Needs.GAME)
async def whisper(turn: Turn, hero_id: int, meant: int = 0) -> None:
    """A prompt names the player as well, so that a reply never reaches whoever has taken the hero since."""
    hero = turn.table.hero(hero_id)
    if not hero.player:
        raise Refused(Reason.HERO_ABSENT, hero=hero.name)
    if turn.tapped:
        ruling = turn.user.id == turn.table.scenarist.id
        question = (
            turn.v("ask-whisper", hero=hero_name(turn.v, hero)) if ruling else turn.v("ask-whisper-back")
        )
        turn.ask(question, Verb.WHISPER, hero_id, hero.player.id)
    elif meant != hero.player.id:
        raise Oops("oops-other-player", hero=hero.name)
    else:
        turn.play(do.Whisper(hero_id, turn.text))
        turn.answer("whispered")


@flow.command("pause", where=Where.ANYWHERE, needs=Needs.GAME)
async def pause_command(turn: Turn) -> None:
    """A command shows who typed it, so a player is given a button, whose tap nobody sees."""
    if turn.user.id == turn.table.scenarist.id:
        turn.play(do.SetPause(True))
        if turn.private:
            turn.done(desk_card(turn.scope))
    else:
        check_running(turn.table)
        turn.say(card([turn.v("pause-offer")], [[turn.scope.button("button-ask-pause", Verb.ASK_PAUSE)]]))


@flow.tap(Verb.ASK_PAUSE, where=Where.ANYWHERE, needs=Needs.GAME)
async def ask_pause(turn: Turn) -> None:
    turn.play(do.AskForPause())
    # From here on nothing that is stored or sent may tell who asked.
    turn.work.actor, turn.awaited = 0, True
    turn.answer("toast-pause-asked")
