"""Narration, whispers and pauses."""

from bot.cards.buttons.desk import AskNarration, AskVoice, ShowDesk
from bot.cards.buttons.group import AskPause
from bot.cards.buttons.personal import SendWhisper
from bot.cards.kit import card, footed, hero_name
from bot.routing.flow import Flow
from bot.routing.request import Request
from bot.routing.rights import Needs, Where
from bot.routing.screens import show_desk
from rules import commands as do
from rules.deciding.sitting import check_running
from rules.refusal import Reason, Refused, named

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


@flow.tap(AskNarration)
async def on_narrate(request: Request, data: AskNarration) -> None:
    s = request.scope
    rows = [[s.button("button-voice", AskVoice())], [s.button("button-cancel", ShowDesk())]]
    request.show(card([request.v("ask-narration")], rows, s.asks(AskNarration())), footed)


@flow.tap(AskVoice)
@flow.reply(AskVoice)
async def on_voice(request: Request, data: AskVoice) -> None:
    if request.tapped:
        request.ask(request.v("ask-voice"), AskVoice())
    else:
        name = request.v.text(named(request.prose.excerpt()))
        request.ask(request.v("ask-speech", name=name), AskNarration(), note=name)


@flow.reply(AskNarration, media=True)
async def on_narration(request: Request, data: AskNarration) -> None:
    await request.run(do.Narrate(request.post_prose(), request.intent.note))
    request.say(
        card(
            [request.v("narrated")],
            [[request.scope.opener("button-desk", ShowDesk())]],
            request.incoming.asks,
        )
    )


@flow.tap(SendWhisper, needs=Needs.GAME)
@flow.reply(SendWhisper, needs=Needs.GAME, media=True)
async def on_whisper(request: Request, data: SendWhisper) -> None:
    hero = request.table.hero(data.hero)
    if request.table.automatic:
        raise Refused(Reason.BOT_CANNOT_READ)
    if not hero.player:
        raise Refused(Reason.HERO_ABSENT, hero=hero.name)
    ruling = request.user.id == request.table.scenarist.id
    if request.tapped:
        question = (
            request.v("ask-whisper", hero=hero_name(request.v, hero))
            if ruling
            else request.v("ask-whisper-back")
        )
        request.ask(question, SendWhisper(data.hero, hero.player.id))
    else:
        await request.run(do.Whisper(data.hero, request.post_prose(), data.player))
        request.answer("whispered" if ruling else "whispered-back", hero=hero_name(request.v, hero))


@flow.command("pause", where=Where.COMPANY, needs=Needs.GAME)
async def on_pause_command(request: Request) -> None:
    """A command shows who typed it, so a player is given a button, whose tap nobody sees."""
    if request.user.id == request.table.in_charge.id:
        await request.run(do.SetPause(True))
        if request.private:
            show_desk(request)
    else:
        check_running(request.table)
        request.say(
            card([request.v("pause-offer")], [[request.scope.button("button-ask-pause", AskPause())]])
        )


@flow.tap(AskPause, where=Where.COMPANY, needs=Needs.GAME)
async def on_ask_pause(request: Request, data: AskPause) -> None:
    await request.run(do.AskForPause())
    request.awaited = True
    request.answer("toast-pause-asked")
