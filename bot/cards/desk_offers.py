"""Shortcuts that the Scenarist may take or ignore. Each card is live, so it lasts only while it is true."""

from bot.cards.buttons.desk import PickPace, TakeOffer
from bot.cards.buttons.desk_scenes import ShowScene
from bot.cards.cues import with_conclusion
from bot.cards.kit import BLANK, card, hero_name, scene_name
from bot.cards.organiser import length_row
from bot.cards.scene import standing
from bot.cards.scope import Scope
from bot.cards.voice import listed
from rules.outcome import awaited, reckon, unfinished
from rules.pool import fingerprint
from rules.table import PACES
from rules.waits import Wait, WaitKind
from storage.posts import Card


def offer_card(s: Scope, wait: Wait) -> Card:
    take = TakeOffer(fingerprint(wait.key))
    match wait.kind:
        case WaitKind.BEGIN:
            return _begin(s, take)
        case WaitKind.ABSENT:
            rows = [
                [s.forward("button-stop-waiting", take)],
                [s.button("button-keep-waiting", TakeOffer(take.fingerprint, declined=True))],
            ]
            return card([s.v("offer-absent", hero=hero_name(s.v, s.table.heroes[wait.ref]))], rows)
    return _ending(s, wait, take)


def _begin(s: Scope, take: TakeOffer) -> Card:
    paces = [
        s.pick(s.v.plain("button-pace", hours=n), PickPace(n, from_offer=True), on=n == s.table.pace)
        for n in PACES
    ]
    length = length_row(s) if s.table.automatic else []
    return card([s.v("offer-begin")], [paces[:1], paces[1:], length, [s.forward("button-begin", take)]])


def _ending(s: Scope, wait: Wait, take: TakeOffer) -> Card:
    """A round that is won already, or a trouble that nobody has dice for."""
    v, table, scene = s.v, s.table, s.table.scenes[wait.scene]
    outcome = reckon(scene)
    late = [*awaited(table, scene), *(table.heroes[each.hero] for each in unfinished(table, scene))]
    names = dict.fromkeys(hero_name(v, hero) for hero in late)
    lines = [
        v(f"offer-{wait.kind}", scene=scene_name(v, table, scene)),
        standing(v, scene, outcome.progress, outcome.fiascos),
        v("desk-others", heroes=listed(names)) if names and wait.kind is WaitKind.WON else None,
        BLANK,
        v(f"offer-{wait.kind}-question"),
    ]
    rows = [
        [s.forward(f"button-offer-{wait.kind}", take)],
        [s.opener("button-open-scene", ShowScene(scene.id))],
    ]
    won = wait.kind is WaitKind.WON
    return with_conclusion(s, card(lines, rows, s.asks(take)), scene, early=won, give_up=not won)
