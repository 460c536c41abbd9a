"""Many games, many moves due and long journals: everything is there, a page at a time."""

import re
from types import SimpleNamespace

from bot.cards.notices import MOST_MOVES
from bot.cards.personal import GAMES_A_PAGE
from storage import journals
from tests.bench.stored import lengthen
from tests.flows.wording import says
from tests.flows.world import labels, last, transcript

GAMES = 2 * GAMES_A_PAGE + 3


async def in_many_games(world):
    sam = world.tg.person("Sam")
    await world.private(sam, "/start")
    for number in range(GAMES):
        await world.say(sam, await world.do(world.tg.group(f"Table {number:02}", [sam])), "/newgame en")
    return sam


def tables(text):
    return re.findall(r"Table (\d\d)", text)


async def test_every_game_is_on_some_page_of_games_todo_and_the_choice(world):
    sam, everything = await in_many_games(world), [f"{number:02}" for number in range(GAMES)]
    for command in ("/games", "/desk"):
        menu = await world.private(sam, command)
        seen = tables(menu.text)
        while "More ›" in labels(menu):
            await world.tap(sam, menu, "More ›")
            seen += tables(menu.text)
        assert sorted(seen) == everything and says(menu, "load-page", page=3, pages=3)
    chosen = labels(menu)[0]
    await world.tap(sam, menu, chosen)
    assert chosen in last(sam.private).text

    said = sam.private.last_id
    more = await world.private(sam, "/todo")
    while says(more, "load-todo-more"):
        await world.tap(sam, more, labels(more)[0])
        more = last(sam.private)
    assert sorted(tables("".join(each.text for each in sam.private.messages if each.id > said))) == everything


async def test_every_move_that_is_due_is_on_some_page(world):
    table = await world.table(players=1)
    ann, titles = table.players[0], [f"Omen {number:02}" for number in range(MOST_MOVES + 3)]
    await table.next_stage()
    for title in titles:
        await table.trouble(title, 6, 2)
    todo = await world.private(ann, "/todo")
    seen = " ".join(labels(todo))
    await table.press(ann, todo, "load-later")
    seen += " ".join(labels(todo))
    assert sorted(re.findall(r"Omen \d\d", seen)) == titles


async def test_a_long_journal_is_read_in_pages_and_folded_off_the_loop(table, monkeypatch):
    world, ann, store = table.world, table.players[0], table.world.runtime.store
    monkeypatch.setattr(journals, "PAGE", 7)
    post = await world.do(ann.say(table.group, "/say The first night"))

    async def record(table):
        return await store.record((await store.games_in(table.group.id))[0])

    await lengthen(SimpleNamespace(record=record, store=store), table, 150)
    game = (await record(table)).game
    assert len(await store.journal(game)) == game.version > 70
    assert len(await store.journal(game, 14)) == game.version - 14
    await world.do(ann.edit(post, "/say The last night"))
    await table.undo()
    assert says(table.scenarist.private, "undo-done")
    assert "Red Hook" in (await world.private(ann, "/todo")).text
    assert [each["text"] for each in (await table.export())["story"]][-1] == "The last night"
    assert not says(transcript(ann.private), "oops-bug")
