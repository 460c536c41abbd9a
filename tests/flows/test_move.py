"""A move is one post and a few taps."""

import pytest

from tests.flows.wording import among, button, buttons, newest, says
from tests.flows.world import forward, labels, last
from tests.flows.writers import drafted, story


async def pools(table):
    return [len(each["faces"]) for each in (await table.export())["rolls"]]


def ticked(card):
    return [each.partition(" · ")[2] for each in labels(card) if each.startswith("✓")]


async def test_two_talents_roll_and_keep_are_four_taps(table):
    ann = table.players[0]
    await table.say(ann, "/project Raffle")
    card = table.walk(ann)
    await table.press(ann, card, "occult lore", "political wisdom", "button-roll")
    await table.press(ann, table.current(card), "button-keep")
    assert await pools(table) == [4]
    assert not says(table.board, "wait-keep")


@pytest.mark.parametrize(
    ("language", "post", "named", "dice"),
    [
        ("ru", "давлю политической мудростью", ["политическая мудрость"], 2),
        (
            "ru",
            "Блещу ШИРОКИМ КРУГОЗОРОМ и оккультными знаниями",
            ["оккультные знания", "широкий кругозор"],
            3,
        ),
        (
            "en",
            "gives two persuasive speeches, with Withering Stares",
            ["persuasive speech", "withering stare"],
            3,
        ),
    ],
)
async def test_a_post_that_names_its_talents_needs_only_roll(world, language, post, named, dice):
    table = await world.table(language)
    ann = table.players[0]
    card = await table.say(ann, f"/act {post}")
    assert ticked(card) == named
    assert says(card, "walk-heard", language, talents=", ".join(named))
    await table.press(ann, card, "button-roll")
    assert await pools(table) == [dice]


@pytest.mark.parametrize(
    "post",
    [
        "gets by without occult lore",
        "reads some lore",
        "uses <tg-spoiler>occult lore</tg-spoiler>",
        "🐙🐙🐙 uses <s>occult lore</s> a crowbar",
        "sends the devoted sisters with the moth-eaten fleece, and stakes her secret",
    ],
)
async def test_doubt_negation_and_spoilers_tick_nothing_and_words_spend_nothing(table, post):
    card = await table.say(table.players[0], f"/act {post}", styled=True)
    assert says(card, "pool-empty")
    assert not says(card, "walk-heard")


async def test_a_heard_talent_can_be_unticked_and_a_second_reply_adds_to_the_post(table):
    ann = table.players[0]
    card = await table.say(ann, "/act tries occult lore and dragon driving")
    await table.tap(ann, card, "dragon driving", "broad outlook")
    assert ticked(card) == ["occult lore", "broad outlook"]
    assert says(card, "walk-heard", talents="occult lore")
    await table.reply(ann, card, "and then her political wisdom")
    assert ticked(card) == ["occult lore", "political wisdom", "broad outlook"]
    shown = await table.roll(ann, await table.fill(ann, card))
    (roll,) = (await table.export())["rolls"]
    assert roll["action"] == "tries occult lore and dragon driving\nand then her political wisdom"
    assert "tries" in shown.reply_to.text


async def test_a_list_in_reply_picks_talents_and_keeps_the_post(table):
    ann = table.players[0]
    card = await table.say(ann, "/act opens the crypt")
    await table.reply(ann, card, "occult lore, broad outlook")
    assert ticked(card) == ["occult lore", "broad outlook"]
    assert await drafted(table) == ["opens the crypt"]


async def test_roll_takes_the_players_own_picks_though_the_card_lags(table):
    ann = table.players[0]
    card = await table.say(ann, "/act hurries")
    shown = [card.button("occult lore"), card.button("broad outlook"), button(card, "button-roll")]
    for each in shown:
        toast = await table.world.do(ann.tap_data(card, each.data))
    assert says(toast, "toast-rolled")
    assert await pools(table) == [3]


async def test_roll_stops_once_if_someone_else_has_changed_the_pool(table):
    ann = table.players[0]
    card = await table.say(ann, "/act tries occult lore")
    seen = button(card, "button-roll").data
    await table.world.private(table.scenarist, "/state Medea wounded 1")
    assert says(await table.world.do(ann.tap_data(card, seen)), "toast-pool-changed")
    assert await pools(table) == []
    await table.press(ann, card, "button-roll")
    assert await pools(table) == [1]


