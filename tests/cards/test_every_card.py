"""Every card and line, in every state that unruly games reach, for every reader and language."""

import pytest

from bot.cards import (
    advice,
    cast,
    chair,
    cues,
    desk,
    desk_corrections,
    desk_options,
    desk_scenes,
    heroes,
    kit,
    naming,
    organiser,
    personal,
    purposes,
    solo,
)
from bot.cards.board import festival_card, more_card
from bot.cards.buttons.desk_scenes import Closing
from bot.cards.digest import digest, rulings_since
from bot.cards.drawing import render
from bot.cards.lines import HOUSE_RULES, line
from bot.cards.live import FAREWELL, HEROES, IDEAS, is_decision, walk_key
from bot.cards.scope import Scope
from bot.cards.steps import STEPS
from bot.cards.voice import Voice
from bot.playground.emulator import formatting
from bot.presenting.live_cards import last_contents, places
from bot.telegram import fitting
from locales import LANGUAGES
from rules import commands as do
from rules import events as ev
from rules.advice import possible
from rules.cast import characters
from rules.cues import Cue, CueKind, Part
from rules.deciding import decide
from rules.dials import Dial, scene_dials
from rules.journal import events_of, fold
from rules.packs import builtin
from rules.pool import Choice
from rules.prose import Prose
from rules.views import TABLE, history, view
from storage.records import Draft, Live, Room, Slot
from tests.chronicle.games import unruly

# The marks that unruly games put in private texts.


def check(card):
    text, _ = formatting.parse(fitting.fit(card.html), "HTML")
    buttons = [button for row in card.rows for button in row]
    assert text
    assert len(buttons) <= 100
    assert all(len(row) <= 8 for row in card.rows)
    assert all(button.label and len(button.data.encode()) <= 64 for button in buttons)
    assert sum(button.style == "success" for button in buttons) <= 1
    return text + " ".join(button.label for button in buttons)


def desk_cards(s):
    table = s.table
    yield from (desk.desk_card(s), desk.projects_card(s), desk.grant_to_card(s), desk_scenes.scenes_card(s))
    yield from (desk_options.options_card(s), desk_options.house_card(s), desk_options.successor_card(s))
    yield from (desk_options.house_rule_card(s, rule) for rule in HOUSE_RULES)
    yield kit.card(desk_options.leaving_lines(s))
    yield desk_scenes.troubles_card(s, builtin(), 0)
    yield from (desk_scenes.prepared_card(s, *each) for each in s.view.prepared.items())
    yield desk.menu_card(s)
    yield from (desk.dial_card(s, Dial.PROJECT, project, 0) for project in table.projects)
    uses = purposes.decision_purposes(s) + purposes.standing_purposes(s)
    yield purposes.purposes_card(s, 1, Prose.of("<typed>"), uses, tapped=True)
    yield purposes.preview_card(s, 1, [s.v.quote("<typed>")])
    for hero in table.heroes.values():
        yield desk.level_card(s, hero, 0)
        for state in hero.states.values():
            yield desk.near_miss_card(s, hero, state, "<typed>", 1, may_be_new=True)
        yield from (
            show(s, hero) for show in (desk.hero_card, desk.numbers_card, desk.seat_card, desk.task_card)
        )
    for scene in table.scenes.values():
        yield from (desk_scenes.desk_scene_card(s, scene), desk_scenes.barred_card(s, scene))
        yield from (desk_scenes.closing_card(s, scene, closing) for closing in Closing)
        yield from (desk.dial_card(s, dial, scene.id, 0) for dial in scene_dials(scene.kind, scene.aim.kind))
        yield desk_scenes.concerns_card(s, scene)
        for action in scene.actions:
            yield from (desk_corrections.correction_card(s, scene, action, each) for each in (None, Choice()))


def story_cards(s):
    table, pack = s.table, builtin()
    yield from (cast.cast_card(s, pack, 0), cues.idea_card(s, len(table.scenes)))
    yield from (cast.character_card(s, each) for each in characters(s.view.cast, pack)[:3])
    yield from (naming.complication_card(s, each, pack) for each in table.projects.values())
    refs = {CueKind.INTRO: table.heroes, CueKind.COMPLICATION: table.projects, CueKind.STAGE: [table.stage]}
    for kind in CueKind:
        for ref in list(refs.get(kind, [0]))[:1]:
            cue = Cue(kind, ref, 2, "<title>", 0, tuple(table.heroes))
            yield from (cues.cue_card(s, Part(cue, words)) for words in ("", "<words>"))


