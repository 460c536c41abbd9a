"""Remakes the pictures in docs/images: `python -m tests.playground.screenshots`."""

import asyncio
from pathlib import Path

from playwright.async_api import expect

from bot.playground.host import hosting
from bot.playground.page import serve_page
from bot.server.logs import setup_logging
from bot.settings import Settings
from locales import LANGUAGES, translate
from tests.playground.browsing import PHONE, browsing, follow_hint, say

IMAGES = Path(__file__).parents[2] / "docs" / "images"
DESKTOP = {"width": 1200, "height": 800}
# Gradients and blurred shadows would make each file several times larger.
FLAT = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:root { --shadow: 0 0 0 0 transparent; } .toast { display: none; }
        .stage { background: url(/static/harbour.svg), var(--water); }`);
    document.adoptedStyleSheets = [sheet];
}"""


async def shoot(page, name):
    await page.evaluate(FLAT)
    await page.mouse.move(0, 0)
    await page.evaluate("document.activeElement.blur()")
    await page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")
    print(f"{name}.png: {(IMAGES / f'{name}.png').stat().st_size // 1024} KB")


async def desktop(language):
    """The printed example, as the verdict waits for the Scenarist."""
    async with hosting(language) as host, serve_page(host) as url, browsing(url, DESKTOP) as page:
        await page.locator("#example").click()
        for step in range(1, 9):
            caption = translate(language, f"playground-example-step-{step}")
            await expect(page.locator("#guide-text")).to_have_text(caption)
            if step < 8:
                await page.locator("#guide-go").click()
        await shoot(page, f"playground.{language}")


async def phone(language):
    """A first action, and then the desk in the dark."""
    async with hosting(language) as host, serve_page(host) as url, browsing(url, PHONE) as page:
        current = host.table.cast[0]
        for topic, name in (("roll", "talents"), ("be-scenarist", "roll"), ("others", "")):
            wanted = translate(language, f"playground-hint-{topic}")
            while (await host.hint(current)).text != wanted:
                current = await follow_hint(page, host, current)
            await expect(page.locator("#guide-text")).to_have_text(wanted)
            if name:
                await shoot(page, f"phone-{name}.{language}")
        await page.locator("#guide-close").click()
        await page.evaluate("document.documentElement.dataset.theme = 'dark'")
        await say(page.locator("#private"), "/desk")
        await expect(page.locator("#private div:has(> .mine) + div:last-child .keyboard")).to_be_in_viewport()
        await shoot(page, f"phone-desk.{language}")


async def main():
    setup_logging(Settings.model_construct(log_level="ERROR"))
    IMAGES.mkdir(exist_ok=True)
    for language in LANGUAGES:
        await desktop(language)
        await phone(language)


if __name__ == "__main__":
    asyncio.run(main())
