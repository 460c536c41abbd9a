import asyncio

from tests.flows.world import forward, labels, last, transcript


async def test_a_two_talent_action_takes_seven_taps_on_one_card(table):
    ann = table.players[0]
    card = await table.say(ann, "/act opens the crypt")
    sent = len(table.group.messages)
    assert await table.tap(ann, card, "occult lore") == "Pool: 2 dice"
    assert await table.tap(ann, card, "broad outlook") == "Pool: 3 dice"
    assert "Pool: occult lore 2 + broad outlook 1 = 3 dice" in card.text
    assert "✓ occult lore 2" in labels(card)
    pressed = []
    while label := forward(card):
        pressed.append(label)
        await table.tap(ann, card, label)
    assert pressed == ["Next ›"] * 3 + ["🎲 Roll", "Keep"]
    (roll,) = (await table.export())["rolls"]
    assert "🎲 " + " ".join(map(str, roll["faces"])) in card.text
    assert len(table.group.messages) == sent + 2


async def test_every_term_is_in_the_sum_and_unmarking_shows(table):
    ann = table.players[0]
    await table.world.private(table.scenarist, "/state Medea wounded shoulder 2")
    await table.world.private(table.scenarist, "/state Medea cold feet 1")
    await table.world.private(table.scenarist, "/state Медея Усталость 1")
    picks = ("priestess", "occult", "political", "sisters", "sisters", "Secret", "Weakness", "cold feet")
    card = await table.act(ann, "summons", *picks)
    assert (
        "+ devoted sisters 2 − wounded shoulder 2 − Fatigue 1 − weakness 2 = 3 dice + 3 for the secret"
        in card.text
    )
    assert "Left out: cold feet −1" in card.text
    assert " · secret: " in card.text
    sheet = await table.sheet("Medea")
    assert "7 dice left" in sheet.text
    assert "devoted sisters 1/3" in sheet.text
    assert "Experience: 1" in sheet.text
    assert "<s>occult lore 2</s>" in sheet.html


async def test_back_keeps_picks_and_cancel_spends_nothing(table):
    ann = table.players[0]
    card = await table.say(ann, "/act")
    await table.reply(table.players[1], card, "good luck with that")
    assert "what does your hero do" in card.text
    await table.reply(ann, card, "reads aloud")
    await table.tap(ann, card, "occult lore", "Next", "fleece", "Back")
    assert "✓ occult lore 2" in labels(card)
    await table.tap(ann, card, "Cancel")
    assert (labels(card), "Nothing is spent" in card.text) == ([], True)
    assert "13 dice left" in (await table.sheet("Medea")).text


async def test_steps_with_nothing_to_choose_are_skipped(world):
    table = await world.table(players=0)
    await world.private(table.scenarist, "/hero Name: Plain Jane\nTalents: mopping 2")
    eve = world.tg.person("Eve")
    await eve.enter(table.group)
    await table.say(eve, "/join plain")
    card = await table.say(eve, "/act mops")
    await table.tap(eve, card, "mopping", "Next")
    assert forward(card) == "🎲 Roll"
    await table.roll(eve, card)
    card = await table.say(eve, "/act mops again")
    assert "certain fiasco" in card.text
    assert "Fiasco" in (await table.roll(eve, card)).text


async def test_wrong_old_and_double_taps_change_nothing(table):
    ann, bob, _ = table.players
    card = await table.say(ann, "/act chants")
    talent, onward = card.button("occult lore").data, card.button("Next").data
    assert await table.tap(bob, card, "occult lore") == "Only the player of Medea can do that."
    assert await table.tap(table.scenarist, card, "Cancel") == "Only the player of Medea can do that."
    for data in (talent, talent, onward, onward, talent):
        assert await table.world.do(ann.tap_data(card, data))
    assert "resources" in card.text
    roll = (await table.fill(ann, card)).button("Roll").data
    await table.world.do(asyncio.gather(ann.tap_data(card, roll), ann.tap_data(card, roll)))
    assert [len(each["faces"]) for each in (await table.export())["rolls"]] == [2]
    assert "out of date" in await table.world.do(ann.tap_data(card, "nonsense"))


