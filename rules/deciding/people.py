"""Who sits at the table, and with which sheet."""

from msgspec.structs import replace

from rules import commands as do
from rules import events as ev
from rules import limits
from rules.deciding.content import check_player, check_sheet
from rules.deciding.silence import step_aside
from rules.deciding.sitting import Sitting, check_not_ended, check_player_of, check_playing, handle
from rules.events import Cause
from rules.pack import Sheet
from rules.refusal import Reason, Refused, narration, room_for
from rules.seats import check_takeover, is_own_secret, secrets_learnt, would_learn
from rules.seats import namesake as namesake
from rules.table import Hero, Phase, Player, Proposal, Table, found
from rules.text import Text, same
from rules.waits import may_stop_waiting


def _add(sitting: Sitting, sheet: Sheet, author: int = 0) -> Hero:
    room_for(len(sitting.table.heroes), limits.HEROES_EVER)
    hero = sitting.new_id()
    sitting.emit(ev.HeroAdded(hero, replace(sheet.bare, secret=""), bool(sheet.secret), author))
    sitting.emit(ev.SecretEntrusted(hero, sheet.secret))
    return sitting.table.heroes[hero]


def _check_seat(table: Table, player: Player) -> None:
    check_player(player)
    if table.keeps_chair(player.id):
        raise Refused(Reason.SCENARIST_HAS_NO_HERO)
    if own := table.hero_of(player.id):
        raise Refused(Reason.HAS_HERO, hero=own.name, player=player.name)


def _seat(sitting: Sitting, hero: Hero, player: Player) -> None:
    if not hero.player and len(sitting.table.seated) >= limits.HEROES:
        raise Refused(Reason.TABLE_FULL, limit=limits.HEROES)
    told = would_learn(sitting.game, hero, player.id)
    sitting.emit(ev.HeroTaken(hero.id, player, sitting.missed_rounds(hero.id), told))
    sitting.come_back(hero)


def _vacate(sitting: Sitting, hero: Hero, cause: Cause) -> None:
    sitting.emit(ev.HeroLeft(hero.id, cause))
    if sitting.table.proxy != hero.id:
        step_aside(sitting, hero.id)


@handle.register
def _take(command: do.TakeHero, sitting: Sitting) -> None:
    table = sitting.table
    if table.phase is Phase.ENDED:
        raise Refused(Reason.GAME_OVER)
    if command.actor != command.player.id:
        raise Refused(Reason.SCENARIST_ONLY)
    player = command.player
    if command.switch and not sitting.by_scenarist and (own := table.hero_of(player.id)):
        if own.id == command.hero:
            raise Refused(Reason.ALREADY_DONE)
        _vacate(sitting, own, Cause.PLAYER)
    _check_seat(table, player)
    if isinstance(command.hero, int):
        sheet = table.hero(command.hero).sheet
        hero: Hero | None = table.hero(command.hero)
    else:
        check_sheet(command.hero)
        if sitting.facts.pack and all(command.hero.bare != each.bare for each in sitting.facts.pack.heroes):
            raise Refused(Reason.NOT_IN_PACK)
        sheet, hero = command.hero.bare, namesake(table, command.hero)
    if hero:
        _check_free(hero)
        if hero.held_for not in (0, player.id):
            raise Refused(Reason.HERO_HELD, hero=hero.name)
    learns = would_learn(sitting.game, hero, player.id) if hero else is_own_secret(sheet.secret)
    if learns and sitting.has_charge and (secrets_learnt(table, player.id) or (hero and hero.former)):
        # An organiser could free any hero to read their secret, and would answer their own wish.
        raise Refused(Reason.ORGANISER_SECRET, hero=sheet.name)
    if learns and secrets_learnt(table, player.id):
        check_playing(table)
        _propose(sitting, player, sheet, hero, wish=True)
        return
    for wished in [
        each for each in sitting.vault.proposals.values() if each.wish and each.player.id == player.id
    ]:
        sitting.emit(ev.ProposalAnswered(wished.id, None))
    _seat(sitting, hero or _add(sitting, sheet), player)


def _check_free(hero: Hero) -> None:
    if hero.player:
        raise Refused(Reason.HERO_TAKEN, hero=hero.name, player=hero.player.name)


def _own_or_ruled(sitting: Sitting, hero_id: int) -> Hero:
    hero = sitting.table.hero(hero_id)
    if not sitting.has_charge and sitting.table.hero_of(sitting.actor) is not hero:
        raise Refused(Reason.NOT_YOURS, hero=hero.name)
    return hero


