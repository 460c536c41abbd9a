"""The bot stands in for a Scenarist, takes on an abandoned game, and gets a new organiser."""

import pytest

from rules.table import Phase
from tests.flows.wording import buttons, newest, says, times
from tests.flows.world import labels, last, transcript
from tests.release.files import FORMAT_1
from tests.release.stored import reopen, stored

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])


async def now(table):
    return (await stored(table))[0].table


async def lend(table):
    return await table.desk("button-lend", "button-confirm")


def live(chat, key, language="en"):
    return [each for each in chat.messages if each.from_bot and buttons(each, key, language)]


async def admin(table):
    person = table.players[0]
    await table.world.do(table.scenarist.promote(table.group, person))
    return person


@LANGUAGES
async def test_the_bot_stands_in_and_gives_the_game_back_with_its_news(world, language):
    table = await world.table(language, players=2)
    sam, (ann, bob) = table.scenarist, table.players
    await table.say(ann, "/project Parade")
    assert says(sam.private, "decide-difficulty", language) and live(sam.private, "button-cue-post", language)
    screen = await table.desk("button-scenes", "Parade")

    lent = await lend(table)
    assert says(table.group, "told-lent", language, player="Sam")
    assert not says(sam.private, "decide-difficulty", language)
    assert not live(sam.private, "button-cue-post", language)
    assert screen.deleted or buttons(screen, "button-reclaim", language)
    assert [bool(each.difficulty) for each in (await now(table)).scenes.values()] == [True]
    card = table.walk(ann)
    await table.roll(ann, await table.fill(ann, card, card.buttons[0].text))
    await table.pass_(bob)
    assert says(table.group, "told-verdict", language)
    for command in ("/desk", "/todo", "/start"):
        shown = await world.private(sam, command)
        assert says(shown, "todo-lent", language) and buttons(shown, "button-reclaim", language)

    await table.press(sam, lent, "button-reclaim")
    assert says(lent, "reclaimed-since", language) and "Parade" in lent.text
    assert not says(lent, "told-opened", language)
    assert says(table.group, "told-reclaimed", language, player="Sam")
    assert times(sam.private, "desk-welcome", language) == 1
    await table.say(bob, "/project Choir")
    assert says(sam.private, "decide-difficulty", language)
    assert buttons(await table.desk(), "button-lend", language)


@LANGUAGES
async def test_away_lends_the_chair_and_takes_it_back(world, language):
    table = await world.table(language, players=1)
    sam, (ann,) = table.scenarist, table.players
    asking = await table.say(sam, "/away")
    assert says(await table.press(ann, asking, "button-confirm"), "refused-scenarist_only", language)
    await table.press(sam, asking, "button-confirm")
    assert asking.deleted and (await now(table)).standing_in
    assert says(last(sam.private), "lent", language)
    assert says(await table.say(sam, "/join Moira"), "refused-scenarist_has_no_hero-automatic", language)
    await table.say(sam, "/away" if language == "en" else "/takeover")
    assert (await now(table)).scenarist.id == sam.id
    assert says(sam.private, "reclaimed-quiet", language)
    lent = newest(sam.private, "lent", language)
    assert says(await table.press(sam, lent, "button-reclaim"), "reclaimed-already", language)


async def test_what_is_the_scenarists_own_stays_unplayed_and_comes_back(world):
    table = await world.table(players=2)
    sam, (ann, bob) = table.scenarist, table.players
    await table.next_stage()
    troubles = await table.desk("button-troubles")
    first = labels(troubles)[0]
    await table.press(sam, troubles, first, "button-prepare")
    await table.desk("button-troubles", "button-own-trouble")
    await table.answer("Up my sleeve")
    await table.desk("Medea", "button-whisper")
    await table.answer("The walls have gills")
    await table.desk("Moira", "button-seat", "button-proxy")
    await table.desk("Medea", "button-whisper")
    prompt, before = last(sam.private), (await stored(table))[0].vault

    lent = await lend(table)
    assert not (await now(table)).proxy
    assert prompt.deleted
    assert says(await table.press(sam, troubles, "button-unleash"), "oops-lent")
    await table.pass_(ann)
    told = transcript(table.group)
    assert (await now(table)).scenes
    assert not [each for each in (first[2:20], "Up my sleeve", "gills") if each in told]

    await table.press(sam, lent, "button-reclaim")
    game, _ = await stored(table)
    assert (game.vault.prepared, game.vault.cast) == (before.prepared, before.cast)
    assert game.table.proxy == game.table.hero_of(bob.id).id


async def test_a_hero_whose_player_has_come_back_stays_theirs(world):
    table = await world.table(players=2)
    await table.next_stage()
    await table.desk("Moira", "button-seat", "button-proxy")
    lent = await lend(table)
    await table.pass_(table.players[1])
    await table.press(table.scenarist, lent, "button-reclaim")
    assert not (await now(table)).proxy


async def test_a_paused_game_stays_paused_and_its_decisions_come_back(world):
    table = await world.table(players=1)
    sam = table.scenarist
    await table.say(table.players[0], "/project Parade")
    await world.private(sam, "/pause")
    lent = await lend(table)
    assert says(lent, "lent-paused") and not says(sam.private, "decide-difficulty")
    await table.press(sam, lent, "button-reclaim")
    assert times(sam.private, "decide-difficulty") == times(sam.private, "decide-resume") == 1
    assert live(sam.private, "button-cue-post")