async def test_green_buttons_alone_never_roll_an_empty_pool_and_pass_is_offered(table):
    ann = table.players[0]
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    card = await table.begin(ann)
    for _ in range(6):
        toast = await table.tap(ann, card, forward(card))
    assert says(toast, "toast-pick-talent")
    assert says(card, "step-what")
    assert await pools(table) == []
    assert says(card, "walk-no-dice")
    await table.press(ann, card, "button-pass")
    assert says(newest(table.group, "scene-trouble"), "scene-passed", heroes="Medea")


async def test_rolling_no_dice_is_a_choice_of_its_own(table):
    ann = table.players[0]
    card = await table.say(ann, "/act shrugs")
    assert not buttons(card, "button-roll-nothing")
    await table.press(ann, card, "button-roll", "button-roll-nothing")
    assert await pools(table) == [0]
    assert says(table.current(card), "action-fiasco")


@pytest.mark.parametrize(
    ("picks", "faces", "asked"),
    [
        (["occult lore"], "5 6", False),
        (["occult lore"], "5 2", False),
        (["occult lore"], "2 3", True),
        (["occult lore", "button-secret"], "5 6 2 3 4", True),
        (["occult lore", "button-secret"], "2 3 2 3 6", False),
    ],
)
async def test_keep_is_asked_only_where_an_effort_could_matter(table, picks, faces, asked):
    await table.real_dice()
    shown = await table.act(table.players[0], "strains", *picks, faces=faces, keep=False)
    assert bool(buttons(shown, "button-keep")) is asked
    assert says(table.board, "wait-verdict") is not asked


async def test_the_act_button_leads_to_the_scene_that_awaits(table):
    ann = table.players[0]
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.press(ann, table.board, "button-act")
    assert says(table.walk(ann), "walk-in-scene", scene=among("Fog"))


async def test_a_task_moves_to_the_awaiting_scene_with_its_post_and_picks(table):
    ann = table.players[0]
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    card = await table.say(ann, "/act fans it with occult lore")
    assert says(card.text.split("\n")[0], "walk-awaited", scene=among("Fog"))
    await table.press(ann, card, "button-to-resources", "fleece", "button-move-to")
    assert not says(card, "walk-awaited")
    shown = await table.roll(ann, await table.fill(ann, card))
    assert "Fog" in shown.text.split("\n")[0]
    assert "fans it" in shown.reply_to.text
    assert await pools(table) == [3]


async def test_a_talent_that_joint_work_takes_away_is_named_with_the_reason(table):
    ann, _, cat = table.players
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    card = await table.begin(cat)
    await table.tap(cat, card, "parlour demonology", "guile")
    await table.join_in(ann, "occult lore")
    assert says(card, "walk-barred", talent="parlour demonology", hero="Medea", theirs="occult lore")
    assert ticked(card) == ["guile"]


async def test_odds_are_of_what_the_scene_still_needs(table):
    ann, bob, _ = table.players
    await table.real_dice()
    await table.say(ann, "/project Raffle")
    await table.tap(table.scenarist, newest(table.scenarist.private, "decide-difficulty"), "3")
    card = table.walk(ann)
    await table.tap(ann, card, "occult lore", "political")
    assert says(card, "chances-needed", needed=3, success="9%", fiasco="44%")
    await table.join_in(bob, "threads", faces="5 6 2")
    assert says(card, "chances-needed", needed=1, success="56%", fiasco="44%")


async def test_another_projects_advantage_is_claimed_and_shown_as_claimed(table):
    ann, bob, cat = table.players
    await table.real_dice()
    await table.say(bob, "/project Raffle")
    await table.tap(table.scenarist, newest(table.scenarist.private, "decide-difficulty"), "1")
    await table.roll(bob, await table.fill(bob, table.walk(bob), "threads"), "5 6 5")
    await table.pass_(ann, cat)
    await table.announce()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    card = await table.fill(ann, await table.begin(ann), "occult lore")
    assert not [each for each in labels(card) if "Raffle" in each]
    await table.press(ann, card, "button-claim", "Raffle", "button-roll")
    shown = await table.type_faces(ann, table.current(card), "5 5 5 5")
    assert says(shown, "pool-claimed", names="Raffle +2")


