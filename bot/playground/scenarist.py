"""The taps of whoever is in charge of a game. What a Scenarist should do is for `rules.advice` to say."""

from msgspec.structs import replace

from bot.cards.buttons.chair import ShowAdvice, TakeAdvice
from bot.cards.buttons.coauthor import GiveExposed
from bot.cards.buttons.desk import Approve, Finale, NextStage, Pause
from bot.cards.buttons.desk_scenes import (
    Announce,
    Award,
    CloseScene,
    Closing,
    Lift,
    ListScenes,
    PickDifficulty,
    Rate,
    ShowScene,
)
from bot.cards.buttons.group import NewGame
from bot.cards.buttons.organiser import CarryOn, PickLength
from bot.cards.buttons.solo import PlaySolo
from bot.cards.buttons.wire import language_number
from bot.cards.live import BOARD
from bot.playground.director import Gathering, Way
from bot.playground.emulator import Account, Message
from bot.playground.moves import Gesture, Key, at_desk, newest, press, reply
from bot.playground.sight import Sight
from rules import commands as do
from rules import events as ev
from rules.advice import Advice, advise
from rules.prose import Prose
from rules.text import say
from rules.waits import WaitKind

# How long a playground's game is: the troubles of each stage.
TROUBLES = {1: 0, 2: 2, 3: 1}
# With automatic verdicts no decision comes at which to give a trouble up, so that is done after this round.
MOST_ROUNDS = 4

_TOPICS: dict[type[do.Command], str] = {
    do.Narrate: "story",
    do.OpenTrouble: "trouble",
    do.CancelRound: "close",
    do.CancelScene: "close",
    do.AnnounceVerdict: "consequences",
}


def new_game(table: Gathering) -> Gesture:
    automatic = table.way is Way.AUTOMATIC
    topic, typed = ("new-automatic", " auto") if automatic else ("new-game", "")
    button = press(topic, newest(table.group), NewGame, language_number(table.language), automatic)
    return button or Gesture(topic, table.group, text=f"/newgame {table.language}{typed}")


def new_solo_game(table: Gathering, person: Account) -> Gesture:
    button = press("new-solo", newest(person.private), PlaySolo, language_number(table.language))
    return button or Gesture("new-solo", person.private, text=f"/solo {table.language}")


def next_move(sight: Sight) -> Gesture | None:
    """An organiser has only what advice leaves to people."""
    advice = None if sight.table.automatic else _advice(sight)
    return (_taps(sight, advice) if advice else None) or _steer(sight)


def _advice(sight: Sight) -> Advice | None:
    """Once a stage has had its troubles, it is asked for as in a short game, and so moves the story on."""
    game, live = sight.record.game, sight.record.live
    met = sum(scene.traits.has_fiasco_limit for scene in sight.stage_scenes)
    table = replace(game.table, short=met >= TROUBLES[game.table.stage])
    # The heroes are introduced together.
    cues = live.cues if sight.gathered and not live.cues_off else ()
    return advise(replace(game, table=table), sight.pack, sight.journal, cues)


def _taps(sight: Sight, advice: Advice) -> Gesture | None:
    """By the command's own button, or else by the desk's suggestion."""
    command, person = advice.command, sight.scenarist
    if isinstance(command, do.OpenTrouble | do.BeginStage | do.BeginFinale) and not sight.quiet:
        return None
    if isinstance(command, do.BeginStage):
        return at_desk("stage", person, (NextStage, command.stage))
    own = None if advice.then else _own_button(sight, command)
    return own or at_desk(_TOPICS.get(type(command), "suggestion"), person, (ShowAdvice,), (TakeAdvice,))


def _card(sight: Sight, *kinds: WaitKind, scene: int = 0, ref: int = 0) -> Message | None:
    due = (each for each in sight.waits if each.kind in kinds and each.scene == scene)
    return next((sight.card(each) for each in due if ref in (0, each.ref)), None)


def _own_button(sight: Sight, command: do.Command) -> Gesture | None:
    match command:
        case do.SetDifficulty(scene=scene, difficulty=value):
            card = _card(sight, WaitKind.DIFFICULTY, scene=scene)
            return press("difficulty", card, PickDifficulty, scene, value) or reply(
                "difficulty", card, str(value)
            )
        case do.AnnounceVerdict(give_up=False):
            card = _card(sight, WaitKind.VERDICT, scene=command.scene)
            words = Prose.of(command.narration).whole().text
            if not words and sight.table.scenes[command.scene].traits.in_rounds:
                words = sight.line("narration", sight.record.game.version)
            return reply("narrate", card, words) if words else press("verdict", card, Announce)
        case do.SetState(question=question, name=name) if name:
            first = press("exposure", _card(sight, WaitKind.EXPOSURE, ref=question), GiveExposed, question)
            return first if first and say(name, sight.table.language) in (first.label or "") else None
        case do.LiftState(question=question):
            return press("lift", _card(sight, WaitKind.LIFT, ref=question), Lift)
        case do.RateProblem(question=question):
            return press(
                "rating", _card(sight, WaitKind.RATING, ref=question), Rate, question, command.rating
            )
        case do.AwardAdvantage(question=question):
            return press("reward", _card(sight, WaitKind.REWARD, ref=question), Award)
        case do.AnswerProposal(proposal=proposal):
            card = _card(sight, WaitKind.APPROVAL, ref=proposal)
            return press("approval", card, Approve, proposal, command.approved)
        case do.BeginFinale():
            return at_desk("finale", sight.scenarist, (Finale,))
        case do.EndGame():
            words = Prose.of(command.last_word).whole().text or sight.line("last-word", 0)
            return reply("last-word", _card(sight, WaitKind.LAST_WORD), words)
    return None


def _steer(sight: Sight) -> Gesture | None:
    """What only a person decides. Here they say yes to everything, and keep the game short."""
    table = sight.table
    for wait in sight.waits:
        match wait.kind:
            case WaitKind.APPROVAL:
                return press("approval", sight.card(wait), Approve, wait.ref, True)
            case WaitKind.RESUME:
                return press("resume", sight.card(wait), Pause)
            case WaitKind.GO_ON:
                return press("go-on", sight.card(wait), CarryOn)
    if table.automatic:
        chosen = table.short or any(isinstance(event, ev.ShortSet) for event in sight.events)
        seated = table.hero_of(sight.scenarist.id)
        cards = () if chosen or seated else (sight.cards.get(BOARD), _card(sight, WaitKind.BEGIN))
        return next(filter(None, (press("length", card, PickLength, True) for card in cards)), None)
    for scene in table.scenes.values() if table.auto_verdicts else ():
        if scene.round > MOST_ROUNDS:
            close: Key = CloseScene, scene.id, scene.round, Closing.GIVE_UP
            return at_desk("give-up", sight.scenarist, (ListScenes,), (ShowScene, scene.id), close)
    return None
