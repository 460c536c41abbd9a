import pytest

from rules.packs import builtin
from rules.text import say
from tests.flows.wording import newest, says
from tests.flows.world import labels, last, transcript

PRINTED = {
    "Medea": ["priestess of Hecate", "occult lore", "political wisdom", "persuasive speech", "broad outlook"],
    "Moira": ["clever talk", "button-secret"],
    "Georg": ["wordsmith", "guile", "famous writer", "much knowledge", "keen psychologist"],
}


@pytest.mark.parametrize(
    ("georg_rolls", "entered", "value"),
    [("4 1 6 6 5 6", "told-project-advantage", 1), ("4 1 2 3 2 3", "told-project-complication", 3)],
)
async def test_the_printed_example(table, georg_rolls, entered, value):
    medea, moira, georg = table.players
    await table.real_dice()
    await table.say(medea, "/project Writers' conference")
    await table.tap(table.scenarist, newest(table.scenarist.private, "decide-difficulty"), "3")
    await table.roll(medea, await table.fill(medea, table.walk(medea), *PRINTED["Medea"]), "3 4 3 6 5 3 6 1")
    card = await table.join_in(moira, *PRINTED["Moira"], faces=f"3; {table.t('term-secret')} 2 2 3")
    assert says(card, "dice-with-secret", pool="3", secret="2 2 3")
    assert says(card, "action-fiasco")
    await table.join_in(georg, *PRINTED["Georg"], faces=georg_rolls)
    margins = ("outcome-spare", "outcome-short")
    assert any(says(table.decision("button-announce"), each, gap=value) for each in margins)
    await table.announce()
    verdict = newest(table.group, "told-verdict")
    assert says(verdict, entered, value=value)
    assert says(verdict, "outcome-against", difficulty=3)
    assert not any(says(verdict, each) for each in margins)
    assert says(table.group, "told-exposed", hero="Moira")
    assert [roll["net"] for roll in (await table.export())["rolls"]][:2] == [2, 0]


def talents(language, hero):
    """A hero's talents as button labels, those of no kind first."""
    sheet = builtin().heroes[hero]
    ordered = sorted(sheet.talents, key=lambda talent: bool(talent.kind))
    return [(f"{each.strength} · {say(each.name, language)}", each.strength) for each in ordered]


async def strike(table, person, face):
    """Join in with the first talent on offer, all of whose dice show one face."""
    card = await table.begin(person)
    label = next(each for each in labels(card) if not each.startswith("🚫"))
    await table.roll(person, await table.fill(person, card, label), str(face) * int(label[0]))
    return int(label[0])


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_whole_game(world, language):
    table = await world.table(language, players=4)
    sam, (ann, bob, cat, dan) = table.scenarist, table.players
    t, name = table.t, lambda hero: say(builtin().heroes[hero].name, language)
    await table.real_dice()

    # Stage 1: a project from the pack, with help, an effort and an exposed secret.
    idea = say(builtin().projects[0].title, language)
    await table.press(ann, await table.say(ann, "/project"), idea, "button-present-idea")
    await table.tap(sam, table.decision("button-open-scene"), "2")
    lead = table.walk(ann)
    await table.reply(ann, lead, "lights the lamps")
    label, dice = talents(language, 0)[0]
    lead = await table.call_help(ann, await table.fill(ann, lead, label))
    assert name(0) in last(bob.private).text
    label, given = talents(language, 1)[0]
    await table.help(bob, label, faces="6" * given)
    await table.press(cat, last(cat.private), "button-decline")
    rolled = await table.roll(ann, lead, "2" * (dice + given), keep=False)
    rolled = await table.effort(ann, rolled, "5" * (dice + given))
    assert " ".join("2" * (dice + given)) in rolled.text
    assert " ".join("5" * (dice + given)) in rolled.text
    await table.join_in(bob, t("button-secret"), faces="2 3 4")
    assert say(builtin().heroes[1].secret, language) in transcript(table.group)
    await table.tap(sam, table.decision("button-no-state"), f"2 · {t('exposure-idea-0')}")
    await table.pass_(cat, dan)
    await table.reply(sam, table.decision("button-announce"), "The lamps burn green.")
    assert "The lamps burn green." in newest(table.group, "told-verdict", language).text
    first = dice + given - 1 - 2
    for person in (bob, cat, dan):
        await table.say(person, f"/project Stall of {person.name}")
        await table.tap(sam, table.decision("button-open-scene"), "1")
        await table.pass_(ann, bob, cat, dan)
        await table.announce()

    # Healing: Georg takes Moira's state away.
    card = await table.say(cat, "/act writes a glowing review")
    await table.tap(cat, card, t("button-aim"), t("exposure-idea-0"))
    two = next(label for label, strength in talents(language, 2) if strength == 2)
    await table.roll(cat, await table.fill(cat, card, two), "6 5")
    await table.announce()
    assert [hero["states"] for hero in (await table.export())["heroes"]][:2] == [
        [{"name": t("fatigue"), "level": 1}],
        [],
    ]

    # Stage 2: the three ends of a trouble.
    await table.next_stage()
    await table.trouble("Fog", 1, 2)
    await strike(table, cat, 6)
    await table.pass_(ann, bob, dan)
    await table.announce()
    award = newest(sam.private, "decide-reward", language)
    await table.tap(sam, award, "+2")
    await table.reply(dan, table.card("button-keep-name"), "Foghorn")
    await table.press(dan, table.card("button-keep-name"), "🏆")
    assert says(table.board, "sheet-advantage", language, name="Foghorn", value="+2")

    await table.trouble("Gulls", 1, 1)
    await strike(table, bob, 1)
    await table.pass_(ann, cat, dan)
    await table.announce()
    await strike(table, dan, 5)
    await table.pass_(ann, bob, cat)
    await table.announce()
    assert says(newest(table.group, "told-verdict", language), "end-scraped", language)

    await table.trouble("Eels", 4, 0)
    await strike(table, bob, 3)
    await table.announce()
    await table.tap(sam, newest(sam.private, "decide-rating", language), "4")

    # Stage 3: improve a project, work off the problem, and end.
    await table.next_stage()
    await table.press(bob, table.board, "button-festival")
    await table.tap(bob, last(table.group), "Stall of Bob")
    await table.tap(sam, table.decision("button-open-scene"), "1")
    # The project's own complication takes one of Georg's two dice, and its difficulty is 1.
    await table.join_in(cat, two, faces="6")
    improved = 1 - 1
    await table.pass_(ann, bob, dan)
    await table.announce()
    await table.press(bob, table.board, "button-festival")
    await table.tap(bob, last(table.group), "Eels")
    worked = await strike(table, dan, 6)
    await table.pass_(ann, bob, cat)
    await table.announce()

    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    await table.reply(ann, table.card("button-no-epilogue"), "Retires to the seaside.")
    await table.press(bob, table.card("button-no-epilogue"), "button-no-epilogue")
    asked = await table.reply(sam, table.decision("button-end"), "And the tide goes out.")
    await table.press(sam, asked, "button-confirm")
    page = last(table.group).document.data.decode()
    assert "Retires to the seaside." in page
    assert "And the tide goes out." in page
    assert (await table.export())["score"] == 4 + first - 3 + improved - (4 - worked)
    for hero in (0, 2, 3):
        assert say(builtin().heroes[hero].secret, language) not in transcript(table.group) + page
