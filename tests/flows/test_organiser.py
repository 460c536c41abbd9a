"""Starting a game that the bot runs, and what its organiser may do."""

import pytest

from bot.cards.buttons.group import TakeChair
from bot.cards.buttons.wire import decode, write
from locales import LANGUAGES
from rules.table import BOT
from tests.flows.thumbs import start
from tests.flows.wording import among, buttons, newest, says, times, words
from tests.flows.world import forward, labels, last, transcript

both_languages = pytest.mark.parametrize("language", LANGUAGES)
SHEET = "Name: Ada\nTalents: {talents}\nSecret: eats the candles"
MODEST, MIGHTY = "juggling 2, sums 1", ", ".join(f"{each} 3" for each in ("wit", "art", "law", "war", "sea"))


async def empty_group(world):
    sam = world.tg.person("Sam")
    return sam, await world.do(world.tg.group("Docks", [sam], bot_admin=True))


async def playing(world, language="en", **options):
    """Sam organises, and plays Barnaby."""
    table = await world.table(language, players=2, automatic=True, **options)
    await table.say(table.scenarist, "/join Barnaby")
    return table


@both_languages
async def test_the_greeting_starts_a_game_that_names_the_bot_and_its_organiser(world, language):
    table = await start(world, language)
    sam, ann = table.players
    opening = newest(table.group, "told-created-automatic", language, player="Sam")
    assert says(table.group.pinned, "board-scenarist-automatic", language, name="Sam")
    assert says(table.group.pinned, "length-short", language)
    assert says(sam.private, "desk-welcome-automatic", language)
    assert says(await table.say(ann, "/help"), "help-group-automatic", language)
    assert says(await table.say(ann, "/newgame"), "oops-game-running-automatic", language, scenarist="Sam")
    assert table.t("games-organiser") in (await world.private(sam, "/games")).text
    assert table.t("games-organiser") not in (await world.private(ann, "/games")).text
    exported = await table.export()
    assert (exported["scenarist"], exported["organiser"]) == (table.t("the-bot"), "Sam")
    assert {each["by"] for each in exported["story"]} == {table.t("the-bot")}
    page = (await table.say(ann, "/export")).document.data.decode()
    assert f"{table.t('chronicle-scenarist')} <b><bdi>{table.t('chronicle-bot')}<" in page
    assert f"{table.t('chronicle-organiser')} <b><bdi>Sam<" in page
    await table.press(sam, opening, "button-organisers-desk")
    assert buttons(last(sam.private), "button-players", language)
    await table.press(ann, opening, "button-organisers-desk")
    assert not buttons(last(ann.private), "button-players", language)


@pytest.mark.parametrize(
    ("typed", "language"), [("auto", "en"), ("auto ru", "ru"), ("RU Auto", "ru"), ("ru, авто", "ru")]
)
async def test_newgame_takes_auto_and_a_language_in_either_order(world, typed, language):
    sam, group = await empty_group(world)
    await world.say(sam, group, f"/newgame {typed}")
    assert says(group.pinned, "board-scenarist-automatic", language, name="Sam")


async def test_newgame_names_the_word_that_it_does_not_know(world):
    sam, group = await empty_group(world)
    assert says(await world.say(sam, group, "/newgame en atuo"), "oops-newgame-word", text="atuo")
    assert says(await world.say(sam, group, "/newgame en auto ru"), "oops-newgame-languages")
    assert not group.pinned


async def test_the_length_is_the_organisers_choice_on_the_board_and_then_at_the_desk(world):
    table = await playing(world, begun=False)
    board, before = table.group.pinned, len(table.group.messages)
    toast = await table.press(table.players[0], board, "button-short")
    assert says(toast, "oops-organiser-only", name="Sam")
    await table.press(table.scenarist, board, "button-short")
    assert f"✓ {table.t('button-short')}" in labels(board)
    assert len(table.group.messages) == before
    await table.press(table.scenarist, table.decision("button-begin"), "button-begin")
    assert not buttons(board, "button-short")
    options = await table.desk("button-options", "button-full")
    assert f"✓ {table.t('button-full')}" in labels(options)
    assert says(board, "length-full")
    assert says(last(table.group), "length-full")


@both_languages
async def test_the_desk_sets_the_game_and_looks_after_the_players(world, language):
    table = await playing(world, language)
    sam, board = table.scenarist, table.group.pinned
    await table.desk("button-options", words("button-pace", hours=0))
    await table.desk("button-options", "button-house", "house-talents", "house-talents-scene")
    assert says(table.group, "told-pace", language, hours=0)
    assert says(table.group, "told-house", language)
    desk = await table.desk("button-pause")
    assert says(table.group, "told-paused-automatic", language)
    assert says(await table.say(table.players[0], "/act waits"), "refused-paused-automatic", language)
    await table.press(sam, desk, "button-resume")
    players = await table.desk("button-players")
    await table.tap(sam, players, labels(players)[0])
    assert not buttons(players, "button-proxy", language)
    await table.press(sam, players, "button-mark-away")
    assert says(board, "board-away", language, player="Ann")
    await table.press(sam, players, "button-release")
    assert "Ann" not in board.text
    await table.desk("button-finale", "button-confirm")
    assert says(table.group, "finale-epilogues-automatic", language)
    await table.desk("button-end-automatic")
    await table.press(sam, last(sam.private), "button-confirm")
    assert says(table.group, "told-ended", language)
    await table.desk("button-options", "button-delete", "button-confirm")
    assert says(last(table.group), "deleted", language)


