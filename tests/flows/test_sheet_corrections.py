"""Second thoughts about a sheet: an edit, a part typed under the read-back, or the whole sent again."""

import pytest

from tests.flows.test_sheets import FERRY, TOP, awaits_approval, halves, propose
from tests.flows.wording import buttons, newest, says
from tests.flows.world import labels, last, transcript
from tests.flows.writers import edit, write


@pytest.mark.parametrize("command", ["", "/hero "])
async def test_an_edit_is_read_back_afresh_until_the_sheet_is_confirmed(table, command):
    ann = table.players[0]
    typed = await write(table, ann, f"{command}{TOP}About: {FERRY}", ann.private)
    old = last(ann.private)
    await edit(table, ann, typed, f"{command}{TOP}About: {FERRY}")
    assert last(ann.private) is old
    await table.world.private(ann, "Weakness: rum")
    await edit(table, ann, typed, f"{command}{TOP}Тайна: {FERRY}")
    public, private = halves(last(ann.private))
    assert (FERRY in public, FERRY in private, "rum" in public) == (False, True, True)
    await table.press(ann, last(ann.private), "button-build-send")
    await edit(table, ann, typed, f"{command}{TOP}About: tall")
    assert says(last(ann.private), "sheet-edit-late")
    await table.press(table.scenarist, table.decision("button-approve"), "button-approve")
    assert "Orla" in str(await table.export())
    assert FERRY not in transcript(table.group) + str(await table.export())


async def test_an_edit_may_raise_a_doubt_and_one_of_a_replaced_sheet_does_not_count(table):
    ann = table.players[0]
    typed = await write(table, ann, TOP, ann.private)
    await edit(table, ann, typed, f"{TOP}About: Nobody knows that {FERRY}")
    await table.press(ann, last(ann.private), "button-doubt-secret")
    assert FERRY in halves(last(ann.private))[1]
    await table.world.private(ann, "Name: Finn\nTalents: tact 1")
    await edit(table, ann, typed, f"{TOP}About: tall")
    assert says(last(ann.private), "sheet-edit-late")


async def test_the_scenarists_sheet_applies_at_once_so_its_edit_is_late(table):
    sam = table.scenarist
    typed = await write(table, sam, f"/hero {TOP}About: Runs a secret society.", sam.private)
    assert says(sam.private, "sheet-added")
    await edit(table, sam, typed, f"/hero {TOP}About: tall")
    assert says(last(sam.private), "sheet-edit-late")


@pytest.mark.parametrize("ending", [f"Secret: {FERRY}", f"About: ||{FERRY}||", "Resources: rope"])
async def test_a_correction_withdraws_the_earlier_sheet_even_if_it_cannot_be_read_yet(table, ending):
    sam, ann = table.scenarist, table.players[0]
    decision = await propose(table, ann, f"{TOP}About: {FERRY}")
    approve = buttons(decision, "button-approve")[0].data
    await table.world.private(ann, TOP + ending)
    assert says(ann.private, "sheet-withdrawn", hero="Orla")
    assert not awaits_approval(table)
    await table.world.do(sam.tap_data(decision, approve))
    assert FERRY not in transcript(table.group) + str(await table.export())
    await table.press(ann, await table.world.private(ann, "/hero"), "button-build-send")
    assert awaits_approval(table)


async def test_a_new_hero_is_no_correction_of_one_whom_the_player_has_left(table):
    ann, bob, _ = table.players
    await table.press(ann, await table.world.private(ann, "/sheet"), "button-rewrite")
    read = await table.world.private(ann, "Name: Medea\nTalents: tact 1")
    await table.press(ann, read, "button-build-send")
    await table.press(table.scenarist, table.decision("button-approve"), "button-reject")
    for person, command in ((ann, "/leave"), (bob, "/leave"), (bob, "/join Medea")):
        await table.say(person, command)
    await table.press(ann, await table.say(ann, "/join"), "button-own-hero")
    returned = newest(ann.private, "sheet-returned")
    await write(table, ann, "Name: Zelda\nTalents: tact 1", ann.private, reply_to=returned)
    await table.press(ann, last(ann.private), "button-build-send")
    assert says(table.decision("button-approve"), "decide-approval", player="Ann")
    assert "Zelda" in table.decision("button-approve").text


async def test_a_labelled_part_under_a_read_back_sets_that_part(table):
    ann = table.players[0]
    await table.world.private(ann, TOP)
    assert says(await table.world.private(ann, "это тайна"), "oops-sheet-part")
    await table.world.private(ann, "Тайна: убил мэра")
    public, private = halves(await table.world.private(ann, "слабость - ром"))
    assert ("rowing 2" in public, "ром" in public, "убил мэра" in private) == (True, True, True)


async def test_a_part_does_not_put_the_sheet_in_hand_in_another_heros_place(table):
    ann = table.players[0]
    await table.world.private(ann, TOP)
    await table.press(ann, await table.world.private(ann, "/sheet"), "button-rewrite")
    assert says(await table.world.private(ann, "Weakness: rum"), "oops-unreadable")


async def test_an_edit_under_an_open_doubt_is_read_afresh(table):
    ann = table.players[0]
    await table.world.private(ann, "/hero")
    typed = await write(table, ann, f"{TOP}About: Nobody knows that {FERRY}", ann.private)
    asked = last(ann.private)
    await edit(table, ann, typed, f"{TOP}Secret: {FERRY}")
    assert FERRY in halves(last(ann.private))[1]
    assert says(await table.press(ann, asked, "button-doubt-public"), "oops-stale")


async def test_a_sheet_typed_in_the_group_gets_a_warning(table):
    ann = table.players[0]
    assert says(await table.say(ann, f"/hero {TOP}Secret: {FERRY}"), "oops-sheet-in-group")
    assert says(await table.say(table.players[1], "/hero"), "oops-private-only")


async def test_the_group_is_offered_the_latest_new_heroes_by_name(table):
    for name in ("Orla", "Finn", "Una", "Bram", "Nell"):
        await table.world.private(table.scenarist, f"/hero Name: {name}\nTalents: tact 1")
    assert [each.split()[-1] for each in labels(last(table.group)) if "🎭" in each] == ["Una", "Bram", "Nell"]


async def test_the_first_sheet_after_a_change_of_name_has_the_new_one(table):
    ann = table.players[0]
    ann.name = "Annabel"
    assert says(await table.world.private(ann, "/sheet"), "hero-played", hero="Medea", player="Annabel")
