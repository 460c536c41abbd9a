import json

from tests.flows.wording import button, newest, pattern, says, words
from tests.flows.world import Table, labels, last, transcript


async def newcomer(table, name="Eve"):
    person = table.world.tg.person(name)
    await person.enter(table.group)
    await table.world.private(person, "/start")
    return person


async def test_leaving_or_removal_blocks_nothing_and_refills_nothing(table):
    ann, bob, cat = table.players
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.join_in(ann, "occult lore", "fleece")
    await table.say(ann, "/leave")
    await table.world.do(bob.leave(table.group))
    await table.world.do(table.scenarist.remove(table.group, cat))
    assert table.decision("button-announce")
    await table.say(ann, "/join")
    await table.announce()
    sheet = await table.sheet("Medea")
    assert says(sheet, "hero-played", hero="Medea", player="Ann")
    assert says(sheet, "hero-talents-left", dice=11)
    assert "fleece 1/2" in sheet.text


async def test_the_scenarist_acts_for_an_absent_hero(table):
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.desk("Moira", "button-seat", "button-proxy")
    await table.join_in(table.scenarist, "threads")
    assert [roll["hero"] for roll in (await table.export())["rolls"]] == ["Moira"]
    await table.act(table.players[1], "is back", "knits")
    assert says(table.group, "told-proxy-ended", hero="Moira")


async def test_a_hero_is_given_to_another_player(table):
    eve = await newcomer(table)
    draft = await table.say(table.players[0], "/act hesitates")
    asked = await table.say(table.scenarist, "/give Medea", reply_to=await eve.say(table.group, "me, please"))
    await table.press(table.scenarist, asked, "button-confirm")
    assert says(newest(eve.private, "hero-secret"), "hero-played", hero="Medea", player="Eve")
    assert not draft.buttons
    assert says(await table.world.private(table.players[0], "/sheet"), "oops-plays-none")
    await table.desk("Moira", "button-seat", "button-release")
    await table.press(table.players[0], last(table.group), words("button-look", hero="Moira"))
    await table.press(table.players[0], last(table.group), words("button-take", hero="Moira"))
    assert says(table.board, "board-hero", hero="Moira", player="Ann")


async def test_handing_over_moves_the_decisions(table):
    ann, bob, _ = table.players
    await table.act(bob, "knits", "knits")
    old = table.decision("button-announce")
    announce = button(old, "button-announce").data
    await table.desk("button-options", "button-successor", "Ann", "button-confirm")
    assert says(await table.world.do(table.scenarist.tap_data(old, announce)), "oops-not-member")
    await table.press(ann, table.card("button-announce", ann.private), "button-announce")
    assert says(table.board, "board-scenarist", name="Ann")
    assert "Medea" not in table.board.text


async def test_the_chair_is_offered_to_the_group(table):
    eve = await newcomer(table)
    await table.desk("button-options", "button-successor", "button-offer-chair")
    offer = last(table.group)
    await table.press(eve, offer, "button-take-chair")
    assert says(await table.press(table.players[0], offer, "button-take-chair"), "refused-scenarist_only")
    assert says(table.board, "board-scenarist", name="Eve")


async def test_an_admin_takes_over_only_an_abandoned_game(table):
    eve = await newcomer(table)
    await table.scenarist.promote(table.group, eve)
    assert says(await table.say(eve, "/takeover"), "refused-not_abandoned")
    await table.world.wait(73)
    assert says(await table.say(table.players[0], "/takeover"), "refused-admins_only")
    await table.say(eve, "/takeover")
    assert says(table.board, "board-scenarist", name="Eve")


async def test_a_scenarist_of_two_games_is_asked_which(table):
    world, sam, ann = table.world, table.scenarist, table.players[0]
    second = Table(world, await world.do(world.tg.group("Crypt", [sam, ann])), sam, [ann], "en")
    await second.say(sam, "/newgame en")
    await second.say(ann, "/join Medea")
    welcome = next(each for each in sam.private.messages if says(each, "desk-welcome"))
    await table.press(sam, welcome, "button-desk")
    first_desk = last(sam.private)
    asked = await world.private(sam, "/state Medea damp 1")
    assert labels(asked) == ["Crypt", "Red Hook"] or labels(asked) == ["Red Hook", "Crypt"]
    await world.tap(sam, asked, "Crypt")
    assert (await world.private(sam, "/state Medea cold 2")).text.startswith("🎪 Crypt\n")
    await table.press(sam, first_desk, "button-next-stage", "button-confirm")
    assert (table.at_stage(2), second.at_stage(1)) == (True, True)
    assert [len((await each.export())["heroes"][0]["states"]) for each in (table, second)] == [0, 2]


async def test_an_anonymous_admin_taps_to_show_who_they_are(world):
    sam = world.tg.person("Sam")
    group = await world.do(world.tg.group("Masks", [sam]))
    asked = await world.say(sam, group, "/newgame en", anonymous=True)
    await world.tap(sam, asked, button(asked, "button-who").text)
    assert says(group, "board-scenarist", name="Sam")
    assert asked.deleted


