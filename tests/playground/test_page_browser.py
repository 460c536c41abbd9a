"""The page in the system's Chromium, against the toy bot."""

import re
from base64 import b64decode

import pytest
from playwright.async_api import expect

from tests.playground.browsing import PHONE, attach, become, browsing, button, say
from tests.playground.toy import key, keys

pytestmark = pytest.mark.browser
PIXEL = b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


@pytest.fixture
async def page(toy):
    async with browsing(toy.url, timezone_id="Asia/Tokyo") as page:
        yield page


@pytest.fixture
def group(page):
    return page.locator("#group")


@pytest.fixture
def private(page):
    return page.locator("#private")


async def test_a_card_is_played_by_its_buttons(page, group):
    await expect(page.locator(".seat:has(.move:visible) b")).to_have_text(["Ann"])
    await become(page, "Ann")
    await button(group, "Commands").click()
    await button(group, "/act Do something").click()
    await button(group, "Guile").click()
    await expect(group.get_by_role("status")).to_have_text("Ann has 1")
    await expect(group.locator("code")).to_have_text("1")
    await expect(button(group, "Roll")).to_have_class(re.compile("success"))
    cut = "key => key.scrollWidth > key.clientWidth"
    assert [await button(group, label).evaluate(cut) for label in ("Persuasive", "Occult")] == [True, False]
    await button(group, "Peek").click()
    await expect(page.get_by_role("alertdialog")).to_contain_text("A <secret>")
    await button(page, "OK").click()
    await button(group, "Cancel").click()
    await expect(group.get_by_text("Medea")).to_have_count(0)


async def test_the_keyboard_alone_will_do_and_focus_survives_edits(page, group, toy):
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await page.keyboard.type("/a")
    await page.keyboard.press("ArrowDown")
    await page.keyboard.press("Enter")
    await button(group, "Guile").focus()
    await page.keyboard.press("Enter")
    await expect(button(group, "✓ Guile")).to_be_focused()
    await toy.table.cast[2].tap(toy.table.group.messages[-1], "Occult")
    await expect(button(group, "✓ Occult")).to_be_visible()
    await expect(button(group, "✓ Guile")).to_be_focused()
    for press in ("Tab", "Tab", "Tab", "Tab", "Enter"):
        await page.keyboard.press(press)
    await expect(group.locator("article", has_text="Rolled 5 6")).to_be_focused()
    await page.keyboard.press("Alt+3")
    await expect(page.get_by_text("only Bob sees this chat")).to_be_visible()


async def test_users_text_stays_text_and_a_refused_one_is_kept(private):
    await button(private, "Start").click()
    text = "🐙 <img src=x> &amp; <b>{no}</b>"
    await say(private, text)
    await expect(private.locator(".text").last).to_have_text(f"Heard: {text}")
    await expect(private.locator(".log img, .text b")).to_have_count(0)
    await say(private, "x" * 40_961)
    await expect(private.get_by_role("status")).to_contain_text("40,960")
    await expect(private.get_by_role("textbox")).to_have_value("x" * 40_961)


async def test_the_board_with_its_times_pin_and_links(page, group, private, toy):
    await say(group, "/board")
    await expect(group.locator("time")).to_have_text([re.compile(r"5:00\sPM"), "in 2 days"])
    await expect(button(group, "Pinned message")).not_to_contain_text("It wakes")
    await button(group, "Show the spoiler").click()
    await expect(button(group, "Show the spoiler")).to_have_count(0)
    await button(page, "Skip a day").click()
    await expect(group.locator("time").last).to_have_text("in 1 day")

    await group.get_by_role("link", name="/act").click()
    await button(group, "Open the desk").click()
    await expect(private.get_by_text("Heard: /start desk")).to_be_visible()
    table = toy.table
    for number in range(30):
        await table.cast[2].say(table.group, f"Chatter {number}")
    board = group.locator("article", has_text="Preparation")
    await expect(group.get_by_text("Chatter 29")).to_be_in_viewport()
    await button(group, "Pinned message").click()
    await expect(board).to_be_in_viewport()
    await table.cast[2].say(table.group, "More chatter")
    await expect(group.get_by_text("More chatter")).to_be_attached()
    await expect(board).to_be_in_viewport()
    await button(group, "To the newest").click()
    await expect(board).not_to_be_in_viewport()
    link = f"https://t.me/c/{str(table.group.id)[4:]}/{table.group.pinned.id}"
    await toy.send(table.cast[0].private, "Due", reply_markup=keys([key("To the board", url=link)]))
    await button(private, "To the board").click()
    await expect(board).to_be_in_viewport()


async def test_a_prompt_opens_a_reply_for_its_person_alone(page, group, toy):
    await say(group, "/act")
    await button(group, "Name it").click()
    await expect(group.get_by_placeholder("A name")).to_be_focused()
    await page.keyboard.type("Dag")
    await become(page, "Bob")
    await expect(group.get_by_placeholder("Message")).to_have_value("")
    await become(page, "Howard")
    await group.get_by_placeholder("A name").press("Enter")
    await expect(group.get_by_text("Heard: Dag")).to_be_visible()
    assert toy.table.group.messages[-2].reply_to.force_reply
    await button(group.locator("article").last, "Reply").click()
    await say(group, "Thanks")
    await expect(group.locator("article.mine").last.locator(".quote")).to_contain_text("Heard: Dag")