@handle.register
def _release(command: do.ReleaseHero, sitting: Sitting) -> None:
    hero = _own_or_ruled(sitting, command.hero)
    check_player_of(hero, command.player)
    if hero.player:
        _vacate(sitting, hero, Cause.PLAYER if hero.player.id == sitting.actor else Cause.SCENARIST)


@handle.register
def _give(command: do.GiveHero, sitting: Sitting) -> None:
    sitting.ruling()
    _check_seat(sitting.table, command.player)
    _seat(sitting, sitting.table.hero(command.hero), command.player)


@handle.register
def _away(command: do.SetAway, sitting: Sitting) -> None:
    hero = _own_or_ruled(sitting, command.hero)
    check_playing(sitting.table)
    if not command.away:
        sitting.come_back(hero)
    elif hero.player and not hero.away:
        sitting.emit(ev.AwaySet(hero.id, True))
        if sitting.table.proxy != hero.id:
            step_aside(sitting, hero.id)


@handle.register
def _keep_waiting(command: do.KeepWaiting, sitting: Sitting) -> None:
    sitting.ruling()
    if may_stop_waiting(sitting.table, sitting.table.hero(command.hero)):
        sitting.emit(ev.WaitingKept(command.hero))


def set_proxy(sitting: Sitting, hero: int) -> None:
    table, former = sitting.table, sitting.table.proxy
    if hero != former:
        sitting.emit(ev.ProxySet(hero, sitting.missed_rounds(hero) if hero else ()))
        if former and table.heroes[former] not in table.present:
            step_aside(sitting, former)


@handle.register
def _act_for(command: do.ActFor, sitting: Sitting) -> None:
    sitting.scenarist()
    if command.hero:
        sitting.table.hero(command.hero)
    if not command.stop:
        set_proxy(sitting, command.hero)
    elif sitting.table.proxy == command.hero:
        set_proxy(sitting, 0)


@handle.register
def _rename(command: do.RenamePlayer, sitting: Sitting) -> None:
    check_not_ended(sitting.table)
    check_player(command.player)
    if command.player.id != sitting.actor or not (known := sitting.table.player(sitting.actor)):
        raise Refused(Reason.NO_HERO)
    if known != command.player:
        sitting.emit(ev.PlayerRenamed(command.player))


@handle.register
def _offer(command: do.OfferChair, sitting: Sitting) -> None:
    sitting.scenarist()
    if command.offered != sitting.table.chair_offered:
        sitting.emit(ev.ChairOffered(command.offered))


@handle.register
def _hand_over(command: do.HandOver, sitting: Sitting) -> None:
    table = sitting.table
    if command.scenarist.id == table.scenarist.id:
        return
    if command.abandoned:
        check_takeover(table, sitting.facts)
    takes_free_chair = command.actor == command.scenarist.id and (command.abandoned or table.chair_offered)
    if not takes_free_chair:
        sitting.organising()
    if table.automatic and table.hero_of(command.scenarist.id) and command.scenarist.id == sitting.actor:
        raise Refused(Reason.ORGANISER_PLAYS)
    check_player(command.scenarist)
    set_proxy(sitting, 0)
    if hero := table.hero_of(command.scenarist.id):
        _vacate(sitting, hero, Cause.RULE)
    sitting.emit(ev.ScenaristChanged(command.scenarist))


def _revise(sitting: Sitting, hero: Hero, sheet: Sheet) -> None:
    """Replace a sheet. Whatever was spent stays spent."""
    if any(action.hero == hero.id for _, action in sitting.table.actions()):
        raise Refused(Reason.HERO_BUSY, hero=hero.name)
    if namesake(sitting.table, sheet) not in (None, hero):
        raise Refused(Reason.NAME_TAKEN, hero=sheet.name)
    old, secret = hero.sheet, sitting.vault.secrets[hero.id]
    talents = _follow([each.name for each in old.talents], [each.name for each in sheet.talents])
    resources = _follow([each.name for each in old.resources], [each.name for each in sheet.resources])
    spent = {new: old.resources[was].points - hero.points[was] for was, new in resources.items()}
    points = tuple(max(0, each.points - spent.get(n, 0)) for n, each in enumerate(sheet.resources))
    public = replace(_inherit(sheet.bare, old), secret="")
    revised = _kept(sheet.secret, [secret])
    if public != old or revised != secret:
        sitting.emit(ev.SheetRevised(hero.id, public, bool(sheet.secret), points, talents))
        sitting.emit(ev.SecretRevised(hero.id, revised))


