"""Pictures are embedded while they fit, and the chronicle is made whatever becomes of them."""

import asyncio
from base64 import b64decode

import pytest

from bot.chronicle import export_illustrated, pictures
from bot.chronicle.pictures import PICTURE_BYTES, TOTAL_BYTES, Absence, fetch, files_in
from bot.playground.emulator import Emulator
from bot.playground.emulator.pictures import jpeg
from bot.telegram.api import Api, Unreachable
from rules import commands as do
from rules.prose import Picture
from tests.chronicle.games import GROUP, PLACES, everywhere, post, write
from tests.chronicle.reading import Page
from tests.rules.playing import ANN, Play

JPEG = jpeg(90, 60)
UNFETCHED, NO_ROOM = "Telegram would not hand it over", "the chronicle has no room for it"


def showing(*shown):
    play = Play(ANN)
    for message, picture in enumerate(shown, 1):
        play.send(ANN, do.Say(post(f"caption {message}", message, pictures=(picture,))))
    return play


def embedded(page):
    return [b64decode(link.partition(",")[2]) for link in page.links if link.startswith("data:")]


class Files:
    """Serves `size` bytes for any file but "slow", which never comes, and "broken"."""

    def __init__(self, size):
        self.size, self.asked, self.busy, self.busiest = size, [], 0, 0

    async def download(self, file, most, wait):
        self.asked.append(file)
        self.busy += 1
        self.busiest = max(self.busiest, self.busy)
        await (asyncio.Event().wait() if file == "slow" else asyncio.sleep(0))
        self.busy -= 1
        if file == "broken":
            raise Unreachable
        return JPEG.ljust(self.size)[:most]


def test_every_kind_of_post_shows_its_picture_at_the_size_fit_to_embed():
    play = everywhere(post("look", 1, pictures=(Picture("full", "small"),)))
    assert files_in("game", play.journal) == ["small"]
    assert embedded(Page(play, pictures={"small": JPEG})) == [JPEG] * len(PLACES)


def test_nothing_is_fetched_for_a_whisper_or_for_what_was_dropped_or_undone():
    play = showing(Picture("kept"))
    play.rule(do.Whisper(play.heroes[ANN], post("", 2, pictures=(Picture("whispered"),))))
    dropped = write(play, ANN, do.Say(post("", 3, pictures=(Picture("dropped"),))))
    write(play, ANN, do.DropPassage(dropped, GROUP, 3))
    play.rule(do.Narrate("", photo="undone"))
    play.undo()
    play.rule(do.Narrate("", photo="as-the-first-release-stored-it"))
    assert files_in("game", play.journal) == ["kept", "as-the-first-release-stored-it"]


@pytest.mark.parametrize(
    ("data", "image_type"),
    [
        (JPEG, "jpeg"),
        (b"\x89PNG\r\n\x1a\n....", "png"),
        (b"GIF89a....", "gif"),
        (b"RIFF....WEBPVP8 ", "webp"),
        (b"<svg><script>1</script></svg>", None),
        (b"<html>502 Bad Gateway", None),
        (b"", None),
    ],
)
def test_the_type_is_read_from_the_bytes(data, image_type):
    page = Page(showing(Picture("photo.jpg")), pictures={"photo.jpg": data})
    types = [link.partition(";")[0] for link in page.links if link.startswith("data:")]
    assert types == ([f"data:image/{image_type}"] if image_type else [])
    assert (UNFETCHED in page.text) is not bool(image_type)


def test_the_page_stays_within_its_size_even_if_one_picture_is_shown_again_and_again():
    fit = TOTAL_BYTES // PICTURE_BYTES
    page = Page(showing(*[Picture("p")] * (fit + 2)), pictures={"p": JPEG.ljust(PICTURE_BYTES)})
    assert sum(map(len, embedded(page))) == TOTAL_BYTES
    page.reads(f"caption {fit}", NO_ROOM, f"caption {fit + 1}", NO_ROOM, f"caption {fit + 2}")


async def test_few_are_fetched_at_once_and_none_once_the_page_is_full():
    files = Files(PICTURE_BYTES)
    fetched = await fetch(files, [str(number) for number in range(100)])
    assert files.busiest == 4 and len(files.asked) <= TOTAL_BYTES // PICTURE_BYTES + 4
    assert isinstance(fetched["0"], bytes) and fetched["99"] is Absence.NO_ROOM


async def test_a_picture_that_never_comes_holds_up_no_other():
    assert await fetch(Files(0), ["slow", "broken", "fine"], seconds=0.05) == {"fine": JPEG}


async def test_pictures_come_from_telegram_and_leave_no_trace_of_it(monkeypatch):
    monkeypatch.setattr(pictures, "PICTURE_BYTES", len(JPEG))
    async with Emulator() as telegram:
        ann, api = telegram.person("Ann"), Api(telegram.url, telegram.token)
        sent = [await ann.send_photo(ann.private, data=data, wait=False) for data in (JPEG, JPEG + b"!")]
        play = showing(*(Picture(each.file.id) for each in sent), Picture("forgotten"))
        html = (await export_illustrated(api, "game", play.journal, "", "en")).decode()
        await api.close()
        assert html.count("data:image/jpeg") == html.count(NO_ROOM) == html.count(UNFETCHED) == 1
        assert not [each for each in (telegram.token, telegram.url, sent[0].file.id) if each in html]
