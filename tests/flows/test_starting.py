import pytest

from locales import translate
from rules.packs import builtin
from tests.flows.wording import button, newest, says, words
from tests.flows.world import labels, last, transcript

MEDEAS_SECRET = builtin().heroes[0].secret["en"]


async def test_the_greeting_comes_once_and_starts_a_game(world):
    sam = world.tg.person("Sam", language="ru")
    group = await world.do(world.tg.group("Порт", [sam], bot_admin=True))
    (greeting,) = group.messages
    await world.tap(sam, greeting, button(greeting, "button-new-game", "ru").text)
    assert says(group.pinned, "board-title", "ru", stage=words("stage-1"))
    assert says(group.pinned, "board-scenarist", "ru", name="Sam")
    toast = await world.tap(sam, greeting, button(greeting, "button-new-game").text)
    assert says(toast, "oops-game-running", "ru")


async def test_each_forum_topic_has_its_own_game(world):
    sam, ann = world.tg.person("Sam"), world.tg.person("Ann")
    group = await world.do(world.tg.group("Forum", [sam, ann], forum=True))
    docks, crypt = await sam.open_topic(group, "Docks"), await sam.open_topic(group, "Crypt")
    await world.private(sam, "/start")
    await world.say(sam, group, "/newgame en", thread=docks)
    await world.say(ann, group, "/newgame ru", thread=crypt)
    joined = await world.say(ann, group, "/join Medea", thread=docks)
    assert joined.thread == docks
    assert says(joined, "told-taken", player="Ann", hero="Medea")
    refusal = await world.say(ann, group, "/join Medea", thread=crypt)
    assert says(refusal, "refused-scenarist_has_no_hero", "ru")
    assert says(await world.say(ann, group, "/board"), "oops-no-game")
    assert "Forum · Docks" in (await world.private(sam, "/desk")).text


async def test_browsing_taking_and_the_link_to_the_secret(world):
    table = await world.table(players=0)
    eve = world.tg.person("Eve")
    await eve.enter(table.group)
    await table.press(eve, table.board, "button-heroes")
    roster = last(table.group)
    await table.tap(eve, roster, "Moira", "◀️")
    assert "priestess of Hecate 2" in roster.text
    await table.press(eve, roster, words("button-take", hero="Medea"))
    assert "Medea" not in labels(roster)
    assert not eve.private.messages
    await table.press(eve, newest(table.group, "told-taken", player="Eve", hero="Medea"), "button-my-secret")
    assert MEDEAS_SECRET in last(eve.private).text
    assert MEDEAS_SECRET not in transcript(table.group)


async def test_a_secret_reaches_only_its_owner_and_the_scenarist(table):
    ann, bob, _ = table.players
    assert MEDEAS_SECRET in (await table.world.private(ann, "/sheet")).text
    assert MEDEAS_SECRET in (await table.world.private(table.scenarist, "/sheet Medea")).text
    assert says(await table.world.private(bob, "/sheet Medea"), "hero-secret-hidden")
    assert says(await table.say(ann, "/sheet"), "hero-secret-hidden")
    own = newest(ann.private, "hero-secret", text=MEDEAS_SECRET)
    for each in own.buttons:
        await table.world.do(bob.tap_data(last(bob.private), each.data))
    assert MEDEAS_SECRET not in transcript(bob.private) + transcript(table.group)


@pytest.mark.parametrize("typed", ["medea", "МЕДЕЯ", "георг", "Georg Sabellicus Jr."])
async def test_a_hero_is_named_in_either_language_or_by_first_word(world, typed):
    table = await world.table(players=0)
    eve = world.tg.person("Eve")
    await eve.enter(table.group)
    assert says(await table.say(eve, f"/join {typed}"), "told-taken", player="Eve")


async def test_joining_is_refused_with_the_cause(table):
    eve = table.world.tg.person("Eve")
    await eve.enter(table.group)
    assert says(await table.say(eve, "/join Barnabi"), "oops-did-you-mean", name="Barnaby Gill")
    assert says(await table.say(eve, "/join Medea"), "refused-hero_taken", player="Ann", hero="Medea")
    assert says(await table.say(table.players[0], "/join Barnaby"), "refused-has_hero")
    assert says(await table.say(table.scenarist, "/join Barnaby"), "refused-scenarist_has_no_hero")


async def test_a_table_seats_eight(table):
    await table.world.private(table.scenarist, "/hero Name: Ninth\nTalents: waiting 1")
    for name in ("Barnaby", "Cassilda", "Ezra", "Filomena", "Tobias", "Ninth"):
        person = table.world.tg.person(f"Fan of {name}")
        await person.enter(table.group)
        answer = await table.say(person, f"/join {name}")
    assert says(answer, "refused-table_full", limit=8)


async def test_each_private_chat_has_its_own_language(world):
    table = await world.table("en", players=1)
    ivan = world.tg.person("Ivan", language="ru")
    await ivan.enter(table.group)
    await world.private(ivan, "/start")
    assert says(await table.say(ivan, "/join Moira"), "told-taken", player="Ivan", hero="Moira")
    assert "умные речи" in last(ivan.private).text
    await world.tap(ivan, await world.private(ivan, "/language"), table.t("language-name"))
    assert "clever talk" in (await world.private(ivan, "/sheet")).text
    assert ivan.menu(table.group)["join"] == translate("ru", "menu-join")
    assert table.scenarist.menu(table.scenarist.private)["desk"] == table.t("menu-desk")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_command_in_the_menus_is_answered(world, language):
    table = await world.table(language, players=1)
    for person in (table.scenarist, table.players[0]):
        for chat in (person.private, table.group):
            for command in person.menu(chat):
                before = len(world.tg.calls)
                answer = await world.say(person, chat, f"/{command}")
                assert len(world.tg.calls) > before, command
                assert answer.text != table.t("oops-unknown-command", command=command)
    assert len(table.t("rules")) < 1500


async def test_a_new_game_follows_a_finished_one(table):
    await table.press(table.scenarist, await table.say(table.scenarist, "/finish"), "button-confirm")
    finale = table.card("button-no-epilogue")
    await table.say(table.players[0], "/newgame ru")
    assert says(table.group.pinned, "board-scenarist", "ru", name="Ann")
    await table.reply(table.players[1], finale, "Knits on.")
    assert table.group.messages[-1].reaction
