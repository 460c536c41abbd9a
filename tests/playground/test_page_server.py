import asyncio
import re
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

import locales
from bot.playground import page


async def post(toy, path, origin=None, **request):
    headers = {"Origin": origin or toy.url.rstrip("/")}
    async with toy.api.session.post(toy.url + path, headers=headers, **request) as response:
        return response.status, await response.text()


async def test_only_its_own_page_is_answered(toy):
    deed = {"chat": toy.table.group.id, "text": "Hello"}
    assert (await post(toy, "chat/say", origin="http://127.0.0.1:1", json=deed))[0] == 403
    async with toy.api.session.post(toy.url + "chat/say", json=deed) as response:
        assert response.status == 403
    async with toy.api.session.get(toy.url + "screen", headers={"Host": "other.example"}) as response:
        assert response.status == 403
    assert not toy.table.group.messages
    assert (await post(toy, "chat/say", json=deed))[0] == 200
    async with toy.api.session.get(toy.url) as response:
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("chat/say", "{"),
        ("chat/say", '{"seat": 9}'),
        ("chat/say", '{"chat": 1, "text": "Hi"}'),
        ("chat/tap", '{"seat": "one"}'),
        ("table/sit", '{"seat": -1}'),
        ("table/sit", '{"seat": 5}'),
        ("table/afresh", '{"text": "xx"}'),
        ("upload?seat=x", "data"),
    ],
)
async def test_nonsense_is_explained(toy, path, body):
    status, text = await post(toy, path, data=body)
    assert status == 400
    assert "Try again" in text


async def test_uploads_have_limits_and_a_page_is_never_shown(toy):
    group = toy.table.group
    place = {"chat": group.id, "name": "story.html"}
    assert "is empty" in (await post(toy, "upload", params=place, data=b""))[1]

    async def too_much():
        for _ in range(page.UPLOAD_MEGABYTES + 1):
            yield bytes(2**20)

    assert "25 MB" in (await post(toy, "upload", params=place, data=too_much()))[1]
    assert "1,024" in (await post(toy, "upload", params=place | {"text": "字" * 1025}, data=b"x"))[1]
    await post(toy, "upload", params=place | {"text": "字" * 1024}, data=b"<html>")
    async with toy.api.session.get(f"{toy.url}files/{group.messages[0].document.id}") as response:
        assert response.content_type == "application/octet-stream"
        assert response.headers["Content-Disposition"].startswith("attachment")


async def test_a_repeated_step_of_the_example_is_played_once(toy):
    for step in (1, 2, 2, 3, 4):
        await post(toy, "table/example", json={"step": step})
    assert toy.steps == [1, 2, 3]


def test_both_languages_have_the_same_texts():
    english, russian = (
        re.findall(
            r"^([\w-]+) =", Path(locales.ROOT, code, "playground.ftl").read_text("utf-8"), re.MULTILINE
        )
        for code in ("en", "ru")
    )
    assert english == russian


async def test_a_poll_that_outlives_its_browser_leaves_a_closed_table_alone(toy):
    async with page.serve_page(toy) as url:
        async with toy.api.session.get(url + "screen") as response:
            seen = response.headers["X-Screen"]
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(toy.api.session.get(f"{url}screen?seen={seen}"), 0.3)
    toy.movers = AsyncMock(return_value=[])
    toy.tg.changed()
    await asyncio.sleep(0.2)
    toy.movers.assert_not_called()
