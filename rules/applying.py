"""How each event changes a game. Nothing here decides anything: events record their outcomes."""

import copy

from msgspec.structs import replace

from rules import events as ev
from rules.applying_coauthor import coauthored
from rules.applying_people import peopled
from rules.dice import Die, Roll
from rules.events import Cause, Dial
from rules.house import TalentRule
from rules.revising import revise
from rules.scene import Action, Payment, Scene, Use
from rules.table import FATIGUE, Game, Hero, Phase, State, Table, Vault


def apply(game: Game, event: ev.Event) -> None:
    table, vault = game.table, game.vault
    if not (
        _dice(table, vault, event)
        or _actions(table, event)
        or _scenes(table, vault, event)
        or _numbers(table, event)
        or peopled(table, vault, event)
        or _course(table, vault, event)
        or coauthored(table, vault, event)
    ):
        raise NotImplementedError(type(event).__name__)


def roll_key(hero: int, number: int) -> str:
    return f"{hero}:{number}"


def _dice(table: Table, vault: Vault, event: ev.Event) -> bool:
    match event:
        case ev.DiceDrawn():
            _, action = table.action(event.action)
            hero = table.heroes[action.hero]
            roll = action.roll = action.roll or Roll(event.number, [], [], event.typed)
            for drawn in event.draws:
                dice = roll.secret if drawn.secret else roll.pool
                if isinstance(event, ev.EffortMade):
                    dice[drawn.index] = Die(dice[drawn.index].first, drawn.face)
                else:
                    dice.append(Die(drawn.face))
            if isinstance(event, ev.DiceRolled):
                hero.rolls, action.foreseen = event.number, event.foreseen
                vault.foreseen.pop(roll_key(hero.id, event.number), None)
                # Undone dice that were added to the roll before can no longer be drawn either.
                for number in (event.number - 1, event.number):
                    vault.seen.pop(roll_key(hero.id, number), None)
            elif isinstance(event, ev.EffortMade):
                action.effort, action.effort_chosen = event.payment, None
                _pay(table, hero, event.payment, 1)
        case ev.DiceDropped():
            if dropped := table.action(event.action)[1].roll:
                del dropped.pool[event.pool :], dropped.secret[event.secret :]
        case ev.EffortChosen():
            table.action(event.action)[1].effort_chosen = event.payment
        case ev.FacesWaived():
            _, action = table.action(event.action)
            action.faces_waived, action.unasked = True, False
        case ev.RollKept():
            _, action = table.action(event.action)
            action.kept, action.effort_chosen, action.unasked = True, None, event.unasked
        case ev.RollReopened():
            _, action = table.action(event.action)
            action.kept = action.unasked = False
        case _:
            return False
    return True


def _pay(table: Table, hero: Hero, payment: Payment, efforts: int) -> None:
    if payment is Payment.EXPERIENCE:
        hero.experience -= efforts
        return
    _set_state(hero, State(FATIGUE, "", hero.fatigue + efforts))
    if (made := hero.efforts.pop(table.stage, 0) + efforts) > 0:
        hero.efforts[table.stage] = made


def _set_state(hero: Hero, state: State) -> None:
    if state.level > 0:
        hero.states[state.id] = state
    else:
        hero.states.pop(state.id, None)


