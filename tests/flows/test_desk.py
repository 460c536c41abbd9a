from tests.flows.world import labels, last, transcript


async def states(table, hero=0):
    return (await table.export())["heroes"][hero]["states"]


async def test_a_suggested_state_takes_three_taps(table):
    await table.desk("Medea", "cursed", "2")
    assert "Medea gets a state: cursed 2" in last(table.group).text
    await table.desk("Medea", "✏️ cursed", "0")
    assert await states(table) == []


async def test_the_state_command_sets_changes_and_removes(table):
    say = table.world.private
    await say(table.scenarist, "/state Georg Sabellicus Jr. чёрная метка 2")
    await say(table.scenarist, "/state георг Черная Метка 3")
    assert await states(table, 2) == [{"name": "чёрная метка", "level": 3}]
    assert "Did you mean “чёрная метка”" in (await say(table.scenarist, "/state Georg черная митка 0")).text
    await say(table.scenarist, "/state Georg черная метка 0")
    assert await states(table, 2) == []


async def test_only_the_scenarist_rules_whatever_the_button_says(table):
    ann = table.players[0]
    screen = await table.desk("Medea", "cursed")
    for chat_message in (last(ann.private), table.board):
        assert await table.world.do(ann.tap_data(chat_message, screen.button("5").data))
    assert "not running any game" in (await table.world.private(ann, "/state Medea smug 1")).text
    assert "Only the Scenarist" in (await table.say(ann, "/finish")).text
    asked = await table.say(table.scenarist, "/finish")
    assert "Only the Scenarist" in await table.tap(ann, asked, "Confirm")
    assert await states(table) == []


async def test_the_desk_lists_decisions_and_brings_each_down(table):
    await table.say(table.players[0], "/project Raffle")
    await table.act(table.players[1], "knits", "knits")
    desk = await table.desk()
    assert desk.text.startswith("🎪 Red Hook\n")
    assert "• difficulty of “Raffle”\n• verdict on “knits”" in desk.text
    await table.tap(table.scenarist, desk, "difficulty of")
    asked = last(table.scenarist.private)
    assert "chance to reach it" in asked.text
    await table.reply(table.scenarist, asked, "12")
    assert "Difficulty: 12" in last(table.group, "Project: Raffle").text
    assert labels(asked) == []


async def test_a_set_task_its_failure_and_a_hindrance(table):
    ann, bob, _ = table.players
    await table.real_dice()
    await table.desk("Medea", "button-task", "3")
    await table.answer("calm the squid")
    assert "calm the squid" in last(ann.private).text
    assert "Only the player of Medea" in await table.tap(bob, last(table.group), "Take it on")
    card = await table.fill(ann, await table.begin(ann, "button-take-task"), "occult lore")
    assert "Not enough: 1 of 3" in (await table.roll(ann, card, "6 2")).text
    decision = table.decision("button-announce")
    await table.announce()
    await table.tap(table.scenarist, decision, "Hindrance")
    await table.answer("ink everywhere -2")
    assert "ink everywhere −2 (Medea)" in table.board.text
    await table.desk("button-project-sheet", "ink everywhere", "0")
    assert "ink" not in table.board.text


async def test_correcting_a_declaration_and_its_difficulty(table):
    ann = table.players[0]
    card = await table.act(ann, "argues", "occult lore", "political", "fleece")
    (before,) = (await table.export())["rolls"]
    await table.press(table.scenarist, table.decision("button-correct"), "button-correct")
    screen = last(table.scenarist.private)
    await table.tap(table.scenarist, screen, "Action: Medea", "political")
    assert "<s>political wisdom 2</s>" in last(table.group, "corrects").html
    assert (await table.export())["rolls"][0]["faces"] == before["faces"][:3]
    await table.tap(table.scenarist, screen, "dragon", "Back", "difficulty", "4")
    assert "Difficulty: 4" in card.text
    assert (await table.export())["rolls"][0]["faces"] == before["faces"][:4]
    assert "10 dice left" in (await table.sheet("Medea")).text


async def test_closing_a_round_cancelling_one_and_giving_up(table):
    ann, bob, _ = table.players
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.join_in(ann, "occult lore", faces="66")
    await table.desk("Scenes", "Fog", "Close it now", "Confirm")
    assert "Progress 2 of 6" in last(table.group, "round 2").text
    await table.join_in(bob, "threads", faces="111")
    await table.desk("Scenes", "Fog", "Cancel round", "Confirm")
    assert "13 dice left" in (await table.sheet("Moira")).text
    await table.desk("Scenes", "Fog", "They give up", "Confirm")
    await table.tap(table.scenarist, last(table.scenarist.private, "How bad"), "3")
    assert "Fog: problem 3" in table.board.text


