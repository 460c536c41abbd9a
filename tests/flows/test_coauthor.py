"""The pack's story parts, the names of rewards and complications, the ending and the cast."""

import pytest

from locales import LANGUAGES
from rules.reading import read_pack
from rules.text import say
from tests.flows.test_own_content import FIXTURES, upload
from tests.flows.wording import buttons, newest, says, words
from tests.flows.world import labels, last, transcript

SOURCE = (FIXTURES / "packs" / "story.yaml").read_bytes()
PACK = read_pack(SOURCE)
(ADA, TOM), (CONCERT,), (STROKE,), (PYM, _) = PACK.heroes, PACK.projects, PACK.troubles, PACK.characters


class Belfry:
    """A table that plays the small pack with real dice, in one language."""

    def __init__(self, table, ann, bob):
        self.table, self.sam, self.ann, self.bob = table, table.scenarist, ann, bob
        self.language = table.language

    def __call__(self, text):
        return say(text, self.language)

    @property
    def cues(self):
        marks = ("button-cue-skip", "button-cue-leave")
        return [
            m for m in self.sam.private.messages if any(self.table.t(each) in labels(m) for each in marks)
        ]

    @property
    def cue(self):
        (only,) = self.cues
        return only

    async def press(self, message, *wanted):
        return await self.table.press(self.sam, message, *wanted)

    def told(self, text):
        return self(text) in transcript(self.table.group)

    async def unleash(self):
        await self.table.next_stage()
        table = self.table
        screen = await table.desk("button-troubles", self(STROKE.title), "button-prepare")
        # It comes fitted to two heroes, and these tests count on the pack's own number.
        while not says(screen, "desk-trouble-numbers", table.language, difficulty=STROKE.difficulty):
            await table.press(table.scenarist, screen, "button-harder")
        await table.press(table.scenarist, screen, "button-unleash")

    async def round(self, ann, bob, *picks):
        for person, hero, faces in ((self.ann, ADA, ann), (self.bob, TOM, bob)):
            if faces:
                talent = hero.talents[0 if len(faces) > 1 else 1]
                await self.table.join_in(
                    person, self(talent.name), *(picks if hero is ADA else ()), faces=faces
                )
            else:
                await self.table.pass_(person)

    async def reward(self):
        await self.unleash()
        await self.round("66", "66")
        await self.table.announce()
        await self.press(newest(self.sam.private, "decide-reward", self.language), words("button-award"))

    def naming(self):
        return self.table.card("button-keep-name")


@pytest.fixture(params=LANGUAGES)
async def belfry(world, request):
    table = await world.table(request.param, players=0, begun=False)
    await table.desk("button-options", "button-pack")
    await upload(table, table.scenarist, "story.yaml", SOURCE)
    await table.real_dice()
    made = Belfry(table, *(world.tg.person(name, language=request.param) for name in ("Ann", "Bob")))
    for person, hero in ((made.ann, ADA), (made.bob, TOM)):
        await world.do(person.enter(table.group))
        await table.say(person, f"/join {made(hero.name)}")
    return made


english = pytest.mark.parametrize("belfry", ["en"], indirect=True)


async def test_each_part_is_one_tap_on_one_silent_card_and_unseen_until_then(belfry):
    b = belfry
    for text in (PACK.opening, PACK.stages["preparation"], ADA.intro, ADA.ties[0].text):
        assert b(text) in b.cue.text
        assert b.cue.silent
        assert not b.told(text)
        await b.press(b.cue, "button-cue-post")
        assert b.told(text)
    assert b.cues == []


async def test_a_part_is_rewritten_or_skipped(belfry):
    b = belfry
    await b.press(b.cue, "button-cue-rewrite")
    assert f"<code>{b(PACK.opening)}</code>" in last(b.sam.private).html
    await b.press(await b.table.world.private(b.sam, "It was a dark and stormy bell."), "button-send")
    assert not says(b.sam.private, "narrated", b.language)
    await b.press(b.cue, "button-cue-skip")
    await b.press(b.cue, "button-cue-skip")
    await b.table.reply(b.sam, b.cue, "Tom falls off the roof.")
    assert [b.told(each) for each in (PACK.opening, ADA.intro, TOM.intro)] == [False] * 3
    assert b.told("stormy bell")
    assert b.told("falls off")
    assert b.cues == []


@english
async def test_a_double_tap_posts_one_part_and_undo_offers_it_again(belfry):
    b, card = belfry, belfry.cue
    await b.press(card, "button-cue-post")
    await b.table.world.do(b.sam.tap(card, b.table.t("button-cue-post")))
    assert not b.told(PACK.stages["preparation"])
    await b.table.undo()
    assert b(PACK.opening) in b.cue.text


@english
async def test_words_written_for_a_moment_that_has_passed_are_not_lost(belfry):
    b = belfry
    await b.press(b.cue, "button-cue-rewrite")
    prompt = last(b.sam.private)
    await b.table.say(b.ann, "/project Raffle")
    await b.round("66", "")
    await b.table.tap(b.sam, newest(b.sam.private, "decide-difficulty"), "1")
    await b.table.announce()
    assert b.cues == []
    await b.table.reply(b.sam, prompt, "Better late.")
    assert b.told("Better late.")


