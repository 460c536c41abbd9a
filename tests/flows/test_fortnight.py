"""Two weeks by post, in which everything that kills such games happens."""

import re
from datetime import UTC, datetime

from bot.app.zones import local
from tests.flows.wording import among, newest, says
from tests.flows.world import GEORG, HOUR, forward, labels, last, transcript

ZONES = {"Sam": "Europe/London", "Ann": "Asia/Tokyo", "Bob": "America/New_York", "Cat": "Europe/London"}
CAST = {"Ann": "Medea", "Bob": "Moira", "Cat": GEORG, "Dan": "Barnaby Gill"}


async def play_my_moves(table, person):
    """One visit: do whatever the board says is awaited from this person's hero, until nothing is."""
    t, hero = table.t, CAST[person.name]
    for _ in range(6):
        due = [line for line in table.board.text.split("\n") if says(line, "board-wait", who=among(hero))]
        if not due:
            return
        if says(due[0], "wait-present"):
            await table.say(person, f"/project {person.name}'s stall")
        elif says(due[0], "wait-naming"):
            await table.press(person, table.card("button-keep-name"), "button-keep-name")
        elif says(due[0], "wait-epilogue"):
            await table.reply(person, table.card("button-no-epilogue"), f"{person.name} goes home.")
        else:
            title = re.search(r"\w+'s stall|Omen \d+", due[0])[0]
            scene = next(
                each
                for each in table.group.messages[::-1]
                if title in each.text and t("button-pass") in labels(each)
            )
            await table.press(person, scene, "button-join-in")
            card = table.walk(person)
            if talents := [each for each in labels(card) if each[0].isdigit() and "/" not in each][:2]:
                await table.roll(person, await table.fill(person, card, *talents))
            else:
                await table.press(person, scene, "button-pass")


async def make_my_decisions(table):
    scenarist = table.scenarist
    while due := [
        each
        for each in (await table.desk()).buttons
        if each.style == "primary" and not says(each, "wait-last-word")
    ]:
        await table.tap(scenarist, last(scenarist.private), due[0].text)
        asked = last(scenarist.private)
        choice = "button-award" if says(asked, "decide-reward") else "2"
        await table.press(scenarist, asked, forward(asked) or choice)


async def test_a_fortnight_reaches_its_finale(world):
    # Who visits first depends on the hour and on summer time, so the game starts on a January morning.
    start = datetime(datetime.now(UTC).year + 2, 1, 10, 5, 10, tzinfo=UTC)
    await world.wait((start.timestamp() - world.clock()) / HOUR)
    table = await world.table(players=3)
    sam, (ann, bob, cat) = table.scenarist, table.players
    dan, eve = world.tg.person("Dan"), world.tg.person("Eve")
    zones = {person: ZONES.get(person.name, "Asia/Tokyo") for person in (sam, ann, bob, cat, dan, eve)}
    for person in (sam, ann, bob, cat):
        await table.press(person, await world.private(person, "/settings"), "button-zone")
        await table.press(
            person, await table.reply(person, last(person.private), zones[person]), "button-quiet", "23–9"
        )
    playing, started, seen = [ann, bob, cat], world.clock.now(), set()

    async def the_scenarists_day(day):
        await make_my_decisions(table)
        if day in (4, 9):
            await table.next_stage()
        if day in (4, 7, 9):
            await table.desk("button-troubles", "button-own-trouble")
            await table.press(table.scenarist, await table.answer(f"Omen {day}"), "button-unleash")
        if day == 12:
            await table.desk("button-finale", "button-confirm")

    for day in range(14):
        await world.restart()
        if day == 2:
            playing.remove(cat)
        if day == 3:
            await bob.block()
        if day == 5:
            await dan.enter(table.group)
            await table.say(dan, "/join Barnaby")
            playing.append(dan)
        if day == 8:
            await eve.enter(table.group)
            asked = await table.say(sam, "/handover", reply_to=await eve.say(table.group, "I can run it"))
            await table.press(sam, asked, "button-confirm")
            await table.press(eve, newest(table.group, "room-scenarist-closed"), "button-desk")
            table.scenarist = eve
        for _ in range(24):
            await world.wait(1)
            # A notice is deleted once it has served.
            seen.update(table.group.messages, ann.private.messages, cat.private.messages)
            for person in (table.scenarist, *playing):
                if local(world.clock.now(), zones[person]).hour == 19:
                    await (
                        the_scenarists_day(day) if person is table.scenarist else play_my_moves(table, person)
                    )

    await table.reply(eve, table.decision("button-end"), "The end.")
    assert says(table.board, "board-ended")
    assert world.clock.now() - started >= 14 * 24 * HOUR
    exported, group = await table.export(), transcript(table.group)
    assert {roll["hero"] for roll in exported["rolls"]} == set(CAST.values())
    assert len(exported["projects"]) == 3
    assert [hero for hero in CAST.values() if says(group, "told-goes-on", hero=hero)] == [GEORG]
    assert any(f'id={bob.id}"' in each.html and says(each, "wait-act") for each in seen)
    for person in (ann, cat):
        theirs = [each for each in seen if each.chat is person.private]
        notices = [each for each in theirs if says(each, "notice") or says(each, "reminder")]
        assert notices
        assert all(each.silent or 9 <= local(int(each.date), zones[person]).hour < 23 for each in notices)
