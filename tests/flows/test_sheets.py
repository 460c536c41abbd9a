"""A hero of one's own, from a sheet typed on a phone to a seat at the table."""

import pytest

from bot.app.playing import run
from bot.delivery.services import transact
from rules import commands as do
from rules import limits
from tests.flows.test_own_content import upload
from tests.flows.wording import buttons, newest, says, words
from tests.flows.world import forward, labels, last, transcript

TOP = "Name: Orla\nTalents: rowing 2\n"
FERRY = "I sank the ferry"


def halves(message, language="en"):
    """What a read-back says that everyone sees, and the rest."""
    assert says(message, "sheet-public", language)
    public, _, private = message.text.partition("🔒")
    return public, private


def awaits_approval(table):
    return bool(table.scenarist.private.with_button(table.t("button-approve")))


async def propose(table, person, text):
    await table.press(person, await table.world.private(person, f"/hero {text}"), "button-build-send")
    return table.decision("button-approve")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", f"{TOP}Weakness - rum\nMy secret - {FERRY}"),
        (
            "ru",
            f"1. Имя: Orla\n2. Таланты: гребля 2\n3. Биография: Живёт у моря.\n4. Тайна персонажа: {FERRY}",
        ),
    ],
)
async def test_a_sheet_is_read_back_in_two_halves_and_goes_on_only_when_confirmed(world, language, text):
    table = await world.table(language, players=1)
    ann = table.players[0]
    read = await world.private(ann, f"/hero {text}")
    public, private = halves(read, language)
    assert FERRY in private
    assert FERRY not in public
    assert says(read, "sheet-private", language)
    assert not awaits_approval(table)
    await table.tap(ann, read, forward(read))
    await table.press(table.scenarist, table.decision("button-approve"), "button-approve")
    await table.press(ann, last(ann.private), words("button-switch"))
    assert "Orla" in (await table.say(ann, "/sheet")).text
    assert FERRY not in transcript(table.group) + str(await table.export())


@pytest.mark.parametrize("as_file", [False, True])
async def test_each_doubt_is_a_question_with_buttons(table, as_file):
    ann = table.players[0]
    text = f"Name: Orla\nTalents: fishing 3 lying 2, singing 1\nAbout: Tall.\nThe Secret of the Pier\n{FERRY}"
    asked = await (upload(table, ann, "a.txt", text.encode()) if as_file else table.world.private(ann, text))
    assert says(asked, "doubt-like-a-secret")
    assert FERRY in asked.text
    first = buttons(asked, "button-doubt-public")[0].data
    await table.press(ann, asked, "button-doubt-secret")
    assert says(await table.world.do(ann.tap_data(asked, first)), "oops-stale")
    await table.press(ann, asked, "button-doubt-several")
    public, private = halves(asked)
    assert "fishing 3, lying 2, singing 1" in public
    assert FERRY in private


async def test_a_spoiler_is_asked_about_even_of_the_scenarist(table):
    sam = table.scenarist
    text = f"/hero {TOP}About: 🐙 Tall. {FERRY}"
    hidden = {"type": "spoiler", "offset": text.index(FERRY) + 1, "length": len(FERRY)}
    asked = await table.world.say(sam, sam.private, text, entities=[hidden])
    assert says(asked, "doubt-spoiler")
    assert "Orla" not in str(await table.export())
    await table.press(sam, asked, "button-doubt-secret")
    assert says(asked, "sheet-added")
    assert FERRY in halves(asked)[1]
    assert FERRY not in str(await table.export())


async def test_a_corrected_sheet_is_taken_and_an_old_read_back_cannot_confirm_it_unseen(table):
    ann = table.players[0]
    old = await table.world.private(ann, f"/hero {TOP}")
    assert "rum" in (await table.world.private(ann, f"{TOP}Weakness: rum")).text
    assert says(await table.press(ann, old, "button-build-send"), "toast-sheet-changed")
    assert not awaits_approval(table)
    await table.press(ann, old, "button-build-send")
    await table.press(ann, await table.world.private(ann, f"{TOP}Weakness: gin"), "button-build-send")
    assert "gin" in table.decision("button-approve").text


async def test_a_sheet_pasted_at_any_step_of_the_builder_is_a_sheet(table):
    ann = table.players[0]
    await table.press(ann, await table.world.private(ann, "/hero"), "part-0")
    assert FERRY in halves(await table.world.private(ann, f"{TOP}Secret: {FERRY}"))[1]
    await table.press(ann, last(ann.private), "part-3")
    assert not says(await table.world.private(ann, "None"), "hero-weakness")
    assert "rowing 2" in last(ann.private).text


async def test_a_sheet_sent_before_joining_waits(table):
    eve = table.world.tg.person("Eve")
    await eve.enter(table.group)
    asked = await table.world.private(eve, f"/hero {TOP}Weakness: rum\n{FERRY}")
    await table.press(eve, asked, "button-doubt-secret")
    assert says(asked, "sheet-kept")
    await table.press(eve, await table.say(eve, "/join"), "button-own-hero")
    await table.press(eve, last(eve.private), "button-build-send")
    assert FERRY in halves(table.decision("button-approve"))[1]


