"""Who a message is from, and what they meant to type."""

import pytest

from tests.flows.wording import says
from tests.flows.world import last, transcript


async def game(table):
    store = table.world.runtime.store
    return await store.record((await store.games_in(table.group.id))[0])


async def test_a_forwarded_command_is_talk(table):
    world, sam, (ann, bob, _) = table.world, table.scenarist, table.players
    act = await world.do(ann.say(table.group, "/act rows out"))
    finish = await world.do(ann.say(table.group, "/away"))
    before, said = await game(table), transcript(table.group)
    for person, message in ((bob, act), (bob, finish), (sam, act)):
        await world.do(person.forward(table.group, message))
    assert (await game(table), transcript(table.group)) == (before, said)


async def test_a_forwarded_text_in_private_or_in_reply_to_a_card_is_a_pasted_post(table, monkeypatch):
    world, sam, (ann, bob, _) = table.world, table.scenarist, table.players
    await table.desk("button-narrate")
    await world.do(
        sam.forward(sam.private, await world.do(bob.say(table.group, "/pause of the tide", bare=True)))
    )
    assert "/pause of the tide" in last(sam.private).text and last(sam.private).buttons

    card, emit = await table.say(ann, "/act"), world.tg.updates.emit
    origin = {"forward_origin": {"type": "hidden_user", "sender_user_name": "Notes", "date": 1}}
    monkeypatch.setattr(world.tg.updates, "emit", lambda kind, body, lane: emit(kind, body | origin, lane))
    await table.reply(ann, card, "rows out")
    assert [draft.text for draft in (await game(table)).live.drafts] == ["rows out"]


async def test_a_channels_post_takes_no_seat_and_gives_no_command(world):
    table = await world.table(supergroup=True)
    sam, said = table.scenarist, transcript(table.group)
    post = await world.do(sam.publish(table.group, "/finish"))
    assert transcript(table.group) == said
    for command in ("/handover", "/give Medea"):
        assert says(await table.say(sam, command, reply_to=post), "oops-reply-to-person")
    assert (await game(table)).game.table.members == {each.id for each in (sam, *table.players)}


async def test_an_answer_stays_among_the_comments(world):
    table = await world.table(supergroup=True)
    post = await world.do(table.scenarist.publish(table.group, "News of the festival"))
    for command in ("/sheet", "/roll 3", "/help"):
        comment = await world.do(table.players[0].say(table.group, command, reply_to=post))
        assert last(table.group).reply_to is comment
    assert (await table.say(table.players[0], "/help")).reply_to is None


@pytest.mark.parametrize("typed", ["/cancel.", "/Cancel!", "/cancel…", "/сфтсуд", "/Сфтсуд."])
async def test_a_command_with_a_stop_or_in_the_wrong_layout_is_the_command(table, typed):
    ann = table.players[0]
    await table.say(ann, typed, reply_to=await table.say(ann, "/act"), bare=True)
    record = await game(table)
    assert not record.live.drafts and not record.game.table.scenes


@pytest.mark.parametrize("typed", ["/отмена", "/cancle", "/отмена хода"])
async def test_a_mistyped_command_in_reply_to_a_card_gets_a_hint_and_is_no_deed(table, typed):
    ann = table.players[0]
    hint = await table.say(ann, typed, reply_to=await table.say(ann, "/act rows out"), bare=True)
    assert says(hint, "oops-unknown-command", command=typed[1:].split()[0])
    assert [draft.text for draft in (await game(table)).live.drafts] == ["rows out"]


async def test_a_post_follows_a_command_in_the_wrong_layout(table):
    await table.say(table.players[0], "/фсе гребёт к маяку", bare=True)
    assert [draft.text for draft in (await game(table)).live.drafts] == ["гребёт к маяку"]


async def test_pinning_in_private_gets_no_answer_but_a_sticker_does(table):
    world, ann = table.world, table.players[0]
    said = transcript(ann.private)
    await world.do(ann.pin(last(ann.private)))
    assert transcript(ann.private) == said
    await world.do(ann.send_sticker(ann.private))
    assert transcript(ann.private) != said


async def test_a_new_name_is_taken_without_a_word_and_outlasts_undo(table):
    world, sam, ann = table.world, table.scenarist, table.players[0]
    await table.act(ann, "rows out", "occult lore")
    ann.rename("Annabel")
    sam.rename("Samuel")
    said = len(table.group.messages)
    await world.private(ann, "/sheet")
    await table.undo()
    assert "Annabel" in table.board.text and "Samuel" in table.board.text
    assert len(table.group.messages) <= said + 2 and says(table.group, "undo-told")
    assert (await table.export())["heroes"][0]["player"] == "Annabel"
    assert (await table.say(ann, "/export")).document
