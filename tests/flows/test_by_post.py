import re

import pytest

from bot.app.zones import local
from tests.flows.wording import among, button, newest, pattern, says, times, words
from tests.flows.world import GEORG, HOUR, labels, last

FOG = words("scene-name-trouble", title="Fog")
LIVE = words("button-pace", hours=0)


def task(title):
    return words("scene-name-task", title=title)


def timeouts(where):
    """How often it is told that time has run out for someone."""
    told = ("goes-on", "help-closed", "kept-silence", "lapsed", "no-project", "scene-lapsed")
    return times(where, "ending-lapsed") + sum(times(where, f"told-{each}") for each in told)


def deadline(message):
    return int(re.search(r'unix="(\d+)"', message.html)[1])


@pytest.fixture
async def trouble(table):
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    return table


async def test_the_pinned_board_says_who_is_awaited_and_until_when(trouble):
    table = trouble
    assert table.group.pinned is table.board
    due = words("wait-act", about=FOG)
    (line,) = [each for each in table.board.text.split("\n") if says(each, "wait-act")]
    assert says(line, "board-wait", who=f"Medea, Moira, {GEORG}", what=due)
    assert says(line, "until")
    assert abs(deadline(table.board) - table.world.clock.now() - 24 * HOUR) < 60
    old = table.board
    await table.pass_(table.players[0])
    await table.say(table.players[0], "/board")
    assert old.deleted
    assert table.group.pinned is last(table.group)
    assert says(table.board, "board-wait", who=f"Moira, {GEORG}", what=due)
    await table.tap(table.players[0], table.board, "⬇️ Fog")
    assert labels(last(table.group))[0] == table.t("button-join-in")
    assert times(table.group, "scene-trouble", title="Fog") == 1


async def test_a_move_is_told_in_private_with_a_link_or_else_by_a_mention(table):
    ann, bob, _ = table.players
    await bob.block()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    notice = newest(ann.private, "notice")
    scene = newest(table.group, "scene-trouble")
    assert button(notice, "button-to-card").url.endswith(f"/{scene.id}")
    assert f'tg://user?id={bob.id}"' in last(table.group).html
    assert f'id={ann.id}"' not in last(table.group).html
    await table.press(ann, notice, "button-pass")
    assert says(scene, "scene-passed", heroes="Medea")


async def test_todo_lists_each_game_and_what_happened_since(world):
    table = await world.table(title="Docks")
    ann, bob, _ = table.players
    other = await world.do(world.tg.group("Crypt", [ann, bob], supergroup=False))
    await world.say(ann, other, "/newgame en")
    await world.say(bob, other, "/join Ezra")
    await world.say(bob, other, "/project Seance")
    await table.act(bob, "spies on Medea", "unnoticed")
    await table.announce()
    seen = len(ann.private.messages)
    await world.private(ann, "/todo")
    by_game = {each.text.split("\n")[0]: each for each in ann.private.messages[seen + 1 :]}
    assert says(by_game["🎪 Docks"], "wait-present")
    _, since = pattern(words("todo-since")).split(by_game["🎪 Docks"].text)
    assert says(since, "todo-verdict", scene="Moira — " + table.t("scene-name-task", title="spies on Medea"))
    assert says(by_game["🎪 Crypt"], "wait-difficulty", about=words("scene-name-project", title="Seance"))
    await world.private(bob, "/todo")
    assert not any(button.url for button in last(bob.private, "🎪 Crypt").buttons)


async def test_a_helped_action_takes_one_visit_from_each_helper_and_two_from_the_lead(table):
    ann, bob, cat = table.players
    lead = await table.call_help(ann, await table.draft(ann, "heaves", "occult lore", "political"))
    await table.help(bob, "threads")
    assert not says(ann.private, "wait-roll")
    await table.press(cat, last(cat.private), "button-decline")
    await table.world.wait(0.1)
    assert times(ann.private, "wait-roll", about=task("heaves")) == 1
    await table.roll(ann, lead)
    await table.announce()
    assert says(table.group, "told-verdict", scene=among("heaves"))


async def test_one_reminder_goes_only_to_whoever_blocks(trouble):
    table, (ann, bob, cat) = trouble, trouble.players
    await table.press(cat, await table.world.private(cat, "/settings"), "button-reminders")
    await table.pass_(ann)
    await table.world.wait(23)
    assert [times(each.private, "reminder") for each in (ann, bob, cat, table.scenarist)] == [0, 1, 0, 0]
    await table.world.wait(2)
    assert says(table.group, "told-goes-on", hero="Moira")
    await table.world.wait(24 * 20)
    assert times(table.scenarist.private, "reminder") == 1
    assert table.decision("button-announce")


