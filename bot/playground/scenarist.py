"""What a simple Scenarist does next: takes every suggestion, and keeps the game short."""

from bot.cards.buttons.desk import Approve, Finale, NextStage, Pause, TakeOffer
from bot.cards.buttons.desk_scenes import (
    Announce,
    AnswerExposure,
    Award,
    CloseScene,
    Closing,
    Lift,
    ListScenes,
    ListTroubles,
    PickDifficulty,
    Rate,
    ShowScene,
    ShowTrouble,
    Unleash,
)
from bot.cards.buttons.group import NewGame
from bot.cards.buttons.wire import language_number
from bot.cards.decisions import EXPOSURE_IDEAS
from bot.playground.director import Gathering
from bot.playground.moves import Gesture, Key, at_desk, newest, press, reply
from bot.playground.sight import Sight
from rules.deck import undrawn_troubles
from rules.outcome import End, reckon, suggested_difficulty
from rules.scene import Scene
from rules.table import LAST_STAGE
from rules.waits import Wait, WaitKind

TROUBLES = {1: 0, 2: 2, 3: 1}
MOST_ROUNDS = 4


def new_game(table: Gathering) -> Gesture:
    button = press("new-game", newest(table.group), NewGame, language_number(table.language))
    return button or Gesture("new-game", table.group, text=f"/newgame {table.language}")


def next_move(sight: Sight) -> Gesture | None:
    due = [wait for wait in sight.waits if not wait.hero]
    due.sort(key=lambda wait: wait.kind is WaitKind.VERDICT)
    if move := next(filter(None, (_decide(sight, wait) for wait in due)), None):
        return move
    # With automatic verdicts, no decision comes at which to give up.
    endless = (scene for scene in sight.table.scenes.values() if scene.round > MOST_ROUNDS)
    return next((_close(sight, scene) for scene in endless), None)


def _decide(sight: Sight, wait: Wait) -> Gesture | None:
    """Other offers are left alone: the first scene begins the game, and every hero gets their turn."""
    table, card = sight.table, sight.card(wait)
    match wait.kind:
        case WaitKind.DIFFICULTY:
            value = suggested_difficulty(table.scenes[wait.scene])
            button = press("difficulty", card, PickDifficulty, wait.scene, value)
            return button or reply("difficulty", card, str(value))
        case WaitKind.VERDICT:
            scene = table.scenes[wait.scene]
            if reckon(scene).end is End.ANOTHER_ROUND and (not scene.leads or scene.round >= MOST_ROUNDS):
                return _close(sight, scene)
            if scene.traits.in_rounds and scene.round == 1:
                return reply("narrate", card, sight.line("narration", len(table.drawn)))
            return press("verdict", card, Announce)
        case WaitKind.EXPOSURE:
            return press("exposure", card, AnswerExposure, wait.ref, wait.ref % EXPOSURE_IDEAS, 1)
        case WaitKind.LIFT:
            return press("lift", card, Lift)
        case WaitKind.HOPELESS:
            return press("hopeless", card, TakeOffer)
        case WaitKind.RATING:
            return press("rating", card, Rate, wait.ref, table.questions[wait.ref].value)
        case WaitKind.REWARD:
            return press("reward", card, Award)
        case WaitKind.APPROVAL:
            return press("approval", card, Approve, wait.ref, True)
        case WaitKind.RESUME:
            return press("resume", card, Pause)
        case WaitKind.LAST_WORD if len(sight.waits) == 1:
            return reply("last-word", card, sight.line("last-word", 0))
        case WaitKind.NEXT if sight.quiet:
            return _move_on(sight)
    return None


def _close(sight: Sight, scene: Scene) -> Gesture:
    trouble = scene.traits.in_rounds
    close: Key = CloseScene, scene.id, scene.round, Closing.GIVE_UP if trouble else Closing.CANCEL_SCENE
    topic = "give-up" if trouble else "close"
    return at_desk(topic, sight.scenarist, (ListScenes,), (ShowScene, scene.id), close)


def _move_on(sight: Sight) -> Gesture:
    table, person = sight.table, sight.scenarist
    if table.scenes:
        return _close(sight, next(iter(table.scenes.values())))
    deck = [place for place, _ in undrawn_troubles(table, sight.pack)]
    met = [scene for scene in sight.stage_scenes if scene.traits.has_fiasco_limit]
    if deck and len(met) < TROUBLES[table.stage]:
        menu = newest(person.private)
        shown = [n for n in deck if press("trouble", menu, ShowTrouble, n)]
        suited = [n for n in shown if sight.pack.troubles[n].stage == table.stage] or shown or deck
        drawn = sight.whim(len(deck)).choice(suited)
        unleash = press("trouble", menu, Unleash)
        return unleash or at_desk("trouble", person, (ListTroubles,), (ShowTrouble, drawn))
    if table.stage < LAST_STAGE:
        return at_desk("stage", person, (NextStage, table.stage + 1))
    return at_desk("finale", person, (Finale,))
