"""The way to Telegram: proxies, certificates, and the cause of a failure."""

import asyncio
import re
import socket
import ssl
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import trustme
import yaml

from bot.cli.common import load_settings
from bot.server.console import Stop, say
from bot.settings import Settings
from bot.telegram.api import Api, Unreachable
from bot.telegram.transport import Cause
from tests.cli.proxies import listening, proxy_to, relay
from tests.flows.world import free_port, last
from tests.process.rig import process_world

ROOT = Path(__file__).parents[2]
both = pytest.mark.parametrize("scheme", ["http", "socks5"])


@pytest.fixture(autouse=True)
def no_system_proxy(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("https_proxy", "HTTPS_PROXY", "no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)


def cause(name):
    """The words with which that cause is told."""
    return say(f"cli-cause-{name}", detail="|").partition("|")[0]


@asynccontextmanager
async def behind_tls(tg, folder):
    """Gives the emulator's HTTPS address, and the file of the authority that vouches for it."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(folder / "authority.pem")
    async with listening(lambda r, w: relay(r, w, urlsplit(tg.url).port), context) as port:
        yield f"https://127.0.0.1:{port}", str(folder / "authority.pem")


@both
async def test_the_real_process_plays_and_downloads_only_through_the_proxy(tmp_path, scheme):
    async with process_world(tmp_path) as world, proxy_to(world.tg.url, scheme) as proxy:
        # Nothing listens at this address, so only the proxy leads to Telegram.
        worker = world.worker(api_url=f"http://127.0.0.1:{free_port()}", proxy=proxy.url(), webhook_url=None)
        await worker.start()
        table = await world.table(players=1)
        sam, pack = table.scenarist, (ROOT / "tests/fixtures/packs/small.yaml").read_bytes()
        await world.do(sam.send_document(sam.private, "pack.yaml", pack))
        assert [call.status for call in world.tg.calls if call.method == "download"] == [200]
        assert table.t("oops-download") not in last(sam.private).text
        assert await worker.stop() == 0
        world.check_logs("hush")


@both
async def test_the_doctor_goes_by_proxy_over_tls_and_names_its_faults(
    doctor, tg, tmp_path, monkeypatch, scheme
):
    async with behind_tls(tg, tmp_path) as (url, authority), proxy_to(url, scheme) as proxy:
        report = await doctor(exit_code=1, API_URL=url, PROXY=proxy.url())
        assert cause("certificate") + "unable to get local issuer" in report
        monkeypatch.setenv("SSL_CERT_FILE", authority)
        report = await doctor(exit_code=0, API_URL=url, PROXY=proxy.url())
        assert f"through the proxy {scheme}://127.0.0.1:{proxy.own_port}" in report and proxy.asked
        for address in (url, tg.url):
            wrong = await doctor(exit_code=1, API_URL=address, PROXY=proxy.url("hush-not"))
            assert cause("proxy-password") in wrong
    assert cause("no-proxy") + "Connection refused" in await doctor(exit_code=1, PROXY=proxy.url())


async def test_a_proxy_of_the_other_kind_is_blamed(doctor, tg):
    async def answer_in_http(reader, writer):
        await reader.read(1)
        writer.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    async with listening(answer_in_http) as port:
        assert cause("proxy-refuses") in await doctor(exit_code=1, PROXY=f"socks5://127.0.0.1:{port}")


async def test_mozillas_authorities_serve_where_the_system_has_none(doctor, tg, tmp_path, monkeypatch):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    async with behind_tls(tg, tmp_path) as (url, authority):
        assert cause("certificate") in await doctor(exit_code=1, API_URL=url)
        monkeypatch.setattr("certifi.where", lambda: authority)
        await doctor(exit_code=0, API_URL=url)


@both
async def test_the_systems_proxy_serves_a_remote_server_and_looks_up_its_name(
    doctor, tg, monkeypatch, scheme
):
    lookup = socket.getaddrinfo

    def only_loopback(host, *rest, **options):
        assert host == "127.0.0.1"
        return lookup(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    async with proxy_to(tg.url, scheme) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url())
        assert "proxy" not in (await doctor(exit_code=0)).partition("Redis")[0] and not proxy.asked
        assert "(HTTPS_PROXY)" in await doctor(exit_code=0, API_URL="http://bot-api.invalid")
        assert set(proxy.asked) == {"bot-api.invalid"}


@pytest.mark.parametrize(
    ("api", "own", "chosen"),
    [
        ("https://api.telegram.org", None, "http://system:3128"),
        ("https://api.telegram.org", "socks5://own:1080", "socks5://own:1080"),
        ("http://localhost:8081", None, None),
        ("http://[::1]:8081", None, None),
        ("http://127.0.0.2:8081", None, None),
        ("http://bots.inside:8081", None, None),
    ],
)
def test_which_proxy_is_chosen(monkeypatch, api, own, chosen):
    monkeypatch.setenv("https_proxy", "system:3128")
    monkeypatch.setenv("NO_PROXY", ".inside")
    assert Settings(api_url=api, proxy=own).proxy_url == chosen


@pytest.mark.parametrize("name", ["REDHOOK_PROXY", "HTTPS_PROXY"])
@pytest.mark.parametrize(
    "url",
    [
        "socks4://h:1",
        "http://u:hush/x@h:1",
        "tg://proxy?secret=hush",
        "http://[h",
        "http://u:hush%D0%9F@h:1",
        "socks5://u:hush@a..b",
    ],
)
def test_a_malformed_proxy_is_named_and_not_quoted(monkeypatch, name, url):
    monkeypatch.setenv(name, url)
    with pytest.raises(Stop) as stop:
        load_settings()
    assert stop.value.line().startswith(name) and "hush" not in stop.value.line()


async def test_each_failure_has_its_own_cause(tg, monkeypatch):
    async def found(url):
        api = Api(url, tg.token)
        with pytest.raises(Unreachable) as failure:
            await api.call("getMe", wait=1)
        await api.close()
        assert say(f"cli-cause-{failure.value.cause}", detail="") and tg.token not in failure.value.detail
        return failure.value.cause

    async def filtered(reader, writer):
        await reader.readuntil(b"{}")
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 7\r\n\r\nBlocked")

    def no_such_name(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    assert await found(f"http://127.0.0.1:{free_port()}") is Cause.CONNECTION
    assert await found(tg.url.replace("http", "https")) is Cause.TLS
    for serve, expected in [
        (filtered, Cause.STRANGER),
        (lambda reader, _: reader.read(), Cause.TIMEOUT),
        (lambda *_: asyncio.sleep(0), Cause.CUT_OFF),
    ]:
        async with listening(serve) as port:
            assert await found(f"http://127.0.0.1:{port}") is expected
    monkeypatch.setattr(socket, "getaddrinfo", no_such_name)
    assert await found("http://bot-api.invalid") is Cause.NAME


def test_compose_and_the_example_know_every_setting():
    settings = {f"REDHOOK_{name.upper()}" for name in Settings.model_fields}
    passed = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]["bot"]["environment"]
    in_image = re.findall(r"(REDHOOK_\w+)=", (ROOT / "deploy/Dockerfile").read_text())
    assert settings <= {*passed, *in_image}
    assert settings <= set(re.findall(r"(REDHOOK_\w+)=", (ROOT / ".env.example").read_text()))


@both
@pytest.mark.parametrize(
    "login",
    ["op:hush%D0%9F", "op:hushП", "op:hush%FF", "%D0%9F:hush", "o%3Ap:hush", "op:" + "hush" * 64],
    ids=["encoded", "bare", "no UTF-8", "in the name", "colon", "long"],
)
async def test_a_login_that_cannot_be_sent_to_a_proxy_is_refused_as_a_setting(tg, monkeypatch, scheme, login):
    async with proxy_to(tg.url, scheme) as proxy:
        monkeypatch.setenv("REDHOOK_API_URL", tg.url)
        monkeypatch.setenv("REDHOOK_PROXY", f"{scheme}://{login}@127.0.0.1:{proxy.own_port}")
        with pytest.raises(Stop) as stop:
            load_settings()
    line = stop.value.line()
    assert line.startswith("REDHOOK_PROXY") and "ASCII" in line and "hush" not in line
