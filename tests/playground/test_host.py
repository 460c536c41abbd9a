"""The real director, with no page: automatic games, hints, the example and time."""

import json

import pytest
from fakeredis import FakeAsyncRedis

from bot.playground.autoplay import Autoplay
from bot.playground.moves import newest
from bot.playground.sight import LINES, look
from locales import LANGUAGES, translate
from rules import events as ev
from rules.commands import Begin
from rules.kinds import SceneKind
from rules.table import Phase
from tests.playground.hosted import empty_rolls, follow, happened, play_by_hints, play_out, rule


async def at_desk(host, *messages):
    scenarist = host.table.cast[0]
    await scenarist.say(scenarist.private, "/desk")
    await host.rig.settle()
    desk = newest(scenarist.private)
    for message, arguments in (each if isinstance(each, tuple) else (each, {}) for each in messages):
        await scenarist.tap(desk, translate(host.table.language, message, **arguments))
        await host.rig.settle()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_an_automatic_game_reaches_its_end(open_host, language):
    host = await open_host(language)
    sight = await play_out(host)
    assert (sight.table.phase, sight.table.language, sight.table.stage) == (Phase.ENDED, language, 3)
    assert len(sight.table.projects) == 4
    assert sum(event.scene.kind is SceneKind.TROUBLE for event in happened(sight, ev.SceneOpened)) == 3
    declared = happened(sight, ev.ActionDeclared)
    assert all(event.text for event in declared)
    assert any(event.lead for event in declared)
    assert any(hero.efforts for hero in sight.table.heroes.values())
    chronicle = newest(host.table.group).document.data.decode()
    assert sum(sight.line("epilogue", n) in chronicle for n in range(LINES["epilogue"])) == 4
    assert not await host.movers()
    assert not empty_rolls(sight)


@pytest.mark.parametrize(
    "settings",
    [
        [("house-dice", "house-dice-real"), ("house-talents", "house-talents-scene")],
        [("house-effort", "house-effort-any"), ("house-fiasco", "house-fiasco-no-hits")],
    ],
)
async def test_house_rules_pace_and_automatic_verdicts_stop_nobody(open_host, settings):
    host = await open_host()
    await play_out(host, 1)
    for path in settings:
        await at_desk(host, "button-options", "button-house", *path)
    await at_desk(host, "button-options", ("button-pace", {"hours": 0}), "button-auto", "button-pause")
    assert (await play_out(host)).table.phase is Phase.ENDED


async def test_days_skipped_at_any_point_stop_nobody(open_host):
    host = await open_host()
    for moves in range(3, 60):
        await play_out(host, moves % 17)
        await host.skip_day()
    assert (await play_out(host)).table.phase is Phase.ENDED


@pytest.mark.parametrize(("language", "seat"), [("en", 0), ("ru", 0), ("en", 4), ("ru", 1)])
async def test_one_person_finishes_a_game_by_following_the_hints(open_host, language, seat):
    host = await open_host(language)
    topics = await play_by_hints(host, host.table.cast[seat])
    assert (await look(host.rig)).table.phase is Phase.ENDED
    assert len(topics) > 10


async def test_the_others_play_in_the_background_until_the_move_is_the_visitors(open_host):
    host = await open_host()
    visitor, telegram = host.table.cast[0], host.table.telegram
    await host.let_others_play(visitor)
    await follow(host, await host.hint(visitor))
    await telegram.until(lambda: visitor.private.with_button("10"), 60)
    assert (await host.hint(visitor)).text == translate("en", "playground-hint-difficulty")


async def test_the_others_never_move_for_the_visitor(open_host):
    host = await open_host()
    visitor = host.table.cast[2]
    others = Autoplay(host.rig, visitor, pause=0)
    while await others.step():
        pass
    sight = await look(host.rig)
    assert (len(sight.table.seated), sight.table.hero_of(visitor.id), sight.table.scenes) == (3, None, {})


