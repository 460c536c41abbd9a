"""A game for one, in the private chat."""

import re

import pytest

from bot.cards.lessons import TOPICS
from locales import LANGUAGES
from rules.packs import builtin
from rules.text import say
from tests.flows.alone import Alone
from tests.flows.wording import button, newest, says, times
from tests.flows.world import labels, transcript

# Those that any game brings up. The others depend on the dice.
SURE = set(TOPICS) - {"states", "advantages", "problems", "struck"}
COMPANY = (
    "notice",
    "lull-heroes",
    "wait-done",
    "scene-waits",
    "told-taken",
    "stage-hint-1",
    "hero-play-in-group",
)


@pytest.fixture
def una(world):
    return Alone(world)


async def game_of(world, una):
    store = world.runtime.services.store
    return await store.record((await store.games_in(una.chat.id))[0])


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_newcomer_finishes_by_the_buttons_of_the_newest_message(world, language):
    una = Alone(world, language)
    await una.type("/start")
    await una.press("button-solo")
    farewell = await una.finish()

    assert button(farewell, "button-add-to-group", language).url.endswith("?startgroup=new")
    (chronicle,) = [each for each in una.chat.messages if each.document]
    assert chronicle is una.chat.messages[-2]
    assert una.t("solo-title") in chronicle.document.data.decode()
    assert "organiser" not in chronicle.document.data.decode().lower()
    assert not una.chat.pinned
    shown = "\n".join(line for _, line in una.read)
    assert [each for each in COMPANY if says(shown, each, language)] == []
    assert not re.search("organiser|организатор", shown, re.IGNORECASE)
    assert not [each for each in una.labels if each in map(una.t, ("button-call-help", "button-my-secret"))]
    taught = {topic: times(shown, f"lesson-{topic}", language) for topic in TOPICS}
    assert {topic for topic, count in taught.items() if count} >= SURE
    assert max(taught.values()) == 1
    # At 200 words a minute and three seconds a tap.
    assert 8 <= una.words / 200 + una.taps / 20 <= 18


async def test_the_hero_comes_with_their_secret_and_sheet_shows_it(una):
    await una.begin("ideas-solo")
    secret = say(builtin().heroes[0].secret, "en")
    assert secret in transcript(una.chat)
    assert secret in (await una.type("/sheet")).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_language_may_be_named(world, language):
    una = Alone(world, "en" if language == "ru" else "ru")
    assert says(await una.type(f"/solo {language}"), "roster", language)
    assert says(await una.type("/join Nobody"), "oops-no-such-hero", language)


async def test_an_unknown_language_starts_nothing(world, una):
    assert says(await una.type("/solo de"), "oops-language", text="de")
    assert not await world.runtime.services.store.games_of(una.chat.id)


async def test_choosing_the_chats_language_translates_the_game(una):
    await una.begin("ideas-solo")
    assert says(await una.type("/language ru"), "ideas-solo", "ru")


async def test_plain_text_answers_each_card_and_reaches_the_chronicle(una):
    await una.type("/solo")
    await una.type("Medea")
    await una.type("Eel racing\nSix lanes, one gutter.")
    card = await una.type("She consults her occult lore about eels.")
    assert "✓ 2 · occult lore" in labels(card)
    await una.press("button-roll")
    await una.type("The eels hold their breath.")
    assert una.offers("button-keep")
    await una.play_until("button-done-1")
    await una.type("She naps behind the tank.")
    await una.press("button-done-1")
    await una.type("She glares at it with a withering stare.")
    assert una.sees("walk-heard")
    await una.play_until("button-no-epilogue")
    await una.type("She retires to Coney Island.")
    assert una.sees("solo-farewell")
    page = una.chat.messages[-2].document.data.decode()
    for typed in ("Six lanes", "about eels", "hold their breath", "She naps", "glares at it", "Coney Island"):
        assert typed in page
        assert typed not in transcript(una.chat)


async def test_the_chronicle_keeps_the_order_in_which_things_were_typed(una):
    await una.begin("step-what-solo")
    await una.type("She consults occult lore first.")
    await una.type("/say A gull objects afterwards.")
    await una.finish()
    page = una.chat.messages[-2].document.data.decode()
    assert page.index("lore first") < page.index("objects afterwards")


async def test_the_groups_commands_work(una):
    await una.type("/solo")
    await una.type("/join Moira")
    await una.type("/project Eel racing")
    assert says(await una.type("/cancel"), "scene-reply-solo")
    await una.type("/act uses her clever talk")
    await una.press("button-roll")
    await una.type("/say It starts to drizzle.")
    assert "Eel racing" in (await una.type("/board")).text
    assert says(await una.type("/help"), "help-private-solo")
    export = await una.export()
    assert [roll["hero"] for roll in export["rolls"]] == ["Moira"]
    assert export["story"][-1]["text"] == "It starts to drizzle."
    assert not una.chat.pinned


async def test_a_post_can_be_edited_dropped_and_kept(world, una):
    await una.begin("step-what-solo")
    deed = await world.do(una.person.say(una.chat, "She waves."))
    await world.do(una.person.edit(deed, "She waves a haddock."))
    await una.press("2 · occult lore", "button-roll")
    aside = await world.do(una.person.say(una.chat, "/say A gull objects."))
    await una.type("/drop", reply_to=aside)
    assert "gull objects" not in str(await una.export())
    await una.type("/keep", reply_to=aside)
    assert "gull objects" in str(export := await una.export())
    assert "She waves a haddock." in str(export)


