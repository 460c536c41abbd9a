"""`redhook doctor --chat`."""

import pytest

from bot.playground.emulator import SelfHosted
from locales import translate

STEPS = ("text", "styles", "time", "buttons", "edit", "pin", "reaction", "photo", "album", "file", "download")


@pytest.fixture
async def group(tg):
    return await tg.group("Harbour", [tg.person("Sam")], bot_admin=True, wait=False)


def left_behind(chat):
    return [each for each in chat.messages if each.from_bot and not each.service]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_kind_of_call_is_made_and_nothing_is_left(doctor, tg, group, language):
    report = await doctor("--chat", group.id, exit_code=0, language=language)
    fine = translate(language, "cli-doctor-fine")
    for message in (*(f"cli-step-{step}" for step in STEPS), "cli-rehearsal-hears", "cli-rehearsal-cleaned"):
        assert f"{fine} {translate(language, message)}" in report
    assert {"sendMediaGroup", "editMessageCaption", "unpinChatMessage", "download"} < {
        c.method for c in tg.calls
    }
    assert not tg.refusals and not left_behind(group) and not group.pinned
    assert "getUpdates" not in {call.method for call in tg.calls}


async def test_a_plain_member_is_warned_of_pins_reactions_and_bare_commands(doctor, tg):
    group = await tg.group("Harbour", [tg.person("Sam")], wait=False)
    group.reactions = False
    report = await doctor("--chat", group.id, exit_code=0)
    for words in ("not enough rights to manage pinned", "REACTION_INVALID", f"/act@{tg.username}"):
        assert words in report


@pytest.mark.parametrize("method", ["sendPhoto", "sendMediaGroup", "editMessageText", "getFile"])
async def test_one_refusal_is_quoted_and_the_rest_goes_on(doctor, tg, group, method):
    tg.faults.fail(400, None, method=method)
    report = await doctor("--chat", group.id, exit_code=1)
    assert "Telegram refuses: Bad Request" in report and report.endswith("1 fault.")
    assert "ok A file." in report and not left_behind(group)


async def test_a_flood_wait_is_sat_out_and_what_stays_is_counted(doctor, tg, group):
    tg.faults.fail(429, method="sendMessage")
    tg.faults.fail(400, 2, method="deleteMessage")
    assert "FAULT 2 messages of the rehearsal could not" in await doctor("--chat", group.id, exit_code=1)
    assert len(left_behind(group)) == 2


async def test_a_chat_that_cannot_be_used_says_why(doctor, tg, group):
    assert "chat not found" in await doctor("--chat", -5, exit_code=1)
    assert "--chat takes" in await doctor("--chat", "Harbour", exit_code=1)
    assert "skipped" in await doctor("--chat", group.id, exit_code=1, BOT_TOKEN="1:hush")
    assert "can't initiate" in await doctor("--chat", tg.person("Ann").id, exit_code=1)
    group.bot_status = "restricted"
    assert "FAULT Plain text. Telegram refuses" in await doctor("--chat", group.id, exit_code=1)


async def test_the_old_id_of_an_upgraded_group_is_followed(doctor, tg):
    sam = tg.person("Sam")
    group = await tg.group("Harbour", [sam], supergroup=False, bot_admin=True, wait=False)
    old = group.id
    await sam.upgrade(group, announce=False)
    assert f"whose id is {group.id}" in await doctor("--chat", old, exit_code=0)


async def test_a_self_hosted_server_must_hand_its_files_over(doctor, tg, group, tmp_path):
    tg.hosting = SelfHosted()
    assert "Run it with --local" in await doctor("--chat", group.id, exit_code=1)
    tg.hosting = SelfHosted(local=tmp_path)
    await doctor("--chat", group.id, exit_code=0)


@pytest.mark.parametrize(("method", "step"), [("sendPhoto", "album"), ("sendDocument", "download")])
async def test_a_step_that_needs_a_refused_one_is_named_as_untried(doctor, tg, group, method, step):
    tg.faults.fail(400, None, method=method)
    report = await doctor("--chat", group.id, exit_code=1)
    assert f"{translate('en', f'cli-step-{step}')}: not tried" in report