async def test_a_sheet_comes_back_as_it_was_with_the_reason(table):
    sam, ann = table.scenarist, table.players[0]
    decision = await propose(table, ann, f"{TOP}Secret: {FERRY}")
    await table.press(sam, decision, "button-reject-why")
    await table.world.private(sam, "Give her a weakness.")
    assert says(decision, "decided-sheet-no", hero="Orla", player="Ann")
    back = newest(ann.private, "sheet-returned", hero="Orla")
    assert "Give her a weakness." in back.text
    await table.press(ann, back, "part-3")
    await table.press(ann, await table.world.private(ann, "rum"), "button-build-send")
    assert all(part in table.decision("button-approve").text for part in ("rowing 2", "rum", FERRY))


async def test_a_renamed_hero_stays_a_correction_through_the_read_back(table):
    ann = table.players[0]
    await table.press(ann, await table.world.private(ann, "/sheet"), "button-rewrite")
    await table.press(ann, await table.world.private(ann, TOP), "part-3")
    await table.press(ann, await table.world.private(ann, "rum"), "button-build-send")
    assert says(table.decision("button-approve"), "decide-revision")
    await table.press(ann, await table.world.private(ann, f"{TOP}Weakness: gin"), "button-build-send")
    assert "gin" in newest(table.scenarist.private, "decide-revision").text


async def test_an_approved_hero_is_held_for_its_author(table):
    ann, bob, _ = table.players
    await table.press(table.scenarist, await propose(table, ann, f"{TOP}Secret: {FERRY}"), "button-approve")
    assert says(last(ann.private), "sheet-held")
    await table.say(bob, "/leave")
    assert says(await table.say(bob, "/join Orla"), "refused-hero_held")
    assert "Orla" not in labels(await table.say(table.scenarist, "/join"))
    await table.say(ann, "/leave")
    await table.say(ann, "/join")
    assert says(table.board, "board-hero", hero="Orla", player="Ann")
    assert FERRY not in transcript(bob.private)


@pytest.mark.parametrize("allowed", [True, False])
async def test_a_second_secret_of_the_tables_own_heroes_needs_the_scenarists_leave(table, allowed):
    sam, ann = table.scenarist, table.players[0]
    pack = "heroes:\n" + "".join(
        f"  - {{name: {name}, talents: [{{name: tact, strength: 1}}], secret: hush {name}}}\n"
        for name in ("Orla", "Finn")
    )
    await upload(table, sam, "pack.yaml", pack.encode())
    for hero in ("Orla", "Medea", "Orla", "Finn"):
        await table.say(ann, "/leave")
        answer = await table.say(ann, f"/join {hero}")
    assert says(answer, "wish-asked", hero="Finn")
    assert "hush Orla" in transcript(ann.private)
    assert "hush Finn" not in transcript(ann.private)
    await table.press(sam, table.decision("button-allow"), "button-allow" if allowed else "button-refuse")
    assert ("hush Finn" in transcript(ann.private)) is allowed
    assert says(ann.private, "wish-refused") is not allowed


async def test_the_fullest_sheet_keeps_its_secret_in_sight_and_the_rest_a_tap_away(table):
    ann, names = table.players[0], [f"{'long' * 48}{letter}" for letter in "abcdefghijklmnopqrst"]
    items = [f"{name} 1" for name in names]
    text = f"Name: Orla\nAbout: {'Tall. ' * 160}\nTalents: {', '.join(items)}"
    text += f"\nResources: {', '.join(items[:10])}"
    read = await upload(table, ann, "a.txt", f"{text}\nSecret: {FERRY}".encode())
    assert FERRY in halves(read)[1]
    await table.press(ann, read, "button-build-send")
    decision = table.decision("button-approve")
    assert FERRY in halves(decision)[1]
    await table.press(table.scenarist, decision, "button-whole-sheet")
    assert all(name in transcript(table.scenarist.private) for name in names)


async def test_a_project_sheet_too_long_for_the_board_is_a_tap_away(table):
    names = [f"{n}".ljust(60, "m") for n in range(limits.MODIFIERS)]

    async def grant(work):
        (game,) = (await work.store.games_in(table.group.id)).values()
        held = await work.open(game)
        hero = next(each for each in held.table.heroes.values() if "Georg" in str(each.name))
        for name in names:
            await run(work, held, do.GrantModifier(name, 1, hero.id, 0))

    await table.world.do(transact(table.world.runtime.services, grant, actor=table.scenarist.id))
    assert says(table.board, "list-more")
    seen = len(table.group.messages)
    await table.press(table.players[0], table.board, "button-whole-projects")
    assert all(name in transcript(table.group, seen) for name in names)
