"""Taking a player's words as their epilogue, however they were sent."""

from bot.app.writings import all_writings
from bot.cards.buttons.group import Epilogue
from bot.cards.kit import card, hero_name
from bot.routing.request import Request
from rules import commands as do
from rules import events as ev
from rules.table import Phase


async def tell_epilogue(request: Request, hero: int, *, anew: bool) -> None:
    """A further reply adds to it."""
    writings = await all_writings(request.work, request.held)
    told = [each for each in writings if isinstance(each.event, ev.EpilogueTold) and each.event.hero == hero]
    if told and told[-1].by == request.user.id and not anew:
        await request.run(do.SetPassage(told[-1].id, request.prose.passages[0]))
    else:
        await request.run(do.TellEpilogue(hero, request.prose))
    request.awaited = True
    request.acknowledge(card([request.v("epilogue-taken")]))


async def takes_as_epilogue(request: Request) -> bool:
    """While a hero's epilogue is awaited, whatever they do or tell is that. With no words, ask for it."""
    hero = request.table.hero_of(request.user.id)
    if request.table.phase is not Phase.FINALE or not hero or hero.epilogue:
        return False
    if request.post_prose().is_empty:
        s = request.scope
        question = s.v("ask-epilogue", hero=hero_name(s.v, hero))
        request.say(card([question], asks=s.asks(Epilogue(hero.id))), quoting=True)
    else:
        await tell_epilogue(request, hero.id, anew=True)
    return True