async def test_a_talent_picked_on_two_cards_is_spent_once(table):
    ann = table.players[0]
    first = await table.fill(ann, await table.say(ann, "/act one"), "occult lore", "fleece", "fleece")
    second = await table.fill(ann, await table.say(ann, "/act two"), "occult lore", "dragon", "fleece")
    stale_roll = second.button("Roll").data
    await table.roll(ann, first)
    assert "pool has changed" in await table.world.do(ann.tap_data(second, stale_roll))
    assert "Pool: dragon driving 1 = 1 die" in second.text
    await table.roll(ann, second)
    assert [len(each["faces"]) for each in (await table.export())["rolls"]] == [4, 1]


async def test_several_players_walk_at_once(table):
    cards = [await table.say(person, "/act pushes") for person in table.players]
    for picks in (("occult lore", "threads", "fine print"), *[("Next",) * 3] * 3, ("🎲 Roll",) * 3):
        taps = (
            person.tap(card, pick) for person, card, pick in zip(table.players, cards, picks, strict=True)
        )
        await table.world.do(asyncio.gather(*taps))
    assert sorted(len(each["faces"]) for each in (await table.export())["rolls"]) == [2, 3, 3]


async def test_an_effort_shows_both_rolls_and_its_odds_beforehand(table):
    ann = table.players[0]
    await table.real_dice()
    card = await table.act(ann, "strains", "occult lore", faces="6 1", keep=False)
    assert "After a reroll: success 83% · fiasco 17%" in card.text
    await table.tap(ann, card, "Reroll for Fatigue")
    assert "I need 1 face" in (await table.reply(ann, card, "5 5")).text
    await table.reply(ann, last(table.group), "5")
    assert "🎲 6 1" in card.text
    assert "💪 6 5" in card.text
    assert "2 for fives and sixes − 0 for ones = +2" in card.text
    assert "Fatigue 1" in (await table.sheet("Medea")).text


async def test_odds_follow_the_house_rules(table):
    ann = table.players[0]
    card = await table.say(ann, "/act counts")
    await table.tap(ann, card, "occult lore", "political")
    assert "success 56% · fiasco 44%" in card.text
    await table.desk("button-options", "button-house", "house-fiasco", "house-fiasco-no-hits")
    assert "success 56% · fiasco 20%" in card.text
    await table.fill(ann, card, "Secret")
    assert "exposure 30%" in card.text
    assert "Fiasco: 20%" in (await table.say(ann, "/odds 4")).text


async def test_help_changes_the_leads_pool_and_closes_with_the_roll(table):
    ann, bob, cat = table.players
    await table.real_dice()
    lead = await table.fill(ann, await table.say(ann, "/act lifts the idol"), "occult lore")
    await table.tap(ann, lead, "Call for help")
    assert "for the others to help" in await table.tap(ann, lead, "🤝 Help")
    helper = await table.fill(bob, await table.begin(bob, "button-help"), "threads")
    assert "chance of doing harm" in helper.text
    await table.roll(bob, helper, "1 2 3")
    assert "occult lore 2 − help 1 = 1 die" in lead.text
    assert "Withdraw" not in labels(lead)
    late = await table.fill(cat, await table.begin(cat, "button-help"), "fine print")
    await table.roll(ann, lead, "6")
    assert "Nothing is spent" in late.text
    assert "13 dice left" in (await table.sheet("Georg")).text


async def test_aiming_for_an_edge_and_then_using_it(table):
    ann = table.players[0]
    await table.real_dice()
    card = await table.say(ann, "/act bribes the tide")
    await table.tap(ann, card, "Aim", "Gain an edge")
    await table.reply(ann, card, "friendly tide")
    await table.fill(ann, card)
    assert ("at least one talent" in card.text, forward(card)) == (True, None)
    await table.tap(ann, card, "Back", "Back", "Back")
    await table.roll(ann, await table.fill(ann, card, "occult lore"), "5 6")
    await table.announce()
    assert "friendly tide +2 (Medea)" in table.board.text
    card = await table.fill(ann, await table.say(ann, "/act sails"), "friendly tide")
    assert "Pool: friendly tide 2 = 2 dice" in card.text


