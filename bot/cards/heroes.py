"""Sheets, and browsing heroes and project ideas."""

from markupsafe import Markup
from msgspec import Struct

from bot.cards.kit import BLANK, Scope, card, hero_name, packed, primary, state_name
from bot.cards.voice import Voice, listed, signed
from bot.verbs import Verb
from rules.deciding.people import namesake
from rules.house import EffortRule
from rules.pack import Pack, ProjectIdea, Sheet
from rules.table import Hero, Player, Table
from rules.text import Text, same
from storage.posts import Card


class Offer(Struct, frozen=True):
    """A hero who can be taken: `ref` is a hero's id or, below 0, a place in the pack counted from −1."""

    ref: int
    sheet: Sheet


def offers(table: Table, pack: Pack) -> list[Offer]:
    vacant = [Offer(hero.id, hero.sheet) for hero in table.heroes.values() if not hero.player]
    return vacant + [
        Offer(-1 - n, sheet) for n, sheet in enumerate(pack.heroes) if not namesake(table, sheet)
    ]


def written_lines(v: Voice, sheet: Sheet, secret: Text = "") -> list[Markup]:
    """A sheet as written. Its secret shows only when passed in."""
    talents = listed(f"{v.text(each.name)} {each.strength}" for each in sheet.talents)
    resources = listed(f"{v.text(each.name)} {each.points}" for each in sheet.resources)
    return [
        v("hero-name", hero=sheet.name or "…"),
        v.quote(sheet.about),
        talents and v("hero-talents", items=talents),
        resources and v("hero-resources", items=resources),
        v("hero-weakness", text=sheet.weakness) if sheet.weakness else Markup(),
        v("hero-secret", text=secret) if secret else Markup(),
    ]


def sheet_lines(s: Scope, hero: Hero) -> list[Markup]:
    """A hero in play, with what is left. The view decides whether the secret shows."""
    v, table, sheet = s.v, s.table, hero.sheet
    talents = listed(
        Markup("<s>{}</s>" if n in hero.spent else "{}").format(f"{v.short(each.name)} {each.strength}")
        for n, each in enumerate(sheet.talents)
    )
    left = sum(each.strength for n, each in enumerate(sheet.talents) if n not in hero.spent)
    resources = listed(
        f"{v.short(each.name)} {hero.points[n]}/{each.points}" for n, each in enumerate(sheet.resources)
    )
    states = listed(f"{state_name(v, state)} {state.level}" for state in hero.states.values())
    own = listed(
        f"{v.short(m.name)} {signed(m.value)}" for m in table.modifiers.values() if m.hero == hero.id
    )
    made = (
        sum(hero.efforts.values()) if table.house.effort is EffortRule.GAME else hero.efforts.get(table.stage)
    )
    if hero.exposed:
        secret = v("hero-secret-exposed", text=hero.exposed)
    elif known := s.view.secrets.get(hero.id):
        secret = v("hero-secret", text=known)
    else:
        secret = v("hero-secret-hidden") if hero.has_secret else Markup()
    player = v.short(hero.player.name, 40) if hero.player else v.plain("hero-vacant")
    return [
        v("hero-played", hero=hero.name, player=player) + (" " + v("hero-away") if hero.away else ""),
        v("hero-talents-left", items=talents, dice=left),
        resources and v("hero-resources", items=resources),
        v("hero-weakness", text=sheet.weakness) if sheet.weakness else Markup(),
        secret,
        states and v("hero-states", items=states),
        own and v("hero-modifiers", items=own),
        v(
            "hero-effort-spent" if made and table.house.effort is not EffortRule.ANY else "hero-effort",
            experience=hero.experience,
        ),
    ]


def sheet_card(s: Scope, hero: Hero) -> Card:
    others = [
        s.pick(hero_name(s.v, each), Verb.SHEET, each.id) for each in s.table.seated if each is not hero
    ]
    return card(sheet_lines(s, hero), [*packed(others), [s.private_link("button-my-secret")]])


def own_sheet_card(s: Scope, hero: Hero) -> Card:
    buttons = [
        s.opener("button-todo", Verb.TODO),
        s.opener("button-whisper-back", Verb.WHISPER, hero.id),
        s.opener("button-rewrite", Verb.REWRITE, hero.id),
        s.button("button-ask-pause", Verb.ASK_PAUSE),
    ]
    return card([*sheet_lines(s, hero), BLANK, s.v("hero-play-in-group")], packed(buttons))


def roster_card(s: Scope, pack: Pack, page: int) -> Card:
    free = offers(s.table, pack)
    shown, turns = s.paged(free, page, Verb.HEROES)
    buttons = [s.pick(s.v.text(each.sheet.name), Verb.LOOK, each.ref, s.pack_tag) for each in shown]
    own = [s.private_link("button-own-hero", "h")]
    return card([s.v("roster" if free else "roster-empty")], [*packed(buttons), turns, own])


def offer_card(s: Scope, pack: Pack, offer: Offer) -> Card:
    refs = [each.ref for each in offers(s.table, pack)]
    place = refs.index(offer.ref)
    hero = s.table.heroes.get(offer.ref)
    lines = sheet_lines(s, hero) if hero and hero.former else written_lines(s.v, offer.sheet)
    take = primary(
        s.button("button-take", Verb.TAKE, offer.ref, s.pack_tag, hero=s.v.short(offer.sheet.name, 30))
    )
    browse = [s.button("button-all-heroes", Verb.HEROES, 0)]
    if len(refs) > 1:
        browse.insert(0, s.pick("◀️", Verb.LOOK, refs[place - 1], s.pack_tag))
        browse.append(s.pick("▶️", Verb.LOOK, refs[(place + 1) % len(refs)], s.pack_tag))
    return card([*lines, BLANK, s.v("offer-secret")], [[take], browse])


def fresh_ideas(table: Table, pack: Pack) -> list[tuple[int, ProjectIdea]]:
    used = [each.title for each in table.projects.values()] + [each.title for each in table.scenes.values()]
    return [
        (n, idea)
        for n, idea in enumerate(pack.projects)
        if not any(same(idea.title, title) for title in used)
    ]


def ideas_card(s: Scope, pack: Pack, page: int, author: Player) -> Card:
    shown, turns = s.paged(fresh_ideas(s.table, pack), page, Verb.IDEAS, author.id)
    buttons = [s.pick(s.v.text(idea.title), Verb.PRESENT, n, s.pack_tag, author.id) for n, idea in shown]
    question = s.v("ideas" if buttons else "ideas-none", player=s.v.short(author.name, 40))
    return card([question], [*packed(buttons), turns], s.asks(Verb.PRESENT, author.id))