@english
async def test_suggestions_are_switched_off_and_on(belfry):
    b = belfry
    await b.press(b.cue, "button-cues-off")
    await b.unleash()
    await b.round("66", "66")
    assert b.cues == []
    assert b(STROKE.won) not in b.table.decision("button-announce").text
    await b.table.desk("button-options", "button-cues")
    assert b(STROKE.behind) in b.cue.text


async def test_a_trouble_has_words_from_its_start_to_its_end(belfry):
    b = belfry
    await b.unleash()
    await b.press(b.cue, "button-cue-post")
    await b.round("66", "")
    await b.table.announce()
    await b.press(b.cue, "button-cue-post")
    await b.round("", "66")
    assert not b.told(STROKE.won)
    await b.press(b.table.decision("button-announce"), "button-conclude")
    assert all(map(b.told, (STROKE.behind, STROKE.worsens[0], STROKE.won)))
    assert b.cues == []
    assert says(b.sam.private, "decide-reward", b.language)


@english
async def test_giving_up_offers_the_words_for_a_loss(belfry):
    b = belfry
    await b.unleash()
    await b.table.desk("button-scenes", b(STROKE.title), "button-closing-1", "button-conclude")
    assert b.told(STROKE.lost)
    assert says(b.sam.private, "decide-rating")


async def test_a_fiasco_brings_fitting_states_and_hindrances(belfry):
    b = belfry
    await b.unleash()
    await b.round("11", "")
    card = b.table.decision("button-announce")
    await b.press(card, "button-announce", b(STROKE.states[1]), b(STROKE.hindrances[0]))
    assert await b.press(card, b(STROKE.states[1])) == b.table.t("refused-already_done")
    assert f"{b(STROKE.states[1])} 1" in (await b.table.sheet(b(ADA.name))).text
    assert says(b.table.board, "sheet-hindrance", b.language, name=b(STROKE.hindrances[0]), value="−1")


async def test_an_exposed_secret_brings_its_own_states(belfry):
    b = belfry
    await b.unleash()
    await b.round("66 111", "", "button-secret")
    await b.press(newest(b.sam.private, "decide-exposure", b.language), b(ADA.exposed_states[0]))
    assert f"{b(ADA.exposed_states[0])} 1" in (await b.table.sheet(b(ADA.name))).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_trouble_of_ones_own_gets_a_general_prompt(world, language):
    table = await world.table(language, players=1)
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    card = newest(table.scenarist.private, "cue-behind", language, about="Fog")
    assert says(card, "prompt-behind", language)
    assert not buttons(card, "button-cue-post", language)
    await table.reply(table.scenarist, card, "The lighthouse keeper.")
    assert card.deleted
    assert "The lighthouse keeper." in transcript(table.group)


@english
async def test_the_card_follows_the_chair(belfry):
    b = belfry
    await b.table.world.private(b.ann, "/start")
    await b.table.desk("button-options", "button-successor", "Ann", "button-confirm")
    assert b.cues == []
    assert b(PACK.opening) in transcript(b.ann.private)


async def test_a_scenarist_who_opens_the_chat_late_gets_the_opening(world):
    table = await world.table(players=0, opened=False)
    await world.private(table.scenarist, "/start")
    assert says(table.scenarist.private, "cue-opening")


async def test_a_complication_is_named_and_renamed_and_shows_in_the_pool(belfry):
    b, table = belfry, belfry.table
    await table.say(b.ann, f"/project {b(CONCERT.title)}")
    await b.round("6", "")
    await table.tap(b.sam, newest(b.sam.private, "decide-difficulty", b.language), "3")
    await table.announce()
    await b.press(b.cue, "button-cue-name")
    assert b(CONCERT.complication) in table.board.text
    await table.desk("button-project-sheet", b(CONCERT.title), "button-complication")
    await table.answer("a sneeze")
    assert says(table.group, "told-complication", b.language, name="a sneeze")
    await b.unleash()
    await b.press(newest(b.sam.private, "desk-concerns", b.language), b(CONCERT.title))
    assert "a sneeze" in (await table.fill(b.bob, await table.begin(b.bob), b(TOM.talents[0].name))).text


async def test_a_reply_only_proposes_a_rewards_name_and_the_scenarist_can_change_it(belfry):
    b, table = belfry, belfry.table
    await b.reward()
    await table.reply(b.ann, b.naming(), "wow!")
    await table.reply(b.bob, b.naming(), "Spare hour")
    assert says(table.board, "sheet-advantage", b.language, name=b(STROKE.title))
    await table.press(b.ann, b.naming(), words("button-take-name", name="Spare hour"))
    await table.desk("button-project-sheet", "Spare hour", "button-rename")
    await table.answer("Lunch hour")
    assert says(table.board, "sheet-advantage", b.language, name="Lunch hour", value="+2")
    assert table.board.text.count("+2") == 1
    assert says(table.group, "told-advantage-renamed", b.language, old="Spare hour", new="Lunch hour")