async def test_aiming_at_a_project_marks_its_modifier(table):
    ann = table.players[0]
    await table.say(ann, "/project Raffle")
    await table.tap(table.scenarist, table.decision("button-open-scene"), "2")
    await table.pass_(*table.players)
    await table.announce()
    card = await table.say(ann, "/act sells tickets")
    await table.tap(ann, card, "Aim", "🎡 Raffle", "occult lore", "dragon")
    assert "occult lore 2 + dragon driving 1 − Raffle 2 = 1 die" in card.text


async def test_joint_work_bars_a_similar_talent_until_the_scenarist_allows_it(table):
    ann, _, cat = table.players
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.join_in(ann, "occult lore")
    card = await table.begin(cat)
    assert "Too like “occult lore”" in await table.tap(cat, card, "Next", "🚫 parlour demonology")
    await table.desk("Scenes", "Fog", "button-barred", "parlour demonology")
    assert await table.tap(cat, card, "parlour demonology") == "Pool: 2 dice"


async def test_table_talk_is_never_swallowed_or_answered(table):
    ann = table.players[0]
    card = await table.say(ann, "/act")
    calls = len(table.world.tg.calls)
    await table.say(ann, "does anyone want pizza?")
    await table.say(ann, "/weather", bare=True)
    await table.say(ann, "/act@SomeOtherBot dances")
    await table.reply(ann, table.board, "nice board")
    assert len(table.world.tg.calls) == calls
    assert "pizza" not in transcript(table.group)
    await table.say(ann, "/cancel")
    assert "Cancelled" in card.text


async def test_comments_on_cards_are_not_taken_for_moves(table):
    ann, bob, _ = table.players
    await table.real_dice()
    menu = await table.say(ann, "/project")
    await table.reply(bob, menu, "take the second one")
    assert "someone else's" in await table.tap(bob, menu, labels(menu)[1])
    assert not table.group.with_button("Join in")
    card = await table.fill(ann, await table.say(ann, "/act reads"), "occult lore")
    assert "roll has not begun" in (await table.reply(ann, card, "5 6")).text
    await table.tap(ann, card, "Roll")
    assert "face of each die" in (await table.reply(ann, card, "back in 5 min, need 2 dice")).text
    assert ("reads" in card.text, (await table.export())["rolls"]) == (True, [])


async def test_a_reply_to_a_scene_joins_in_with_those_words(table):
    ann, bob, cat = table.players
    await table.say(ann, "/project Raffle")
    scene = table.card("button-join-in")
    await table.pass_(cat)
    assert await table.reply(cat, scene, "good luck") is last(table.group, "Ann,")
    await table.reply(ann, scene, "prints tickets")
    assert "talents" in last(table.group, "prints tickets").text
    assert "Bob, which talents" in (await table.reply(bob, scene, "rigs the draw")).text


async def test_a_forged_tap_cannot_overwrite_a_roll(table):
    ann, bob, _ = table.players
    card = await table.act(ann, "reads", "occult lore", keep=False)
    assert "out of date" in await table.world.do(bob.tap_data(card, "rules:"))
    await table.tap(ann, card, "Keep")
    await table.world.do(bob.tap_data(card, "rules:"))
    assert "Pool: occult lore 2" in card.text


async def test_an_epilogue_is_replaced_only_on_purpose(table):
    ann = table.players[0]
    await table.desk("button-finale", "button-confirm")
    finale = table.card("button-no-epilogue")
    await table.reply(ann, finale, "Flies south.")
    answer = await table.reply(ann, finale, "great game, all")
    assert b"Flies south." in (await table.say(ann, "/export")).document.data
    await table.reply(ann, answer, "Flies north.")
    assert b"Flies north." in (await table.say(ann, "/export")).document.data
