"""What a release left half done is finished by a later one: drafts, actions, timers and mail."""

import json

import pytest

from rules import events as ev
from rules.journal import events_of
from rules.scene import AimKind
from tests.flows.wording import says
from tests.flows.world import forward, last, transcript
from tests.release.files import FORMAT_1, entries
from tests.release.stored import old, reopen, stored

ANN, BOB, CAT, DAN = range(4)
# The step, the player, their words on the card, its old button, and the talents and points picked so far.
DRAFTS = [
    ("what", ANN, "", "go:*:0:1", [], []),
    ("talents", ANN, "stops at talents", "go:*:1:2", [1], []),
    ("resources", BOB, "stops at resources", "go:*:2:3", [1], [(0, 1)]),
    ("extras", BOB, "stops at extras", "go:*:3:4", [3], [(1, 1)]),
    ("summary", CAT, "stops at summary", "declare:*:0", [5], [(0, 2)]),
    ("aim", ANN, "stops at aim", "aim:*:0:0:0", [5], []),
    ("edge", CAT, "stops at edge", "aim:*:2:0:0", [1], []),
    ("scene", DAN, "stops in a scene", "go:*:1:2", [2], []),
]


def number(message, label):
    """The draft or action that an old button names."""
    return int(message.button(label).data.split(":")[2])


async def happened(table, kind, action):
    _, journal = await stored(table)
    return [each for each in events_of(journal) if isinstance(each, kind) and each.action == action]


async def press_old(table, person, pattern, words):
    card, label = old(table.group, pattern, words)
    action = number(card, label)
    await table.tap(person, card, label)
    return card, action


async def finish(table, person, card, action):
    """Walk on to the roll, unless the old button has made it. Gives the scene and the action."""
    if not await happened(table, ev.DiceRolled, action):
        await table.fill(person, card)
        await table.press(
            person, card, "button-roll-nothing" if says(card, "walk-no-dice") else forward(card)
        )
    assert len(await happened(table, ev.DiceRolled, action)) == 1
    return (await stored(table))[0].table.action(action)


def test_a_draft_is_stored_at_every_step():
    (game,) = entries(FORMAT_1 / "drafts", "game")
    states = {slot["state"] for slot in json.loads(game["fields"]["live"])["slots"].values()}
    assert states == {f"Walk:{step}" for step, *_ in DRAFTS if step != "scene"}


@pytest.mark.parametrize("draft", DRAFTS, ids=lambda draft: draft[0])
async def test_a_draft_is_rolled_with_all_that_was_picked(world, draft):
    step, player, words, button, talents, points = draft
    table = await reopen(world, FORMAT_1 / "drafts")
    person = table.players[player]
    scene, action = await finish(table, person, *await press_old(table, person, button, words))
    declared = action.declaration
    assert action.text == words
    assert [each.id for each in declared.talents] == talents
    assert [(each.id, each.value) for each in declared.resources] == points
    assert (declared.secret, declared.weakness) == (step == "extras", step == "summary")
    assert (scene.aim.kind is AimKind.EDGE, scene.own_task) == (step == "edge", step != "scene")


async def test_a_reply_to_an_old_card_names_the_edge(world):
    table = await reopen(world, FORMAT_1 / "drafts")
    cat, (card, label) = table.players[CAT], old(table.group, "aim:*", "stops at edge")
    action = number(card, label)
    await table.reply(cat, card, "a loophole")
    scene, _ = await finish(table, cat, card, action)
    assert (scene.aim.kind, scene.aim.name) == (AimKind.EDGE, "a loophole")


async def test_an_old_summary_rolls_at_one_tap(world):
    table = await reopen(world, FORMAT_1 / "drafts")
    _, action = await press_old(table, table.players[CAT], "declare:*:0", "stops at summary")
    (rolled,) = await happened(table, ev.DiceRolled, action)
    assert len(rolled.draws) == 3