@pytest.mark.parametrize("offset", range(0, 24, 4))
async def test_a_reminder_keeps_out_of_quiet_hours(table, offset):
    world, ann = table.world, table.players[0]
    await table.desk("button-options", LIVE)
    await world.wait(offset)
    await table.press(ann, await world.private(ann, "/settings"), "button-zone")
    await table.press(ann, await table.reply(ann, last(ann.private), "Asia/Tokyo"), "button-quiet", "22–8")
    await table.next_stage()
    await table.desk("button-options", words("button-pace", hours=24))
    await table.trouble("Fog", 6, 2)
    notice = newest(ann.private, "notice")
    assert "Asia/Tokyo" in notice.text
    assert notice.silent == (not 8 <= local(int(notice.date), "Asia/Tokyo").hour < 22)
    for _ in range(47):
        await world.wait(0.5)
    reminder = newest(ann.private, "reminder")
    assert 8 <= local(int(reminder.date), "Asia/Tokyo").hour < 22
    assert reminder.date < deadline(notice) - HOUR / 2


async def test_silence_keeps_a_roll_and_refunds_what_was_not_rolled(table):
    ann, bob, cat = table.players
    draft = await table.draft(cat, "dithers", "fine print")
    rolled = await table.act(bob, "knits", "knits", "gossip", keep=False)
    lead = await table.call_help(ann, await table.draft(ann, "heaves", "occult lore", "fleece"))
    await table.help(bob, "threads")
    await table.world.wait(25)
    assert says(draft, "ending-lapsed")
    assert labels(rolled) == []
    lead = newest(table.group, "action-roll-now", player="Ann")
    await table.world.wait(24)
    assert says(lead, "ending-refunded")
    assert [roll["hero"] for roll in (await table.export())["rolls"]] == ["Moira"]
    assert "fleece 2/2" in (await table.sheet("Medea")).text
    assert await table.has_dice_left("Moira", 9)


async def test_someone_in_the_middle_of_a_walk_is_not_cut_off(trouble):
    ann = trouble.players[0]
    await trouble.world.wait(23.95)
    card = await trouble.begin(ann)
    await trouble.world.wait(0.1)
    await trouble.roll(ann, await trouble.fill(ann, card, "occult lore"))
    assert trouble.decision("button-announce")


async def test_a_game_that_nobody_touches_goes_quiet(trouble):
    world = trouble.world
    await trouble.desk("button-options", "button-auto")
    await trouble.join_in(trouble.players[0], "occult lore")
    await world.wait(24 * 4)
    calls = len(world.tg.calls)
    await world.wait(24 * 60)
    assert len(world.tg.calls) == calls
    assert not await world.redis.keys("*:timers")


async def test_a_live_game_and_a_paused_one_have_no_timers(trouble):
    table, world = trouble, trouble.world
    await table.desk("button-options", "button-pause")
    assert says(
        await table.press(table.players[0], table.card("button-join-in"), "button-join-in"), "refused-paused"
    )
    await world.wait(100)
    await table.press(table.scenarist, newest(table.scenarist.private, "decide-resume"), "button-resume")
    assert abs(deadline(table.board) - world.clock.now() - 24 * HOUR) < 60
    await table.desk("button-options", LIVE)
    await world.wait(100)
    assert not says(table.board, "until")
    assert not timeouts(table.group)


async def test_downtime_counts_against_nobody(trouble):
    world = trouble.world
    await world.wait(10)
    await world.restart(down_hours=100)
    await world.wait(13)
    assert not timeouts(trouble.group)
    assert abs(deadline(trouble.board) - world.clock.now() - HOUR) < 300
    await world.wait(2)
    assert sum(bool(timeouts(each)) for each in trouble.group.messages) == 1


async def test_away_passes_until_the_hero_is_back(table):
    ann, bob, cat = table.players
    await table.say(cat, "/away")
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    assert not says(cat.private, "notice")
    await table.pass_(ann, bob)
    await table.say(cat, "/away")
    await table.announce()
    assert says(newest(table.group, "scene-waits"), "scene-waits", heroes=among("Georg"))


async def test_a_person_deletes_their_settings(table):
    ann = table.players[0]
    screen = await table.world.private(ann, "/settings")
    await table.press(ann, screen, "button-zone", "UTC+3", "button-forget", "button-confirm")
    assert not await table.world.redis.keys(f"*:person:{ann.id}")
    assert says(await table.world.private(ann, "/settings"), "settings", zone="UTC")


async def test_whoever_opens_the_next_round_by_passing_is_told_of_it(trouble):
    await trouble.desk("button-options", "button-auto")
    first = [newest(each.private, "wait-act") for each in trouble.players]
    await trouble.pass_(*trouble.players)
    assert all(each.deleted for each in first)
    assert [times(each.private, "wait-act") for each in trouble.players] == [1, 1, 1]


async def test_the_scenarist_is_reminded_afresh_in_each_stage(table):
    for _ in range(2):
        await table.next_stage()
        assert not says(table.scenarist.private, "reminder")
        await table.world.wait(100)
        assert times(table.scenarist.private, "reminder") == 1
