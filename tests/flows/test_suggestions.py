"""A person who runs a game gets the bot's own advice: on the desk's cards, and as moves a tap away."""

import pytest

from rules.advice.scaling import advised_difficulty, scaled_trouble
from rules.advice.troubles import coming_troubles
from rules.packs import builtin
from rules.table import BOT, Phase
from rules.text import say
from rules.views import view
from tests.flows.wording import buttons, newest, says, times
from tests.flows.world import labels, last
from tests.release.stored import stored

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])


async def game_of(table):
    return (await stored(table))[0]


def moves(card):
    return [each.text for each in card.buttons if each.data.startswith("advice_take:")]


async def take_all(table):
    """Follow the advice until there is none. Gives the labels that were tapped."""
    card, taken = await table.desk("button-advice"), []
    while moves(card):
        taken.append(moves(card)[0])
        assert says(await table.tap(table.scenarist, card, taken[-1]), "toast-advice-taken", table.language)
    assert says(card, "advice-none", table.language)
    return taken


@LANGUAGES
async def test_a_whole_game_is_run_by_suggestions_alone(world, language):
    table = await world.table(language, players=2)
    for person in table.players:
        await table.say(person, f"/project {person.name}'s stall")
    taken = []
    for _ in range(40):
        taken += await take_all(table)
        game = await game_of(table)
        if game.table.phase is not Phase.PLAYING:
            break
        for wait in view(game, table.scenarist.id).waits():
            if wait.kind == "act":
                person = next(each for each in table.players if each.id == wait.user)
                card = next(
                    m for m in table.group.messages for b in m.buttons if b.data == pass_data(game, wait)
                )
                await table.press(person, card, "button-pass")
    for person in table.players:
        await table.press(person, table.card("button-no-epilogue"), "button-no-epilogue")
    taken += await take_all(table)
    game, journal = await stored(table)
    assert game.table.phase is Phase.ENDED
    assert BOT.id not in {move.actor for move in journal}
    for kind in ("narrate", "difficulty", "verdict", "trouble", "hopeless", "rating", "finale", "end"):
        assert says("\n".join(taken), f"advice-{kind}", language), kind


def pass_data(game, wait):
    return f"pass:{game.id}:{wait.scene}:{wait.ref}"


@LANGUAGES
async def test_the_desk_lists_troubles_in_the_advised_order_and_fitted_to_the_table(world, language):
    table = await world.table(language, players=1)
    await table.next_stage()
    game = await game_of(table)
    place, _ = coming_troubles(view(game, table.scenarist.id), builtin())[0]
    written = builtin().troubles[place]
    fitted, title = scaled_trouble(game.table, written), say(written.title, language)
    assert fitted.difficulty < written.difficulty

    advice = await table.desk("button-advice")
    assert says(advice, "advice-trouble", language, title=title)
    assert says(advice, "desk-trouble-numbers", language, difficulty=fitted.difficulty)
    screen = await table.desk("button-troubles")
    assert title[:25] in labels(screen)[0]
    await table.tap(table.scenarist, screen, labels(screen)[0])
    assert says(screen, "desk-trouble-numbers", language, difficulty=fitted.difficulty)
    assert says(screen, "desk-trouble-fitted", language, heroes=1, difficulty=written.difficulty)

    # The button keeps its word, though the table has grown since.
    late = world.tg.person("Eve")
    table.group.members[late.id] = "member"
    await table.say(late, "/join Moira")
    await table.press(table.scenarist, screen, "button-unleash")
    (scene,) = (await game_of(table)).table.scenes.values()
    assert (scene.difficulty, scene.fiasco_limit) == (fitted.difficulty, fitted.fiasco_limit)


async def test_the_difficulty_card_marks_the_advised_number(table):
    await table.say(table.players[0], "/project A stall of my own")
    game = await game_of(table)
    advised = advised_difficulty(game.table, *game.table.scenes.values())
    card = newest(table.scenarist.private, "decide-suggested", difficulty=advised)
    assert [each.text for each in card.buttons if each.style == "primary"] == [str(advised)]
    assert buttons(await table.desk("button-advice"), "advice-difficulty", difficulty=advised)


@LANGUAGES
async def test_a_stale_suggestion_does_nothing_else(world, language):
    table = await world.table(language, players=1)
    sam = table.scenarist
    await table.next_stage()
    first, second = await table.desk("button-advice"), await table.desk("button-advice")
    (unleash,) = buttons(first, "advice-trouble", language)
    await table.tap(sam, first, unleash.text)
    await table.pass_(*table.players)
    await take_one(table, "advice-hopeless")
    await take_one(table, "advice-rating")
    version = (await game_of(table)).version
    assert says(await table.tap(sam, second, unleash.text), "toast-advice-over", language)
    assert (await game_of(table)).version == version
    assert buttons(second, "advice-trouble", language)[0].text != unleash.text


async def take_one(table, key):
    await table.desk("button-advice", key)


async def test_a_double_tap_takes_one_suggestion(world):
    table = await world.table(players=1)
    await table.next_stage()
    card = await table.desk("button-advice")
    await world.read_on()
    before = (await game_of(table)).version
    await world.do(table.scenarist.tap(card, moves(card)[0]))
    await world.do(table.scenarist.tap(card, moves(card)[0]))
    assert (await game_of(table)).version == before + 1


async def test_a_verdict_whose_dice_have_changed_is_suggested_anew(table):
    await table.real_dice()
    ann = table.players[0]
    await table.act(ann, "haggles", "occult lore", faces="6 6")
    card = await table.desk("button-advice")
    (verdict,) = buttons(card, "advice-verdict")
    await table.desk("button-scenes", "haggles", "difficulty", "2")
    assert says(await table.tap(table.scenarist, card, verdict.text), "toast-advice-over")
    assert not times(table.group, "told-verdict")


async def test_the_notice_that_the_story_waits_has_the_button(world):
    table = await world.table(players=1)
    await table.next_stage()
    await world.wait(1)
    await table.press(table.scenarist, newest(table.scenarist.private, "wait-next"), "button-advice")
    assert buttons(last(table.scenarist.private), "advice-trouble")


async def test_no_words_are_suggested_to_one_who_has_switched_them_off(table):
    assert buttons(await table.desk("button-advice"), "advice-narrate")
    await table.desk("button-options", "button-cues")
    assert says(await table.desk("button-advice"), "advice-none")


async def test_a_secret_with_no_states_of_its_own_is_offered_the_one_that_is_advised(world):
    table = await world.table(players=1)
    sam, (bob,) = table.scenarist, table.players
    await world.private(sam, "/hero Name: Ada Marsh\nTalents: knots 2\nSecret: is three eels")
    await table.say(bob, "/leave")
    await table.say(bob, "/join Ada")
    await table.real_dice()
    await table.act(bob, "confesses", "knots", "button-secret", faces="6 6 2 3 4")
    card = newest(sam.private, "decide-exposure")
    first = labels(card)[0]
    name = first.removeprefix("1 · ")
    assert name in [say(each, "en") for each in builtin().lines["exposed"]]
    assert buttons(await table.desk("button-advice"), "advice-state", name=name)
    await table.tap(sam, card, first)
    assert (await game_of(table)).table.hero_of(bob.id).state_named(name)
