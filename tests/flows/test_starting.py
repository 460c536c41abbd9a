import pytest

from rules.packs import builtin
from tests.flows.world import labels, last, transcript

MEDEAS_SECRET = builtin().heroes[0].secret["en"]


async def test_the_greeting_comes_once_and_starts_a_game(world):
    sam = world.tg.person("Sam", language="ru")
    group = await world.do(world.tg.group("Порт", [sam], bot_admin=True))
    (greeting,) = group.messages
    await world.tap(sam, greeting, "Новая игра")
    assert "Этап 1" in group.pinned.text
    assert "Сценарист: Sam" in group.pinned.text
    assert "уже идёт игра" in await world.tap(sam, greeting, "New game")


async def test_each_forum_topic_has_its_own_game(world):
    sam, ann = world.tg.person("Sam"), world.tg.person("Ann")
    group = await world.do(world.tg.group("Forum", [sam, ann], forum=True))
    docks, crypt = await sam.open_topic(group, "Docks"), await sam.open_topic(group, "Crypt")
    await world.private(sam, "/start")
    await world.say(sam, group, "/newgame en", thread=docks)
    await world.say(ann, group, "/newgame ru", thread=crypt)
    joined = await world.say(ann, group, "/join Medea", thread=docks)
    assert (joined.thread, "Ann plays Medea" in joined.text) == (docks, True)
    assert "У Сценариста нет героя" in (await world.say(ann, group, "/join Medea", thread=crypt)).text
    assert "no game here" in (await world.say(ann, group, "/board")).text
    assert "Forum · Docks" in (await world.private(sam, "/desk")).text


async def test_browsing_taking_and_the_link_to_the_secret(world):
    table = await world.table(players=0)
    eve = world.tg.person("Eve")
    await eve.enter(table.group)
    await table.tap(eve, table.board, "Take a hero")
    roster = last(table.group)
    await table.tap(eve, roster, "Moira", "◀️")
    assert "priestess of Hecate 2" in roster.text
    await table.tap(eve, roster, "Play as Medea")
    assert "Medea" not in labels(roster)
    assert not eve.private.messages
    await table.tap(eve, last(table.group, "Eve plays Medea"), "My sheet and secret")
    assert MEDEAS_SECRET in last(eve.private).text
    assert MEDEAS_SECRET not in transcript(table.group)


async def test_a_secret_reaches_only_its_owner_and_the_scenarist(table):
    ann, bob, _ = table.players
    assert MEDEAS_SECRET in (await table.world.private(ann, "/sheet")).text
    assert MEDEAS_SECRET in (await table.world.private(table.scenarist, "/sheet Medea")).text
    assert "still kept" in (await table.world.private(bob, "/sheet Medea")).text
    assert "still kept" in (await table.say(ann, "/sheet")).text
    own = last(ann.private, "Secret")
    for button in own.buttons:
        await table.world.do(bob.tap_data(last(bob.private), button.data))
    assert MEDEAS_SECRET not in transcript(bob.private) + transcript(table.group)


@pytest.mark.parametrize("typed", ["medea", "МЕДЕЯ", "георг", "Georg Sabellicus Jr."])
async def test_a_hero_is_named_in_either_language_or_by_first_word(world, typed):
    table = await world.table(players=0)
    eve = world.tg.person("Eve")
    await eve.enter(table.group)
    assert "Eve plays" in (await table.say(eve, f"/join {typed}")).text


async def test_joining_is_refused_with_the_cause(table):
    eve = table.world.tg.person("Eve")
    await eve.enter(table.group)
    assert "Did you mean “Barnaby Gill”" in (await table.say(eve, "/join Barnabi")).text
    assert "Ann plays Medea already" in (await table.say(eve, "/join Medea")).text
    assert "nobody plays two" in (await table.say(table.players[0], "/join Barnaby")).text
    assert "The Scenarist has no hero" in (await table.say(table.scenarist, "/join Barnaby")).text


async def test_a_table_seats_eight(table):
    await table.world.private(table.scenarist, "/hero Name: Ninth\nTalents: waiting 1")
    for name in ("Barnaby", "Cassilda", "Ezra", "Filomena", "Tobias", "Ninth"):
        person = table.world.tg.person(f"Fan of {name}")
        await person.enter(table.group)
        answer = await table.say(person, f"/join {name}")
    assert "it seats 8 heroes" in answer.text


async def test_each_private_chat_has_its_own_language(world):
    table = await world.table("en", players=1)
    ivan = world.tg.person("Ivan", language="ru")
    await ivan.enter(table.group)
    await world.private(ivan, "/start")
    assert "Ivan plays Moira" in (await table.say(ivan, "/join Moira")).text
    assert "умные речи" in last(ivan.private).text
    await world.tap(ivan, await world.private(ivan, "/language"), "English")
    assert "clever talk" in (await world.private(ivan, "/sheet")).text
    assert ivan.menu(table.group)["join"] == "Взять героя"
    assert table.scenarist.menu(table.scenarist.private)["desk"] == "Scenarist: your desk"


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
    assert "Сценарист: Ann" in table.group.pinned.text
    assert "into the chronicle" in (await table.reply(table.players[1], finale, "Knits on.")).text
