"""What to tell a newcomer: the way to a first roll, then what else to try, then each of their moves."""

from dataclasses import replace

from bot.playground import scenarist
from bot.playground.autoplay import move_of
from bot.playground.director import Gathering, Hint, Way
from bot.playground.emulator import Account
from bot.playground.moves import Gesture
from bot.playground.sight import Sight
from locales import translate
from rules import events as ev
from rules.table import Phase
from rules.text import say
from rules.waits import WaitKind

_IN_AN_ACTION = {WaitKind.FACES, WaitKind.KEEP, WaitKind.ROLL}
_VERDICTS = {"verdict", "narrate"}
_SAID_OTHERWISE_ALONE = {"scene", "done", "naming"}


def hint(table: Gathering, sight: Sight | None, current: Account, others_play: bool) -> Hint:
    if not sight:
        if others_play and current is not table.cast[0]:
            return _plain(table, "wait")
        return _explained(table, table.cast[0], scenarist.new_game(table))
    if sight.table.phase is Phase.ENDED:
        return _plain(
            table, *(("ended-automatic", Way.SOLO) if sight.table.automatic else ("ended", Way.AUTOMATIC))
        )
    guided = others_play or sight.table.automatic
    first = not guided and not any(isinstance(event, ev.RoundSettled) for event in sight.events)
    if first and sight.table.phase is Phase.PLAYING and (found := _first_action(sight, current)):
        return found
    if (guided or _is_acting(sight, current)) and (move := move_of(sight, current, keen=True)):
        return _explained(table, current, move)
    return _plain(table, "wait") if others_play else _plain(table, "others", "others")


def solo_hint(table: Gathering, sight: Sight | None, current: Account) -> Hint:
    """`sight` is of this person's game for one."""
    if not sight:
        return _explained(table, current, scenarist.new_solo_game(table, current))
    if sight.table.phase is Phase.ENDED:
        return _plain(table, "ended-solo", Way.AUTOMATIC)
    move = move_of(sight, current, keen=True)
    if move and move.topic in _SAID_OTHERWISE_ALONE:
        move = replace(move, topic=f"solo-{move.topic}")
    return _explained(table, current, move) if move else _plain(table, "solo-wait")


def _is_acting(sight: Sight, person: Account) -> bool:
    waits = (wait.user == person.id and wait.kind in _IN_AN_ACTION for wait in sight.waits)
    return bool(sight.draft(person)) or any(waits)


def _first_action(sight: Sight, current: Account) -> Hint | None:
    table = sight.rig.table
    players = [each for each in (current, *table.cast) if each is not sight.scenarist]
    acting = next((each for each in players if _is_acting(sight, each)), None)
    if acting or sight.table.scenes or sight.table.paused:
        for person in (acting or sight.scenarist, *players):
            if (move := move_of(sight, person)) and move.topic not in ("join", "story"):
                return _explained(table, person, move, current)
        return None
    player = players[0]
    move = move_of(sight, player)
    if hero := sight.table.hero_of(player.id):
        talent = say(hero.sheet.talents[0].name, sight.table.language)
        deed = translate(sight.table.language, "playground-first-deed", talent=talent)
        move = Gesture("act", sight.group, text=f"/act {deed}")
    return _explained(table, player, move, current) if move else None


def _plain(table: Gathering, topic: str, control: str | None = None) -> Hint:
    return Hint(translate(table.language, f"playground-hint-{topic}"), control=control)


def _explained(table: Gathering, person: Account, move: Gesture, current: Account | None = None) -> Hint:
    topic = move.topic
    if current and current is not person:
        topic = (
            "be-player" if topic in ("join", "act") else "be-scenarist" if topic in _VERDICTS else "be-other"
        )
    text = translate(table.language, f"playground-hint-{topic}", name=person.name)
    return Hint(text, person, move.message, move.label, move.text, move.chat, data=move.data)