async def test_an_old_summary_calls_for_help_and_the_lead_then_rolls(world):
    table = await reopen(world, FORMAT_1 / "drafts")
    cat = table.players[CAT]
    _, action = await press_old(table, cat, "declare:*:1", "stops at summary")
    (declared,) = await happened(table, ev.ActionDeclared, action)
    assert declared.help_open
    assert not await happened(table, ev.DiceRolled, action)
    await table.tap(cat, *old(table.group, f"roll:*:{action}:*"))
    assert await happened(table, ev.DiceRolled, action)


async def test_a_helpers_draft_is_rolled_and_counts_for_the_lead(world):
    table = await reopen(world, FORMAT_1 / "actions")
    ann, bob = table.players[ANN], table.players[BOB]
    _, helper = await finish(table, bob, *await press_old(table, bob, "go:*:1:2", "lends a hand"))
    await table.tap(ann, *old(table.group, f"roll:*:{helper.lead}:*"))
    _, lead = (await stored(table))[0].table.action(helper.lead)
    assert (lead.text, len(helper.roll.faces)) == ("calls for help", 2)
    assert len(lead.roll.faces) == 2 + helper.roll.net


@pytest.mark.parametrize(
    ("player", "words", "faces"), [(CAT, "owes faces", [6, 5, 2]), (BOB, "owes a reroll", [6, 1])]
)
async def test_real_dice_that_were_due_are_typed(world, player, words, faces):
    table = await reopen(world, FORMAT_1 / "actions")
    await table.reply(table.players[player], last(table.group, words), " ".join(map(str, faces)))
    (roll,) = [each for each in (await table.export())["rolls"] if each["action"] == words]
    assert (roll["faces"], roll["typed"]) == (faces, True)


@pytest.mark.parametrize(("button", "effort"), [("keep:*", None), ("effort:*", "fatigue")])
async def test_a_roll_is_kept_or_rerolled_and_gets_its_verdict(world, button, effort):
    table = await reopen(world, FORMAT_1 / "actions")
    _, action = await press_old(table, table.players[DAN], button, "may reroll")
    _, kept = (await stored(table))[0].table.action(action)
    assert (kept.kept, kept.effort) == (True, effort)
    await table.announce()
    assert not (await stored(table))[0].table.find_action(action)


async def test_a_verdict_that_was_due_is_announced(world):
    table = await reopen(world, FORMAT_1 / "actions")
    card, label = old(table.scenarist.private, "verdict:*", "awaits a verdict")
    scene = number(card, label)
    assert scene in (await stored(table))[0].table.scenes
    await table.tap(table.scenarist, card, label)
    assert scene not in (await stored(table))[0].table.scenes


async def test_timers_outlast_a_month_in_a_backup_and_then_run_out(world):
    table = await reopen(world, FORMAT_1 / "actions")
    before, _ = await stored(table)
    rolled, calling = number(*old(table.group, "keep:*", "may reroll")), number(*old(table.group, "help:*"))
    await world.restart(down_hours=30 * 24)
    await world.wait(before.table.pace - 1)
    assert (await stored(table))[0].version == before.version
    await world.wait(2)
    assert [each.cause for each in await happened(table, ev.RollKept, rolled)] == [ev.Cause.SILENCE]
    assert [each.cause for each in await happened(table, ev.HelpClosed, calling)] == [ev.Cause.SILENCE]


async def test_a_post_that_waited_in_the_outbox_is_sent_once(world):
    folder, words = FORMAT_1 / "post", "The tide is late."
    assert words not in (folder / "telegram.json").read_text(encoding="utf-8")
    table = await reopen(world, folder)
    assert transcript(table.group).count(words) == 1


async def test_a_whisper_that_was_refused_arrives_when_the_chat_opens(world):
    table = await reopen(world, FORMAT_1 / "post")
    bob, words = table.players[BOB], "The yarn is counting you."
    assert words not in transcript(bob.private)
    await world.do(bob.unblock())
    await world.private(bob, "/start")
    await table.reply(bob, last(bob.private, words), "Let it count.")
    assert "Let it count." in transcript(table.scenarist.private)
