import asyncio

from locales import translate
from tests.flows.wording import among, button, says, words
from tests.flows.world import forward, labels, last, transcript
from tests.flows.writers import drafted


async def test_the_green_button_walks_through_each_step_and_says_where_it_leads(table):
    ann = table.players[0]
    card = await table.say(ann, "/act opens the crypt")
    assert says(await table.tap(ann, card, "occult lore"), "toast-pool", dice=2)
    assert says(await table.tap(ann, card, "broad outlook"), "toast-pool", dice=3)
    assert says(card, "pool-sum", sum="occult lore 2 + broad outlook 1", dice=3)
    assert "✓ 2 · occult lore" in labels(card)
    for step, green in (("talents", "to-resources"), ("resources", "to-extras"), ("extras", "roll")):
        assert says(card, f"step-{step}")
        assert {table.t("button-roll"), table.t("button-call-help")} <= set(labels(card))
        assert forward(card) == table.t(f"button-{green}")
        await table.tap(ann, card, forward(card))
    (roll,) = (await table.export())["rolls"]
    assert says(table.current(card), "dice-rolled", faces=" ".join(map(str, roll["faces"])))


async def test_every_term_is_in_the_sum_and_unmarking_shows(table):
    ann = table.players[0]
    await table.world.private(table.scenarist, "/state Medea wounded shoulder 2")
    await table.world.private(table.scenarist, "/state Medea cold feet 1")
    await table.world.private(table.scenarist, f"/state Медея {translate('ru', 'fatigue')} 1")
    picks = (
        "priestess",
        "occult",
        "political",
        "sisters",
        "sisters",
        "button-secret",
        "button-weakness",
    )
    card = await table.draft(ann, "summons", *picks)
    await table.tap(ann, card, "cold feet")
    card = await table.roll(ann, card)
    terms = (
        f"+ devoted sisters 2 − wounded shoulder 2 − {table.t('fatigue')} 1 − {table.t('term-weakness')} 2"
    )
    assert says(card, "pool-sum", sum=among(terms), dice=3)
    assert says(card, "pool-secret")
    assert says(card, "pool-unmarked", names="cold feet −1")
    assert says(card, "dice-with-secret")
    sheet = await table.sheet("Medea")
    assert says(sheet, "hero-talents-left", dice=7)
    assert "devoted sisters 1/3" in sheet.text
    assert says(sheet, "hero-effort", experience=1)
    assert "<s>occult lore 2</s>" in sheet.html


async def test_back_keeps_picks_and_cancel_spends_nothing(table):
    ann = table.players[0]
    card = await table.say(ann, "/act")
    await table.reply(table.players[1], card, "good luck with that")
    assert says(card, "step-what")
    await table.reply(ann, card, "reads aloud")
    await table.press(ann, card, "occult lore", "button-to-resources", "fleece", "button-back")
    assert "✓ 2 · occult lore" in labels(card)
    assert says(await table.press(ann, card, "button-cancel"), "ending-dropped")
    assert card.deleted
    assert await table.has_dice_left("Medea", 13)


async def test_steps_with_nothing_to_choose_are_skipped(world):
    table = await world.table(players=0)
    await world.private(table.scenarist, "/hero Name: Plain Jane\nTalents: mopping 2")
    eve = world.tg.person("Eve")
    await eve.enter(table.group)
    await table.say(eve, "/join plain")
    card = await table.say(eve, "/act mops")
    await table.press(eve, card, "mopping")
    assert forward(card) == table.t("button-roll")
    await table.roll(eve, card)
    card = await table.say(eve, "/act mops again")
    assert says(card, "walk-no-dice")
    await table.press(eve, card, "button-roll-nothing")
    assert says(table.current(card), "action-fiasco")


