"""Refusals that the bot knows, and those that it does not."""

from functools import partial

import pytest

from bot.telegram.api import Rejected
from bot.telegram.fitting import as_plain
from tests.delivery.waiting import drained, errors, narrate, told
from tests.flows.wording import says
from tests.flows.world import forward, last, transcript

NEW = "SOMETHING_QUITE_NEW"


@pytest.fixture
async def table(table):
    table.narration = await table.desk("button-narrate")
    return table


def logged(world):
    return {entry["reason"] for entry in world.logs if entry["event"] == "call refused"}


def mentions(word):
    return lambda params: word in str(dict(params))


async def outlast(world, tries=4):
    """Let the bot try a few times, and then let its patience run out."""
    before = len(world.tg.refusals)
    await world.tg.until(lambda: len(world.tg.refusals) >= before + tries)
    world.clock.ahead += 200
    await drained(world)


@pytest.mark.parametrize("status", [400, 403])
@pytest.mark.parametrize(
    "words", ["CHAT_RESTRICTED", "CHAT_SEND_PLAIN_FORBIDDEN", "have no write access to the chat"]
)
async def test_a_group_that_mutes_the_bot_in_any_words_loses_nothing(table, monkeypatch, words, status):
    monkeypatch.setattr("bot.delivery.setbacks._SOONEST_RETRY", 0.1)
    world, private = table.world, table.scenarist.private
    world.tg.faults.refuse(words, None, status=status, chat=table.group)
    await narrate(table, "tide 1", "tide 2")
    await world.tg.until(lambda: table.t("room-barred") in transcript(private))
    world.tg.faults.clear()
    await drained(world)
    assert told(table) == [1, 2] and any(words in each for each in logged(world))


@pytest.mark.parametrize("status", [400, 404, 409])
async def test_an_unknown_refusal_that_passes_changes_nothing(table, status):
    world = table.world
    world.tg.faults.refuse(NEW, 2, status=status, chat=table.group)
    await narrate(table, "tide 1", "tide 2")
    await drained(world)
    assert told(table) == [1, 2] and any(each.endswith(NEW) for each in logged(world))


@pytest.mark.parametrize("words", [NEW, "ENTITIES_TOO_LONG"])
async def test_a_post_whose_markup_may_be_the_cause_goes_plain_and_keeps_its_spoiler(table, words):
    world, sam = table.world, table.scenarist
    world.tg.faults.refuse(words, None, chat=table.group, when=mentions("tg-spoiler"))
    spoiler = [{"type": "spoiler", "offset": 14, "length": 6}]
    await sam.say(sam.private, "The killer is Horace, tide 1", entities=spoiler, reply_to=table.narration)
    await drained(world)
    assert "The killer is ▒▒▒, tide 1" in last(table.group, "tide").text
    assert "Horace" not in transcript(table.group)
    (entry,) = [each for each in world.logs if each["event"] == "markup refused"]
    assert (entry["chat"], entry["game"]) == (
        table.group.id,
        (await world.runtime.store.games_in(table.group.id))[0],
    )
    assert errors(world) == ["markup refused"]


async def test_buttons_that_are_refused_lose_their_frills_and_still_work(table):
    world, ann = table.world, table.players[0]
    world.tg.faults.refuse("BUTTON_STYLE_INVALID", None, chat=table.group, when=mentions("'style'"))
    card = await table.say(ann, "/act waits")
    assert not forward(card) and card.entities
    assert says(await table.tap(ann, card, "occult lore"), "toast-pool", dice=2)


async def test_a_post_that_is_given_up_is_told_of_once_and_the_rest_goes_on(table):
    world, private = table.world, table.scenarist.private
    world.tg.faults.refuse(NEW, None, chat=table.group, when=mentions("tide 1"))
    await narrate(table, "tide 1", "tide 2")
    await world.tg.until(lambda: len(world.tg.refusals) > 5)
    assert told(table) == [] and NEW not in transcript(private)
    await outlast(world)
    assert told(table) == [2]
    (notice,) = [each for each in private.messages if says(each, "undelivered-group")]
    assert NEW in notice.text and "tide 1" in notice.text
    assert set(errors(world)) == {"markup refused", "post given up"}


async def test_a_private_message_that_is_given_up_is_told_of_but_not_quoted(world):
    table = await world.table(players=1)
    bob = world.tg.person("Bob")
    await world.do(bob.enter(table.group))
    await world.private(bob, "/start")
    world.tg.faults.refuse(NEW, None, chat=bob.private)
    await bob.say(table.group, "/join Moira")
    await world.tg.until(lambda: len(world.tg.refusals) > 3)
    world.clock.ahead += 200
    await world.tg.until(lambda: NEW in transcript(table.scenarist.private))
    assert says(last(table.scenarist.private, NEW), "undelivered-private", player="Bob")
    assert table.t("room-barred") not in transcript(table.scenarist.private)
    assert "post given up" in errors(world)
    world.tg.faults.clear()
    await drained(world)
    errors(world)


@pytest.mark.parametrize("photos", [1, 3])
@pytest.mark.parametrize("words", ["CHAT_SEND_PHOTOS_FORBIDDEN", NEW])
async def test_pictures_that_are_refused_leave_the_words_and_are_told_of(table, words, photos):
    world, sam = table.world, table.scenarist
    for method in ("sendPhoto", "sendMediaGroup"):
        world.tg.faults.refuse(words, None, method=method, chat=table.group)
    send = partial(sam.send_album, photos=photos) if photos > 1 else sam.send_photo
    await send(sam.private, caption="tide 1", reply_to=table.narration)
    await (outlast(world) if words == NEW else drained(world))
    assert told(table) == [1]
    assert says(last(sam.private, words), "undelivered-picture")
    assert table.t("room-barred") not in transcript(sam.private)
    assert ("post given up" in errors(world)) == (words == NEW)


async def test_a_pin_or_an_edit_that_is_refused_holds_nothing_up(table):
    world, ann = table.world, table.players[0]
    for method in ("pinChatMessage", "editMessageText"):
        world.tg.faults.refuse(NEW, None, method=method)
    card = await table.say(ann, "/act waits")
    await table.say(ann, "/board")
    await table.tap(ann, card, "occult lore")
    assert card.deleted and table.walk(ann).button("✓")


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (
            'can\'t parse entities: Unsupported start tag "rum" at byte 4',
            "can't parse entities: Unsupported start tag … at byte 4",
        ),
        (
            "inline keyboard button URL 'http://my.secret/it's' is invalid",
            "inline keyboard button URL … is invalid",
        ),
        ("wrong link https://my.secret/page here", "wrong link … here"),
        ("", "HTTP 400"),
    ],
)
def test_what_telegram_quotes_stays_out_of_the_log(said, kept):
    assert Rejected(400, {"description": said}).words == kept


def test_plain_text_keeps_the_sense_and_fits():
    markup = '<b>He is</b> <s>alive</s> <a href="https://x.org/?a&amp;b">dead</a> '
    markup += "<tg-spoiler><i>by</i> rum</tg-spoiler>"
    assert as_plain(markup) == "He is ~alive~ dead (https://x.org/?a&b) ▒▒▒"
    assert as_plain(markup, 25) == "He is ~alive~ dead ▒▒▒"