async def test_files_go_up_and_down(page, group):
    await attach(page, group, "герой.txt", b"Medea")
    async with page.expect_download() as download:
        await group.locator("article", has_text="Got it").get_by_role("link").click()
    assert (await download.value).suggested_filename == "герой.txt"
    assert (await (await download.value).path()).read_bytes() == b"Medea"
    await attach(page, group, "dot.gif", PIXEL)
    await expect(group.get_by_role("img", name="dot.gif").nth(1)).to_have_js_property("naturalWidth", 1)


async def test_hints_lead_the_way(page, group, toy):
    ann = toy.table.cast[1]
    toy.advise("Act.", person=ann, prefill="/act")
    await button(page, "Play as Ann").click()
    await button(page, "Type it for me").click()
    await page.keyboard.press("Enter")
    card = await toy.tg.until(lambda: toy.table.group.with_button("Roll"))
    toy.advise("Now roll.", person=ann, message=card, button="Roll")
    await button(page, "Show me").click()
    await expect(group.locator(".hinted")).to_have_text("Roll")
    await expect(group.locator(".hinted")).to_be_focused()
    await button(page, "Hide").click()
    await expect(page.get_by_text("Now roll.")).to_be_hidden()


async def test_the_directors_controls(page, group, toy):
    others = page.get_by_role("switch", name="Let the others play")
    await others.click()
    await expect(others).to_be_checked()
    await become(page, "Clara")
    assert toy.human.name == "Clara"
    await button(page, "Play the example").click()
    await button(page, "Keep playing").click()
    assert not toy.steps
    await button(page, "Play the example").click()
    await button(page, "Start a new table").click()
    await expect(page.get_by_text("Step 1 of 3. Ann speaks.")).to_be_visible()
    assert toy.human is None
    for step in (2, 3):
        await button(page, "Next step").click()
        await expect(page.get_by_text(f"Step {step} of 3.")).to_be_visible()
        await expect(group.locator(".mine .text")).to_have_text(f"Line {step}")
    await button(page, "Play on from here").click()
    await expect(page.get_by_text("Step 3 of 3.")).to_be_hidden()

    await page.get_by_role("switch", name="Dark theme").click()
    await button(page, "Русский").click()
    await expect(group.get_by_text("6 участников")).to_be_visible()
    await expect(page.get_by_role("switch", name="Тёмная тема")).to_be_checked()
    await expect(group.locator("article")).to_have_count(0)


async def test_a_phone_shows_one_chat_at_a_time(page, group, private, toy):
    await page.set_viewport_size(PHONE)
    await say(group, "/act")
    await expect(private).to_be_hidden()
    await button(group, "Open the desk").click()
    await expect(private.get_by_text("Heard: /start desk")).to_be_visible()
    await toy.table.cast[1].say(toy.table.group, "W" * 300)
    await button(page, "Group 1").click()
    await expect(group.get_by_text("W" * 300)).to_be_in_viewport(ratio=1)
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    await button(page, "Controls").click()
    await button(page, "Skip a day").click()
    await expect(group.get_by_role("status")).to_have_text("A day goes by.")


async def test_a_silent_reply_is_marked_and_leads_to_its_message(group, toy):
    first = await toy.send(toy.table.group, "The <tg-spoiler>squid</tg-spoiler> wakes")
    for number in range(30):
        await toy.send(toy.table.group, f"Chatter {number}")
    await toy.send(
        toy.table.group, "Hush", disable_notification=True, reply_parameters={"message_id": first.id}
    )
    reply, original = group.locator("article", has_text="Hush"), group.locator("article").first
    await expect(reply.get_by_role("img", name="Sent without sound")).to_be_visible()
    await expect(group.get_by_role("img", name="Sent without sound")).to_have_count(1)
    await expect(original).not_to_be_in_viewport()
    await button(reply, "The ••••• wakes").click()
    await expect(original).to_be_in_viewport()


async def test_an_expandable_quote_comes_folded_and_opens_and_closes(page, group, toy):
    lines = "\n".join(f"Line {number}" for number in range(8))
    text = f"<blockquote expandable><tg-spoiler>Boo</tg-spoiler>\n{lines}\n<b>The end</b></blockquote>"
    await toy.send(toy.table.group, text)
    quote, end = group.locator("blockquote"), group.get_by_text("The end")
    await quote.get_by_label("Show the spoiler").click()
    await expect(quote).to_have_attribute("aria-expanded", "false")
    await expect(end).not_to_be_in_viewport()
    await quote.click()
    await expect(end).to_be_in_viewport(ratio=1)
    await quote.press("Enter")
    await expect(end).not_to_be_in_viewport()
