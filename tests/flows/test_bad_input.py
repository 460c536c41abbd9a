import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup, escape

from bot.app.zones import local, read_zone
from bot.cards.buttons import wire
from bot.playground.emulator.formatting import parse
from bot.routing import parsing
from bot.routing.request import Oops
from bot.telegram import fitting
from tests.flows.wording import newest, pattern, says, words
from tests.flows.world import last, transcript

NASTY = "<b>&amp; {$x} </i> 🐙 \"'"
fuzz = settings(derandomize=True, max_examples=300, deadline=None, database=None)


async def test_hostile_names_stay_text_everywhere(world):
    table = await world.table(players=1, title=NASTY)
    sam, eve = table.scenarist, world.tg.person(NASTY)
    await eve.enter(table.group)
    await world.private(eve, "/start")
    await table.say(eve, "/join Moira")
    await table.say(eve, f"/project {NASTY}")
    await world.private(sam, f"/state Moira {NASTY} 1")
    card = await table.act(eve, NASTY, "threads")
    await table.reply(sam, table.decision("button-announce"), NASTY)
    assert card.text.count(NASTY) == 1
    assert newest(table.group, "told-verdict").text.partition("👉")[0].count(NASTY) == 2
    assert table.board.text.count(NASTY[:19]) >= 2
    assert (await world.private(eve, "/todo")).text.startswith(f"🎪 {NASTY}")


@pytest.mark.parametrize("unit", ["&", "🐙<", "word "])
async def test_four_thousand_characters_arrive_whole(table, unit):
    text = (unit * 4000)[: 4000 * len(unit) // fitting.units(unit)].strip()
    await table.act(table.players[0], text, "occult lore")
    since = len(table.group.messages)
    await table.reply(table.scenarist, table.decision("button-announce"), text)
    await table.desk("button-narrate")
    await table.answer(text)
    posted = "".join(transcript(table.group, since).split())
    assert posted.count("".join(text.split())) == 2
    assert (await table.say(table.scenarist, "/export")).document.data.decode().count(str(escape(text))) >= 3


async def test_the_longest_sheet_still_plays(world):
    table = await world.table(players=1)
    ann = table.players[0]
    talents = "\n".join(f"- {letter * 200} 20" for letter in "abcdefghijklmnopqrst")
    sheet = f"Name: {'N' * 200}\nTalents:\n{talents}\nWeakness: {'w' * 200}\nSecret: {'s' * 200}"
    await world.do(table.scenarist.send_document(table.scenarist.private, "big.txt", sheet.encode()))
    await table.say(ann, "/leave")
    await table.say(ann, f"/join {'N' * 200}")
    card = await table.act(ann, "x" * 4000, *(letter * 9 for letter in "abcdefghijklmnopqrst"))
    assert says(card, "pool-sum", dice=60)
    assert says(card, "pool-bounded", most=60)
    assert len((await table.export())["rolls"][0]["faces"]) == 60
    await table.announce()


@pytest.mark.parametrize(
    ("private", "text", "answer"),
    [
        (False, "/roll 61", words("oops-dice-range", limit=60)),
        (False, "/roll 0", words("oops-dice-range", limit=60)),
        (False, "/roll 2d20", words("oops-dice", text="2d20")),
        (False, "/odds -3", words("oops-dice", text="-3")),
        (False, "/odds ٣", words("oops-dice", text="٣")),
        (False, "/newgame de", words("oops-newgame-word", text="de")),
        (False, "/export pdf", words("oops-export")),
        (False, "/desk", words("oops-private-only", command="desk")),
        (False, "/frobnicate", words("oops-unknown-command", command="frobnicate")),
        (False, "/cancel", words("oops-nothing-to-cancel")),
        (False, "/give Medea", words("oops-reply-to-person", command="give")),
        (True, "/act dances", words("oops-group-only", command="act")),
        (True, "/state", words("oops-state-command")),
        (True, "/state Medea sore", words("oops-state-command")),
        (True, "/state Medea sore 1.5", words("oops-state-command")),
        (True, "/state Medea sore -1", words("oops-no-states")),
        (True, "/state Medea sore 999", words("refused-out_of_range", low=0, high=20)),
        (True, "/state Media sore 1", words("which-hero", text="Media")),
        (True, f"/state Medea {'x' * 201} 1", words("refused-too_long", limit=200)),
        (True, "hello?", words("text-purpose")),
    ],
)
async def test_nonsense_gets_a_helpful_reply(table, private, text, answer):
    chat = table.scenarist.private if private else table.group
    assert pattern(answer).search((await table.world.say(table.scenarist, chat, text)).text)


async def test_a_sticker_where_text_is_due_loses_nothing(table):
    ann = table.players[0]
    card = await table.say(ann, "/act")
    await table.world.do(ann.send_sticker(table.group, reply_to=card))
    assert says(last(table.group), "oops-narration")
    await table.reply(ann, last(table.group), "waves")
    await table.roll(ann, await table.fill(ann, card, "occult lore"))
    assert "waves" in table.decision("button-announce").text


@fuzz
@given(st.text() | st.from_regex(r"[a-z_+]{1,9}:[a-f0-9]*(:-?[0-9]{1,22}){0,4}", fullmatch=True))
def test_any_button_data_is_read_or_turned_down(data):
    intent = wire.decode(data)
    assert intent is None or data.lstrip("+").startswith(f"{intent.verb}:{intent.game}")


@fuzz
@given(st.text(max_size=500) | st.text("0123456789 +-−:()dк.²٣x", max_size=12))
def test_any_typed_argument_is_read_or_refused_in_words(text):
    for read in (
        parsing.number,
        parsing.dice,
        parsing.faces,
        lambda t: parsing.name_and_number(t, "oops-state-form"),
    ):
        try:
            assert read(text) is not None
        except Oops as oops:
            assert oops.message.startswith(("oops-", "refused-"))
    if zone := read_zone(text):
        assert local(0, zone).utcoffset() is not None


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("fog -1", -1),
        ("fog −1", -1),
        ("fog +2", 2),
        ("fog (2)", 2),
        ("fog: 2", 2),
        ("fog — 2", 2),
        ("fog - 2", -2),
    ],
)
def test_a_name_and_a_number(text, read):
    assert parsing.name_and_number(text, "") == ("fog", read)


@fuzz
@given(st.lists(st.text("a &<🐙\n", max_size=60), max_size=6), st.integers(4, 40))
def test_splitting_loses_nothing_and_every_part_fits(pieces, most):
    markup = Markup("").join(Markup("<blockquote>{0}<b>{0}</b></blockquote>").format(each) for each in pieces)
    parts = [fitting.as_text(part) for part in fitting.split(str(markup), most) if parse(part, "HTML")]
    assert all(fitting.units(part) <= most for part in parts)
    assert "".join("".join(parts).split()) == "".join(fitting.as_text(markup).split())
