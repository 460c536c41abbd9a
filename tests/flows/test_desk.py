from tests.flows.wording import newest, pattern, says, times, words
from tests.flows.world import forward, labels, last, transcript


async def states(table, hero=0):
    return (await table.export())["heroes"][hero]["states"]


async def test_a_suggested_state_takes_three_taps(table):
    await table.desk("Medea", "state-idea-2", "2")
    assert says(last(table.group), "told-state-new", hero="Medea", name=words("state-idea-2"), new=2)
    await table.desk("Medea", f"✏️ {table.t('state-idea-2')}", "0")
    assert await states(table) == []


async def test_the_state_command_sets_changes_and_removes(table):
    say = table.world.private
    await say(table.scenarist, "/state Georg Sabellicus Jr. чёрная метка 2")
    await say(table.scenarist, "/state георг Черная Метка 3")
    assert await states(table, 2) == [{"name": "чёрная метка", "level": 3}]
    answer = await say(table.scenarist, "/state Georg черная митка 0")
    assert says(answer, "desk-near-miss", name="чёрная метка")
    await table.press(table.scenarist, answer, "button-same-state")
    assert await states(table, 2) == []


async def test_only_the_scenarist_rules_whatever_the_button_says(table):
    ann = table.players[0]
    screen = await table.desk("Medea", "state-idea-2")
    for chat_message in (last(ann.private), table.board):
        assert await table.world.do(ann.tap_data(chat_message, screen.button("5").data))
    assert says(await table.world.private(ann, "/state Medea smug 1"), "oops-runs-none")
    assert says(await table.say(ann, "/finish"), "refused-scenarist_only")
    asked = await table.say(table.scenarist, "/finish")
    assert says(await table.press(ann, asked, "button-confirm"), "refused-scenarist_only")
    assert await states(table) == []


async def test_the_desk_lists_decisions_and_brings_each_down(table):
    await table.say(table.players[0], "/project Raffle")
    await table.act(table.players[1], "knits", "knits")
    desk = await table.desk()
    assert desk.text.startswith("🎪 Red Hook\n")
    difficulty = table.t("wait-difficulty", about=table.t("scene-name-project", title="Raffle"))
    verdict = table.t("wait-verdict", about=table.t("scene-name-task", title="knits"))
    assert f"• {difficulty}\n• {verdict}" in desk.text
    await table.press(table.scenarist, desk, "wait-difficulty")
    asked = last(table.scenarist.private)
    assert says(asked, "outlook")
    await table.reply(table.scenarist, asked, "12")
    assert says(newest(table.group, "scene-project", title="Raffle"), "walk-difficulty", difficulty=12)
    assert labels(asked) == []


async def test_a_set_task_its_failure_and_a_hindrance(table):
    ann, bob, _ = table.players
    await table.real_dice()
    await table.desk("Medea", "button-task", "3")
    await table.answer("calm the squid")
    assert "calm the squid" in last(ann.private).text
    assert says(
        await table.press(bob, last(table.group), "button-take-task"), "refused-not_yours", hero="Medea"
    )
    card = await table.fill(ann, await table.begin(ann, "button-take-task"), "occult lore")
    assert says(await table.roll(ann, card, "6 2"), "action-short", successes=1, difficulty=3)
    decision = table.decision("button-announce")
    await table.announce()
    await table.press(table.scenarist, decision, "button-add-hindrance")
    await table.answer("ink everywhere -2")
    assert says(table.board, "sheet-hindrance", name="ink everywhere", value="−2", owner="Medea")
    await table.desk("button-project-sheet", "ink everywhere", "0")
    assert "ink everywhere" not in table.board.text


async def test_correcting_a_declaration_and_its_difficulty(table):
    ann = table.players[0]
    card = await table.act(ann, "argues", "occult lore", "political", "fleece")
    (before,) = (await table.export())["rolls"]
    await table.press(table.scenarist, table.decision("button-correct"), "button-correct")
    screen = last(table.scenarist.private)
    await table.press(table.scenarist, screen, words("button-fix", hero="Medea"), "political", "button-apply")
    assert "<s>political wisdom 2</s>" in newest(table.group, "told-corrected", hero="Medea").html
    assert (await table.export())["rolls"][0]["faces"] == before["faces"][:3]
    await table.press(
        table.scenarist, screen, "dragon", "button-apply", "button-back", "dial-difficulty", "4"
    )
    assert says(card, "walk-difficulty", difficulty=4)
    assert (await table.export())["rolls"][0]["faces"] == before["faces"][:4]
    assert await table.has_dice_left("Medea", 10)


