"""Sheets, and browsing heroes and project ideas."""

from functools import partial

from markupsafe import Markup

from bot.cards.buttons.desk import ShowDesk
from bot.cards.buttons.group import (
    AskPause,
    Dismiss,
    ListHeroes,
    ListIdeas,
    LookAtHero,
    LookAtIdea,
    PickHero,
    PresentIdea,
    PresentOwn,
    ShowSheet,
)
from bot.cards.buttons.personal import RewriteSheet, SendWhisper, ShowTodo
from bot.cards.kit import BLANK, WIDTH, Row, card, packed, primary, state_name
from bot.cards.scope import PAGE, Scope
from bot.cards.voice import Voice, listed, signed
from rules.deck import fresh_ideas
from rules.pack import Pack, Sheet
from rules.pool import alike_talents, has_fatigue_effort
from rules.seats import Offer, offers
from rules.table import Hero, Player
from rules.text import Text
from storage.posts import Card

_MOST_ALIKE = 3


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


def alike_lines(s: Scope, hero: Hero) -> list[Markup]:
    """The talents of which joint work admits only one, folded away."""
    v, pairs = s.v, []
    for place, talent in enumerate(hero.sheet.talents):
        theirs = [
            f"{v.short(other.sheet.talents[n].name, 30)} ({v.short(other.name, 30)})"
            for other, n in alike_talents(s.table, hero, place)
        ]
        if theirs:
            shown = theirs if len(theirs) <= _MOST_ALIKE else [*theirs[:_MOST_ALIKE], "…"]
            pairs.append(v("alike-talent", talent=v.short(talent.name, 30), others=listed(shown)))
    return [v("alike", pairs=listed(pairs, "\n"))] if pairs else []


def closer(s: Scope, reader: int) -> Row:
    return [s.button("button-close-menu", Dismiss(reader))] if reader else []


def sheet_card(s: Scope, hero: Hero, reader: int = 0) -> Card:
    others = [
        s.pick(s.v.short(each.name, WIDTH), ShowSheet(each.id, reader))
        for each in s.table.seated
        if each is not hero
    ]
    last = packed([s.private_link("button-my-secret"), *closer(s, reader)])
    return card([*sheet_lines(s, hero), *alike_lines(s, hero)], [*packed(others), *last])


def own_buttons(s: Scope, hero: Hero) -> Row:
    if not s.table.automatic:
        first = [s.opener("button-whisper-back", SendWhisper(hero.id))]
    else:
        first = [s.opener("button-desk", ShowDesk())] if s.view.reader == s.table.in_charge.id else []
    return [
        *first,
        s.opener("button-rewrite", RewriteSheet(hero.id)),
        s.button("button-ask-pause", AskPause()),
        s.opener("button-todo", ShowTodo()),
    ]


def own_sheet_card(s: Scope, hero: Hero) -> Card:
    lines = [*sheet_lines(s, hero), *alike_lines(s, hero), BLANK, s.v("hero-play-in-group")]
    return card(lines, packed(own_buttons(s, hero)))


def _chooser(s: Scope, reader: Player | None) -> Markup | None:
    return s.v("choosing", player=s.v.short(reader.name, 40)) if reader else None


def roster_card(s: Scope, pack: Pack, page: int, reader: Player | None = None) -> Card:
    user = reader.id if reader else 0
    free = offers(s.table, pack, user)
    shown, turns = s.paged(free, page, lambda to: ListHeroes(to, user))
    buttons = [
        s.pick(s.v.short(each.sheet.name, WIDTH), LookAtHero(each.ref, s.pack_tag, user)) for each in shown
    ]
    last = [] if s.room.solo else packed([s.private_link("button-own-hero", "h"), *closer(s, user)])
    lines = [_chooser(s, reader), s.v("roster" if free else "roster-empty")]
    return card(lines, [*packed(buttons), turns, *last], s.asks(ListHeroes(page, user)))


def offer_card(s: Scope, pack: Pack, offer: Offer, reader: Player | None = None) -> Card:
    user = reader.id if reader else 0
    refs = [each.ref for each in offers(s.table, pack, user)]
    place = refs.index(offer.ref)
    hero = s.table.heroes.get(offer.ref)
    lines = sheet_lines(s, hero) if hero and hero.former else written_lines(s.v, offer.sheet)
    take = s.button(
        "button-take", PickHero(offer.ref, s.pack_tag, user), hero=s.v.short(offer.sheet.name, 28)
    )
    browse = [s.button("button-all-heroes", ListHeroes(0, user))]
    if len(refs) > 1:
        browse.insert(0, s.pick("◀️", LookAtHero(refs[place - 1], s.pack_tag, user)))
        browse.append(s.pick("▶️", LookAtHero(refs[(place + 1) % len(refs)], s.pack_tag, user)))
    return card([_chooser(s, reader), *lines, BLANK, s.v("offer-secret")], [[primary(take)], browse])


def ideas_card(s: Scope, pack: Pack, page: int, author: Player) -> Card:
    shown, turns = s.paged(fresh_ideas(s.table, pack), page, partial(ListIdeas, author.id))
    buttons = [
        s.pick(s.v.short(idea.title, WIDTH), LookAtIdea(n, s.pack_tag, author.id)) for n, idea in shown
    ]
    question = s.v("ideas" if buttons else "ideas-none", player=s.v.short(author.name, 40))
    rows = [*packed(buttons), turns if s.room.solo else [*turns, *closer(s, author.id)]]
    return card([question], rows, s.asks(PresentOwn(author.id)))


def idea_card(s: Scope, pack: Pack, place: int, author: Player) -> Card:
    """A project idea, to be read before it is presented."""
    idea = pack.projects[place]
    page = sum(1 for n, _ in fresh_ideas(s.table, pack) if n < place) // PAGE
    present = s.forward("button-present-idea", PresentIdea(place, s.pack_tag, author.id))
    lines = [_chooser(s, author), s.v("idea", title=idea.title), s.v.quote(idea.about)]
    return card(lines, [[present], s.back(ListIdeas(author.id, page))])
