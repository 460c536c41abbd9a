"""The Scenarist's decisions, each a private message with buttons."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from bot.cards.action import action_lines
from bot.cards.buttons.desk import CloseGame, Pause, TakeBack
from bot.cards.buttons.desk_scenes import (
    Announce,
    AnswerExposure,
    Award,
    CloseScene,
    Closing,
    Lift,
    PickDifficulty,
    Rate,
    ShowAction,
    ShowScene,
    Waive,
)
from bot.cards.buttons.wire import Payload
from bot.cards.cues import exposed_rows, with_conclusion
from bot.cards.desk_offers import offer_card
from bot.cards.desk_pools import concerns_line, helper_lines, pools_lines
from bot.cards.kit import BLANK, card, grid, hero_name, numbered, packed, primary, state_name, wary
from bot.cards.organiser import carry_on_row
from bot.cards.outlook import outlook
from bot.cards.posts import read_in_full
from bot.cards.prose import is_cut, quoted
from bot.cards.scene import outcome_lines, scene_heading, share_lines
from bot.cards.scope import Scope
from bot.cards.sheets import approval_card
from bot.cards.voice import listed, signed
from locales import LANGUAGES, translate
from rules import limits
from rules.advice.scaling import advised_difficulty
from rules.advice.verdicts import advised_rating
from rules.outcome import is_ready, reckon
from rules.scene import Scene
from rules.table import Question
from rules.waits import OFFERS, Wait, WaitKind
from storage.posts import Button, Card

STATE_IDEAS = 6
EXPOSURE_IDEAS = 3
# How much of what the players wrote a verdict's card has room for.
_NARRATION = 1200
_MOST_WAITING = 3


def in_every_language(message: str) -> dict[str, str]:
    return {language: translate(language, message) for language in LANGUAGES}


def decision_card(s: Scope, wait: Wait) -> Card:
    v, table = s.v, s.table
    if wait.kind in OFFERS:
        return offer_card(s, wait)
    match wait.kind:
        case WaitKind.DIFFICULTY:
            return _difficulty(s, table.scenes[wait.scene])
        case WaitKind.VERDICT:
            return _verdict(s, table.scenes[wait.scene])
        case WaitKind.EXPOSURE:
            return _exposure(s, table.questions[wait.ref])
        case WaitKind.LIFT:
            return _lift(s, table.questions[wait.ref])
        case WaitKind.RATING:
            question = table.questions[wait.ref]
            advised = advised_rating(question)
            ratings = _numbers(s, partial(Rate, question.id), limits.RATING, advised)
            text = v("decide-rating", title=question.title, suggested=advised)
            return card([text], [ratings], s.asks(Rate(question.id)))
        case WaitKind.REWARD:
            question, value = table.questions[wait.ref], signed(table.questions[wait.ref].value)
            award = primary(s.button("button-award", Award(question.id), value=value))
            rows = [[award], [s.button("button-no-reward", Waive(question.id))]]
            return card([v("decide-reward", title=question.title, value=value)], rows)
        case WaitKind.APPROVAL:
            return approval_card(s, s.view.proposals[wait.ref])
        case WaitKind.GO_ON:
            return _carry_on(s)
        case WaitKind.RESUME:
            return card([v("decide-resume")], [[s.button("button-resume", Pause(on=False))]])
        case _:
            lines = [epilogues_due(s) or v("epilogues-told"), BLANK, v("decide-last-word")]
            return card(lines, [[wary(s.button("button-end", CloseGame()))]], s.asks(CloseGame()))


def epilogues_due(s: Scope) -> str | None:
    late = [s.table.heroes[wait.hero] for wait in s.view.waits() if wait.kind is WaitKind.EPILOGUE]
    return s.v("epilogues-due", heroes=listed(hero_name(s.v, hero) for hero in late)) if late else None


def _numbers(s: Scope, answer: Callable[[int], Payload], most: int, suggested: int) -> list[Button]:
    buttons = [s.pick(str(n), answer(n)) for n in range(1, most + 1)]
    return [primary(button) if n == suggested else button for n, button in enumerate(buttons, start=1)]


def _difficulty(s: Scope, scene: Scene) -> Card:
    v, advised = s.v, advised_difficulty(s.table, scene)
    pitch = scene.prose(v.language)
    lines = [
        *scene_heading(v, s.table, scene),
        quoted(pitch, _NARRATION),
        *share_lines(v, s.table, scene),
        BLANK,
    ]
    lines += [
        *outlook(v, s.table, s.table.present, scene, advised),
        v("decide-difficulty"),
        v("decide-suggested", difficulty=advised),
    ]
    numbers = _numbers(s, partial(PickDifficulty, scene.id), 10, advised)
    in_full = read_in_full(s, scene) if is_cut(pitch, _NARRATION) else []
    rows = [*grid(numbers, 5), [s.opener("button-open-scene", ShowScene(scene.id))], in_full]
    return card(lines, rows, s.asks(PickDifficulty(scene.id)))


def _verdict_lines(s: Scope, scene: Scene, room: int) -> list[Markup]:
    v, table = s.v, s.table
    if not scene.traits.shared:
        lines = action_lines(v, table, scene, scene.leads[0], room)
        lines += [BLANK, *helper_lines(s, scene, scene.leads[0], narration=room)]
    else:
        said = pools_lines(s, scene, room)
        lines = [*scene_heading(v, table, scene), concerns_line(s, scene), BLANK, *said, BLANK]
        lines += outcome_lines(v, table, scene, reckon(scene), summed=False)
    return lines


def _carry_on(s: Scope) -> Card:
    """The verdicts that the bot would give again, and a way to each hero's picks."""
    table = s.table
    if s.room.solo:
        # Nobody strikes their own picks: they take back the roll.
        rows = [carry_on_row(s), [s.opener("button-undo-more", TakeBack())]]
        return card([s.v("decide-carry-on-plain")], rows)
    ready = [each for each in table.scenes.values() if is_ready(table, each)][:_MOST_WAITING]
    actions = [action for scene in ready for action in scene.actions]
    room = _NARRATION // max(1, len(actions))
    lines = [line for scene in ready for line in (*_verdict_lines(s, scene, room), BLANK)]
    strikes = packed(
        s.opener("button-strike-of", ShowAction(each.id), hero=hero_name(s.v, table.heroes[each.hero]))
        for each in actions
    )
    question = s.v("decide-carry-on" if actions else "decide-carry-on-plain")
    return card([*lines, question], [*strikes, carry_on_row(s)])