async def test_wrong_old_and_double_taps_change_nothing(table):
    ann, bob, _ = table.players
    card = await table.say(ann, "/act chants")
    talent, onward = card.button("occult lore").data, button(card, "button-to-resources").data
    assert await table.tap(bob, card, "occult lore") == table.t("refused-not_yours", hero="Medea")
    assert await table.press(table.scenarist, card, "button-cancel") == table.t(
        "refused-not_yours", hero="Medea"
    )
    for data in (talent, talent, onward, onward, talent):
        assert await table.world.do(ann.tap_data(card, data))
    assert says(card, "step-resources")
    roll = button(await table.fill(ann, card), "button-roll").data
    await table.world.do(asyncio.gather(ann.tap_data(card, roll), ann.tap_data(card, roll)))
    assert [len(each["faces"]) for each in (await table.export())["rolls"]] == [2]
    assert says(await table.world.do(ann.tap_data(card, "nonsense")), "oops-stale")


async def test_a_talent_picked_on_two_cards_is_spent_once(table):
    ann = table.players[0]
    first = await table.draft(ann, "one", "occult lore", "fleece", "fleece")
    second = await table.draft(ann, "two", "occult lore", "dragon", "fleece")
    stale_roll = button(second, "button-roll").data
    await table.roll(ann, first)
    assert says(await table.world.do(ann.tap_data(second, stale_roll)), "toast-pool-changed")
    assert says(second, "pool-sum", sum="dragon driving 1", dice=1)
    await table.roll(ann, second)
    assert [len(each["faces"]) for each in (await table.export())["rolls"]] == [4, 1]


async def test_several_players_walk_at_once(table):
    cards = [await table.say(person, "/act pushes") for person in table.players]
    for picks in (("occult lore", "threads", "fine print"), (table.t("button-roll"),) * 3):
        taps = (
            person.tap(card, pick) for person, card, pick in zip(table.players, cards, picks, strict=True)
        )
        await table.world.do(asyncio.gather(*taps))
    assert sorted(len(each["faces"]) for each in (await table.export())["rolls"]) == [2, 3, 3]


async def test_an_effort_shows_both_rolls_and_its_odds_beforehand(table):
    ann = table.players[0]
    await table.real_dice()
    card = await table.act(ann, "strains", "occult lore", faces="6 1", keep=False)
    assert says(card, "action-effort-chances", chances=words("chances", success="83%", fiasco="17%"))
    card = await table.effort(ann, card)
    assert says(await table.reply(ann, card, "5 5"), "refused-wrong_faces", count=1, given=2)
    card = await table.reply(ann, last(table.group), "5")
    assert says(card, "dice-typed", faces="6 1")
    assert says(card, "dice-effort-fatigue", faces="6 5")
    assert says(card, "dice-count-hits", hits=2)
    assert says(await table.sheet("Medea"), "hero-states", items=f"{table.t('fatigue')} 1")


async def test_odds_follow_the_house_rules(table):
    ann = table.players[0]
    card = await table.say(ann, "/act counts")
    await table.tap(ann, card, "occult lore", "political")
    assert says(card, "chances", success="56%", fiasco="44%")
    await table.desk("button-options", "button-house", "house-fiasco", "house-fiasco-no-hits")
    assert says(card, "chances", success="56%", fiasco="20%")
    await table.fill(ann, card, "button-secret")
    assert says(card, "chances-exposure", chance="30%")
    assert says(await table.say(ann, "/odds 4"), "chart-fiasco", plain="20%")


async def test_help_changes_the_leads_pool_and_closes_with_the_roll(table):
    ann, bob, cat = table.players
    await table.real_dice()
    lead = await table.call_help(ann, await table.draft(ann, "lifts the idol", "occult lore"))
    assert says(await table.press(ann, lead, "button-help"), "refused-help_self")
    helper = await table.fill(bob, await table.begin(bob, "button-help"), "threads")
    assert says(helper, "chances-harm")
    await table.roll(bob, helper, "1 2 3")
    assert says(lead, "pool-sum", sum=f"occult lore 2 − {table.t('term-help')} 1", dice=1)
    assert table.t("button-withdraw") not in labels(lead)
    late = await table.fill(cat, await table.begin(cat, "button-help"), "fine print")
    await table.roll(ann, lead, "6")
    assert says(late, "ending-overtaken")
    assert await table.has_dice_left("Georg", 13)