async def test_closing_a_round_cancelling_one_and_giving_up(table):
    ann, bob, _ = table.players
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.join_in(ann, "occult lore", faces="66")
    await table.desk("button-scenes", "Fog", "button-closing-0", "button-confirm")
    assert says(newest(table.group, "scene-trouble", round=2), "scene-standing", progress=2, difficulty=6)
    await table.join_in(bob, "threads", faces="111")
    await table.desk("button-scenes", "Fog", "button-closing-2", "button-confirm")
    assert await table.has_dice_left("Moira", 13)
    await table.desk("button-scenes", "Fog", "button-closing-1", "button-confirm")
    await table.tap(table.scenarist, newest(table.scenarist.private, "decide-rating"), "3")
    assert says(table.board, "sheet-problem", title="Fog", rating=3)


async def test_a_reward_may_become_a_project(table):
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 2, 2)
    await table.join_in(table.players[0], "occult lore", faces="66")
    await table.pass_(*table.players[1:])
    await table.announce()
    award = newest(table.scenarist.private, "decide-reward")
    await table.press(table.scenarist, award, words("button-award", value="+2"))
    await table.press(table.players[1], table.card("button-make-project"), "button-make-project")
    assert says(table.board, "sheet-project", title="Fog", value="+2")
    assert not says(table.board, "sheet-advantage")


async def test_the_next_stage_lists_what_becomes_of_open_scenes(table):
    ann, bob, _ = table.players
    await table.say(ann, "/project Raffle")
    card = await table.act(bob, "knits", "knits", keep=False)
    asked = await table.desk("button-next-stage")
    assert says(asked, "leaving-cancelled", scene=words("scene-name-project", title="Raffle"))
    assert says(asked, "leaving-settled", scene=words("scene-name-task", title="knits"))
    await table.press(table.scenarist, asked, "button-confirm")
    assert labels(card) == []
    assert table.at_stage(2)


async def test_a_deck_trouble_is_played_once_and_a_prepared_one_stays_unseen(table):
    await table.next_stage()
    await table.desk("button-troubles", "Ghouls on strike", "button-unleash")
    assert says(last(table.group), "scene-trouble", title="Ghouls on strike")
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

    def changed(value, dial, **name):
        return words("told-number", label=f"Medea — {table.t(dial, **name)}", value=value)

    for path, told in [
        (("dial-experience", "3"), changed("0 → 3", "dial-experience")),
        (("withering stare", "4"), changed("2 → 4", "dial-strength", name="withering stare")),
        (("devoted sisters", "1"), changed("3 → 1", "dial-points", name="devoted sisters")),
        (("♻️ dragon",), words("told-refreshed-one", hero="Medea", talent="dragon driving")),
        (("button-refresh-all",), words("told-refreshed", hero="Medea")),
    ]:
        await table.desk("Medea", "button-numbers", *path)
        assert pattern(told).search(last(table.group).text)
    assert await table.has_dice_left("Medea", 15)


async def test_automatic_verdicts_need_no_scenarist(table):
    await table.desk("button-options", "button-auto")
    card = await table.act(table.players[0], "reads", "occult lore")
    scene = "Medea — " + table.t("scene-name-task", title="reads")
    assert says(last(table.group), "told-verdict", scene=scene)
    assert says(card, "dice-rolled")
    assert not table.scenarist.private.with_button(table.t("button-announce"))


async def test_decisions_wait_for_a_closed_private_chat(world):
    table = await world.table(opened=False, players=2)
    for person in table.players:
        await table.act(person, "waits", "1 · ")
    assert times(table.group, "room-scenarist-closed") == 1
    await table.press(table.scenarist, newest(table.group, "room-scenarist-closed"), "button-desk")
    assert sum(table.t("button-announce") in labels(each) for each in table.scenarist.private.messages) == 2


async def test_deleting_a_game_leaves_nothing_of_it(table):
    world, card = table.world, await table.say(table.players[0], "/act lingers")
    await table.desk("button-options", "button-delete", "button-confirm")
    kinds = {key.decode().split(":")[2] for key in await world.redis.keys()}
    assert not kinds & {"game", "pack", "chat", "timers"}
    assert says(await table.tap(table.players[0], card, forward(card)), "oops-game-gone")
    assert says(await world.private(table.players[0], "/games"), "games-none")


async def test_an_old_confirm_asks_again(table):
    asked = await table.say(table.scenarist, "/finish")
    await table.say(table.players[0], "/project Raffle")
    assert says(await table.press(table.scenarist, asked, "button-confirm"), "toast-ask-again")
    assert ("Raffle" in asked.text, table.at_stage(1)) == (True, True)
    await table.press(table.scenarist, asked, "button-confirm")
    assert says(table.board, "board-finale")


async def test_commands_go_to_the_new_game_once_the_old_one_is_in_its_finale(table):
    await table.tap(table.scenarist, await table.world.private(table.scenarist, "/games"), "Red Hook")
    await table.desk("button-finale", "button-confirm")
    await table.say(table.scenarist, "/newgame en")
    await table.say(table.players[0], "/join Medea")
    await table.world.private(table.scenarist, "/state Medea damp 1")
    assert await states(table) == [{"name": "damp", "level": 1}]