async def test_a_game_that_the_bot_has_ended_is_told_and_its_next_year_is_the_scenarists(world):
    table = await world.table(players=1)
    sam, (ann,) = table.scenarist, table.players
    await table.desk("button-finale", "button-confirm")
    await table.press(sam, await world.private(sam, "/away"), "button-confirm")
    await table.press(ann, table.card("button-no-epilogue"), "button-no-epilogue")
    lent = table.decision("button-reclaim")
    await table.press(sam, lent, "button-reclaim")
    assert says(sam.private, "lent-over") and (await now(table)).phase is Phase.ENDED
    await table.press(sam, table.card("button-play-again"), "button-play-again")
    assert (await now(table)).scenarist.id == sam.id


async def test_a_scenarist_who_is_away_by_arrangement_is_replaced_only_if_the_game_is_stuck(world):
    table = await world.table(players=1)
    (ann,) = table.players
    await lend(table)
    await world.wait(100)
    assert says(await table.say(ann, "/takeover"), "refused-lent_not_stuck")
    await table.press(ann, await table.say(ann, "/pause"), "button-ask-pause")
    await table.say(ann, "/takeover")
    assert (await now(table)).organiser.id == ann.id
    lent = table.decision("button-reclaim")
    assert says(await table.press(table.scenarist, lent, "button-reclaim"), "oops-not-member")


@LANGUAGES
async def test_an_admin_gives_the_bot_an_abandoned_game_and_keeps_their_hero(world, language):
    table = await world.table(language, players=2)
    ann, bob = await admin(table), table.players[1]
    assert says(await table.say(ann, "/takeover auto"), "refused-not_abandoned", language)
    await world.wait(73)
    offer = await table.say(bob, "/newgame")
    assert says(offer, "oops-game-abandoned", language)
    assert says(await table.press(bob, offer, "button-to-bot"), "refused-admins_only", language)
    assert says(await table.say(ann, "/takeover atuo"), "oops-takeover", language)
    await table.press(ann, offer, "button-to-bot")
    game = await now(table)
    assert (game.automatic, game.organiser.id, game.standing_in) == (True, ann.id, False)
    assert game.hero_of(ann.id)
    assert says(table.group, "told-bot-seated", language, player="Ann")
    assert says(table.scenarist.private, "chair-to-bot", language, player="Ann")
    assert says(ann.private, "organiser-now", language)
    assert says(await table.press(ann, offer, "button-to-bot"), "oops-organiser-already", language)


async def test_the_news_that_the_scenarist_has_left_has_both_ways_on(world):
    table = await world.table(players=1)
    ann = await admin(table)
    await world.do(table.scenarist.leave(table.group))
    news = newest(table.group, "room-scenarist-left")
    assert labels(news) == [table.t("button-take-over"), table.t("button-to-bot")]
    await table.press(ann, news, "button-to-bot")
    assert (await now(table)).automatic


@LANGUAGES
@pytest.mark.parametrize("stuck", ["paused", "halted"])
async def test_a_player_succeeds_an_organiser_who_has_vanished(world, language, stuck):
    table = await world.table(language, players=1, automatic=True)
    sam, (ann,), eve = table.scenarist, table.players, world.tg.person("Eve")
    way_on = "button-resume" if stuck == "paused" else "button-carry-on"
    await world.do(eve.enter(table.group))
    card = await table.say(ann, "/act reads")
    await table.roll(ann, await table.fill(ann, card, card.buttons[0].text))
    await (table.say(sam, "/pause") if stuck == "paused" else table.undo())
    board = table.group.pinned
    assert says(await table.say(ann, "/takeover"), "refused-not_abandoned-automatic", language)
    await world.wait(73)
    assert says(await table.press(ann, board, way_on), "oops-organiser-silent", language)
    assert says(await table.say(eve, "/takeover"), "refused-admins_only-automatic", language)
    await table.press(ann, board, "button-more")
    await table.press(ann, last(table.group), "button-succeed")
    assert says(table.group, "told-organiser", language, player="Ann")
    assert says(sam.private, "organiser-succeeded", language)
    assert not live(sam.private, way_on, language)
    await table.press(ann, table.card(way_on, ann.private), way_on)
    game = await now(table)
    assert (game.paused, game.halted, bool(game.hero_of(ann.id))) == (False, False, True)


@pytest.mark.parametrize("folder", ["", "actions", "desk", "drafts", "post", "finale"])
async def test_the_bot_plays_a_game_of_the_release_to_its_end(world, folder):
    table = await reopen(world, FORMAT_1 / folder)
    sam = table.scenarist
    await table.press(sam, await table.say(sam, "/away"), "button-confirm")
    if (await now(table)).paused:
        await table.press(sam, table.decision("button-resume"), "button-resume")
    people = {person.id: person for person in table.players}
    for _ in range(60):
        game, _ = await stored(table)
        if game.table.phase is Phase.ENDED:
            break
        await move_on(table, game, people)
    assert game.table.phase is Phase.ENDED, transcript(table.group)[-2000:]
    assert says(table.group, "told-ended", table.language)


async def move_on(table, game, people):
    """Players pass and say that they are done. Time settles the rest."""
    for hero in game.table.seated:
        if hero.away and game.table.phase is Phase.PLAYING:
            await table.say(people[hero.player.id], "/away")
    for key in ("button-pass", f"button-done-{game.table.stage}", "button-no-epilogue"):
        for card in live(table.group, key, table.language):
            for hero in game.table.seated:
                if not card.deleted and buttons(card, key, table.language):
                    await table.press(people[hero.player.id], card, key)
    if (await stored(table))[0].version == game.version:
        await table.world.wait(game.table.pace + 1)