@pytest.mark.parametrize("language", LANGUAGES)
async def test_hints_lead_to_a_first_roll_and_then_to_a_whole_game(open_host, language):
    host = await open_host(language)
    current, steps = host.table.cast[0], 0
    assert await host.movers() == [current]
    while not (hint := await host.hint(current)).control:
        if hint.person is current:
            await follow(host, hint)
        current, steps = hint.person, steps + 1
        assert steps <= 13
    assert hint.control == "others"
    assert len(happened(await look(host.rig), ev.RoundSettled)) == 1


async def exported(host):
    await host.table.cast[0].say(host.table.group, "/export json")
    await host.rig.settle()
    return json.loads(newest(host.table.group).document.data)


async def check_example(host, meddle_after=0):
    step = 1
    while step < (await host.play_example(step)).total:
        if step == meddle_after:
            await host.skip_day()
        step += 1
    assert [project.modifier for project in (await look(host.rig)).table.projects.values()] == [1]
    assert [(roll["faces"], roll["secret_faces"]) for roll in (await exported(host))["rolls"]] == [
        ([3, 4, 3, 6, 5, 3, 6, 1], []),
        ([3], [2, 2, 3]),
        ([4, 1, 6, 6, 5, 6], []),
    ]


@pytest.mark.parametrize(("language", "meddle_after"), [("en", 0), ("ru", 0), ("en", 3)])
async def test_the_example_gives_plus_one(open_host, language, meddle_after):
    await check_example(await open_host(language), meddle_after)


async def test_with_no_redis_server_the_example_can_be_played_on_to_the_end(open_host, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    host = await open_host()
    assert isinstance(host.rig.runtime.store.redis, FakeAsyncRedis)
    await check_example(host)
    await host.skip_day()
    assert (await play_out(host)).table.phase is Phase.ENDED


async def test_a_skipped_day_reminds_and_then_goes_on_without_the_silent(open_host):
    host = await open_host()
    await play_out(host, 2)
    await rule(host, Begin())
    player = host.table.cast[1]
    assert await host.movers() == [player]
    told = len(player.private.messages)
    await host.skip_day()
    assert len(player.private.messages) > told
    assert await host.movers() == [host.table.cast[0]]


async def test_in_a_skipped_day_each_message_bears_its_own_timers_time(open_host):
    host = await open_host()
    await play_out(host, 2)
    await rule(host, Begin())
    player, clock = host.table.cast[1], host.table.telegram.clock
    [timer] = [each for each in (await look(host.rig)).record.live.timers.values() if each.remind]
    told, posted, began = len(player.private.messages), host.table.group.last_id, clock()
    await host.skip_day()
    reminder = player.private.messages[told]
    lapse = next(each for each in host.table.group.messages if each.id > posted)
    assert [reminder.date, lapse.date] == pytest.approx([timer.remind, timer.deadline], abs=600)
    assert clock() == pytest.approx(began + 24 * 3600, abs=600)


async def test_starting_afresh_leaves_nothing(open_host):
    host = await open_host()
    await play_out(host, 5)
    await host.skip_day()
    await host.start_afresh("ru")
    assert await look(host.rig) is None
    assert host.table.cast[0].name == translate("ru", "playground-name-0")
    assert host.rig.runtime.services.clock.ahead == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_of_flavour_exists(language):
    lines = [translate(language, f"playground-{kind}-{n}") for kind in LINES for n in range(LINES[kind])]
    assert len(set(lines)) == sum(LINES.values())


async def test_whoever_starts_the_game_is_its_scenarist(open_host):
    host = await open_host()
    starter = host.table.cast[3]
    await starter.say(host.table.group, "/newgame ru")
    assert await host.scenarist() is starter
    sight = await play_out(host)
    assert sight.table.phase is Phase.ENDED
    assert sight.table.hero_of(host.table.cast[0].id)
