"""What becomes of the Scenarist's own words: for a cue, for the ending, and in a character's voice."""

import json

import pytest

from bot.cards.cast import _gist
from bot.cards.ending import ending_words
from bot.cards.voice import Voice
from bot.delivery.errands import Errands
from rules.cast import resolve
from rules.pack import Ending
from rules.table import Project, Reached
from tests.flows.test_coauthor import CONCERT, PACK, STROKE, belfry, english  # noqa: F401
from tests.flows.wording import buttons, newest, says, words
from tests.flows.writers import answer, edit, write
from tests.release.stored import stored


@pytest.fixture
def b(belfry):  # noqa: F811
    return belfry


async def exported(b, kind):
    return (await b.table.say(b.sam, f"/export {kind}")).document.data.decode()


async def ending_text(b):
    return json.loads(await exported(b, "json"))["ending"]["text"]


async def finale(b):
    await b.table.desk("button-finale", "button-confirm")


async def test_at_the_finale_typed_words_may_be_the_ending_or_the_last_word(b):
    await finale(b)
    for person in (b.ann, b.bob):
        await b.table.reply(person, b.table.card("button-no-epilogue"), "I go home.")
    asking = await b.table.world.private(b.sam, "The bells sleep.")
    assert buttons(asking, "button-use-last-word", b.language)
    await b.press(asking, "button-use-ending")
    export = json.loads(await exported(b, "json"))
    assert (export["phase"], export["ending"]["text"]) == ("finale", "The bells sleep.")
    await b.press(await b.table.world.private(b.sam, "Good night."), "button-send")
    assert json.loads(await exported(b, "json"))["last_word"] == "Good night."


async def test_typed_words_name_a_complication(b):
    await b.table.say(b.ann, f"/project {b(CONCERT.title)}")
    await b.round("6", "")
    await b.table.world.private(b.sam, "3")
    await b.table.announce()
    asking = await b.table.world.private(b.sam, "a sneeze")
    await b.press(asking, words("button-use-complication", about=b(CONCERT.title)))
    assert says(b.table.group, "told-complication", b.language, name="a sneeze")


@english
async def test_typed_words_answer_a_cue_but_a_verdict_comes_first(b):
    await b.press(await b.table.world.private(b.sam, "Dusk."), "📖 Tell it: Set the scene")
    assert b.told("Dusk.")
    assert b(PACK.stages["preparation"]) in b.cue.text
    await b.unleash()
    await b.round("66", "66")
    assert b.cues
    await b.press(await b.table.world.private(b.sam, "It stops."), "button-send")
    assert says(b.sam.private, "decide-reward")
    assert b.cues == []


@english
async def test_a_rewritten_ending_takes_the_place_of_the_old_until_it_is_dropped(b):
    await finale(b)
    card = b.table.card("button-no-epilogue")
    await b.table.reply(b.ann, card, "I go home.")
    own = await answer(b.table, b.sam, b.cue, "The bels sleep.")
    await edit(b.table, b.sam, own, "The <b>bells</b> sleep.")
    page = await exported(b, "html")
    assert page.count("The <b>bells</b> sleep.") == 1
    assert page.index('class="ending"') < page.index("<b>bells</b>") < page.index("I go home.")
    assert await ending_text(b) == "The bells sleep."
    assert says(card, "finish-retold")
    await answer(b.table, b.sam, own, "/drop")
    stock = b.table.t("finish-muddle-text")
    assert await ending_text(b) == stock
    assert stock in card.text
    assert stock in await exported(b, "html")
    assert stock in b.cue.text


@english
@pytest.mark.usefixtures("stopped_clock")
async def test_a_double_tap_posts_one_part_though_the_next_card_was_slow_to_leave(b, monkeypatch):
    world, card, note_ahead = b.table.world, b.cue, Errands.note_ahead

    async def slowly(errands, errand):
        if errand.payload.get("message_id") == card.id:
            world.clock.ahead += 2
        await note_ahead(errands, errand)

    monkeypatch.setattr(Errands, "note_ahead", slowly)
    await b.press(card, "button-cue-post")
    toast = await world.do(b.sam.tap(card, b.table.t("button-cue-post")))
    assert toast == b.table.t("oops-too-soon")
    assert not b.told(PACK.stages["preparation"])


@english
async def test_after_a_plain_announce_the_words_for_the_end_are_offered(b):
    await b.unleash()
    await b.round("66", "66")
    await b.table.announce()
    await b.press(b.cue, "button-cue-post")
    assert b.told(STROKE.won)


async def test_a_reward_shows_its_name_takes_a_tale_and_does_not_count(b):
    await b.reward()
    assert says(b.naming(), "naming-meanwhile", b.language, name=b(STROKE.title))
    tale = await answer(b.table, b.bob, b.naming(), "We sell the spare hour by the minute. " * 3)
    assert tale.reaction == "✍"
    await finale(b)
    assert says(b.table.card("button-no-epilogue"), "finale-uncounted", b.language)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("уимбл", "Профессор Уимбл"), ("Пим", "Профессор Пим"), ("Профессор", None), ("Уим", None)],
)
def test_a_character_is_known_by_any_word_that_is_only_theirs(typed, name):
    known = resolve(typed, {"Профессор Уимбл": "", "Профессор Пим": ""}, None)
    assert (known and known.name) == name


@english
async def test_a_corrected_name_is_corrected_in_the_cast_unless_it_has_other_lines(b):
    slip = await write(b.table, b.sam, "/as Уимбле: Hm.")
    await edit(b.table, b.sam, slip, "/as Уимбл: Hm.")
    await write(b.table, b.sam, "/as Bishop: One.")
    await edit(b.table, b.sam, await write(b.table, b.sam, "/as Bishop: Two."), "/as Mayor: Two.")
    game, _ = await stored(b.table)
    assert list(game.vault.cast) == ["Уимбл", "Bishop", "Mayor"]


def test_a_long_note_is_cut_between_words():
    assert _gist("lighthouse, " * 20) == ", ".join(["lighthouse"] * 7) + "…"


@english
async def test_a_title_is_nested_in_the_quotes_of_the_endings_sentence(b):
    table = (await stored(b.table))[0].table
    table.projects[99] = Project(99, "Хор «Бездна»", 1)
    table.ending = Reached("flop", Ending("Провал", "Всё.", "Пишут: «Спасибо за {project}, мило»."))
    assert ending_words(Voice("ru"), table).text == "Всё. Пишут: «Спасибо за „Хор «Бездна»“, мило»."


async def test_time_runs_out_on_a_trouble_and_its_problem_stays_in_its_stage(b):
    await b.unleash()
    await b.round("66", "")
    await b.table.announce()
    await b.table.next_stage()
    assert says(b.table.group, "told-out-of-time", b.language)
    assert not any(says(b.table.group, each, b.language) for each in ("told-gave-up", "outcome-no-rolls"))
    await b.table.say(b.sam, "/say The gates open.")
    await b.table.tap(b.sam, newest(b.sam.private, "decide-rating", b.language), "2")
    page = await exported(b, "html")
    verdict = page.index(b.table.t("chronicle-end-out-of-time"))
    assert verdict < page.index('class="ruling', verdict) < page.index("</section>", verdict)
