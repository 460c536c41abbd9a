import os
import shutil

import pytest
from playwright.async_api import async_playwright

from bot.chronicle import export_html
from tests.chronicle.games import nasty

STRAYS = """() => [...document.querySelectorAll('main :is(p, h1, h2, h3, li, dl, .die, figure)')]
    .filter(e => e.getBoundingClientRect().right > innerWidth || e.scrollWidth > e.clientWidth + 8)
    .map(e => e.outerHTML.slice(0, 80))"""


@pytest.mark.browser
@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_longest_words_and_sixty_dice_fit_a_small_phone(language):
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    html = export_html("game", nasty("Ж" * 3000).journal, "W" * 128, language).decode()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport={"width": 320, "height": 600})
        noise = []
        page.on("request", lambda request: noise.append(request.url))
        page.on("console", lambda line: noise.append(line.text))
        await page.set_content(html)
        assert await page.locator(".scene .die").count() > 60
        assert await page.evaluate(STRAYS) == [] and noise == []
        await browser.close()
