from pathlib import Path

import pytest

from rules.pack import Pack
from rules.packs import builtin_source
from tests.flows.wording import newest, says
from tests.flows.world import labels, last, transcript

FIXTURES = Path(__file__).parent.parent / "fixtures"
SHEET = "Name: Mother Brine\nTalents: sermons 2, net mending 1\nResources: a wet bell 2\nSecret: fears fish"


async def upload(table, person, name, data):
    await table.world.do(person.send_document(person.private, name, data))
    return last(person.private)


async def test_the_scenarists_sheet_is_added_at_once_and_corrected_later(table):
    sam, ann = table.scenarist, table.players[0]
    understood = await table.world.private(sam, f"/hero {SHEET}")
    assert says(understood, "hero-talents", items="sermons 2, net mending 1")
    await table.say(ann, "/leave")
    await table.say(ann, "/join mother")
    await table.act(ann, "preaches", "sermons", "wet bell")
    await table.announce()
    await table.desk("Mother Brine", "button-numbers", "button-rewrite")
    assert "- sermons 2" in last(sam.private).text
    await table.answer(SHEET.replace("sermons 2", "sermons 3").replace("Brine", "Brine the Damp"))
    sheet = await table.sheet("Mother")
    assert "<s>sermons 3</s>" in sheet.html
    assert "a wet bell 1/2" in sheet.text
    assert "fears fish" not in transcript(table.group)


async def test_a_player_builds_a_hero_by_buttons_and_the_scenarist_approves(table):
    eve = table.world.tg.person("Eve")
    await eve.enter(table.group)
    await table.press(eve, await table.say(eve, "/join"), "button-own-hero")
    for part, text in [("part-0", "Old Tom"), ("part-1", "purring 2; naps (1)"), ("part-4", "is a dog")]:
        await table.press(eve, last(eve.private), part)
        await table.reply(eve, last(eve.private), text)
    await table.press(eve, last(eve.private), "button-build-send")
    assert "Old Tom" not in transcript(table.group)
    asked = newest(table.scenarist.private, "decide-approval", player="Eve")
    assert "purring 2, naps 1" in asked.text
    await table.press(table.scenarist, asked, "button-approve")
    assert says(table.board, "board-hero", hero="Old Tom", player="Eve")


async def test_a_sheet_sent_back_changes_nothing(table):
    ann = table.players[0]
    read = await table.world.private(ann, "/hero Name: Medea\nTalents: everything 20")
    await table.press(ann, read, "button-build-send")
    await table.press(table.scenarist, newest(table.scenarist.private, "decide-revision"), "button-reject")
    assert says(last(ann.private), "sheet-returned", hero="Medea")
    assert "everything" not in (await table.sheet("Medea")).text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
async def test_a_sheet_comes_as_a_file(table, encoding):
    text = (FIXTURES / "sheets" / "hero.ru.txt").read_text(encoding="utf-8")
    answer = await upload(table, table.scenarist, "герой.txt", text.replace("\n", "\r\n").encode(encoding))
    assert text.split("\n")[0].partition(": ")[2] in answer.text
    assert says(answer, "sheet-added")


async def test_a_doubtful_sheet_names_its_line(table):
    answer = await table.world.private(table.scenarist, "/hero Name: X\nTalents: <b>sermons</b>")
    assert says(answer, "reading-at-line", line=2)
    assert len((await table.export())["heroes"]) == 3


async def test_the_pack_is_downloaded_edited_and_sent_back(table):
    sam = table.scenarist
    old_deck = await table.desk("button-troubles")
    await table.desk("button-options", "button-pack", "button-download-pack")
    source = last(sam.private).document.data
    assert source == builtin_source()
    broken = await upload(table, sam, "pack.yaml", source.replace(b"strength: 3", b"strength: lots", 1))
    assert says(broken, "oops-unreadable")
    assert "lots" in broken.text
    await upload(table, sam, "pack.yaml", source.replace(b"en: Ezra Pickett", b"en: No"))
    assert "No" in labels(await table.say(sam, "/join"))
    assert says(await table.tap(sam, old_deck, "Ghouls"), "oops-stale")


async def test_a_pack_is_refused_from_a_player_and_past_a_megabyte(table):
    assert says(await upload(table, table.players[0], "p.yaml", builtin_source()), "refused-scenarist_only")
    assert says(
        await upload(table, table.scenarist, "p.yaml", b"#" * (2**20 + 1)), "oops-file-too-big", megabytes=1
    )


async def test_a_new_release_leaves_a_running_games_pack_alone(table, monkeypatch):
    monkeypatch.setattr("bot.handlers.games.builtin", lambda: Pack("Emptied"))
    await table.world.restart()
    assert "Barnaby Gill" in labels(await table.say(table.scenarist, "/join"))


@pytest.mark.parametrize("typed", ["8", "8d6", "8к6", "8 D6"])
async def test_a_free_roll_is_outside_the_game(table, typed):
    lines = (await table.say(table.players[0], f"/roll {typed}")).text.split("\n")
    assert len(lines[1].split()) == 8
    assert (await table.export())["dice_log"] == []


async def test_the_odds_chart(table):
    chart = (await table.world.private(table.players[0], "/odds 8")).text
    assert "█" in chart
    assert says(chart, "chart-fiasco", plain="33%", effort="6%")
    assert says(chart, "chart-least", net=3, plain="28%", effort="72%")


async def test_the_seed_is_sealed_at_the_start_and_shown_at_the_finale(table):
    sealed = (await table.export())["seed_hash"]
    assert last(table.group, sealed).edits == 0
    assert "5eed5eed" not in transcript(table.group) + transcript(table.scenarist.private)
    await table.desk("button-finale", "button-confirm")
    assert newest(table.group, "file-html").document.name.endswith(".html")
    assert (await table.export())["seed"] in table.card("button-no-epilogue").text
