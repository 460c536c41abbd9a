"""The real bot, played in the system's Chromium."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.playground.autoplay import Autoplay
from bot.playground.host import hosting
from bot.playground.page import serve_page
from bot.playground.sight import look
from locales import translate
from tests.playground.browsing import PHONE, attach, become, browsing, button, follow_hint, say

pytestmark = pytest.mark.browser
SHEET = Path(__file__).parents[1] / "fixtures/sheets/hero.en.txt"


def t(message, **arguments):
    return translate("en", message, **arguments)


@pytest.fixture
async def host():
    async with hosting("en", pause=0.05) as host, serve_page(host) as host.url:
        yield host


@pytest.fixture
async def page(host):
    """A game in which the first player has taken Medea."""
    others = Autoplay(host.rig, None)
    for _ in range(2):
        await others.step()
    async with browsing(host.url) as page:
        yield page


async def test_an_action_is_played_to_its_roll_and_hostile_text_stays_text(host, page):
    group, text = page.locator("#group"), '<img src=x onerror="alert(1)"> &amp; <b>{ $x }</b> 🐙'
    await expect(page.locator(".seat:has(.move:visible) b")).to_have_text([host.table.cast[1].name])
    await become(page, host.table.cast[1].name)
    await say(group, f"/act {text}")
    card = group.locator("article", has=page.locator(".quote", has_text="onerror"))
    for talent in ("occult lore", "political wisdom"):
        await button(card, talent).click()
        await expect(button(card, f"✓ 2 · {talent}")).to_be_visible()
    await button(card, t("button-roll")).click()
    await expect(button(group, t("button-cancel"))).to_have_count(0)
    [(_, action)] = (await look(host.rig)).table.actions()
    assert len(action.roll.faces) == 4
    await expect(card).to_contain_text(" ".join(map(str, action.roll.faces)))
    await expect(card.locator(".quote")).to_contain_text(text)
    await expect(group.locator(".log img")).to_have_count(0)


async def test_a_story_post_gets_a_reaction_and_reaches_the_export_as_corrected(host, page):
    group = page.locator("#group")
    await become(page, host.table.cast[1].name)
    await say(group, "/say The **major** is ||a squid||")
    post = group.locator("article.mine", has_text="a squid")
    await expect(post.locator(".reaction")).to_be_visible()
    await button(post, t("playground-edit")).click()
    box = group.get_by_role("textbox")
    await say(group, (await box.input_value()).replace("major", "mayor"))
    await expect(post.locator(".text b")).to_have_text("mayor")
    await host.table.telegram.acknowledged()
    await say(group, "/export json")
    async with page.expect_download() as download:
        await page.locator("a.document").last.click()
    story = json.dumps(json.loads((await (await download.value).path()).read_bytes())["story"])
    assert "mayor" in story and "spoiler" in story and "major" not in story


async def test_a_state_is_assigned_in_private(host, page):
    private, state = page.locator("#private"), t("state-idea-0")
    await say(private, "/desk")
    await button(private, "🎭 Medea").click()
    await button(private, state).click()
    await private.get_by_role("button", name="2", exact=True).click()
    await expect(page.locator("#group article").last).to_contain_text(state)
    [hero] = (await look(host.rig)).table.seated
    assert [(each.name["en"], each.level) for each in hero.states.values()] == [(state, 2)]
    await become(page, host.table.cast[2].name)
    await expect(private).not_to_contain_text(state)


async def test_a_sheet_goes_up_and_the_export_comes_down(host, page):
    private = page.locator("#private")
    await attach(page, private, "hero.txt", SHEET.read_bytes())
    name = SHEET.read_text("utf-8").splitlines()[0].partition(":")[2].strip()
    await expect(private.locator("article").last).to_contain_text(name)
    await become(page, host.table.cast[2].name)
    await say(page.locator("#group"), f"/join {name}")
    await expect(page.locator("#group article:not(.mine)", has_text=name).last).to_be_visible()
    await say(page.locator("#group"), "/export json")
    async with page.expect_download() as download:
        await page.locator("#group .document").click()
    exported = json.loads((await (await download.value).path()).read_bytes())
    assert [hero["name"] for hero in exported["heroes"]] == ["Medea", name]


async def test_on_a_russian_phone_the_hints_lead_to_a_roll_and_on_to_the_others(host):
    async with browsing(host.url, PHONE, locale="ru-RU") as page:
        assert host.table.language == "ru"
        current = host.table.cast[0]
        while not (await host.hint(current)).control:
            current = await follow_hint(page, host, current)
        await button(page, translate("ru", "playground-others")).click()
        await expect(page.locator("#guide-text")).to_have_text(translate("ru", "playground-hint-difficulty"))
        assert len((await look(host.rig)).table.seated) == 4


async def test_the_example_is_stepped_through_on_a_phone(host, page):
    await page.set_viewport_size(PHONE)
    await button(page, t("playground-controls")).click()
    await button(page, t("playground-example")).click()
    for step in range(1, 9):
        await expect(page.locator("#guide-text")).to_have_text(t(f"playground-example-step-{step}"))
        if step == 4:
            await expect(
                page.locator("#group article:not(.mine)", has_text="3 4 3 6 5 3 6 1")
            ).to_be_in_viewport(ratio=0.9)
        await button(page, t("playground-next")).click()
    await expect(button(page, t("playground-done"))).to_be_visible()
    await expect(page.locator("#group article").last).to_contain_text("+1")


async def test_a_phone_is_led_into_a_game_for_one_and_then_into_the_bots_game(host):
    async with browsing(host.url, PHONE) as page:
        await button(page, t("playground-controls")).click()
        await button(page, t("playground-solo")).click()
        await expect(page.locator("#private .hinted")).to_be_in_viewport()
        visitor = host.table.cast[0]
        # Far enough for a hero, a project, and the words of its action.
        for _ in range(6):
            await follow_hint(page, host, visitor)
        assert len((await look(host.rig, visitor.private)).table.scenes) == 1

        await button(page, t("playground-controls")).click()
        await button(page, t("playground-automatic")).click()
        await button(page, t("playground-confirm-yes")).click()
        await expect(page.locator("#group .hinted")).to_be_in_viewport()
        visitor = host.table.cast[0]
        await follow_hint(page, host, visitor)
        await expect(page.locator(".seat small").first).to_have_text(t("playground-organiser"))
        await expect(page.locator("#guide-text")).to_have_text(t("playground-hint-length"))
        await expect(page.locator("#group article", has_text=re.compile(r"/join\S* [A-Z]"))).to_have_count(4)
        assert (await look(host.rig)).table.automatic
