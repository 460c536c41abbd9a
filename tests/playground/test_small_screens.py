"""The page stays readable on a small phone, upright or on its side, under every hint and caption."""

import re

import pytest
from playwright.async_api import expect

from locales import LANGUAGES, ROOT, translate
from tests.playground.browsing import LANDSCAPE, SMALL_PHONE, browsing

pytestmark = pytest.mark.browser

# For each text in turn: the heights of the guide's text in lines and of the messages in pixels.
MEASURE = """(texts) => texts.map((text) => {
    const guide = document.querySelector("#guide"), words = document.querySelector("#guide-text");
    words.textContent = text;
    return {
        text,
        lines: new Set([...words.getClientRects()].map((line) => line.top)).size,
        cut: guide.scrollHeight > guide.clientHeight || guide.getBoundingClientRect().bottom > innerHeight,
        messages: document.querySelector("#group .log").clientHeight,
    };
})"""


def guide_texts(language):
    source = (ROOT / language / "playground.ftl").read_text("utf-8")
    ids = re.findall(r"^playground-(?:hint|example-step)-[\w-]+", source, re.MULTILINE)
    return [translate(language, each, name="Тритон") for each in ids]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("viewport", "most_lines", "least_height"),
    [(SMALL_PHONE, 5, 320), (LANDSCAPE, 7, 230), ({"width": 844, "height": 390}, 6, 260)],
)
async def test_no_hint_crowds_out_the_messages(toy, language, viewport, most_lines, least_height):
    await toy.start_afresh(language)
    await toy.table.cast[1].say(toy.table.group, "/board")
    toy.advise("…", control="others")
    async with browsing(toy.url, viewport) as page:
        for part in ("#group .pinned", "#guide-go", "#guide-close", "#more", "#private-tab", "#group-input"):
            await expect(page.locator(part)).to_be_in_viewport(ratio=1)
        found = await page.evaluate(MEASURE, guide_texts(language))
        assert len(found) > 40
        for each in found:
            assert not each["cut"] and each["lines"] <= most_lines and each["messages"] >= least_height, each
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert await page.evaluate(size) == [viewport["width"], viewport["height"]]
        cut = "names => names.filter(name => name.scrollWidth > name.clientWidth).length"
        assert await page.locator(".who b").evaluate_all(cut) == 0


async def test_on_its_side_a_phone_reaches_every_control_and_both_chats(toy):
    async with browsing(toy.url, LANDSCAPE) as page:
        await page.locator("#private-tab").click()
        await expect(page.locator("#private .start")).to_be_in_viewport(ratio=1)
        await expect(page.locator("#group")).to_be_hidden()
        await page.locator("#more").click()
        for control in await page.locator("#controls button").all():
            await control.scroll_into_view_if_needed()
            await expect(control).to_be_in_viewport(ratio=0.95)