def _actions(table: Table, event: ev.Event) -> bool:
    match event:
        case ev.ActionDeclared():
            scene = table.scenes[event.scene]
            action = Action(
                event.action,
                event.hero,
                event.text,
                event.declaration,
                table.house,
                event.lead,
                event.help_open,
                marks=event.marks,
            )
            scene.actions.append(action)
            if not event.lead:
                scene.passed = [hero for hero in scene.passed if hero != event.hero]
                scene.excused = [hero for hero in scene.excused if hero != event.hero]
                scene.silent = [hero for hero in scene.silent if hero != event.hero]
            _spend(table.heroes[event.hero], scene, action)
        case ev.HelpDeclined():
            table.action(event.action)[1].declined.append(event.hero)
        case ev.HelpClosed():
            table.action(event.action)[1].help_open = False
        case ev.WeaknessJudged():
            _, action = table.action(event.action)
            hero = table.heroes[action.hero]
            action.earned = event.earned
            hero.experience = max(0, hero.experience + (1 if event.earned else -1))
        case ev.SecretExposed():
            table.action(event.action)[1].exposed = True
            table.heroes[event.hero].exposed = event.secret
        case ev.ExposureStruck():
            _, action = table.action(event.action)
            action.exposed, action.penalty, table.heroes[action.hero].exposed = False, None, ""
        case ev.PenaltyGiven():
            table.action(event.action)[1].penalty = event.penalty
        case ev.DeclarationCorrected():
            scene, action = table.action(event.action)
            hero = table.heroes[action.hero]
            # A talent that stays declared is not spent anew: it may have been refreshed since.
            declared, spent = {talent.id for talent in action.declaration.talents}, hero.spent
            _refund(hero, scene, action)
            action.declaration, action.faces_waived = event.declaration, False
            _spend(hero, scene, action)
            for talent in declared.intersection(each.id for each in event.declaration.talents):
                if talent in spent:
                    hero.spent[talent] = spent[talent]
                else:
                    del hero.spent[talent]
        case ev.ActionCancelled():
            scene, action = table.action(event.action)
            hero = table.heroes[action.hero]
            _refund(hero, scene, action)
            if action.effort:
                _pay(table, hero, action.effort, -1)
            scene.actions.remove(action)
        case _:
            return False
    return True


def _spend(hero: Hero, scene: Scene, action: Action) -> None:
    for talent in action.declaration.talents:
        hero.spent[talent.id] = action.id
        scene.used.append(Use(action.id, hero.id, talent.id, action.house.talents is TalentRule.SCENE))
    for resource in action.declaration.resources:
        hero.points[resource.id] -= resource.value


def _refund(hero: Hero, scene: Scene, action: Action) -> None:
    hero.spent = {talent: by for talent, by in hero.spent.items() if by != action.id}
    scene.used = [use for use in scene.used if use.action != action.id]
    for resource in action.declaration.resources:
        hero.points[resource.id] += resource.value


def _switched(ids: list[int], one: int, on: bool) -> list[int]:
    others = [each for each in ids if each != one]
    return [*others, one] if on else others


def _scenes(table: Table, vault: Vault, event: ev.Event) -> bool:
    match event:
        case ev.SceneOpened():
            table.scenes[event.scene.id] = copy.deepcopy(event.scene)
            vault.prepared.pop(event.prepared, None)
            if event.drawn is not None:
                table.drawn.append(event.drawn)
        case ev.HeroPassed():
            scene = table.scenes[event.scene]
            (scene.passed if event.cause is Cause.PLAYER else scene.excused).append(event.hero)
            scene.silent = _switched(scene.silent, event.hero, event.silent)
        case ev.ProjectConcerned():
            scene = table.scenes[event.scene]
            scene.concerns = _switched(scene.concerns, event.project, event.on)
        case ev.ProjectWithdrawn():
            if event.hero:
                table.heroes[event.hero].excused = False
        case ev.TroubleReturned(origin=origin):
            if origin.pack == table.pack:
                table.drawn = [place for place in table.drawn if place != origin.drawn]
            if origin.trouble:
                vault.prepared[origin.prepared] = origin.trouble
        case ev.ProjectExcused():
            table.heroes[event.hero].excused = True
        case ev.TalentAllowed():
            table.scenes[event.scene].allowed.append((event.hero, event.talent))
        case ev.RoundSettled():
            scene = table.scenes[event.scene]
            scene.progress, scene.fiascos = event.outcome.progress, event.outcome.fiascos
        case ev.RoundOpened():
            scene = table.scenes[event.scene]
            if table.automatic:
                scene.served = scene.advantages_served
            scene.round, scene.rolled_before = scene.round + 1, scene.has_rolls
            scene.actions, scene.passed, scene.excused, scene.silent = [], [], [], []
        case ev.SceneClosed() | ev.SceneCancelled():
            for use in table.scenes.pop(event.scene).used:
                spent = table.heroes[use.hero].spent
                if use.comes_back and spent.get(use.talent) == use.action:
                    del spent[use.talent]
        case ev.QuestionRaised():
            table.questions[event.question.id] = event.question
        case ev.QuestionClosed():
            del table.questions[event.question]
        case _:
            return False
    return True