async def test_the_weakness_is_offered_only_with_a_talent_or_a_resource(table):
    ann = table.players[0]
    await table.real_dice()
    card = await table.say(ann, "/act bribes the tide with occult lore")
    await table.press(ann, card, "button-aim", "button-edge")
    await table.reply(ann, card, "friendly tide")
    await table.roll(ann, await table.fill(ann, card), "5 6")
    await table.announce()
    card = await table.draft(ann, "sails", "friendly tide")
    assert not buttons(card, "button-weakness")
    await table.press(ann, card, "button-back", "fleece", "button-to-extras")
    assert buttons(card, "button-weakness")


async def test_a_heal_whose_target_is_healed_asks_for_another_aim(table):
    ann = table.players[0]
    await table.world.private(table.scenarist, "/state Moira wounded 2")
    card = await table.say(ann, "/act applies herbs and poisons")
    await table.press(ann, card, "button-aim", "wounded")
    await table.world.private(table.scenarist, "/state Moira wounded 0")
    assert says(card, "step-aim")
    assert not buttons(card, "button-roll")
    await table.press(ann, card, "aim-plain", "button-roll")
    assert await pools(table) == [2]


async def test_a_reply_to_a_call_for_help_helps_with_those_words(table):
    ann, bob, _ = table.players
    lead = await table.call_help(ann, await table.say(ann, "/act heaves with occult lore"))
    card = await table.reply(bob, lead, "pulls the threads of fate")
    assert says(card, "walk-helps", hero="Moira", lead="Medea")
    await table.press(bob, card, "button-roll")
    assert await pools(table) == [3]


async def test_only_dice_that_were_seen_are_said_to_be_foreseen(table):
    ann = table.players[0]
    await table.press(ann, await table.say(ann, "/act shrugs"), "button-roll", "button-roll-nothing")
    await table.undo()
    assert says(last(table.group), "undo-told")
    await table.act(ann, "tries", "occult lore", keep=False)
    assert not says(table.group, "told-foreseen")
    assert not says(table.group, "action-foreseen")


async def test_a_reply_to_any_card_of_the_scene_goes_into_the_heros_post(table):
    ann = table.players[0]
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    first = newest(table.group, "scene-trouble")
    await table.pass_(*table.players)
    await table.announce()
    card = await table.reply(ann, first, "fans it")
    await table.reply(ann, newest(table.group, "scene-trouble"), "with occult lore")
    assert await drafted(table) == ["fans it\nwith occult lore"]
    assert ticked(card) == ["occult lore"]


async def test_typing_where_only_a_tap_will_do_gets_a_hint_and_other_peoples_comments_none(table):
    ann, bob, _ = table.players
    await table.real_dice()
    lead = await table.call_help(ann, await table.draft(ann, "heaves", "occult lore"))
    assert says(await table.reply(ann, lead, "roll"), "oops-tap-due")
    shown = await table.roll(ann, lead, "2 3", keep=False)
    assert await table.reply(bob, shown, "ouch") is shown
    assert says(await table.reply(ann, shown, "reroll"), "oops-tap-due")


async def test_a_name_in_reply_to_the_list_of_heroes_takes_that_hero(world):
    table = await world.table(players=1)
    eve = world.tg.person("Eve")
    await eve.enter(table.group)
    roster = await table.say(eve, "/join")
    await table.reply(table.players[0], roster, "Georg is fun")
    assert says(await table.reply(eve, roster, "Moira"), "told-taken", player="Eve", hero="Moira")
    assert roster.deleted


@pytest.mark.parametrize("gap", [". ", "\n"])
async def test_a_pitch_is_not_taken_for_its_projects_title(table, gap):
    pitch = "Every author in the county comes, and most of them are still alive."
    await table.say(table.players[0], f"/project Book fair{gap}{pitch}")
    assert newest(table.group, "scene-project").text.split("\n")[0] == "🎡 Project: Book fair"
    assert await story(table) == [pitch]