async def test_aiming_for_an_edge_and_then_using_it(table):
    ann = table.players[0]
    await table.real_dice()
    card = await table.say(ann, "/act bribes the tide")
    await table.press(ann, card, "button-aim", "button-edge")
    await table.reply(ann, card, "friendly tide")
    await table.fill(ann, card)
    assert says(card, "refused-needs_talent")
    await table.press(ann, card, "button-back", "button-back")
    await table.roll(ann, await table.fill(ann, card, "occult lore"), "5 6")
    await table.announce()
    assert says(table.board, "sheet-advantage", name="friendly tide", value="+2", owner="Medea")
    card = await table.draft(ann, "sails", "friendly tide")
    assert says(card, "pool-sum", sum="friendly tide 2", dice=2)


async def test_aiming_at_a_project_marks_its_modifier(table):
    ann = table.players[0]
    await table.say(ann, "/project Raffle")
    await table.tap(table.scenarist, table.decision("button-open-scene"), "2")
    await table.pass_(*table.players)
    await table.announce()
    card = await table.say(ann, "/act sells tickets")
    await table.press(ann, card, "button-aim", "🎡 Raffle", "occult lore", "dragon")
    assert says(card, "pool-sum", sum="occult lore 2 + dragon driving 1 − Raffle 2", dice=1)


async def test_joint_work_bars_a_similar_talent_until_the_scenarist_allows_it(table):
    ann, _, cat = table.players
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.join_in(ann, "occult lore")
    card = await table.begin(cat)
    toast = await table.press(cat, card, "🚫 2 · parlour demonology")
    assert says(toast, "refused-talent_similar", talent="occult lore")
    await table.desk("button-scenes", "Fog", "button-barred", "parlour demonology")
    assert says(await table.tap(cat, card, "parlour demonology"), "toast-pool", dice=2)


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
    assert says(await table.say(ann, "/cancel"), "ending-dropped")
    assert card.deleted


async def test_comments_on_cards_are_not_taken_for_moves(table):
    ann, bob, _ = table.players
    await table.real_dice()
    menu = await table.say(ann, "/project")
    await table.reply(bob, menu, "take the second one")
    assert not table.group.with_button(table.t("button-join-in"))
    card = await table.draft(ann, "reads", "occult lore")
    assert says(await table.reply(ann, card, "5 6"), "oops-faces-early")
    card = await table.roll(ann, card)
    assert says(await table.reply(ann, card, "back in 5 min, need 2 dice"), "oops-faces")
    assert ("reads" in card.reply_to.text, (await table.export())["rolls"]) == (True, [])


async def test_a_reply_to_a_scene_joins_in_with_those_words(table):
    ann, bob, cat = table.players
    await table.say(ann, "/project Raffle")
    scene = table.card("button-join-in")
    await table.pass_(cat)
    assert await table.reply(cat, scene, "good luck") is table.walk(ann)
    await table.reply(ann, scene, "prints tickets")
    assert says(table.walk(ann), "step-talents")
    assert await drafted(table) == ["prints tickets"]
    assert says(await table.reply(bob, scene, "rigs the draw"), "step-talents", player="Bob")


async def test_a_forged_tap_cannot_overwrite_a_roll(table):
    ann, bob, _ = table.players
    await table.real_dice()
    card = await table.act(ann, "reads", "occult lore", faces="2 3", keep=False)
    assert says(await table.world.do(bob.tap_data(card, "rules:")), "oops-stale")
    card = await table.keep(ann, card)
    await table.world.do(bob.tap_data(card, "rules:"))
    assert says(card, "pool-sum", sum="occult lore 2", dice=2)


async def test_an_epilogue_is_replaced_only_on_purpose(table):
    ann = table.players[0]
    await table.desk("button-finale", "button-confirm")
    finale = table.card("button-no-epilogue")
    await table.reply(ann, finale, "Flies south.")
    answer = await table.reply(ann, finale, "great game, all")
    assert b"Flies south." in (await table.say(ann, "/export")).document.data
    await table.reply(ann, answer, "Flies north.")
    assert b"Flies north." in (await table.say(ann, "/export")).document.data