async def test_a_reward_may_become_a_project(table):
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 2, 2)
    await table.join_in(table.players[0], "occult lore", faces="66")
    await table.pass_(*table.players[1:])
    await table.announce()
    award = last(table.scenarist.private, "Award an advantage")
    await table.tap(table.scenarist, award, "Award +2")
    await table.tap(table.players[1], table.card("button-make-project"), "Turn it into")
    assert "🎡 Fog: +2" in table.board.text
    assert "✨" not in table.board.text


async def test_the_next_stage_lists_what_becomes_of_open_scenes(table):
    ann, bob, _ = table.players
    await table.say(ann, "/project Raffle")
    card = await table.act(bob, "knits", "knits", keep=False)
    asked = await table.desk("button-next-stage")
    assert "“Raffle”: cancelled, with refunds" in asked.text
    assert "“knits”: settled as it stands" in asked.text
    await table.tap(table.scenarist, asked, "Confirm")
    assert labels(card) == []
    assert "Stage 2" in table.board.text


async def test_a_deck_trouble_is_played_once_and_a_prepared_one_stays_unseen(table):
    await table.next_stage()
    await table.desk("button-troubles", "Ghouls on strike", "button-unleash")
    assert "Trouble: Ghouls on strike" in last(table.group).text
    assert not any("Ghouls" in label for label in labels(await table.desk("button-troubles")))
    await table.desk("button-troubles", "button-own-trouble")
    await table.answer("The mayor molts\nIn public.")
    page = (await table.say(table.scenarist, "/export")).document.data.decode()
    assert "molts" not in transcript(table.group) + page + str(await table.export())
    await table.desk("button-troubles", "The mayor molts", "button-unleash")
    assert "In public." in last(table.group).text


async def test_any_number_can_be_edited_and_the_table_sees_it(table):
    await table.act(table.players[0], "reads", "occult lore", "dragon")
    await table.announce()
    for path, told in [
        (("experience", "3"), "Medea — experience: 0 → 3"),
        (("withering stare", "4"), "strength of “withering stare”: 2 → 4"),
        (("devoted sisters", "1"), "points left of “devoted sisters”: 3 → 1"),
        (("♻️ dragon",), "Medea has “dragon driving” back"),
        (("Refresh all",), "Medea has every talent back"),
    ]:
        await table.desk("Medea", "button-numbers", *path)
        assert told in last(table.group).text
    assert "15 dice left" in (await table.sheet("Medea")).text


async def test_automatic_verdicts_need_no_scenarist(table):
    await table.desk("button-options", "button-auto")
    card = await table.act(table.players[0], "reads", "occult lore")
    assert "Verdict: Medea — “reads”" in last(table.group).text
    assert "🎲" in card.text
    assert not table.scenarist.private.with_button("Announce")


async def test_decisions_wait_for_a_closed_private_chat(world):
    table = await world.table(opened=False, players=2)
    for person in table.players:
        await table.act(person, "waits")
    assert transcript(table.group).count("I cannot write there first") == 1
    await table.tap(table.scenarist, last(table.group, "cannot write there first"), "Desk")
    assert sum("Announce" in labels(each) for each in table.scenarist.private.messages) == 2


async def test_deleting_a_game_leaves_nothing_of_it(table):
    world, card = table.world, await table.say(table.players[0], "/act lingers")
    await table.desk("button-options", "button-delete", "button-confirm")
    kinds = {key.decode().split(":")[2] for key in await world.redis.keys()}
    assert not kinds & {"game", "pack", "chat", "timers"}
    assert "That game is gone" in await table.tap(table.players[0], card, "Next")
    assert "not in a game" in (await world.private(table.players[0], "/games")).text


async def test_an_old_confirm_asks_again(table):
    asked = await table.say(table.scenarist, "/finish")
    await table.say(table.players[0], "/project Raffle")
    assert "has moved since" in await table.tap(table.scenarist, asked, "Confirm")
    assert ("Raffle" in asked.text, "Stage 1" in table.board.text) == (True, True)
    await table.tap(table.scenarist, asked, "Confirm")
    assert "The finale" in table.board.text


async def test_commands_go_to_the_new_game_once_the_old_one_is_in_its_finale(table):
    await table.tap(table.scenarist, await table.world.private(table.scenarist, "/games"), "Red Hook")
    await table.desk("button-finale", "button-confirm")
    await table.say(table.scenarist, "/newgame en")
    await table.say(table.players[0], "/join Medea")
    await table.world.private(table.scenarist, "/state Medea damp 1")
    assert await states(table) == [{"name": "damp", "level": 1}]