def _follow(old: list[Text], new: list[Text]) -> dict[int, int]:
    """Each item's old place and its new one: matched by name, then by place, then in order."""
    moved = {was: now for was, name in enumerate(old) for now, other in enumerate(new) if same(name, other)}
    renamed = (n for n in range(min(len(old), len(new))) if n not in moved and n not in moved.values())
    moved |= {n: n for n in list(renamed)}
    lost = [n for n in range(len(old)) if n not in moved]
    return moved | dict(zip(lost, [n for n in range(len(new)) if n not in moved.values()], strict=False))


def _kept(text: Text, known: list[Text]) -> Text:
    """The known text in all its languages, if `text` is one of them."""
    return next((each for each in known if isinstance(each, dict) and text in each.values()), text)


def _inherit(sheet: Sheet, old: Sheet) -> Sheet:
    """A retyped sheet lacks translations and talents' kinds, so its unchanged parts keep the old ones."""
    known = [old.name, old.weakness, old.about, *(each.name for each in old.talents + old.resources)]
    talents = tuple(
        replace(
            each,
            name=_kept(each.name, known),
            kind=each.kind or next((was.kind for was in old.talents if same(was.name, each.name)), ""),
        )
        for each in sheet.talents
    )
    return replace(
        sheet,
        name=_kept(sheet.name, known),
        talents=talents,
        resources=tuple(replace(each, name=_kept(each.name, known)) for each in sheet.resources),
        weakness=_kept(sheet.weakness, known),
        about=_kept(sheet.about, known) or old.about,
    )


@handle.register
def _submit(command: do.SubmitSheet, sitting: Sitting) -> None:
    table, sheet = sitting.table, command.sheet.bare
    check_playing(table)
    check_sheet(sheet)
    known = table.hero(command.hero) if command.hero else namesake(table, sheet)
    if sitting.by_scenarist:
        if known:
            _revise(sitting, known, sheet)
        else:
            _add(sitting, sheet)
        return
    if command.actor != command.player.id:
        raise Refused(Reason.SCENARIST_ONLY)
    check_player(command.player)
    if known and known is not table.hero_of(command.actor):
        raise Refused(Reason.NAME_TAKEN, hero=known.name)
    _propose(sitting, command.player, sheet, known)


def _propose(sitting: Sitting, player: Player, sheet: Sheet, hero: Hero | None, wish: bool = False) -> None:
    """It replaces the player's earlier one of its kind."""
    for earlier in list(sitting.vault.proposals.values()):
        if earlier.player.id == player.id and earlier.wish == wish:
            sitting.emit(ev.ProposalAnswered(earlier.id, None))
    room_for(len(sitting.vault.proposals), limits.HEROES_EVER)
    sitting.emit(ev.SheetProposed(Proposal(sitting.new_id(), player, sheet, hero.id if hero else 0, wish)))


@handle.register
def _withdraw(command: do.WithdrawSheet, sitting: Sitting) -> None:
    proposal = found(sitting.vault.proposals.get(command.proposal))
    if proposal.player.id != sitting.actor:
        raise Refused(Reason.NOT_YOURS, hero=proposal.sheet.name)
    sitting.emit(ev.ProposalAnswered(proposal.id, None))


@handle.register
def _answer(command: do.AnswerProposal, sitting: Sitting) -> None:
    sitting.organising()
    table, proposal = sitting.table, found(sitting.vault.proposals.get(command.proposal))
    sitting.emit(ev.ProposalAnswered(proposal.id, command.approved, narration(command.reason, limits.ABOUT)))
    if not command.approved:
        return
    check_playing(table)
    if proposal.wish:
        _check_seat(table, proposal.player)
        known = table.heroes.get(proposal.hero) or namesake(table, proposal.sheet)
        hero = known or _add(sitting, proposal.sheet)
        _check_free(hero)
        _seat(sitting, hero, proposal.player)
    elif proposal.hero:
        _revise(sitting, table.heroes[proposal.hero], proposal.sheet)
    elif namesake(table, proposal.sheet):
        raise Refused(Reason.NAME_TAKEN, hero=proposal.sheet.name)
    else:
        hero = _add(sitting, proposal.sheet, proposal.player.id)
        may_sit = not table.hero_of(proposal.player.id) and not table.keeps_chair(proposal.player.id)
        if may_sit and len(table.seated) < limits.HEROES:
            _seat(sitting, hero, proposal.player)
