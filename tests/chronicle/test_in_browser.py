import os
import shutil

import pytest
from playwright.async_api import async_playwright

from bot.chronicle import export_html
from bot.playground.emulator.pictures import jpeg
from rules import commands as do
from rules.prose import Picture
from rules.styles import StyleKind
from tests.chronicle.games import deed, nasty, post
from tests.rules.playing import ANN, Play

STRAYS = """() => [...document.querySelectorAll('main :is(p, h1, h2, h3, li, dl, .prose, .die, figure)')]
    .filter(e => e.getBoundingClientRect().right > innerWidth || e.scrollWidth > e.clientWidth + 8)
    .map(e => e.outerHTML.slice(0, 80))"""


@pytest.fixture
async def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        yield browser
        await browser.close()


@pytest.mark.browser
@pytest.mark.parametrize(("language", "width"), [("en", 320), ("ru", 320), ("ru", 760)])
async def test_the_longest_words_and_sixty_dice_fit_the_screen(browser, language, width):
    page = await browser.new_page(viewport={"width": width, "height": 600})
    noise = []
    page.on("request", lambda request: noise.append(request.url))
    page.on("console", lambda line: noise.append(line.text))
    await page.set_content(export_html("game", nasty("Ж" * 3000).journal, "W" * 128, language).decode())
    assert await page.locator(".scene .die").count() > 60
    assert await page.evaluate(STRAYS) == [] and noise == []


@pytest.mark.browser
@pytest.mark.parametrize(("width", "beside"), [(360, False), (1280, True)])
async def test_the_dice_are_in_the_margin_or_on_a_phone_beneath(browser, width, beside):
    play = Play(ANN)
    deed(play, ANN, post("rings the bell", 1), "5 6")
    page = await browser.new_page(viewport={"width": width, "height": 600})
    await page.set_content(export_html("game", play.journal, "", "en").decode())
    words = await page.get_by_text("rings the bell").bounding_box()
    dice = await page.locator(".deed .dice").bounding_box()
    assert (dice["x"] >= words["x"] + words["width"]) is beside
    assert beside or dice["y"] >= words["y"] + words["height"]


@pytest.mark.browser
async def test_a_spoiler_is_hidden_until_it_is_tapped_focused_or_printed(browser):
    play = Play(ANN)
    styles = (StyleKind.SPOILER, "the mayor"), (StyleKind.LINK, "the mayor", "https://example.org/")
    play.send(ANN, do.Say(post("It is the mayor.", 1, *styles, pictures=(Picture("p", spoiler=True),))))
    page = await browser.new_page(has_touch=True, java_script_enabled=False, offline=True)
    await page.set_content(export_html("game", play.journal, "", "en", {"p": jpeg(320, 213)}).decode())
    words, photo = page.get_by_text("the mayor"), page.locator("img")

    async def seen():
        return await words.is_visible(), await photo.is_visible()

    assert await seen() == (False, False)
    await page.locator(".prose .spoiler").tap()
    assert await seen() == (True, False) and page.url == "about:blank"
    await page.keyboard.press("Shift+Tab")
    assert await seen() == (False, True) and (await photo.bounding_box())["width"] == 320
    await page.locator("h1").tap()
    assert await seen() == (False, False)
    await page.emulate_media(media="print")
    assert await seen() == (True, True)
