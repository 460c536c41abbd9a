"""The page in the system's Chromium, for the tests and the screenshots."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

DESKTOP = {"width": 1360, "height": 820}
PHONE = {"width": 390, "height": 800}
SMALL_PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
expect.set_options(timeout=15_000)


@asynccontextmanager
async def browsing(url, viewport=DESKTOP, **options):
    """Fails on a script's error, and on anything loaded from elsewhere."""
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport=viewport, **options)
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
        await page.goto(url)
        await expect(page.locator("#group h2")).not_to_be_empty()
        yield page
        await browser.close()
    assert not faults


def button(where, name):
    return where.get_by_role("button", name=name)


async def say(pane, text):
    await pane.get_by_role("textbox").fill(text)
    await pane.get_by_role("textbox").press("Enter")


async def become(page, name):
    seat = page.locator(".seat", has_text=name)
    await seat.click()
    await expect(seat).to_have_attribute("aria-pressed", "true")


async def attach(page, pane, name, data):
    async with page.expect_file_chooser() as chooser:
        await pane.locator(".attach").click()
    await (await chooser.value).set_files({"name": name, "mimeType": "text/plain", "buffer": data})


async def follow_hint(page, host, current):
    """Do what the hint says, with the page's own controls. Gives whoever the visitor is afterwards."""
    hint = await host.hint(current)
    if hint.person is not current:
        await expect(page.locator("#guide-go")).to_contain_text(hint.person.name)
        await page.locator("#guide-go").click()
        await expect(page.locator(".seat[aria-pressed=true] b")).to_have_text(hint.person.name)
        return hint.person
    await expect(page.locator("#guide-text")).to_have_text(hint.text)
    if hint.button:
        await expect(page.locator(".hinted")).to_have_text(hint.button)
    await page.locator("#guide-go").click()
    async with page.expect_response("**/chat/*"):
        await page.keyboard.press("Enter")
    await host.table.telegram.acknowledged()
    return current
