"""Menus in the group, project ideas, and seats that change hands."""

import pytest

from bot.cards.kit import WIDTH
from rules.packs import builtin
from rules.text import say
from tests.flows.wording import among, buttons, newest, says, words
from tests.flows.world import labels, last

IDEA = builtin().projects[0]
TITLE = say(IDEA.title, "en")


async def test_each_person_browses_their_own_heroes(world):
    table = await world.table(players=0)
    ann, bob = world.tg.person("Ann"), world.tg.person("Bob")
    for person in (ann, bob):
        await world.do(person.enter(table.group))
    hers = await table.say(ann, "/join")
    await table.tap(ann, hers, "Medea")
    page = hers.text
    assert says(await table.tap(bob, hers, "▶️"), "toast-own-menu")
    his = last(table.group)
    assert hers.text == page
    assert says(his, "choosing", player="Bob")
    await table.press(bob, hers, "button-take")
    assert "Medea" not in table.board.text
    await table.press(bob, last(table.group), words("button-take", hero="Medea"))
    assert says(table.board, "board-hero", hero="Medea", player="Bob")
    assert says(await table.press(ann, hers, "button-take"), "toast-hero-gone")
    await table.press(ann, hers, "Moira", "button-take")
    assert hers.deleted
    assert says(table.board, "board-hero", hero="Moira", player="Ann")


async def test_each_person_turns_and_closes_their_own_sheet(table):
    ann, bob, _ = table.players
    sheet = await table.say(ann, "/sheet")
    page = sheet.text
    await table.tap(bob, sheet, "Moira")
    assert sheet.text == page
    assert says(await table.press(bob, sheet, "button-close-menu"), "oops-not-yours")
    await table.press(ann, sheet, "button-close-menu")
    assert sheet.deleted


async def test_sheets_show_which_talents_are_alike(table):
    for sheet in (await table.sheet("Medea"), await table.world.private(table.players[0], "/sheet")):
        assert says(sheet, "alike-talent", talent="withering stare", others="evil eye (Moira)")


async def test_an_idea_is_read_before_it_is_presented(table):
    ann, bob, _ = table.players
    menu = await table.say(ann, "/project")
    await table.tap(ann, menu, TITLE)
    assert say(IDEA.about, "en") in menu.text
    assert not table.group.with_button(table.t("button-join-in"))
    assert says(await table.press(bob, menu, "button-present-idea"), "oops-not-yours")
    await table.press(ann, menu, "button-back", TITLE, "button-present-idea")
    assert menu.deleted
    assert TITLE in table.card("button-join-in").text


async def test_a_title_in_reply_takes_the_menu_away(table):
    menu = await table.say(table.players[0], "/project")
    await table.reply(table.players[0], menu, "Seance")
    assert menu.deleted
    assert "Seance" in table.card("button-join-in").text


async def test_a_title_in_reply_to_a_mention_presents_the_project(world):
    table = await world.table(players=1, opened=False)
    await world.wait(19)
    await table.reply(table.players[0], newest(table.group, "reminder-mention"), "Seance")
    assert "Seance" in table.card("button-join-in").text
    assert not says(table.group, "notice-over")


@pytest.mark.parametrize("cancelled", [False, True])
async def test_only_its_author_withdraws_a_project_and_then_owes_another(table, cancelled):
    ann, bob, _ = table.players
    await table.press(ann, await table.say(ann, "/project"), TITLE, "button-present-idea")
    scene = table.card("button-join-in")
    if cancelled:
        assert says(await table.press(ann, table.walk(ann), "button-cancel"), "ending-project-stays")
    assert says(await table.press(bob, scene, "button-withdraw-project"), "refused-not_yours")
    assert says(await table.press(ann, scene, "button-withdraw-project"), "toast-project-withdrawn")
    assert not scene.deleted and not scene.buttons
    assert not says(table.group, "ending-project-stays")
    assert not says(table.group, "told-scene-cancelled")
    assert says(table.board, "board-wait", who=among("Medea"), what=words("wait-present"))
    assert TITLE in labels(await table.say(ann, "/project"))


