"""What a game that the bot runs leaves in the chat: it stays true, and each button leads where it says."""

import pytest

from locales import LANGUAGES
from tests.flows.test_lull import done, prepared
from tests.flows.test_organiser import playing
from tests.flows.test_play_again import end
from tests.flows.test_stand_in import lend
from tests.flows.wording import buttons, newest, says, times
from tests.flows.world import last, transcript

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


async def in_trouble(world, language):
    table = await prepared(world, language)
    await done(table, 1, *table.players)
    return table


async def narrations(table):
    return [each["text"] for each in (await table.export())["story"] if each["by"] == table.t("the-bot")]


async def roll_one_talent(table, person, card):
    await table.roll(person, await table.fill(person, card, card.buttons[0].text))


async def undo_in_group(table):
    asked = await table.say(table.scenarist, "/undo")
    question = asked.text
    await table.press(table.scenarist, asked, "button-confirm")
    return asked, question


def chronicles(table):
    return [each for each in table.group.messages if each.document]


async def test_strike_a_pick_leads_from_the_group_to_the_picks(world, language):
    table = await playing(world, language)
    sam, (ann, bob) = table.scenarist, table.players
    await table.real_dice()
    await table.act(bob, "name-drops", "button-secret", faces="2 2 3")
    asked, _ = await undo_in_group(table)
    await world.private(sam, "/help")
    await table.press(ann, asked, "button-strike-pick")
    assert not buttons(last(ann.private), "button-strike-of", language)
    await table.press(sam, asked, "button-strike-pick")
    await table.press(sam, last(sam.private), "button-strike-of")
    picks = last(sam.private)
    await table.press(sam, picks, picks.buttons[0].text, "button-apply")
    assert {"en": "strikes the secret.", "ru": "вычёркивает тайну."}[language] in transcript(table.group)
    await table.press(sam, table.group.pinned, "button-carry-on")
    await table.press(sam, asked, "button-strike-pick")
    assert buttons(last(sam.private), "button-players", language), "with nothing to strike, the desk"


async def test_undo_passes_over_an_introduction_which_is_told_once(world, language):
    table = await world.table(language, players=2, automatic=True)
    sam, ann = table.scenarist, table.players[0]
    await roll_one_talent(table, ann, await table.say(ann, "/act reads"))
    before = await narrations(table)
    await table.say(sam, "/join Barnaby")
    (entrance,) = [each for each in await narrations(table) if each not in before]
    asked, question = await undo_in_group(table)
    assert says(question, "told-verdict", language) and entrance[:40] not in question
    assert buttons(asked, "button-strike-pick", language)
    await table.press(sam, asked, "button-carry-on")
    assert (await narrations(table)).count(entrance) == 1
    assert transcript(table.group).count(entrance[:40]) == 1


async def test_next_years_opening_is_nothing_to_undo(world, language):
    table = await world.table(language, players=2, automatic=True)
    await table.press(table.scenarist, await end(table), "button-play-again")
    opening = await narrations(table)
    assert says(await table.say(table.scenarist, "/undo"), "refused-nothing_to_undo", language)
    assert opening and await narrations(table) == opening


async def test_a_stages_words_go_and_come_back_with_the_stage(world, language):
    table = await in_trouble(world, language)
    told = await narrations(table)
    asked, _ = await undo_in_group(table)
    assert table.at_stage(1) and len(await narrations(table)) < len(told)
    await table.press(table.scenarist, asked, "button-carry-on")
    assert table.at_stage(2) and len(await narrations(table)) == len(told)


async def test_undo_does_not_list_the_hindrances_that_only_a_troubles_card_had(world, language):
    table = await prepared(world, language)
    await table.real_dice()
    await table.act(table.players[1], "name-drops", "button-secret", faces="2 2 3")
    await done(table, 1, *table.players)
    assert says(table.card("button-join-in"), "scene-hindrance", language)
    await table.pass_(*table.players)
    _, question = await undo_in_group(table)
    assert says(question, "told-verdict", language)
    for key in ("told-modifier-gone", "told-modifier-hindrance"):
        assert not says(question, key, language) and not says(table.group, key, language)


