"""The three ways to play at the real director's table: a person as Scenarist, the bot, and alone."""

import pytest

from bot.playground.director import Way
from bot.playground.sight import look
from locales import LANGUAGES, translate
from rules import commands as do
from rules import events as ev
from rules.advice import advise
from rules.advice.scaling import advised_difficulty
from rules.journal import last_play
from rules.table import BOT, Phase
from rules.waits import WaitKind
from tests.playground.hosted import empty_rolls, follow, happened, play_by_hints, play_out, rule


def said(language, *topics):
    return {translate(language, f"playground-hint-{topic}") for topic in topics}


def troubles(sight):
    return [each.scene for each in happened(sight, ev.SceneOpened) if each.scene.traits.has_fiasco_limit]


async def test_a_person_as_scenarist_does_what_is_advised(open_host):
    host = await open_host()
    sight = await play_out(host, 5)
    story = advise(sight.record.game, sight.pack, sight.journal, sight.record.live.cues).command
    sight = await play_out(host)
    assert happened(sight, ev.Narrated)[0].text == story.text
    assert [(each.stage, len(each.concerns)) for each in troubles(sight)] == [(2, 1), (2, 1), (3, 1)]
    assert all(each.narration for each in happened(sight, ev.RoundSettled))
    first = happened(sight, ev.SceneOpened)[0].scene
    assert happened(sight, ev.RoundSettled)[0].outcome.difficulty == advised_difficulty(sight.table, first)


@pytest.mark.parametrize(("language", "seat"), [("en", 0), ("ru", 0), ("en", 3)])
async def test_hints_lead_to_the_end_of_a_game_that_the_bot_runs(open_host, language, seat):
    host = await open_host(language, Way.AUTOMATIC)
    visitor = host.table.cast[seat]
    followed = await play_by_hints(host, visitor)
    sight = await look(host.rig)
    assert (sight.table.phase, sight.table.scenarist, sight.table.language) == (Phase.ENDED, BOT, language)
    assert (len(sight.table.projects), len(troubles(sight)), empty_rolls(sight)) == (5, 2, [])
    assert {each.hero for each in happened(sight, ev.DoneSaid)} == set(sight.table.heroes)
    assert said(language, "join", "present", "roll", "done", "epilogue") <= set(followed)
    assert (said(language, "new-automatic", "length") <= set(followed)) is (seat == 0)
    assert (await host.title(), (await host.hint(visitor)).control) == ("organiser", "solo")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_hints_lead_to_the_end_of_a_game_for_one(open_host, language):
    host = await open_host(language, Way.SOLO)
    visitor, greeted = host.table.cast[0], host.table.group.last_id
    followed = await play_by_hints(host, visitor)
    sight = await look(host.rig, visitor.private)
    assert (sight.table.phase, sight.table.language, len(troubles(sight))) == (Phase.ENDED, language, 2)
    assert said(language, "new-solo", "solo-hero", "solo-take", "roll", "solo-done") <= set(followed)
    assert not await host.movers()
    assert not [each for each in visitor.private.messages if each.text.startswith("/solo")]
    assert (host.table.group.last_id, empty_rolls(sight)) == (greeted, [])
    assert (await host.title(), (await host.hint(visitor)).control) == ("player", "automatic")


@pytest.mark.parametrize(("command", "topic"), [("/solo", "solo-hero"), ("/newgame auto", "length")])
async def test_hints_follow_a_game_that_the_visitor_starts_unprompted(open_host, command, topic):
    host = await open_host()
    visitor = host.table.cast[2]
    await visitor.say(visitor.private if command == "/solo" else host.table.group, command)
    assert {(await host.hint(visitor)).text} == said("en", topic)


async def test_days_skipped_at_any_point_do_not_stop_the_bots_game(open_host):
    host = await open_host("en", Way.AUTOMATIC)
    for moves in range(3, 40):
        await play_out(host, moves % 17)
        await host.skip_day()
    assert (await play_out(host)).table.phase is Phase.ENDED


async def test_the_others_finish_a_game_whose_chair_is_lent_to_the_bot(open_host):
    host = await open_host()
    await play_out(host, 20)
    lender = (await look(host.rig)).table.scenarist
    await rule(host, do.SeatBot(lender))
    sight = await play_out(host, but=host.table.cast[0])
    assert (sight.table.phase, sight.table.scenarist) == (Phase.ENDED, BOT)


async def test_after_an_undo_the_organiser_is_told_to_let_the_bot_go_on(open_host):
    host = await open_host("en", Way.AUTOMATIC)
    organiser = host.table.cast[0]
    for _ in range(60):
        if happened(sight := await play_out(host, 1), ev.RoundSettled):
            break
    sight = await rule(host, do.Undo(last_play(sight.journal)), organiser)
    assert WaitKind.GO_ON in [wait.kind for wait in sight.waits]
    hint = await host.hint(organiser)
    assert {hint.text} == said("en", "go-on")
    await follow(host, hint)
    assert not (await look(host.rig)).table.halted
