import re

import pytest

from bot.zones import local
from tests.flows.world import HOUR, labels, last, transcript


def count(chat, text):
    return sum(text in each.text for each in chat.messages)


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
    assert "Medea, Moira, Georg Sabellicus Jr.: join in or pass: “Fog” (until" in table.board.text
    assert abs(deadline(table.board) - table.world.clock.now() - 24 * HOUR) < 60
    old = table.board
    await table.pass_(table.players[0])
    await table.say(table.players[0], "/board")
    assert old.deleted
    assert table.group.pinned is last(table.group)
    assert "👉 Moira, Georg" in table.board.text
    await table.tap(table.players[0], table.board, "⬇️ Fog")
    assert "Join in" in labels(last(table.group))[0]
    assert count(table.group, "Trouble: Fog") == 1


async def test_a_move_is_told_in_private_with_a_link_or_else_by_a_mention(table):
    ann, bob, _ = table.players
    await bob.block()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    notice = last(ann.private, "Your move")
    assert notice.button("To the card").url.endswith(f"/{table.card('button-join-in').id}")
    assert f'tg://user?id={bob.id}"' in last(table.group).html
    assert f'id={ann.id}"' not in last(table.group).html
    await table.tap(ann, notice, "Pass")
    assert "Passing: Medea" in table.card("button-join-in").text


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
    assert "present a project" in by_game["🎪 Docks"].text
    assert (
        "Verdict: Moira — “spies on Medea”" in by_game["🎪 Docks"].text.partition("Since your last move")[2]
    )
    assert "difficulty of “Seance”" in by_game["🎪 Crypt"].text
    await world.private(bob, "/todo")
    assert not any(button.url for button in last(bob.private, "🎪 Crypt").buttons)


async def test_a_helped_action_takes_one_visit_from_each_helper_and_two_from_the_lead(table):
    ann, bob, cat = table.players
    lead = await table.fill(ann, await table.say(ann, "/act heaves"), "occult lore", "political")
    await table.tap(ann, lead, "Call for help")
    await table.roll(bob, await table.fill(bob, await table.begin(bob, "button-help"), "threads"))
    assert not count(ann.private, "roll for")
    await table.tap(cat, last(cat.private), "Not this time")
    assert count(ann.private, "roll for “heaves”") == 1
    await table.roll(ann, lead)
    await table.announce()
    assert "Verdict" in transcript(table.group)


async def test_one_reminder_goes_only_to_whoever_blocks(trouble):
    table, (ann, bob, cat) = trouble, trouble.players
    await table.tap(cat, await table.world.private(cat, "/settings"), "Reminders")
    await table.pass_(ann)
    await table.world.wait(23)
    assert [count(each.private, "⏰") for each in (ann, bob, cat, table.scenarist)] == [0, 1, 0, 0]
    await table.world.wait(2)
    assert "Moira sits this one out" in transcript(table.group)
    await table.world.wait(24 * 20)
    assert count(table.scenarist.private, "⏰") == 1
    assert table.decision("button-announce")


@pytest.mark.parametrize("offset", range(0, 24, 4))
async def test_a_reminder_keeps_out_of_quiet_hours(table, offset):
    world, ann = table.world, table.players[0]
    await table.desk("button-options", "Live")
    await world.wait(offset)
    await table.tap(ann, await world.private(ann, "/settings"), "Time zone")
    await table.tap(ann, await table.reply(ann, last(ann.private), "Asia/Tokyo"), "Quiet hours", "22–8")
    await table.next_stage()
    await table.desk("button-options", "24 h")
    await table.trouble("Fog", 6, 2)
    notice = last(ann.private, "Your move")
    assert "Asia/Tokyo" in notice.text
    assert notice.silent == (not 8 <= local(int(notice.date), "Asia/Tokyo").hour < 22)
    for _ in range(47):
        await world.wait(0.5)
    reminder = last(ann.private, "⏰")
    assert 8 <= local(int(reminder.date), "Asia/Tokyo").hour < 22
    assert reminder.date < deadline(notice) - HOUR / 2


async def test_silence_keeps_a_roll_and_refunds_what_was_not_rolled(table):
    ann, bob, cat = table.players
    draft = await table.fill(cat, await table.say(cat, "/act dithers"), "fine print")
    rolled = await table.act(bob, "knits", "knits", "gossip", keep=False)
    lead = await table.fill(ann, await table.say(ann, "/act heaves"), "occult lore", "fleece")
    await table.tap(ann, lead, "Call for help")
    await table.roll(bob, await table.fill(bob, await table.begin(bob, "button-help"), "threads"))
    await table.world.wait(25)
    assert "Time ran out. Nothing is spent." in draft.text
    assert labels(rolled) == []
    assert "it is your roll" in lead.text
    await table.world.wait(24)
    assert "Everything is refunded" in lead.text
    assert [roll["hero"] for roll in (await table.export())["rolls"]] == ["Moira"]
    assert "fleece 2/2" in (await table.sheet("Medea")).text
    assert "9 dice left" in (await table.sheet("Moira")).text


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
    assert "paused" in await table.tap(table.players[0], table.card("button-join-in"), "Join in")
    await world.wait(100)
    await table.tap(table.scenarist, last(table.scenarist.private, "Resume it"), "Resume")
    assert abs(deadline(table.board) - world.clock.now() - 24 * HOUR) < 60
    await table.desk("button-options", "Live")
    await world.wait(100)
    assert "until" not in table.board.text
    assert "⌛" not in transcript(table.group)


async def test_downtime_counts_against_nobody(trouble):
    world = trouble.world
    await world.wait(10)
    await world.restart(down_hours=100)
    await world.wait(13)
    assert "⌛" not in transcript(trouble.group)
    assert abs(deadline(trouble.board) - world.clock.now() - HOUR) < 300
    await world.wait(2)
    assert count(trouble.group, "⌛") == 1


async def test_away_passes_until_the_hero_is_back(table):
    ann, bob, cat = table.players
    await table.say(cat, "/away")
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    assert not count(cat.private, "Your move")
    await table.pass_(ann, bob)
    await table.say(cat, "/away")
    await table.announce()
    assert "Georg" in last(table.group, "Waiting for").text


async def test_a_person_deletes_their_settings(table):
    ann = table.players[0]
    screen = await table.world.private(ann, "/settings")
    await table.tap(ann, screen, "Time zone", "UTC+3", "Delete my settings", "Confirm")
    assert not await table.world.redis.keys(f"*:person:{ann.id}")
    assert "Time zone: UTC," in (await table.world.private(ann, "/settings")).text


async def test_whoever_opens_the_next_round_by_passing_is_told_of_it(trouble):
    await trouble.desk("button-options", "button-auto")
    await trouble.pass_(*trouble.players)
    assert [count(each.private, "join in or pass") for each in trouble.players] == [2, 2, 2]


async def test_the_scenarist_is_reminded_afresh_in_each_stage(table):
    for stage in (2, 3):
        await table.next_stage()
        await table.world.wait(100)
        assert count(table.scenarist.private, "⏰") == stage - 1