async def test_a_round_that_is_put_to_the_table_again_is_not_called_cancelled(world, language):
    table = await in_trouble(world, language)
    first = table.card("button-join-in")
    pitch = first.text.split("\n")[1]
    await world.wait(25)
    await table.say(table.players[0], "/say looks up")
    assert says(table.group, "told-round", language, round=2)
    assert says(first, "ending-next-round", language) and pitch in first.text
    assert not says(first, "ending-cancelled", language) and not first.buttons


async def test_a_scenarist_who_comes_back_is_told_how_the_trouble_stands(world, language):
    table = await world.table(language, players=3)
    sam, (ann, bob, cat) = table.scenarist, table.players
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Flood", 9, 4)
    lent = await lend(table)
    assert "/away" in newest(table.group, "told-lent", language).text
    await table.say(bob, "/away")
    await table.say(cat, "/leave")
    await table.join_in(ann, "button-secret", faces="5 2 3")
    await table.press(sam, lent, "button-reclaim")
    assert says(lent, "todo-verdict", language)
    assert says(lent, "scene-standing", language, progress=1, difficulty=9)
    assert says(lent, "recalled-away", language) and says(lent, "recalled-left", language)
    assert "/away" not in lent.text and "/join" not in lent.text


async def test_the_news_of_a_pause_has_the_organisers_way_out_of_it(world, language):
    table = await playing(world, language)
    await table.say(table.scenarist, "/pause")
    notice = newest(table.group, "told-paused-automatic", language)
    assert says(await table.press(table.players[0], notice, "button-resume"), "oops-organiser-only", language)
    await table.press(table.scenarist, notice, "button-resume")
    assert says(table.group, "told-resumed", language)
    assert not table.group.with_button(table.t("button-resume"))


async def test_a_trouble_that_the_finale_cuts_short_does_not_blame_its_fiascos(world, language):
    table = await in_trouble(world, language)
    await table.real_dice()
    await table.join_in(table.players[0], "button-secret", faces="1 2 3")
    await table.press(table.scenarist, await table.say(table.scenarist, "/finish"), "button-confirm")
    verdict = newest(table.group, "told-out-of-time", language)
    assert says(verdict, "scene-standing", language, fiascos=1)
    assert not says(verdict, "scene-within-limit", language)


async def test_any_word_that_only_one_hero_has_names_them(world, language):
    table = await world.table(language, players=1, automatic=True)
    word = {"en": "Gill", "ru": "гилл"}[language]
    await table.say(table.scenarist, f"/join {word}")
    assert says(table.group, "told-taken", language, player="Sam")
    sheet = await table.say(table.players[0], f"/sheet {word}")
    assert word.title() in sheet.text and "Sam" in sheet.text


async def test_the_chronicle_is_sent_once_at_the_end_and_can_be_had_before(world, language):
    table = await world.table(language, players=1, automatic=True)
    sam, (ann,) = table.scenarist, table.players
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    finale = table.card("button-no-epilogue")
    assert not chronicles(table) and "/export" in finale.text
    assert (await world.private(ann, "/export")).document
    await table.press(ann, finale, "button-no-epilogue")
    assert says(table.group, "told-ended", language) and len(chronicles(table)) == 1


async def test_a_scenarist_who_takes_back_the_bots_finale_still_sends_the_chronicle(world, language):
    table = await world.table(language, players=1)
    sam, lent = table.scenarist, await lend(table)
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    await table.press(sam, lent, "button-reclaim")
    await table.press(table.players[0], table.card("button-no-epilogue"), "button-no-epilogue")
    await table.press(sam, table.decision("button-end"), "button-end")
    assert len(chronicles(table)) == 1


async def test_gathered_news_stops_offering_a_hero_who_has_been_taken(world, language):
    table = await world.table(language, players=2, automatic=True)
    ann, bob = table.players
    await table.say(ann, "/leave")
    await table.say(bob, "/leave")
    assert len(buttons(newest(table.group, "told-left", language), "button-look", language)) == 2
    await table.say(bob, "/join Moira")
    news = newest(table.group, "told-taken", language, player="Bob")
    (look,) = buttons(news, "button-look", language)
    assert {"en": "Medea", "ru": "Медея"}[language] in look.text
    assert times(news, "told-left", language) == 1