async def test_narration_with_a_photo_and_in_a_characters_voice(table):
    sam = table.scenarist
    screen = await table.desk("button-narrate")
    await table.world.do(
        sam.send_photo(sam.private, "fog.png", b"fog", caption="Fog rolls in.", reply_to=screen)
    )
    assert last(table.group).photo
    assert "Fog rolls in." in last(table.group).text
    await table.press(sam, screen, "button-voice")
    await table.answer("The Mayor: a | b")
    await table.answer("Order, order!")
    await table.answer("I said order!")
    speaker, speech = last(table.group).text.split("\n")
    assert pattern(words("told-voice", name="The Mayor: a | b")).fullmatch(speaker)
    assert speech == "I said order!"


async def test_a_whisper_and_its_answer_stay_between_two(table):
    ann, bob, _ = table.players
    await table.desk("Medea", "button-whisper")
    await table.answer("The idol winks at you.")
    await table.reply(ann, last(ann.private, "The idol winks"), "I wink back.")
    assert "I wink back." in last(table.scenarist.private).text
    await table.world.private(bob, "/todo")
    page = (await table.say(bob, "/export")).document.data.decode()
    assert "wink" not in transcript(table.group) + transcript(bob.private) + page + json.dumps(
        await table.export()
    )


async def test_a_whisper_waits_for_a_closed_private_chat(world):
    table = await world.table(opened=False, players=1)
    ann = table.players[0]
    await table.desk("Medea", "button-whisper")
    await table.answer("The idol winks at you.")
    await table.press(ann, newest(table.group, "whisper-knock"), "button-private")
    assert "The idol winks at you." in transcript(ann.private)


async def test_who_asks_for_a_pause_is_not_stored(table):
    ann, redis = table.players[0], table.world.redis

    async def traces():
        found = 0
        for key in await redis.keys():
            kind = await redis.type(key)
            read = {b"hash": ("HVALS", key), b"list": ("LRANGE", key, 0, -1), b"string": ("GET", key)}.get(
                kind
            )
            content = await redis.execute_command(*read) if read and b":cards" not in key else ""
            found += (key.decode() + str(content)).count(str(ann.id)) * (b":prompt:" not in key)
        return found

    before = await traces()
    toast = await table.press(ann, newest(ann.private, "hero-secret"), "button-ask-pause")
    assert says(toast, "toast-pause-asked")
    assert says(last(table.group), "told-pause-asked")
    assert labels(last(table.scenarist.private))[0] == table.t("button-resume")
    assert await traces() <= before
    (journal,) = await redis.keys("*:journal")
    assert json.loads(await redis.lindex(journal, -1))["actor"] == 0


async def test_a_whisper_outlasts_moves_made_while_the_chat_is_closed(world):
    table = await world.table(opened=False, players=1)
    ann = table.players[0]
    await table.desk("Medea", "button-whisper")
    await table.answer("Psst.")
    await table.act(ann, "carries on", "occult lore")
    await world.private(ann, "/start")
    await table.reply(ann, last(ann.private, "Psst."), "Yes?")
    assert "Yes?" in last(table.scenarist.private).text


async def test_a_reply_to_a_whisper_never_reaches_the_heros_next_player(table):
    ann, eve = table.players[0], await newcomer(table)
    await table.press(ann, newest(ann.private, "hero-secret"), "button-whisper-back")
    await table.reply(ann, last(ann.private), "I have a plan.")
    await table.say(ann, "/leave")
    await table.say(eve, "/join Medea")
    answer = await table.reply(
        table.scenarist, last(table.scenarist.private, "I have a plan."), "Do it at midnight."
    )
    assert says(answer, "refused-other_player", hero="Medea")
    assert "midnight" not in transcript(eve.private)


async def test_only_an_admin_owns_up_to_an_anonymous_admins_command(table):
    asked = await table.say(table.scenarist, "/finish", anonymous=True)
    assert says(await table.press(table.players[0], asked, "button-who"), "oops-not-yours")
    await table.press(table.scenarist, asked, "button-who")
    confirmation = newest(table.group, "finale-confirm")
    assert says(await table.press(table.players[0], confirmation, "button-cancel"), "oops-not-yours")


async def test_a_pause_leaves_the_scenarists_decisions_open(table):
    await table.act(table.players[0], "reads", "occult lore")
    decision = table.decision("button-announce")
    await table.press(table.players[1], newest(table.players[1].private, "hero-secret"), "button-ask-pause")
    assert (await table.world.private(table.scenarist, "/pause")).text.startswith("🎪 Red Hook\n")
    assert says(table.board, "board-paused")
    await table.reply(table.scenarist, decision, "The page bites.")
    assert "The page bites." in newest(table.group, "told-verdict").text
    assert says(last(table.group), "told-verdict")