async def test_an_organiser_sends_a_pack_but_is_sent_none(world):
    table = await playing(world)
    sam = table.scenarist
    screen = await table.desk("button-options", "button-pack")
    assert labels(screen) == [table.t("button-back")]
    pack = b"title: Tides\ntroubles:\n  - {title: High water, difficulty: 4, fiasco_limit: 1}\n"
    await world.do(sam.send_document(sam.private, "tides.yaml", pack))
    assert says(table.group, "told-pack", title="Tides")
    await world.do(table.players[0].send_document(table.players[0].private, "tides.yaml", pack + b"\n"))
    assert times(table.group, "told-pack") == 1


async def test_an_organiser_with_no_private_chat_does_it_all_in_the_group(world):
    table = await playing(world, opened=False)
    sam, ann, board = table.scenarist, table.players[0], table.group.pinned
    await table.say(sam, "/pause")
    assert says(board, "board-wait-scenarist-automatic", what=words("wait-resume"))
    assert says(await table.press(ann, board, "button-resume"), "oops-organiser-only")
    await table.press(sam, board, "button-resume")
    await table.act(ann, "reads", "occult lore")
    await table.press(sam, await table.say(sam, "/undo"), "button-confirm")
    await table.press(sam, board, "button-carry-on")
    assert says(table.group, "told-verdict")
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    await table.press(sam, board, "button-end-automatic")
    await table.press(sam, last(table.group), "button-confirm")
    assert says(table.group, "told-ended")
    assert not sam.private.messages
    assert not says(table.group, "room-scenarist-closed-automatic")


@both_languages
async def test_an_undone_verdict_waits_while_the_organiser_strikes_a_pick(world, language):
    table = await playing(world, language)
    sam, ann, board = table.scenarist, table.players[0], table.group.pinned
    card = await table.say(ann, "/act reads")
    struck, kept = labels(card)[:2]
    await table.roll(ann, await table.fill(ann, card, struck, kept))
    faces = (await table.export())["rolls"][0]["faces"]
    await table.undo()
    assert says(last(table.group), "undo-halted", language, player="Sam")
    assert says(board, "board-wait-scenarist-automatic", language, what=words("wait-go-on"))
    await world.wait(1)
    assert times(table.group, "told-verdict", language) == 1, "the notice alone names it"
    asking = table.decision("button-carry-on")
    assert forward(asking) == table.t("button-carry-on")
    await table.press(sam, asking, "button-strike-of")
    picks = last(sam.private)
    assert labels(picks)[:-2] == [f"✓ {struck}", f"✓ {kept}"]
    await table.press(sam, picks, f"✓ {struck}", "button-apply")
    assert says(table.group, "told-corrected-automatic", language)
    await table.press(sam, asking, "button-carry-on")
    assert says(asking, "decided-carry-on", language)
    assert times(table.group, "told-verdict", language) == 2
    assert (await table.export())["rolls"][0]["faces"] == faces[: int(kept[0])]
    page = (await table.say(ann, "/export")).document.data.decode()
    assert table.t("told-corrected-automatic", hero="", changes="").split()[2] in page


async def test_one_undo_in_the_group_takes_back_the_bots_whole_run(world):
    table = await playing(world)
    sam, group = table.scenarist, table.group
    await table.real_dice()
    await table.act(table.players[1], "name-drops", "button-secret", faces="2 2 3")
    assert says(await table.sheet("Moira"), "hero-states")
    before = len(group.messages)
    asked = await table.say(sam, "/undo")
    assert says(asked, "told-verdict", scene=among("Moira"))
    assert says(asked, "told-state-new", hero="Moira")
    await table.press(sam, asked, "button-confirm")
    assert times(group, "undo-told-automatic") == 1
    assert len(group.messages) <= before + 4
    assert not says(await table.sheet("Moira"), "hero-states")
    assert says(await table.press(table.players[0], asked, "button-carry-on"), "oops-organiser-only")
    await table.press(sam, asked, "button-carry-on")
    assert asked.deleted
    assert says(await table.sheet("Moira"), "hero-states")


async def test_players_are_told_whose_rights_these_are(world):
    table = await playing(world)
    sam, ann = table.scenarist, table.players[0]
    for command in ("/undo", "/finish"):
        assert says(await table.say(ann, command), "oops-organiser-only", name="Sam")
    assert says(await table.say(sam, "/as Mayor: Hello"), "refused-scenarist_only-automatic")
    assert says(await world.private(sam, "/state Medea damp 1"), "oops-bot-runs")
    assert not buttons(await world.private(ann, "/sheet"), "button-whisper-back")
    assert says(await world.private(ann, "psst"), "refused-bot_cannot_read")


