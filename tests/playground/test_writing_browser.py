"""Writing on the page as one would in Telegram: styles, corrections and pictures."""

from functools import partial

import pytest
from playwright.async_api import expect

from bot.playground.emulator.pictures import jpeg
from locales import LANGUAGES, translate
from tests.playground.browsing import SMALL_PHONE, become, browsing, button, say

pytestmark = pytest.mark.browser


@pytest.fixture
async def page(toy):
    async with browsing(toy.url) as page:
        yield page


@pytest.fixture
def group(page):
    return page.locator("#group")


async def attach_photos(page, count):
    async with page.expect_file_chooser() as chooser:
        await page.locator("#group .attach").click()
    files = [
        {"name": f"{n}.jpg", "mimeType": "image/jpeg", "buffer": jpeg(320, 213, n)} for n in range(count)
    ]
    await (await chooser.value).set_files(files)


async def select(box, words):
    start = (await box.input_value()).index(words)
    await box.evaluate("(box, span) => box.setSelectionRange(...span)", [start, start + len(words)])


async def test_styles_are_typed_or_pressed_and_a_spoiler_waits_for_a_tap(group, toy):
    box = group.get_by_role("textbox")
    await box.fill("The ~~late~~ mayor is a squid now")
    await button(group, "Styles").click()
    await select(box, " a squid ")
    for style in ("Italic", "Italic", "Spoiler"):
        await group.get_by_role("button", name=style, exact=True).click()
    await select(box, "mayor")
    await box.press("Control+b")
    await button(group, "Quote").click()
    await expect(box).to_have_value("> The ~~late~~ **mayor** is ||a squid|| now")
    await box.press("Enter")
    await expect(group.locator("blockquote s")).to_have_text("late")
    sent = toy.table.group.messages[-1].html
    assert (
        sent
        == "<blockquote>The <s>late</s> <b>mayor</b> is <tg-spoiler>a squid</tg-spoiler> now</blockquote>"
    )
    await expect(group.get_by_text("a squid")).to_have_css("color", "rgba(0, 0, 0, 0)")
    await button(group.locator("article"), "Reply").click()
    await expect(group.locator(".replying")).to_contain_text("is ••••••• now")
    await button(group, "Show the spoiler").click()
    await expect(group.get_by_text("a squid")).not_to_have_css("color", "rgba(0, 0, 0, 0)")


async def test_a_spoiler_that_overlaps_a_style_is_hidden_to_its_end(group):
    await say(group, "**It is ||the** mayor|| again")
    await expect(group.locator(".spoiler")).to_have_text(["the", " mayor"])
    await expect(group.locator(".text")).to_have_text("It is the mayor again")


async def test_ones_own_message_is_corrected_or_deleted_and_the_draft_waits(page, group, toy, hook):
    box, edit = group.get_by_role("textbox"), button(group.locator("article"), "Edit")
    await say(group, "Bribes the **major**")
    await box.fill("A draft")
    await edit.click()
    await expect(box).to_have_value("Bribes the **major**")
    await box.press("Escape")
    await expect(box).to_have_value("A draft")
    await edit.click()
    await say(group, "x" * 4097)
    await expect(group.get_by_role("status")).to_contain_text("4,096")
    await expect(box).to_have_value("x" * 4097)
    await say(group, "Bribes the **mayor**")
    await expect(group.locator(".text b")).to_have_text("mayor")
    await expect(group.locator(".sent")).to_contain_text("edited")
    await expect(box).to_have_value("A draft")
    await toy.tg.acknowledged()
    assert [each["text"] for each in hook.of("edited_message")] == ["Bribes the mayor"]
    await become(page, "Bob")
    await expect(edit).to_have_count(0)
    await become(page, "Howard")
    await edit.click()
    await button(group, "Delete the message").click()
    await expect(group.locator("article")).to_have_count(0)
    await expect(box).to_have_value("A draft")


async def test_a_long_text_goes_as_several_messages(group):
    await say(group, "fog " * 1100)
    await expect(group.locator("article.mine")).to_have_count(2)


async def test_an_album_is_one_message_with_its_caption_spoilers_and_reaction(page, group, toy):
    await group.get_by_role("textbox").fill("The __pier__\nat night")
    await button(group, "Styles").click()
    await button(group, "Hide the next photos").click()
    await attach_photos(page, 3)
    album = group.locator("article.mine")
    await expect(button(album, "Show the hidden photo")).to_have_count(3)
    await expect(album.get_by_role("img")).to_have_count(0)
    await button(album, "Show the hidden photo").first.click()
    await expect(album.get_by_role("img")).to_have_js_property("naturalWidth", 320)
    await expect(button(group, "Hide the next photos")).to_have_attribute("aria-pressed", "false")
    items = [each for each in toy.table.group.messages if each.album]
    assert [each.html for each in items] == ["The <i>pier</i>\nat night", "", ""]
    where = {"chat_id": toy.table.group.id, "message_id": items[2].id}
    await toy.api("setMessageReaction", **where, reaction=[{"type": "emoji", "emoji": "✍"}])
    await expect(album.get_by_text("✍")).to_be_visible()
    await toy.send(toy.table.group, "That one", reply_to_message_id=items[2].id)
    await button(group.locator("article", has_text="That one"), "Photo").click()
    await expect(album).to_be_focused()
    assert len(page.context.pages) == 1


async def test_an_eleventh_photo_goes_by_itself(page, group):
    await attach_photos(page, 11)
    await expect(group.locator("article.mine")).to_have_count(2)
    await expect(group.locator(".album img")).to_have_count(10)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_all_of_it_fits_a_small_phone(toy, language):
    t = partial(translate, language)
    await toy.start_afresh(language)
    async with browsing(toy.url, SMALL_PHONE, has_touch=True, is_mobile=True) as page:
        group = page.locator("#group")
        await attach_photos(page, 3)
        await button(group, t("playground-styles")).tap()
        await button(group.locator("article.mine"), t("playground-edit")).tap()
        for control in await group.locator(":is(.styles, .editing, .composer) button:visible").all():
            await expect(control).to_be_in_viewport(ratio=0.99)
            assert (await control.bounding_box())["width"] >= 30
        assert (await group.get_by_role("textbox").bounding_box())["width"] >= 180
        assert await group.locator(".log").evaluate("log => log.scrollWidth") == SMALL_PHONE["width"]
        await say(group, "**Fog**")
        await expect(group.locator("article.mine .sent")).to_contain_text(t("playground-edited"))
