"""Play again: next year's festival with the same table."""

import asyncio

import pytest

from bot.routing import quotas
from rules.packs import builtin
from rules.table import Phase
from rules.text import say
from tests.flows.alone import Alone
from tests.flows.wording import buttons, newest, says, times
from tests.flows.world import labels, last, transcript
from tests.release.files import FORMAT_1
from tests.release.stored import reopen, stored

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])
SHEET = "Name: Ada Marsh\nTalents: bell ringing 2, knots 2\nSecret: is three eels in a coat"


async def end(table):
    sam = table.scenarist
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    for person in table.players:
        if card := table.group.with_button(table.t("button-no-epilogue")):
            await table.press(person, card, "button-no-epilogue")
    if (await stored(table))[0].table.phase is not Phase.ENDED:
        await table.press(sam, table.decision("button-end"), "button-end")
    return newest(table.group, "told-ended", table.language)


async def now(table):
    return (await stored(table))[0].table


def recalls(text, language):
    lines = (line for kind, each in builtin().lines.items() if kind.startswith("recall-") for line in each)
    return [line for line in lines if "{" not in say(line, language) and say(line, language) in text]


@LANGUAGES
async def test_a_scenarist_runs_next_year_with_the_same_table(world, language):
    table = await world.table(language)
    sam, (ann, bob, cat) = table.scenarist, table.players
    await table.real_dice()
    await table.say(bob, "/away")
    await world.private(sam, "/state Medea bitten 2")
    await table.next_stage()
    troubles = await table.desk("button-troubles")
    met = labels(troubles)[0]
    await table.press(sam, troubles, met, "button-unleash")
    farewell, board = await end(table), table.group.pinned
    was = await now(table)
    assert buttons(board, "button-play-again", language)
    await world.do(cat.leave(table.group))

    since = len(table.group.messages)
    await table.press(sam, farewell, "button-play-again")
    new, told = await now(table), transcript(table.group, since)
    assert (new.phase, new.scenarist.id, new.stage) == (Phase.PLAYING, sam.id, 1)
    assert (new.house, new.pace, new.language, new.pack) == (was.house, was.pace, language, was.pack)
    assert [(hero.player.id, hero.away, hero.states) for hero in new.seated] == [
        (ann.id, False, {}),
        (bob.id, True, {}),
    ]
    assert says(told, "told-next-year", language, number=2)
    assert says(told, "told-still-away", language, player="Bob")
    assert says(ann.private, "wait-present", language)
    assert recalls(table.decision("button-cue-post").text, language)
    assert not recalls(told, language)

    await table.next_stage()
    troubles, listed = await table.desk("button-troubles"), []
    while "▶️" in labels(troubles):
        listed += labels(troubles)
        await table.tap(sam, troubles, "▶️")
    assert met not in listed
    assert [each for each in labels(troubles) if "🔁" in each] == [met.replace(" ", "🔁 ", 1)]


@LANGUAGES
async def test_any_player_calls_the_next_year_of_the_bots_game(world, language):
    table = await world.table(language, players=2, automatic=True)
    ann, opening = table.players[0], say(builtin().opening, language)
    await table.desk("button-options", "button-short")
    await end(table)
    since = len(table.group.messages)
    await table.press(ann, table.group.pinned, "button-play-again")
    new, told = await now(table), transcript(table.group, since)
    assert (new.automatic, new.short, new.organiser.id, len(new.present)) == (True, True, ann.id, 2)
    assert len(recalls(told, language)) == 1
    assert opening in transcript(table.group) and opening not in told
    assert not [each for each in builtin().heroes if say(each.intro, language) in told]
    assert buttons(last(table.group), "button-project", language)


@LANGUAGES
async def test_a_game_for_one_goes_on_to_its_next_year(world, language):
    una = Alone(world, language)
    await una.begin("solo-farewell")
    first = await una.export()
    farewell, since = newest(una.chat, "solo-farewell", language), len(una.chat.messages)
    await una.press("button-play-again", on=farewell)
    assert len(recalls(transcript(una.chat, since), language)) == 1
    await una.play_until("solo-farewell-again")
    assert (await una.export())["heroes"][0]["name"] == first["heroes"][0]["name"]
    titles, later = [say(each.title, language) for each in builtin().troubles], transcript(una.chat, since)
    earlier = transcript(una.chat).removesuffix(later)
    met = [{title for title in titles if title in year} for year in (earlier, later)]
    assert len(met[0]) == len(met[1] - met[0]) == 2


async def test_two_taps_start_one_game(world):
    table = await world.table(players=2, automatic=True)
    farewell, label = await end(table), table.t("button-play-again")
    toasts = await world.do(asyncio.gather(*(each.tap(farewell, label) for each in table.players)))
    assert sorted(says(each, "oops-again-running") for each in toasts) == [False, True]
    assert times(table.group, "told-next-year-automatic") == 1
    await end(type(table)(world, table.group, await organiser_of(table), table.players, "en"))
    assert says(await table.tap(table.players[0], farewell, label), "oops-again-later")


async def organiser_of(table):
    return table.world.tg.people[(await now(table)).organiser.id]


async def test_a_player_cannot_make_the_scenarist_run_another_but_may_ask_the_bot(world):
    table = await world.table(players=1)
    (ann,), eve = table.players, world.tg.person("Eve")
    farewell = await end(table)
    await world.do(eve.enter(table.group))
    assert says(await table.press(eve, farewell, "button-play-again"), "refused-not_at_table")
    await table.press(ann, farewell, "button-play-again")
    offer = newest(table.group, "again-with-bot", scenarist="Sam")
    assert (await now(table)).phase is Phase.ENDED
    await table.press(ann, offer, "button-play-again-with-bot")
    new = await now(table)
    assert (new.automatic, new.members, offer.deleted) == (True, {ann.id}, True)


async def test_an_own_hero_comes_back_with_their_secret(world):
    table = await world.table(players=0, automatic=True)
    sam = table.scenarist
    card = await world.private(sam, f"/hero {SHEET}")
    await table.press(sam, card, "button-build-send")
    table.players = [sam]
    farewell, since = await end(table), len(sam.private.messages)
    await table.press(sam, farewell, "button-play-again")
    assert [hero.name for hero in (await now(table)).present] == ["Ada Marsh"]
    assert "three eels" in transcript(sam.private, since)
    assert "three eels" not in transcript(table.group)


async def test_the_quota_and_the_list_of_who_may_start_games_hold(world, monkeypatch):
    table = await world.table(players=1)
    farewell, services = await end(table), world.runtime.services
    services.allowed_users = frozenset({1})
    assert says(await table.press(table.scenarist, farewell, "button-play-again"), "oops-not-allowed")
    services.allowed_users = frozenset()
    monkeypatch.setattr(quotas, "GAMES", 1)
    assert says(await table.press(table.scenarist, farewell, "button-play-again"), "oops-quota-games")
    assert (await now(table)).phase is Phase.ENDED


async def test_a_game_that_the_release_ended_has_a_next_year(world):
    table = await reopen(world, FORMAT_1 / "ended")
    was = await now(table)
    await table.press(table.scenarist, await table.say(table.scenarist, "/board"), "button-play-again")
    new = await now(table)
    assert [(each.name, each.player) for each in new.seated] == [
        (each.name, each.player) for each in was.seated
    ]
    assert recalls(table.decision("button-cue-post").text, table.language)
