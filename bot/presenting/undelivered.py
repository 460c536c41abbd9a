"""Telling the person in charge of what Telegram would not take."""

from markupsafe import Markup

from bot.cards.kit import card, titled
from bot.cards.voice import clip
from bot.presenting.work import Work
from storage.posts import Say

_MOST_QUOTED, _MOST_REASON = 1500, 200


async def tell_undelivered(
    work: Work, game: str, chat: int, reason: str, text: str, *, picture: bool
) -> None:
    held = await work.open(game)
    if not held:
        return
    scenarist = held.table.in_charge
    v, reason = (await work.private_scope(held, scenarist.id)).v, clip(reason, _MOST_REASON)
    if picture:
        lines = [v("undelivered-picture", reason=reason)]
    elif chat < 0:
        quote = Markup("<blockquote expandable>{}</blockquote>").format(clip(text, _MOST_QUOTED))
        lines = [v("undelivered-group", reason=reason), *([quote] if text else [])]
    else:
        hero = held.table.hero_of(chat)
        name = (
            hero.player.name
            if hero and hero.player
            else scenarist.name
            if chat == scenarist.id
            else str(chat)
        )
        lines = [v("undelivered-private", player=v.short(name, 40), reason=reason)]
    # It belongs to no game, so that its own refusal cannot lead to another like it.
    work.post(scenarist.id, Say(titled(held.room, card(lines))))
