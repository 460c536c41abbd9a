"""Whose move it is."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from rules.outcome import awaited, is_lost, is_ready, may_join, possible_helpers, secrets_to_save, unfinished
from rules.outlook import is_hopeless
from rules.scene import Action, Scene
from rules.table import BOT, Hero, Phase, QuestionKind, Table
from rules.totals import is_won


class WaitKind(StrEnum):
    PRESENT = "present"
    ACT = "act"
    HELP = "help"
    ROLL = "roll"
    FACES = "faces"
    KEEP = "keep"
    NAMING = "naming"
    EPILOGUE = "epilogue"
    DIFFICULTY = "difficulty"
    VERDICT = "verdict"
    EXPOSURE = "exposure"
    RATING = "rating"
    REWARD = "reward"
    APPROVAL = "approval"
    RESUME = "resume"
    NEXT = "next"
    LAST_WORD = "last-word"
    LIFT = "lift"
    ABSENT = "absent"
    WON = "won"
    HOPELESS = "hopeless"
    BEGIN = "begin"
    DONE = "done"
    GO_ON = "go-on"


# Shortcuts that the Scenarist may take or ignore. Each lasts only while it is true.
OFFERS = frozenset({WaitKind.ABSENT, WaitKind.WON, WaitKind.HOPELESS, WaitKind.BEGIN})
# Nobody is held up by these, so they bring no reminder.
OPTIONAL = {WaitKind.HELP, WaitKind.NAMING, WaitKind.EPILOGUE, WaitKind.LIFT, *OFFERS}


class Wait(Struct, frozen=True):
    """One person's due move. `ref` is an action, a round, a question, a proposal, a stage or a hero."""

    kind: WaitKind
    user: int
    hero: int = 0
    scene: int = 0
    ref: int = 0

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.user}.{self.hero}.{self.scene}.{self.ref}"

    @property
    def lapses(self) -> bool:
        """Heroes' moves end by silence; the Scenarist's decisions wait. A lull has its own clock."""
        return bool(self.hero) and self.kind is not WaitKind.DONE

    @property
    def is_decision(self) -> bool:
        """A question to the Scenarist, rather than the story's being theirs to move on."""
        return not self.hero and self.kind is not WaitKind.NEXT


def has_presented(table: Table, hero: Hero) -> bool:
    opened = (s.hero for s in table.scenes.values() if s.traits.enters_project)
    return hero.id in {*opened, *(project.author for project in table.projects.values())}


def is_lull(table: Table) -> bool:
    """Whether the bot has left the stage to the players, and they have no scene under way but tasks."""
    busy = any(scene.traits.shared for scene in table.scenes.values())
    return table.lull and table.phase is Phase.PLAYING and not busy


def waits(table: Table) -> list[Wait]:
    """Every move that the table knows to be due. While a game is paused, only the Scenarist's are."""
    scenarist = table.scenarist.id
    if table.phase is Phase.ENDED:
        return []
    if table.phase is Phase.FINALE:
        epilogues = [_of(table, hero, WaitKind.EPILOGUE) for hero in table.present if not hero.epilogue]
        return [*epilogues, Wait(WaitKind.LAST_WORD, scenarist)]
    due = [wait for scene in table.scenes.values() for wait in _in_scene(table, scene)]
    for question in table.questions.values():
        if question.kind is QuestionKind.NAMING:
            due += [_of(table, hero, WaitKind.NAMING, ref=question.id) for hero in table.present]
        else:
            due.append(Wait(WaitKind(question.kind), scenarist, ref=question.id))
    if table.stage == 1:
        late = (hero for hero in table.present if not hero.excused and not has_presented(table, hero))
        due += [_of(table, hero, WaitKind.PRESENT) for hero in late]
    if is_lull(table) and not any(wait.kind is WaitKind.PRESENT for wait in due):
        due += [
            _of(table, h, WaitKind.DONE, ref=table.stage) for h in table.present if h.id not in table.done
        ]
    if table.halted:
        due.append(Wait(WaitKind.GO_ON, table.in_charge.id))
    if table.paused:
        resume = Wait(WaitKind.RESUME, table.in_charge.id)
        return [resume, *(wait for wait in due if not wait.hero), *_offers(table)]
    begun = table.seated or table.scenes or table.projects or table.stage > 1
    if begun and all(wait.kind in (WaitKind.NAMING, WaitKind.LIFT) for wait in due):
        due.append(Wait(WaitKind.NEXT, scenarist, ref=table.stage))
    return [*due, *_offers(table)]