def _verdict(s: Scope, scene: Scene) -> Card:
    v, room = s.v, _NARRATION // max(1, len(scene.actions))
    lines = _verdict_lines(s, scene, room)
    rows = [
        [s.forward("button-announce", Announce(scene.id, scene.round))],
        [s.opener("button-correct", ShowScene(scene.id))],
    ]
    if any(is_cut(each.prose, room) for each in scene.actions):
        rows.append(read_in_full(s, scene))
    if scene.traits.in_rounds and not scene.leads:
        # Everyone has passed, and another round may go no better.
        give_up = CloseScene(scene.id, scene.round, Closing.GIVE_UP, confirmed=False)
        rows.append([s.opener("button-offer-hopeless", give_up)])
    verdict = card([*lines, BLANK, v("decide-verdict")], rows, s.asks(Announce(scene.id, scene.round)))
    return with_conclusion(s, verdict, scene)


def _exposure(s: Scope, question: Question) -> Card:
    v, hero = s.v, s.table.heroes[question.hero]
    rows = packed(
        s.pick(
            numbered(str(level), v.plain(f"exposure-idea-{idea}")), AnswerExposure(question.id, idea, level)
        )
        for idea in range(EXPOSURE_IDEAS)
        for level in (1, 2)
    )
    rows.append([s.button("button-no-state", Waive(question.id))])
    text = v("decide-exposure", hero=hero_name(v, hero), secret=hero.exposed)
    return card([text], [*exposed_rows(s, question), *rows], s.asks(AnswerExposure(question.id)))


def _lift(s: Scope, question: Question) -> Card:
    hero = s.table.heroes[question.hero]
    name = state_name(s.v, hero.states[question.state])
    text = s.v("decide-lift", hero=hero_name(s.v, hero), name=name, level=question.value)
    answers = [s.forward("button-lift", Lift(question.id)), s.button("button-no-lift", Waive(question.id))]
    return card([text], [answers])
