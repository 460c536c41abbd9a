"""A game's course: its start, settings, story, stages and finale."""

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.deciding.coauthor import remember
from rules.deciding.content import check_key, check_player
from rules.deciding.rulings import record_problem
from rules.deciding.scenes import checked
from rules.deciding.sitting import (
    Sitting,
    check_not_ended,
    check_owner,
    check_player_of,
    check_playing,
    handle,
    own_hero,
)
from rules.deciding.verdicts import settle_all
from rules.dice import seed_hash
from rules.endings import reached
from rules.house import MAX_FIASCO_COST
from rules.journal import NOBODY
from rules.refusal import Reason, Refused, bounded, narration, room_for, within, written
from rules.table import BOT, LAST_STAGE, PACES, Phase, QuestionKind, Table, found


def creation(command: do.CreateGame) -> ev.GameCreated:
    if command.actor not in (NOBODY, command.scenarist.id):
        raise Refused(Reason.SCENARIST_ONLY)
    check_player(command.scenarist)
    for key in (command.language, command.pack, command.seed):
        check_key(key)
    scenarist, organiser = (BOT, command.scenarist) if command.automatic else (command.scenarist, None)
    sealed = seed_hash(command.seed)
    return ev.GameCreated(
        command.language, scenarist, command.pack, sealed, command.gathering, organiser, command.short
    )


@handle.register
def _create(command: do.CreateGame, sitting: Sitting) -> None:
    if not sitting.game.version:
        sitting.emit(creation(command))
        sitting.emit(ev.SeedChosen(command.seed))


@handle.register
def _begin(command: do.Begin, sitting: Sitting) -> None:
    sitting.steering()
    if sitting.table.gathering:
        sitting.emit(ev.GameBegan())


@handle.register
def _house_rules(command: do.SetHouseRules, sitting: Sitting) -> None:
    sitting.steering()
    within(command.house.early_cost, 0, MAX_FIASCO_COST)
    within(command.house.late_cost, 0, MAX_FIASCO_COST)
    if command.house != sitting.table.house:
        sitting.emit(ev.HouseRulesSet(command.house))


@handle.register
def _pace(command: do.SetPace, sitting: Sitting) -> None:
    sitting.organising()
    if command.hours not in PACES:
        raise Refused(Reason.GONE)
    if command.hours != sitting.table.pace:
        sitting.emit(ev.PaceSet(command.hours))


@handle.register
def _auto_verdicts(command: do.SetAutoVerdicts, sitting: Sitting) -> None:
    sitting.ruling()
    if command.on != sitting.table.auto_verdicts:
        sitting.emit(ev.AutoVerdictsSet(command.on))


@handle.register
def _language(command: do.SetLanguage, sitting: Sitting) -> None:
    sitting.organising()
    check_key(command.language)
    if command.language != sitting.table.language:
        sitting.emit(ev.LanguageSet(command.language))


@handle.register
def _pack(command: do.ChangePack, sitting: Sitting) -> None:
    sitting.steering()
    check_key(command.pack)
    bounded(command.title, limits.NAME)
    if command.pack != sitting.table.pack:
        sitting.emit(ev.PackChanged(command.pack, command.title))


@handle.register
def _pause(command: do.SetPause, sitting: Sitting) -> None:
    sitting.steering()
    if command.paused != sitting.table.paused:
        sitting.emit(ev.PauseSet(command.paused))


@handle.register
def _ask_for_pause(command: do.AskForPause, sitting: Sitting) -> None:
    check_playing(sitting.table)
    if not sitting.has_charge:
        own_hero(sitting.table, command.actor)
    if sitting.table.paused:
        raise Refused(Reason.PAUSED)
    sitting.emit(ev.PauseSet(True, asked=True))


@handle.register
def _narrate(command: do.Narrate, sitting: Sitting) -> None:
    sitting.scenarist()
    check_not_ended(sitting.table)
    prose = written(command.text)
    if prose.is_empty and not command.photo:
        raise Refused(Reason.EMPTY)
    bounded(command.photo, limits.KEY)
    (text, marks), voice = prose.stored(), narration(" ".join(command.voice.split()), limits.NAME)
    sitting.emit(ev.Narrated(text, voice, command.photo, marks))
    remember(sitting, voice)


@handle.register
def _whisper(command: do.Whisper, sitting: Sitting) -> None:
    table, prose = sitting.table, written(command.text)
    hero = (
        table.hero(command.hero) if sitting.by_scenarist else check_owner(table, command.actor, command.hero)
    )
    if table.automatic:
        raise Refused(Reason.BOT_CANNOT_READ)
    if not hero.player:
        raise Refused(Reason.HERO_ABSENT, hero=hero.name)
    check_player_of(hero, command.player)
    if prose.is_empty:
        raise Refused(Reason.EMPTY)
    text, marks = prose.stored()
    sitting.emit(ev.Whispered(hero.id, hero.player.id, text, not sitting.by_scenarist, marks))


@handle.register
def _prepare(command: do.PrepareTrouble, sitting: Sitting) -> None:
    sitting.ruling()
    prepared, trouble = sitting.vault.prepared, command.trouble and checked(command.trouble)
    if not command.prepared:
        room_for(len(prepared), limits.PREPARED)
        sitting.emit(ev.TroublePrepared(sitting.new_id(), found(trouble)))
    elif found(prepared.get(command.prepared)) != trouble:
        sitting.emit(ev.TroublePrepared(command.prepared, trouble))


def check_stage(table: Table, stage: int) -> None:
    """Whether that stage can begin now."""
    check_playing(table)
    if stage > LAST_STAGE:
        raise Refused(Reason.LAST_STAGE)
    if stage != table.stage + 1:
        raise Refused(Reason.ALREADY_DONE)


@handle.register
def _stage(command: do.BeginStage, sitting: Sitting) -> None:
    sitting.scenarist()
    check_stage(sitting.table, command.stage)
    settle_all(sitting)
    sitting.emit(ev.StageBegan(command.stage))


@handle.register
def _finale(command: do.BeginFinale, sitting: Sitting) -> None:
    sitting.steering()
    settle_all(sitting)
    # The score must be final, so a problem that has no rating yet gets the suggested one.
    for question in list(sitting.table.questions.values()):
        if question.kind is QuestionKind.RATING:
            record_problem(sitting, question.id, question.value)
        else:
            sitting.emit(ev.QuestionClosed(question.id))
    for proposal in list(sitting.vault.proposals):
        sitting.emit(ev.ProposalAnswered(proposal, False))
    sitting.emit(ev.EndingReached(reached(sitting.table, sitting.facts.pack)))
    sitting.emit(ev.FinaleBegan(sitting.vault.seed))


def _check_finale(sitting: Sitting) -> None:
    if sitting.table.phase is not Phase.FINALE:
        raise Refused(Reason.NOT_FINALE if sitting.table.phase is Phase.PLAYING else Reason.GAME_OVER)


@handle.register
def _epilogue(command: do.TellEpilogue, sitting: Sitting) -> None:
    hero, prose = check_owner(sitting.table, command.actor, command.hero), written(command.text)
    _check_finale(sitting)
    # A later epilogue replaces an earlier one; skipping never does.
    if not prose.is_empty or not hero.epilogue:
        sitting.emit(ev.EpilogueTold(hero.id, *prose.stored()))


@handle.register
def _end(command: do.EndGame, sitting: Sitting) -> None:
    sitting.organising()
    _check_finale(sitting)
    sitting.emit(ev.GameEnded(*written(command.last_word).stored()))
