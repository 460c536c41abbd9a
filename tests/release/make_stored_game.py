"""Run once for a new format, by name: `deploy/test -n 0 tests/release/make_stored_game.py`."""

import gzip

import pytest

from rules import events as ev
from storage.records import FORMAT
from tests.flows.world import forward, last
from tests.release import stories
from tests.release.files import FIXTURES, write, write_lines, write_presses
from tests.release.pressing import survey
from tests.release.stored import button_verbs, keep, reopen, stored_names

FOLDER = FIXTURES / f"format-{FORMAT}"
STORIES = ("drafts", "actions", "desk", "post", "finale", "ended")
SHEET = "Name: Mother Brine\nTalents: sermons 2, net mending 1\nResources: a wet bell 2\nSecret: fears fish"


async def test_make_the_stored_game_of_this_format(world):
    table = await world.table(players=4)
    sam, (ann, bob, cat, dan), t = table.scenarist, table.players, table.t
    await world.private(ann, "/settings")
    await table.press(ann, last(ann.private), "button-reminders")
    await world.private(sam, f"/hero {SHEET}")
    await table.desk("Mother Brine", "button-numbers", "button-rewrite")
    await table.answer(SHEET.replace("sermons 2", "sermons 3").replace("fish", "eels"))
    await world.private(bob, "/hero Name: Moira\nTalents: everything 20")
    await table.press(sam, table.decision("button-reject"), "button-reject")
    await table.desk("button-options", t("button-pace", hours=72))
    for _ in range(2):
        await table.desk("button-options", "button-auto")
    await table.say(dan, "/away")
    await world.private(sam, "/pause")
    await table.press(sam, table.decision("button-resume"), "button-resume")
    await table.desk("Barnaby", "button-seat", "button-proxy")
    await table.say(dan, "/leave")
    await table.say(dan, "/join Barnaby")

    # Drawn dice: an effort, corrections, a cancellation and an undo.
    card = await table.act(ann, "argues", "occult lore", "political", "fleece", keep=False)
    await table.press(ann, card, "button-effort-fatigue")
    await table.press(sam, table.decision("button-correct"), "button-correct")
    await table.tap(sam, last(sam.private), t("button-fix", hero="Medea"), "political", "dragon")
    await table.announce()
    await table.act(bob, "knits", "knits")
    await table.undo()
    await table.desk(t("button-scenes", count=1), "knits", "button-closing-3", "button-confirm")
    await table.desk("Medea", "button-numbers", t("button-refresh-all"))
    await table.desk("Medea", "button-numbers", "experience", "3")

    # Typed dice: a project with help and an exposed secret, then two troubles.
    await table.real_dice()
    await table.say(ann, "/project Writers' conference")
    await table.tap(sam, table.decision("button-open-scene"), "2")
    lead = await table.fill(ann, last(table.group, "Ann,"), "occult lore", "political")
    await table.press(ann, lead, "button-call-help")
    await table.press(dan, lead, "button-decline")
    helping = await table.fill(cat, await table.begin(cat, "button-help"), "wordsmith")
    await table.roll(cat, helping, "2" * int(helping.text.partition("wordsmith ")[2][0]))
    await table.roll(ann, lead, "666", keep=False)
    await table.join_in(bob, t("button-secret"), faces="2 3 4")
    await table.tap(sam, table.decision("button-no-state"), f"{t('exposure-idea-0')} 2")
    await table.pass_(cat, dan)
    await table.reply(sam, table.decision("button-announce"), "The lamps burn green.")
    await table.next_stage()
    await table.trouble("Fog", 1, 2)
    await table.join_in(ann, "occult lore", faces="6")
    await table.pass_(bob, cat, dan)
    await table.announce()
    await table.tap(sam, last(sam.private, "🏆"), t("button-award", value="+2"))
    await table.reply(dan, table.card("button-keep-name"), "Foghorn")
    await table.trouble("Eels", 6, 2)
    await table.pass_(ann, bob, cat, dan)
    await table.announce()
    await table.desk(t("button-scenes", count=1), "Eels", "button-closing-1", "button-confirm")
    await table.tap(sam, last(sam.private, "👉"), "3")
    await table.desk("button-narrate")
    await table.answer("Туман густеет. <b>Fog</b> & more fog.")
    await table.desk("Medea", "button-whisper")
    await table.answer("The idol winks at you.")
    await table.desk("button-troubles", "button-own-trouble")
    await table.answer("The mayor molts")

    # What is left open: a verdict, a roll to keep, a draft, and a trouble with a round to play.
    await table.desk("button-options", "button-house", "house-dice", "house-dice-bot")
    await table.trouble("Gulls", 4, 2)
    await table.act(cat, "awaits a verdict", "guile")
    assert forward(await table.act(bob, "has just rolled", "threads", "knits", keep=False))
    await table.tap(ann, await table.say(ann, "/act is still choosing"), "persuasive speech")
    await keep(table, FOLDER)
    write_lines(FOLDER / "names.txt", stored_names())


@pytest.mark.parametrize("story", STORIES)
async def test_make_a_further_game(world, story):
    await keep(await getattr(stories, story)(world), FOLDER / story)


async def test_note_what_the_release_knows_and_sends(table):
    write_lines(FOLDER / "kinds.txt", sorted(kind.__name__ for kind in ev.kinds()))
    write_lines(FOLDER / "verbs.txt", button_verbs())
    await table.desk("button-options", "button-pack", "button-download-pack")
    sent = last(table.scenarist.private).document.data
    write(FOLDER / "pack.yaml.gz", gzip.compress(sent, mtime=0))
    write(FOLDER / "post" / "pack.yaml", stories.PACK.read_bytes())


@pytest.mark.parametrize("story", [".", *STORIES])
async def test_note_how_the_release_answers(world, story):
    folder = FOLDER / story
    table = await reopen(world, folder)
    write(folder / "export.json", (await table.say(table.scenarist, "/export json")).document.data)
    write_presses(folder, await survey(world, folder))
