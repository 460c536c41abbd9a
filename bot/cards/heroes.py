"""Sheets, and browsing heroes and project ideas."""

from functools import partial

from markupsafe import Markup

from bot.cards.buttons.group import (
    AskPause,
    ListHeroes,
    ListIdeas,
    LookAtHero,
    PickHero,
    PresentIdea,
    PresentOwn,
    ShowSheet,
)
from bot.cards.buttons.personal import RewriteSheet, SendWhisper, ShowTodo
from bot.cards.kit import BLANK, card, hero_name, packed, primary, state_name
from bot.cards.scope import Scope
from bot.cards.voice import Voice, listed, signed
from rules.deck import fresh_ideas
from rules.pack import Pack, Sheet
from rules.pool import has_fatigue_effort
from rules.seats import Offer, offers
from rules.table import Hero, Player
from rules.text import Text
from storage.posts import Card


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
    resources = listed(
        f"{v.short(each.name)} {hero.points[n]}/{each.points}" for n, each in enumerate(sheet.resources)
    )
    states = listed(f"{state_name(v, state)} {state.level}" for state in hero.states.values())
    own = listed(
        f"{v.short(m.name)} {signed(m.value)}" for m in table.modifiers.values() if m.hero == hero.id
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
        v("hero-talents-left", items=talents, dice=hero.talent_dice),
        resources and v("hero-resources", items=resources),
        v("hero-weakness", text=sheet.weakness) if sheet.weakness else Markup(),
        secret,
        states and v("hero-states", items=states),
        own and v("hero-modifiers", items=own),
        v(
            "hero-effort" if has_fatigue_effort(table, hero) else "hero-effort-spent",
            experience=hero.experience,
        ),
    ]


def sheet_card(s: Scope, hero: Hero) -> Card:
    others = [s.pick(hero_name(s.v, each), ShowSheet(each.id)) for each in s.table.seated if each is not hero]
    return card(sheet_lines(s, hero), [*packed(others), [s.private_link("button-my-secret")]])


def own_sheet_card(s: Scope, hero: Hero) -> Card:
    buttons = [
        s.opener("button-todo", ShowTodo()),
        s.opener("button-whisper-back", SendWhisper(hero.id)),
        s.opener("button-rewrite", RewriteSheet(hero.id)),
        s.button("button-ask-pause", AskPause()),
    ]
    return card([*sheet_lines(s, hero), BLANK, s.v("hero-play-in-group")], packed(buttons))


def roster_card(s: Scope, pack: Pack, page: int) -> Card:
    free = offers(s.table, pack)
    shown, turns = s.paged(free, page, ListHeroes)
    buttons = [s.pick(s.v.text(each.sheet.name), LookAtHero(each.ref, s.pack_tag)) for each in shown]
    own = [s.private_link("button-own-hero", "h")]
    return card([s.v("roster" if free else "roster-empty")], [*packed(buttons), turns, own])


def offer_card(s: Scope, pack: Pack, offer: Offer) -> Card:
    refs = [each.ref for each in offers(s.table, pack)]
    place = refs.index(offer.ref)
    hero = s.table.heroes.get(offer.ref)
    lines = sheet_lines(s, hero) if hero and hero.former else written_lines(s.v, offer.sheet)
    take = primary(
        s.button("button-take", PickHero(offer.ref, s.pack_tag), hero=s.v.short(offer.sheet.name, 30))
    )
    browse = [s.button("button-all-heroes", ListHeroes(page=0))]
    if len(refs) > 1:
        browse.insert(0, s.pick("◀️", LookAtHero(refs[place - 1], s.pack_tag)))
        browse.append(s.pick("▶️", LookAtHero(refs[(place + 1) % len(refs)], s.pack_tag)))
    return card([*lines, BLANK, s.v("offer-secret")], [[take], browse])


def ideas_card(s: Scope, pack: Pack, page: int, author: Player) -> Card:
    shown, turns = s.paged(fresh_ideas(s.table, pack), page, partial(ListIdeas, author.id))
    buttons = [s.pick(s.v.text(idea.title), PresentIdea(n, s.pack_tag, author.id)) for n, idea in shown]
    question = s.v("ideas" if buttons else "ideas-none", player=s.v.short(author.name, 40))
    return card([question], [*packed(buttons), turns], s.asks(PresentOwn(author.id)))
