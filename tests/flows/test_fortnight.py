"""Two weeks by post, in which everything that kills such games happens."""

from datetime import UTC, datetime

from bot.zones import local
from tests.flows.world import HOUR, forward, labels, last, transcript

ZONES = {"Sam": "Europe/London", "Ann": "Asia/Tokyo", "Bob": "America/New_York", "Cat": "Europe/London"}


async def play_my_moves(table, person):
    """One visit: do whatever the board says is awaited from this person's hero, until nothing is."""
    t = table.t
    for _ in range(6):
        cast = table.board.text.partition("🎭 ")[2].partition("\n")[0].split(", ")
        hero = next((each.partition(" (")[0] for each in cast if each.endswith(f"({person.name})")), None)
        due = [
            line
            for line in table.board.text.split("\n")
            if line.startswith("👉") and hero and hero in line.partition(":")[0]
        ]
        if not due:
            return
        if "present a project" in due[0]:
            await table.say(person, f"/project {person.name}'s stall")
        elif "name the reward" in due[0]:
            await table.press(person, table.card("button-keep-name"), "button-keep-name")
        elif "epilogue" in due[0]:
            await table.reply(person, table.card("button-no-epilogue"), f"{person.name} goes home.")
        else:
            title = due[0].partition("“")[2].partition("”")[0]
            scene = next(
                each
                for each in table.group.messages[::-1]
                if title in each.text and t("button-pass") in labels(each)
            )
            await table.press(person, scene, "button-join-in")
            card = last(table.group, f"{person.name},")
            await table.press(person, card, "button-next")
            talents = [each for each in labels(card) if each[-1].isdigit() and each[0].isalpha()][:2]
            await table.roll(person, await table.fill(person, card, *talents))


async def make_my_decisions(table):
    scenarist = table.scenarist
    while due := [
        each
        for each in (await table.desk()).buttons
        if each.style == "primary" and "last word" not in each.text
    ]:
        await table.tap(scenarist, last(scenarist.private), due[0].text)
        asked = last(scenarist.private)
        await table.tap(scenarist, asked, forward(asked) or ("Award" if "🏆" in asked.text else "2"))


async def test_a_fortnight_reaches_its_finale(world):
    # Who visits first depends on the hour and on summer time, so the game starts on a January morning.
    start = datetime(datetime.now(UTC).year + 2, 1, 10, 5, 10, tzinfo=UTC)
    await world.wait((start.timestamp() - world.clock()) / HOUR)
    table = await world.table(players=3)
    sam, (ann, bob, cat) = table.scenarist, table.players
    dan, eve = world.tg.person("Dan"), world.tg.person("Eve")
    zones = {person: ZONES.get(person.name, "Asia/Tokyo") for person in (sam, ann, bob, cat, dan, eve)}
    for person in (sam, ann, bob, cat):
        await table.tap(person, await world.private(person, "/settings"), "Time zone")
        await table.tap(
            person, await table.reply(person, last(person.private), zones[person]), "Quiet hours", "23–9"
        )
    playing, started = [ann, bob, cat], world.clock.now()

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
            await table.say(sam, "/handover", reply_to=await eve.say(table.group, "I can run it"))
            await table.tap(eve, last(table.group, "cannot write there first"), "Desk")
            table.scenarist = eve
        for _ in range(24):
            await world.wait(1)
            for person in (table.scenarist, *playing):
                if local(world.clock.now(), zones[person]).hour == 19:
                    await (
                        the_scenarists_day(day) if person is table.scenarist else play_my_moves(table, person)
                    )

    await table.reply(eve, table.decision("button-end"), "The end.")
    assert "The festival is over" in table.board.text
    assert world.clock.now() - started >= 14 * 24 * HOUR
    exported, group = await table.export(), transcript(table.group)
    assert {roll["hero"] for roll in exported["rolls"]} == {
        "Medea",
        "Moira",
        "Georg Sabellicus Jr.",
        "Barnaby Gill",
    }
    assert len(exported["projects"]) == 3
    assert "Georg Sabellicus Jr. sits this one out" in group
    assert not any(f"{hero} sits this one out" in group for hero in ("Medea", "Moira", "Barnaby Gill"))
    assert any(f'id={bob.id}"' in each.html and "join in" in each.text for each in table.group.messages)
    for person in (ann, cat):
        notices = [each for each in person.private.messages if "Your move" in each.text or "⏰" in each.text]
        assert notices
        assert all(each.silent or 9 <= local(int(each.date), zones[person]).hour < 23 for each in notices)