async def test_a_roll_ends_the_offer_to_withdraw(table):
    ann, bob, _ = table.players
    await table.say(ann, "/project Seance")
    walk = table.walk(ann)
    await table.join_in(bob, "clever talk")
    await table.press(ann, walk, "button-cancel")
    assert not table.group.with_button(table.t("button-withdraw-project"))
    assert not says(walk, "ending-project-stays")


async def test_giving_a_hero_is_confirmed_and_its_player_is_told(table):
    world, sam, ann = table.world, table.scenarist, table.players[0]
    eve = world.tg.person("Eve")
    await world.do(eve.enter(table.group))
    asked = await table.say(sam, "/give Medea", reply_to=await eve.say(table.group, "me!"))
    assert says(asked, "give-replaces", player="Ann")
    assert says(await table.press(eve, asked, "button-confirm"), "refused-scenarist_only")
    assert says(table.board, "board-hero", hero="Medea", player="Ann")
    await table.press(sam, asked, "button-confirm")
    assert asked.deleted
    assert says(table.board, "board-hero", hero="Medea", player="Eve")
    assert says(ann.private, "hero-given-away", hero="Medea", player="Eve")


async def test_handing_over_is_confirmed_and_can_be_cancelled(table):
    sam, ann = table.scenarist, table.players[0]
    offer = await ann.say(table.group, "I can run it")
    asked = await table.say(sam, "/handover", reply_to=offer)
    assert says(asked, "handover-frees", hero="Medea")
    await table.press(sam, asked, "button-cancel")
    assert asked.deleted
    assert says(table.board, "board-scenarist", name="Sam")
    await table.press(sam, await table.say(sam, "/handover", reply_to=offer), "button-confirm")
    assert says(table.board, "board-scenarist", name="Ann")
    assert says(ann.private, "hero-freed", hero="Medea")


@pytest.mark.parametrize("left", [False, True])
async def test_a_new_game_over_an_abandoned_one_names_takeover(table, left):
    world, ann = table.world, table.players[0]
    assert says(await table.say(ann, "/newgame"), "oops-game-running")
    await (world.do(table.scenarist.leave(table.group)) if left else world.wait(24 * 15))
    refusal = await table.say(ann, "/newgame")
    assert says(refusal, "oops-game-abandoned")
    assert "/takeover" in refusal.text


async def test_bookkeeping_makes_no_sound_but_a_free_roll_does(table):
    ann, seen = table.players[0], len(table.group.messages)
    for command in (
        "/board",
        "/sheet",
        "/project",
        "/away",
        "/away",
        "/newgame",
        "/export",
        "/leave",
        "/join",
    ):
        await table.say(ann, command)
    assert all(each.silent for each in table.group.messages[seen:] if each.from_bot)
    assert not (await table.say(ann, "/roll 4")).silent


async def test_no_russian_label_is_cut_by_a_narrow_screen(world):
    table = await world.table("ru", title="Общество ревнителей глубоководной старины")
    ann, eve = table.players[0], world.tg.person("Eve", language="ru")
    await world.do(eve.enter(table.group))
    rows = []
    for command in ("/start", "/todo", "/sheet", "/games", "/settings", "/hero"):
        rows += (await world.private(ann, command)).rows
    rows += (await table.say(ann, "/sheet")).rows
    for person, command in ((eve, "/join"), (ann, "/project")):
        menu = await table.say(person, command)
        rows += menu.rows
        await table.tap(person, menu, labels(menu)[0])
        rows += menu.rows
    assert buttons(menu, "button-present-idea", "ru")
    cut = [each.text for row in rows for each in row if len(each.text) * len(row) > WIDTH + 2]
    assert not cut