@pytest.mark.parametrize(
    "aside",
    [
        "/sheet",
        "/rules",
        "/help",
        "/roll 3",
        "/odds 3",
        "/join Nobody",
        "/dance",
        "/away",
        "/newgame",
        "/desk",
    ],
)
async def test_an_aside_leads_back_to_the_card(una, aside):
    await una.begin("step-what-solo")
    await una.press("2 · occult lore")
    await una.type(aside)
    await una.press("button-solo-on")
    assert "✓ 2 · occult lore" in labels(una.newest)
    assert times(una.chat, "lesson-talents") == 1


async def test_solo_again_offers_to_go_on_and_deletes_only_when_told(world, una):
    await una.begin("step-what-solo")
    first = (await game_of(world, una)).game.id
    await una.type("/solo")
    await una.press("button-solo-afresh", "button-solo-on")
    assert una.sees("step-what-solo")
    assert (await game_of(world, una)).game.id == first

    old_card = una.newest
    await una.type("/solo ru")
    await una.press("button-solo-afresh", "button-solo-replace")
    assert says(una.newest, "roster", "ru")
    assert (
        await world.runtime.services.store.games_of(una.chat.id)
        == [(await game_of(world, una)).game.id]
        != [first]
    )
    assert says(await una.press("button-roll", on=old_card), "oops-game-gone")


async def test_a_finished_game_is_kept_and_its_lessons_are_not_given_again(world, una):
    await una.begin("solo-farewell")
    await una.begin("step-what-solo")
    assert not una.sees("lesson-talents")
    assert len((await una.type("/games")).buttons) == 2


async def test_nothing_happens_while_the_player_is_gone(world, una):
    await una.begin("button-keep")
    count = una.chat.last_id
    await world.wait(24 * 30)
    await world.restart(down_hours=5)
    assert una.chat.last_id == count
    await una.finish()


async def test_a_player_who_has_blocked_the_bot_comes_back_to_the_game(world, una):
    await una.begin("button-done-1")
    world.tg.faults.stall(0.2, chat=una.chat)
    await una.person.tap(una.newest, una.t("button-done-1"))
    await world.do(una.person.block())
    await world.do(una.person.unblock())
    await una.type("/start")
    await una.press("button-solo-on")
    assert una.sees("scene-trouble")
    await una.finish()


async def test_only_those_who_may_start_a_game_may_play_alone(world, una):
    world.runtime.services.allowed_users = frozenset({1})
    assert says(await una.type("/solo"), "oops-not-allowed")


async def test_solo_in_a_group_points_to_the_private_chat(table):
    assert says(await table.say(table.players[0], "/solo"), "oops-private-only")


async def test_nobody_else_can_sit_down(world, una):
    await una.type("/solo")
    game, eve = (await game_of(world, una)).game.id, world.tg.person("Eve")
    assert says(await world.private(eve, f"/start h_{game}"), "home")
    data = una.newest.buttons[0].data
    assert says(await world.do(eve.tap_data(newest(eve.private, "home"), data)), "oops-stale")


async def test_undo_takes_back_a_verdict_and_the_game_goes_on(una):
    await una.begin("button-done-1")
    await una.type("/undo")
    await una.press("button-confirm")
    assert una.offers("button-carry-on")
    assert (
        not times(una.chat, "outcome-exact")
        + times(una.chat, "outcome-spare")
        + times(una.chat, "outcome-short")
    )
    await una.press("button-undo-more", "button-confirm")
    assert una.offers("button-keep")
    await una.type("/undo")
    await una.press("button-confirm")
    assert una.sees("scene-reply-solo")
    assert (await una.export())["rolls"] == []
    await una.finish()


async def test_the_game_can_be_cut_short(una):
    await una.begin("button-done-1")
    await una.type("/finish")
    await una.press("button-confirm", "button-no-epilogue")
    assert una.sees("solo-farewell")


async def test_the_game_can_be_deleted(world, una):
    await una.begin("step-what-solo")
    await una.type("/solo")
    await una.press("button-delete", "button-confirm")
    assert times(una.chat, "deleted-solo") == 1
    assert not await world.runtime.services.store.games_of(una.chat.id)
    assert says(await una.type("hello"), "oops-free-text")


async def test_one_tap_takes_every_talent(una):
    await una.begin("button-all-talents")
    await una.press("button-all-talents")
    assert not una.offers("button-all-talents")
    assert all(label.startswith("✓") for label in labels(una.newest) if " · " in label)


async def test_text_between_scenes_is_story_and_asks_for_no_dice(una):
    await una.begin("button-done-1")
    await una.type("She goes home and stares at the wall.")
    assert una.offers("button-done-1")
    assert (await una.export())["story"][-1]["text"] == "She goes home and stares at the wall."


async def test_one_undo_takes_back_a_mistyped_project(una):
    await una.begin("lesson-projects")
    await una.type("Prade")
    await una.type("/undo")
    await una.press("button-confirm")
    assert una.sees("ideas-solo")


async def test_the_farewell_leads_to_another_hero(una):
    await una.begin("solo-farewell")
    await una.press("button-solo-anew")
    assert len([label for label in labels(una.newest) if "Medea" in label or "Moira" in label]) == 2