def _numbers(table: Table, event: ev.Event) -> bool:
    match event:
        case ev.StateSet():
            _set_state(table.heroes[event.hero], event.state)
        case ev.ModifierSet():
            table.modifiers[event.modifier.id] = event.modifier
            if not event.modifier.value:
                del table.modifiers[event.modifier.id]
        case ev.ProjectSet():
            table.projects[event.project.id] = event.project
        case ev.ProjectRetired():
            del table.projects[event.project]
            for scene in table.scenes.values():
                scene.concerns = _switched(scene.concerns, event.project, False)
                if scene.project == event.project:
                    scene.project = 0
        case ev.ProblemSet():
            table.problems[event.problem.id] = event.problem
            if not event.problem.rating:
                del table.problems[event.problem.id]
        case ev.TalentsRefreshed():
            hero = table.heroes[event.hero]
            hero.spent = {n: by for n, by in hero.spent.items() if event.talent not in (None, n)}
        case ev.NumberSet():
            _turn_dial(table, event)
        case _:
            return False
    return True


def _turn_dial(table: Table, event: ev.NumberSet) -> None:
    match event.dial:
        case Dial.EXPERIENCE:
            table.heroes[event.owner].experience = event.value
        case Dial.EFFORTS:
            table.heroes[event.owner].efforts = {table.stage: event.value} if event.value else {}
        case Dial.POINTS:
            table.heroes[event.owner].points[event.item] = event.value
        case Dial.STRENGTH:
            hero = table.heroes[event.owner]
            talents = list(hero.sheet.talents)
            talents[event.item] = replace(talents[event.item], strength=event.value)
            hero.sheet = replace(hero.sheet, talents=tuple(talents))
        case Dial.DIFFICULTY:
            table.scenes[event.owner].difficulty = event.value
        case Dial.LIMIT:
            table.scenes[event.owner].fiasco_limit = event.value
        case Dial.PROGRESS:
            table.scenes[event.owner].progress = event.value
        case Dial.FIASCOS:
            table.scenes[event.owner].fiascos = event.value


def _course(table: Table, vault: Vault, event: ev.Event) -> bool:
    match event:
        case ev.GameCreated():
            table.language, table.scenarist = event.language, event.scenarist
            table.pack, table.seed_hash, table.gathering = event.pack, event.seed_hash, event.gathering
            table.organiser, table.short = event.organiser, event.short
            table.last_year, table.house = event.last_year, event.house
            table.pace, table.auto_verdicts = event.pace, event.auto_verdicts
        case ev.GameBegan():
            table.gathering = False
        case ev.SeedChosen():
            vault.seed = event.seed
        case ev.PackChanged():
            table.pack, table.drawn = event.pack, []
        case ev.LanguageSet():
            table.language = event.language
        case ev.PaceSet():
            table.pace = event.hours
        case ev.AutoVerdictsSet():
            table.auto_verdicts = event.on
        case ev.ShortSet():
            table.short = event.short
        case ev.LullBegan():
            table.lull = True
        case ev.DoneSaid():
            table.done += (event.hero,)
        case ev.HaltSet():
            table.halted = event.halted
        case ev.PauseSet():
            table.paused = event.paused
        case ev.HouseRulesSet():
            table.house = event.house
        case ev.StageBegan():
            table.stage, table.lull, table.done = event.stage, False, ()
            for hero in table.heroes.values():
                hero.spent = {}
        case ev.TroublePrepared():
            if event.trouble:
                vault.prepared[event.prepared] = event.trouble
            else:
                # It may have come back with a cancellation that is undone.
                vault.prepared.pop(event.prepared, None)
        case ev.FinaleBegan():
            table.phase, table.revealed_seed, table.paused = Phase.FINALE, event.seed, False
        case ev.EpilogueTold():
            table.heroes[event.hero].epilogue = True
        case ev.GameEnded():
            table.phase = Phase.ENDED
        case ev.MoveUndone():
            # If a roll is undone twice, the first declaration stays: it was the one made blind.
            vault.foreseen = event.foreseen | vault.foreseen
            for key, (pool, secret) in event.seen.items():
                earlier = vault.seen.get(key, (0, 0))
                vault.seen[key] = max(pool, earlier[0]), max(secret, earlier[1])
        case ev.PassageSet():
            revise(table, event)
        case ev.Narrated() | ev.Said() | ev.Whispered():
            pass
        case _:
            return False
    return True
