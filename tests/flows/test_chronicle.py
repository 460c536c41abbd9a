"""A table writes, and its exports are compared with the chat."""

import re
from base64 import b64decode

from bot.playground.emulator.pictures import jpeg


async def chronicle(table):
    return (await table.say(table.scenarist, "/export")).document.data.decode()


async def test_the_exports_have_what_the_chat_had_in_its_order(table):
    world, group, (ann, bob, _) = table.world, table.group, table.players
    await table.say(table.scenarist, "/as Doyle: Who goes there?")
    card = await table.say(ann, "/act <b>bribes</b> the <tg-spoiler>mayor</tg-spoiler>", styled=True)
    typo = await world.do(bob.say(group, "/say wistles"))
    await table.roll(ann, await table.fill(ann, card, "occult lore"))
    await world.do(bob.edit(typo, "/say <i>whistles</i>", styled=True))
    await table.say(bob, "table talk")
    photos = [jpeg(90, 60, tint) for tint in range(2)]
    await world.do(bob.send_album(group, photos, "/say the evidence", spoiler=True))

    page = await chronicle(table)
    assert re.findall(r'<div class="prose">(.*?)</div>', page) == [
        "Who goes there?",
        '<b>bribes</b> the <span class="spoiler" tabindex="0"><span>mayor</span></span>',
        "<i>whistles</i>",
        "the evidence",
    ]
    hidden = re.findall(r'spoiler" tabindex="0"><img src="data:image/jpeg;base64,(.*?)"', page)
    assert list(map(b64decode, hidden)) == photos
    assert not [each for each in ("table talk", "wistles", world.tg.token, world.tg.url) if each in page]
    assert [(each["by"], each["text"], each["pictures"]) for each in (await table.export())["story"]] == [
        ("Sam", "Who goes there?", 0),
        ("Bob", "whistles", 0),
        ("Bob", "the evidence", 2),
    ]


async def test_the_chronicle_comes_even_if_telegram_has_lost_a_picture(table):
    await table.world.do(table.players[0].send_photo(table.group, caption="/say the evidence"))
    assert (await chronicle(table)).count("data:image/jpeg") == 1
    table.world.tg.files.clear()
    page = await chronicle(table)
    assert "<img" not in page and "the evidence" in page and table.t("chronicle-picture-unfetched") in page
    [refused] = table.world.tg.refusals
    assert refused.method == "getFile"
    table.world.tg.calls.remove(refused)