def table_cards(s, game, live):
    yield from (render(s, key) for _, key in places(game, live) if not is_decision(key))
    yield from (
        more_card(s),
        festival_card(s),
        heroes.roster_card(s, builtin(), 0),
        heroes.ideas_card(s, builtin(), 0, s.table.scenarist),
        heroes.idea_card(s, builtin(), 0, s.table.scenarist),
    )
    yield from (heroes.sheet_card(s, hero) for hero in s.table.heroes.values())
    yield from (heroes.offer_card(s, builtin(), offer) for offer in heroes.offers(s.table, builtin())[:2])


def solo_cards(game, voice):
    live = with_drafts(game)
    live.room = Room(game.table.in_charge.id, "Alone")
    s = Scope(view(game, TABLE), live, voice, "bot")
    yield from (solo.standing_card(s, voice.language), solo.afresh_card(s, voice.language))
    yield from (solo.own_card(s, builtin(), key) for key in (HEROES, IDEAS, FAREWELL))
    yield from (render(s, key) for _, key in places(game, live) if not is_decision(key))


def personal_cards(s, journal):
    news = digest(s.v, s.view, journal)
    yield personal.todo_card(s, news.rest, news.own, news.late)
    if hero := s.table.hero_of(s.view.reader):
        yield from (personal.seat_card(s, hero), heroes.own_sheet_card(s, hero))


def private(moves):
    """Whispers, and the troubles that these moves have prepared and never unleashed."""
    events = events_of(moves)
    prepared = {
        each.trouble.title for each in events if isinstance(each, ev.TroublePrepared) and each.trouble
    }
    return [
        "whisper to",
        *prepared - {each.scene.title for each in events if isinstance(each, ev.SceneOpened)},
    ]


def with_drafts(game):
    live = Live(Room(-1, "Docks"))
    for n, (hero, step) in enumerate(zip(game.table.present * len(STEPS), STEPS, strict=False), start=10**6):
        live.slots[walk_key(n)] = Slot(step.state, Draft(n, hero.id, 1, 0))
    return live


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_renders_and_the_tables_cards_keep_secrets(seed, language):
    play, voice = unruly(seed), Voice(language)
    journal, game_id = play.journal, play.game.id
    for _, _, event, seen in history(game_id, journal, play.table.scenarist.id):
        formatting.parse(line(voice, seen.table, event) or "-", "HTML")
    for length in range(1, len(journal), 5):
        game = fold(game_id, journal[:length])
        live, table = with_drafts(game), game.table
        public, own = (
            Scope(view(game, reader), live, voice, "bot", builtin()) for reader in (TABLE, table.scenarist.id)
        )
        assert public.pack is None
        advised = possible(game, builtin(), journal[:length])
        endings = [each.card for each in last_contents(public, game, journal[length : length + 1]).values()]
        shown = " ".join(check(card) for card in [*table_cards(public, game, live), *endings])
        kept = [
            secret for hero, secret in game.vault.secrets.items() if secret and not table.heroes[hero].exposed
        ]
        assert not [each for each in (*kept, *private(journal[: length + 1])) if voice.text(each) in shown]
        for card in [
            *desk_cards(own),
            *story_cards(own),
            *solo_cards(game, voice),
            *(advice.advice_card(own, [advice.Suggestion(each)]) for each in advised),
            *(render(own, key) for _, key in places(game, live) if is_decision(key)),
        ]:
            check(card)
        for user in table.members:
            for card in personal_cards(Scope(view(game, user), live, voice, "bot"), journal[:length]):
                check(card)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_organisers_cards_render_and_keep_secrets(seed, language):
    play, voice = unruly(seed), Voice(language)
    for length in range(1, len(play.journal), 9):
        game = fold(play.game.id, play.journal[:length])
        person = game.table.in_charge
        game, _ = decide(game, do.SeatBot(person, actor=person.id))
        table, live = game.table, with_drafts(game)
        table.halted = True
        s = Scope(view(game, person.id), live, voice, "bot", builtin())
        cards = [
            desk.desk_card(s),
            desk.menu_card(s),
            desk_options.options_card(s),
            organiser.players_card(s),
            chair.lent_card(s),
            chair.return_card(s, rulings_since(s.v, s.view, play.journal[:length], 0)),
        ]
        cards += [desk.seat_card(s, hero) for hero in table.heroes.values()]
        cards += [desk_corrections.correction_card(s, *each) for each in table.actions()]
        cards += [render(s, key) for _, key in places(game, live) if is_decision(key) or key == "board"]
        shown = " ".join(map(check, cards))
        kept = [each for hero, each in game.vault.secrets.items() if each and not table.heroes[hero].exposed]
        assert not [each for each in (*kept, *private(play.journal[:length])) if voice.text(each) in shown]
