"""The very words in which the table is called on, in Russian, where a list of fields reads worst."""

from tests.flows.wording import newest
from tests.flows.world import last


async def test_the_board_calls_people_by_name_and_says_how_a_trouble_stands(world):
    table = await world.table("ru", players=2)
    await table.next_stage()
    assert "👉 Слово за Сценаристом" in table.board.text.split("\n")
    await table.trouble("«Дагон» на льду", 7, 2)
    assert "Медея, Мойра, ваш ход в сцене «„Дагон“ на льду»" in table.board.text
    for card in (table.board, table.card("button-join-in")):
        assert "Успехи: 0 из 7. Можно пережить 2 фиаско." in card.text


async def test_a_walk_says_when_talents_come_back(world):
    table = await world.table("ru", players=1)
    (ann,) = table.players
    assert "Каждый работает раз за этап" in (await table.say(ann, "/act ждёт")).text
    await table.say(ann, "/cancel")
    await table.desk("button-options", "button-house", "house-talents", "house-talents-scene")
    assert "Каждый работает раз за сцену" in (await table.say(ann, "/act ждёт")).text


async def test_help_names_the_hero_who_gains_by_it(world):
    table = await world.table("ru", players=2)
    ann, bob = table.players
    await table.real_dice()
    await table.call_help(ann, await table.draft(ann, "ждёт", "оккультные"))
    assert "Медея получает 2 кубика" in (await table.help(bob, "нити", faces="5 6 2")).text


async def test_a_project_joins_the_programme_and_the_score_names_only_what_counts(world):
    table = await world.table(players=1)
    (ann,), sam = table.players, table.scenarist
    await table.real_dice()
    await table.say(ann, '/project "Dagon" on ice')
    await table.tap(sam, newest(sam.private, "decide-difficulty"), "1")
    await table.roll(ann, await table.fill(ann, table.walk(ann), "occult lore"), "5 6")
    await table.announce()
    assert "“‘Dagon’ on ice” joins the programme at +1." in last(table.group, "Verdict").text
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    assert last(table.group, "scores 2: projects earn 1, success with the crowd adds 1.")