async def own_hero(table, person, talents):
    await table.press(person, await table.say(person, "/join"), "button-own-hero")
    card = await table.world.private(person, SHEET.format(talents=talents))
    await table.press(person, card, "button-build-send")
    return card


@both_languages
async def test_a_hero_within_the_range_is_seated_with_no_approval(world, language):
    table = await world.table(language, players=0, automatic=True)
    eve = world.tg.person("Eve", language=language)
    await eve.enter(table.group)
    assert says(await own_hero(table, eve, MODEST), "sheet-in-range", language)
    assert says(table.group, "told-taken", language, hero="Ada", player="Eve")
    assert not says(eve.private, "sheet-approved-automatic", language)
    assert "Ada" not in transcript(table.scenarist.private)


@both_languages
async def test_a_stronger_hero_goes_to_the_organiser_without_the_secret(world, language):
    table = await world.table(language, players=0, automatic=True, opened=False)
    sam, eve = table.scenarist, world.tg.person("Eve", language=language)
    await eve.enter(table.group)
    assert says(await own_hero(table, eve, MIGHTY), "sheet-proposed-automatic", language)
    await table.press(sam, newest(table.group, "room-scenarist-closed-automatic", language), "button-desk")
    asking = table.decision("button-approve")
    assert says(asking, "sheet-secret-withheld", language)
    assert not says(asking, "sheet-no-secret", language)
    await table.press(sam, asking, "button-approve")
    assert says(eve.private, "sheet-approved-automatic", language)
    assert says(table.group, "told-taken", language, hero="Ada", player="Eve")
    assert "eats the candles" not in transcript(sam.private) + transcript(table.group)


async def test_an_organiser_who_leaves_the_group_gives_up_their_hero(world):
    table = await playing(world)
    await world.do(table.scenarist.leave(table.group))
    assert says(table.group, "room-scenarist-left-automatic")
    assert says(table.group, "told-left", hero=among("Barnaby"))


async def test_games_that_the_bot_runs_count_against_their_organisers_quota(world, monkeypatch):
    monkeypatch.setattr("bot.routing.quotas.GAMES", 1)
    table = await playing(world)
    sam, ann = table.scenarist, table.players[0]
    other = await world.do(world.tg.group("Crypt", [sam, ann]))
    assert says(await world.say(sam, other, "/newgame auto"), "oops-quota-games", player="Sam")
    await world.say(ann, other, "/newgame auto")
    assert says(other, "told-created-automatic", player="Ann")


async def test_an_advantage_that_has_been_claimed_in_a_scene_is_not_offered_there_again(world):
    table = await playing(world)
    sam, (ann, bob) = table.scenarist, table.players
    await table.real_dice()
    await table.say(ann, "/project Raffle")
    picks = ("priestess", "occult lore", "political", "herbs")
    await table.roll(ann, await table.fill(ann, table.walk(ann), *picks), "6 6 6 6 6 6 6 6")
    await table.pass_(bob, sam)
    await table.say(bob, "/project Parade")
    first, late = await table.fill(bob, table.walk(bob)), await table.fill(ann, await table.begin(ann))
    for person, card in ((bob, first), (ann, late)):
        await table.press(person, card, "button-claim")
        claim = next(each for each in card.buttons if "Raffle" in each.text)
        await table.tap(person, card, claim.text)
    await table.press(bob, first, "button-roll-real")
    assert says(late, "walk-served", name="Raffle")
    assert not [each for each in labels(late) if "Raffle" in each]
    assert says(await world.do(ann.tap_data(late, claim.data)), "walk-served", name="Raffle")
    assert not buttons(await table.fill(sam, await table.begin(sam)), "button-claim")


async def test_the_organiser_hears_of_a_group_that_shuts_the_bot_out(world):
    table = await playing(world)
    await world.do(table.scenarist.restrict_bot(table.group))
    assert says(last(table.scenarist.private), "room-barred")


async def test_a_banned_organiser_has_no_desk(world):
    table = await playing(world)
    await world.do(table.scenarist.promote(table.group, table.players[0]))
    await world.do(table.players[0].ban(table.group, table.scenarist))
    assert says(await world.private(table.scenarist, "/desk"), "oops-banned")


async def test_an_organiser_who_plays_does_not_count_as_vanished(world):
    table = await playing(world)
    sam, ann = table.scenarist, table.players[0]
    await table.desk("button-options", words("button-pace", hours=0))
    await world.wait(80)
    assert says(await table.say(ann, "/newgame"), "oops-game-abandoned-automatic", scenarist="Sam")
    await table.say(sam, "/sheet")
    assert says(await table.say(ann, "/newgame"), "oops-game-running-automatic", scenarist="Sam")


async def test_an_old_offer_of_the_chair_seats_no_organiser_who_has_a_hero(world):
    table = await playing(world)
    sam, board = table.scenarist, table.group.pinned
    data = write(TakeChair(), decode(board.buttons[0].data).game)
    assert says(await world.do(sam.tap_data(board, data)), "refused-organiser_plays")
    await table.say(sam, "/leave")
    await world.do(sam.tap_data(board, data))
    assert says(board, "board-scenarist", name="Sam")
    assert not [call for call in world.tg.calls if call.chat == BOT.id]