@english
async def test_a_proposal_that_nobody_takes_up_names_nothing(belfry):
    b, table = belfry, belfry.table
    await b.reward()
    await table.reply(b.ann, b.naming(), "wow!")
    await table.world.wait(25)
    assert not table.group.with_button(table.t("button-keep-name"))
    assert says(table.board, "sheet-advantage", name=b(STROKE.title))


@english
async def test_a_proposed_name_may_go_to_a_project_and_a_long_reply_is_story(belfry):
    b, table = belfry, belfry.table
    await b.reward()
    tale = (
        "We sell the spare hour by the minute to guests who are late, and there is a queue round the church."
    )
    await table.reply(b.bob, b.naming(), tale)
    await table.reply(b.ann, b.naming(), "Hour stall")
    await table.press(b.ann, b.naming(), words("button-name-project", name="Hour stall"))
    assert says(table.board, "sheet-project", title="Hour stall", value="+2")
    assert not says(table.board, "sheet-advantage")
    assert tale in (await table.say(b.sam, "/export")).document.data.decode()


async def test_the_group_and_the_chronicle_get_an_ending_that_nobody_has_touched(belfry):
    b, table = belfry, belfry.table
    await b.unleash()
    await b.round("66", "")
    await b.press(await table.say(b.sam, "/finish"), "button-confirm")
    card = table.card("button-no-epilogue")
    assert says(card, "finish-muddle-text", b.language)
    assert says(card, "finish-problem", b.language, problem=words("finish-quoted", title=b(STROKE.title)))
    assert table.t("finish-muddle-text") in (await table.say(b.sam, "/export")).document.data.decode()


@english
async def test_the_ending_is_shown_beforehand_and_may_be_retold(belfry):
    b, table = belfry, belfry.table
    asking = await table.desk("button-finale")
    assert says(asking, "finish-muddle-text")
    await b.press(asking, "button-confirm")
    await table.reply(b.sam, b.cue, "And the bells slept.")
    assert b.told("And the bells slept.")
    assert not says(table.group, "finish-muddle-text")
    assert b.cues == []
    page = (await table.say(b.sam, "/export")).document.data.decode()
    assert "And the bells slept." in page
    assert table.t("finish-muddle-text") not in page


async def test_the_cast_offers_the_townspeople_and_remembers_who_has_spoken(belfry):
    b, table = belfry, belfry.table
    card = await table.desk("button-cast", b(PYM.name))
    assert b(PYM.about) in card.text
    await b.press(card, "button-cast-line", "button-cast-line")
    assert transcript(table.group).count(b(PYM.line)) == 1
    await table.desk("button-narrate", "button-voice")
    await table.answer("The Bishop")
    await table.answer("Bless you.")
    await table.desk("button-cast", "The Bishop", "button-cast-note")
    card = await table.answer("Three eels in a mitre.")
    assert "Three eels" in card.text
    await table.reply(b.sam, card, "Wriggle.")
    assert "The Bishop" in last(table.group, "Wriggle.").text
    exports = [
        (await table.say(b.sam, f"/export {kind}")).document.data.decode() for kind in ("json", "html")
    ]
    assert not [
        each for each in (transcript(table.group), *exports) if "Three eels" in each or b(PYM.about) in each
    ]
    await b.press(card, "button-cast-forget")
    assert "The Bishop" not in card.text


@english
async def test_a_character_is_added_with_a_note_before_they_speak(belfry):
    b, table = belfry, belfry.table
    await table.desk("button-cast", "button-cast-add")
    await table.answer("Old <Nan>\nKnows the tides.")
    assert says(
        await table.world.private(b.sam, "/cast"), "cast-entry", name="Old <Nan>", note="Knows the tides."
    )
    assert not b.told("Nan")


async def test_as_knows_a_character_by_a_first_word_in_either_language(belfry):
    b, table = belfry, belfry.table
    said = await table.world.do(b.sam.say(table.group, "/as служка: Not I."))
    await table.world.do(b.sam.edit(said, "/as VERGER: Not me."))
    await table.say(b.sam, "/as The Bishop: Hm.")
    await table.say(b.sam, "/as the bishop: Hm!")
    page = (await table.say(b.sam, "/export")).document.data.decode()
    assert (page.count(b(PYM.name)), page.count("The Bishop"), "Not me." in page) == (1, 2, True)
    assert transcript(b.sam.private).count("The Bishop") == 0
    assert (await table.world.private(b.sam, "/cast")).text.count("The Bishop") == 1


async def test_the_desk_brings_the_cue_down_the_chat_or_else_has_an_idea(belfry):
    b, table = belfry, belfry.table
    await table.desk("button-cue")
    assert b.cue is last(b.sam.private)
    await table.next_stage()
    await b.press(b.cue, "button-cue-skip")
    await table.desk("button-cue")
    card = newest(b.sam.private, "cue-idea", b.language)
    first = card.text
    await b.press(card, "button-cue-another")
    assert card.text != first
    await table.reply(b.sam, card, "It rains upwards.")
    assert b.told("It rains upwards.")