def awaits_bot(table: Table) -> bool:
    """Whether a move is due from the automatic Scenarist, beyond the offers that it ignores."""
    return any(wait.user == BOT.id and wait.kind not in OFFERS for wait in waits(table))


def open_moves(table: Table, user: int) -> list[Wait]:
    """The moves that this person may make though nobody waits for them. They have no deadline."""
    hero = table.hero_of(user)
    if not hero or table.phase is not Phase.PLAYING or table.paused:
        return []
    moves = []
    for scene in table.scenes.values():
        if hero in may_join(table, scene):
            moves.append(Wait(WaitKind.ACT, user, hero.id, scene.id, scene.round))
        for action in scene.actions:
            if action.hero == hero.id and not scene.is_final(action) and (action.roll or not is_lost(scene)):
                moves.append(Wait(_next_step(scene, action), user, hero.id, scene.id, action.id))
    if table.stage == 1 and not has_presented(table, hero):
        moves.append(Wait(WaitKind.PRESENT, user, hero.id))
    due = waits(table)
    return [move for move in moves if move not in due]


def may_stop_waiting(table: Table, hero: Hero) -> bool:
    """Whether the Scenarist is offered to mark this hero as away."""
    return hero.missed > 0 and not hero.waited_for and table.is_present(hero.id) and hero.id != table.proxy


def _offers(table: Table) -> Iterator[Wait]:
    scenarist = table.scenarist.id
    if table.gathering:
        yield Wait(WaitKind.BEGIN, table.in_charge.id)
    for hero in table.seated:
        if may_stop_waiting(table, hero):
            yield Wait(WaitKind.ABSENT, scenarist, ref=hero.id)
    for scene in table.scenes.values():
        if is_won(table, scene):
            yield Wait(WaitKind.WON, scenarist, scene=scene.id, ref=scene.round)
        elif is_hopeless(table, scene):
            yield Wait(WaitKind.HOPELESS, scenarist, scene=scene.id, ref=scene.round)


def _next_step(scene: Scene, action: Action) -> WaitKind:
    if scene.owed(action):
        return WaitKind.FACES
    return WaitKind.KEEP if action.roll else WaitKind.ROLL


def _of(table: Table, hero: Hero, kind: WaitKind, scene: int = 0, ref: int = 0) -> Wait:
    return Wait(kind, table.mover(hero).id, hero.id, scene, ref)


def _in_scene(table: Table, scene: Scene) -> Iterator[Wait]:
    if scene.needs_difficulty:
        yield Wait(WaitKind.DIFFICULTY, table.scenarist.id, scene=scene.id)
    for hero in awaited(table, scene):
        yield _of(table, hero, WaitKind.ACT, scene.id, scene.round)
    going = unfinished(table, scene)
    if is_lost(scene):
        # The bot would announce at once, where a person sees that a secret hangs on an effort.
        going = secrets_to_save(table, scene) if table.automatic else []
    for action in going:
        step = _next_step(scene, action)
        if helpers := possible_helpers(table, scene, action):
            yield from (_of(table, helper, WaitKind.HELP, scene.id, action.id) for helper in helpers)
        elif step is not WaitKind.ROLL or all(each.kept for each in going if each.lead == action.id):
            yield _of(table, table.heroes[action.hero], step, scene.id, action.id)
    if is_ready(table, scene):
        yield Wait(WaitKind.VERDICT, table.scenarist.id, scene=scene.id, ref=scene.round)
