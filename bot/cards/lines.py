"""Each event in a line or two: for the table's posts, digests and undo."""

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.chair import chair_line
from bot.cards.copies import speaker
from bot.cards.dice import faces, pool_lines
from bot.cards.ending import ending_title
from bot.cards.kit import hero_name, scene_name, state_name
from bot.cards.naming import naming_line
from bot.cards.prose import excerpt, in_news, quoted
from bot.cards.scene import outcome_lines
from bot.cards.voice import Voice, listed, mention, plain_number, signed
from bot.cards.years import year_line
from rules import events as ev
from rules.dials import Dial, read_dial
from rules.events import Cause
from rules.house import HouseRules
from rules.journal import Move
from rules.scene import Declaration
from rules.table import BOT, Modifier, QuestionKind, Table

_BRIEF = 160
HOUSE_RULES = HouseRules.__struct_fields__


def line(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    """`table` is as it stood just before the event."""
    v = v.run_by(bot=bool(event.organiser) if isinstance(event, ev.GameCreated) else table.automatic)
    for tell in (naming_line, year_line, chair_line, _action, _scene, _numbers, _people, _course):
        if told := tell(v, table, event):
            return told
    return None


def recalled(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    """An event in brief, for undo and digests: no secret is told again, and no narration at length."""
    match event:
        case ev.SecretExposed():
            return v("recalled-exposed", hero=hero_name(v, table.heroes[event.hero]))
        case ev.RoundSettled():
            sums = line(v, table, replace(event, narration="", marks=()))
            return listed(filter(None, [sums, quoted(event.prose, _BRIEF)]), "\n")
        case ev.GameEnded():
            farewell = line(v, table, replace(event, last_word="", marks=()))
            return listed(filter(None, [quoted(event.prose, _BRIEF), farewell]), "\n")
    return line(v, table, event)


def is_news(table: Table, event: ev.Event, move: Move) -> bool:
    """Whether the group needs a new message for it; the rest shows on cards."""
    match event:
        case ev.RollKept():
            return event.cause in (Cause.SILENCE, Cause.ABSENCE)
        case ev.HeroPassed() | ev.HelpClosed():
            return event.cause is Cause.SILENCE
        case ev.ActionCancelled():
            return event.cause not in (Cause.PLAYER, Cause.RULE)
        case ev.SceneCancelled():
            scene = table.scenes[event.scene]
            return not scene.own_task and not (scene.traits.enters_project and event.cause is Cause.PLAYER)
        case ev.DiceRolled():
            return event.foreseen
        case ev.DiceAdded():
            return not event.typed
        case ev.Narrated() | ev.Said():
            # The group has the post itself, or the bot's copy of it.
            return False
        case ev.WeaknessJudged() | ev.ProjectConcerned() | ev.GameBegan() | ev.RewardNameProposed():
            return False
        case ev.DoneSaid():
            return False
        case ev.ModifierSet() if is_bots_hindrance(table, event, move):
            return False
        case ev.ShortSet():
            # Until the game begins, the choice is on the board.
            return not table.gathering
        case ev.ModifierSet() if not event.modifier.value:
            # A reward that becomes a project is not lost.
            return not any(isinstance(other, ev.ProjectSet) for other in move.events)
        case ev.ModifierSet():
            # A reward is news on the card that asks for its name.
            return not any(
                isinstance(e, ev.QuestionRaised) and e.question.id == event.modifier.id for e in move.events
            )
        case ev.HeroAdded():
            return not any(isinstance(other, ev.HeroTaken) for other in move.events)
    on_cards = ev.ActionDeclared | ev.HelpDeclined | ev.EffortMade | ev.EffortChosen
    return not isinstance(event, on_cards | ev.SceneOpened | ev.FinaleBegan | ev.EpilogueTold | ev.MoveUndone)


def is_bots_hindrance(table: Table, event: ev.Event, move: Move) -> bool:
    """These come and go with a trouble, and only its card has them."""
    if move.actor != BOT.id or not isinstance(event, ev.ModifierSet):
        return False
    return table.modifiers.get(event.modifier.id, event.modifier).value < 0


def house_rule(v: Voice, house: HouseRules, rule: str) -> Markup:
    value = getattr(house, rule)
    choice = str(value) if isinstance(value, int) else v.plain(f"house-{rule}-{value}")
    return v("house-rule", rule=v.plain(f"house-{rule}"), choice=choice)


def modifier_owner(v: Voice, table: Table, modifier: Modifier) -> str:
    if modifier.hero:
        return hero_name(v, table.heroes[modifier.hero])
    project = table.projects.get(modifier.project)
    return v.short(project.title) if project else v.plain("owner-table")


def _action(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    if isinstance(event, ev.ActionDeclared):
        told = v("told-helps" if event.lead else "told-declares", hero=hero_name(v, table.heroes[event.hero]))
        return told + (": " + deed if (deed := excerpt(event.prose, 80, one_line=True)) else "")
    found = table.find_action(getattr(event, "action", 0))
    if not found:
        return None
    scene, action = found
    hero = hero_name(v, table.heroes[action.hero])
    match event:
        case ev.DiceRolled() if event.foreseen:
            return v("told-foreseen", hero=hero, faces=faces([each.face for each in event.draws]))
        case ev.DiceDrawn():
            shown = [each.face for each in event.draws]
            kind = {ev.DiceRolled: "rolls", ev.EffortMade: "effort"}.get(type(event), "adds")
            return v(f"told-{kind}", hero=hero, faces=faces(shown))
        case ev.RollKept() if event.cause is not Cause.RULE:
            return v("told-kept-silence" if event.cause is Cause.SILENCE else "told-kept", hero=hero)
        case ev.RollReopened():
            return v("told-reopened", hero=hero)
        case ev.EffortChosen():
            return v("told-effort-chosen", hero=hero)
        case ev.FacesWaived():
            return v("told-faces-waived", hero=hero)
        case ev.HelpDeclined():
            return v("told-declines", hero=hero_name(v, table.heroes[event.hero]))
        case ev.HelpClosed():
            return v("told-help-closed", hero=hero)
        case ev.WeaknessJudged() if event.earned:
            return v("told-earned", hero=hero)
        case ev.SecretExposed():
            return v("told-exposed", hero=hero, secret=event.secret)
        case ev.ExposureStruck():
            return v("told-exposure-struck", hero=hero)
        case ev.DeclarationCorrected():
            changes = _changes(v, action.declaration, event.declaration)
            pool = pool_lines(v, event.declaration, scene.help_dice(action))[0]
            return v("told-corrected", hero=hero, changes=changes) + "\n" + pool
        case ev.ActionCancelled():
            lapsed = event.cause is Cause.SILENCE
            return v(
                "told-help-refunded" if action.lead else "told-lapsed" if lapsed else "told-refunded",
                hero=hero,
            )
    return None


def _changes(v: Voice, old: Declaration, new: Declaration) -> Markup:
    def terms(declaration: Declaration) -> list[str]:
        named = declaration.talents + declaration.resources + declaration.factors
        shown = [f"{v.short(each.name, 40)} {plain_number(each.value)}" for each in named]
        if declaration.secret:
            shown.append(v.plain("told-the-secret"))
        if declaration.weakness:
            shown.append(v.plain("told-the-weakness"))
        return shown

    struck = [term for term in terms(old) if term not in terms(new)]
    added = [term for term in terms(new) if term not in terms(old)]
    changes = (("told-struck", struck), ("told-added", added))
    return listed((v(message, terms=listed(changed)) for message, changed in changes if changed), "; ")


def _scene(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    if isinstance(event, ev.SceneOpened):
        return None if event.scene.own_task else v("told-opened", scene=scene_name(v, table, event.scene))
    scene = table.scenes.get(getattr(event, "scene", 0))
    if not scene:
        return None
    name = scene_name(v, table, scene)
    match event:
        case ev.HeroPassed():
            message = "told-passes" if event.cause is Cause.PLAYER else "told-goes-on"
            return v(message, hero=hero_name(v, table.heroes[event.hero]), scene=name)
        case ev.TalentAllowed():
            hero = table.heroes[event.hero]
            return v(
                "told-allowed",
                hero=hero_name(v, hero),
                talent=hero.sheet.talents[event.talent].name,
                scene=name,
            )
        case ev.RoundSettled():
            if (scene.own_task and scene.title) or scene.assigned:
                name = f"{hero_name(v, table.heroes[scene.hero])} — {name}"
            why = "told-out-of-time" if event.out_of_time else "told-gave-up"
            lines = [
                v("told-verdict", scene=name),
                in_news(event.prose),
                v(why) if event.gave_up else None,
            ]
            lines += outcome_lines(
                v, table, scene, event.outcome, cut_short=event.out_of_time, announced=True
            )
            return listed(filter(None, lines), "\n")
        case ev.ProjectConcerned():
            project = v.short(table.projects[event.project].title)
            return v("told-concerns" if event.on else "told-concerns-not", scene=name, project=project)
        case ev.RoundOpened():
            return v("told-round", scene=name, round=scene.round + 1)
        case ev.SceneCancelled():
            return v(
                "told-scene-lapsed" if event.cause is Cause.SILENCE else "told-scene-cancelled", scene=name
            )
    return None


def _numbers(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    match event:
        case ev.StateSet():
            hero, state = table.heroes[event.hero], event.state
            old = hero.states[state.id].level if state.id in hero.states else 0
            kind = "new" if not old else "changed" if state.level else "gone"
            return v(
                f"told-state-{kind}",
                hero=hero_name(v, hero),
                name=state_name(v, state),
                old=old,
                new=state.level,
            )
        case ev.ModifierSet():
            modifier, was = event.modifier, table.modifiers.get(event.modifier.id)
            kind = "gone" if not modifier.value else "advantage" if modifier.value > 0 else "hindrance"
            value = f"{signed(was.value)} → " if was and was.value != modifier.value else ""
            owner = modifier_owner(v, table, modifier)
            whose = "hero" if modifier.hero else "project" if modifier.project in table.projects else "table"
            return v(
                f"told-modifier-{kind}",
                name=modifier.name,
                value=value + signed(modifier.value),
                owner=owner,
                whose=whose,
            )
        case ev.ProjectSet():
            project = event.project
            before = table.projects.get(project.id)
            if before and before.modifier == project.modifier:
                return v("told-project-same", title=project.title, value=signed(project.modifier))
            if before:
                return v(
                    "told-project-changed",
                    title=project.title,
                    old=signed(before.modifier),
                    new=signed(project.modifier),
                )
            kind = "advantage" if project.modifier > 0 else "complication" if project.modifier else "even"
            return v(f"told-project-{kind}", title=project.title, value=abs(project.modifier))
        case ev.ProjectRetired():
            return v("told-project-retired", title=table.projects[event.project].title)
        case ev.ProblemSet():
            problem = event.problem
            old = table.problems[problem.id].rating if problem.id in table.problems else 0
            kind = "new" if not old else "changed" if problem.rating else "gone"
            return v(f"told-problem-{kind}", title=problem.title, old=old, new=problem.rating)
        case ev.NumberSet():
            reading = read_dial(table, event.dial, event.owner, event.item)
            label = dial_name(v, table, event.dial, event.owner, event.item)
            first = event.dial is Dial.DIFFICULTY and not reading.value
            change = str(event.value) if first else f"{reading.value} → {event.value}"
            return v("told-number", label=label, value=change)
        case ev.TalentsRefreshed():
            hero = table.heroes[event.hero]
            if event.talent is None:
                return v("told-refreshed", hero=hero_name(v, hero))
            return v(
                "told-refreshed-one", hero=hero_name(v, hero), talent=hero.sheet.talents[event.talent].name
            )
        case ev.QuestionClosed():
            question = table.questions[event.question]
            if question.kind is QuestionKind.LIFT:
                return None
            if question.kind is QuestionKind.EXPOSURE and event.waived:
                return v("told-no-state", hero=hero_name(v, table.heroes[question.hero]))
            return v("told-no-reward", title=question.title) if event.waived else None
    return None


def dial_name(v: Voice, table: Table, dial: Dial, owner: int, item: int) -> str:
    name = v.short(read_dial(table, dial, owner, item).name) or v.plain("fatigue")
    if dial in (Dial.MODIFIER, Dial.PROJECT, Dial.PROBLEM):
        return v.plain(f"dial-{dial}", name=name)
    whose = (
        hero_name(v, table.heroes[owner])
        if owner in table.heroes
        else scene_name(v, table, table.scenes[owner])
    )
    return f"{whose} — {v.plain(f'dial-{dial}', name=name)}"


def _people(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    match event:
        case ev.HeroAdded():
            return v("told-hero-added", hero=event.sheet.name)
        case ev.ChairOffered():
            return v("told-chair-offered" if event.offered else "told-chair-kept")
        case ev.ScenaristChanged():
            return v("told-scenarist", player=mention(event.scenarist))
        case ev.ProxySet() if not event.hero:
            return v("told-proxy-ended", hero=hero_name(v, table.heroes[table.proxy]))
    known = table.heroes.get(getattr(event, "hero", 0))
    hero = hero_name(v, known) if known else ""
    match event:
        case ev.HeroTaken():
            return v("told-taken", hero=hero, player=mention(event.player))
        case ev.HeroLeft():
            return v("told-left", hero=hero)
        case ev.AwaySet() if event.silent:
            return v("told-away-silent", hero=hero)
        case ev.AwaySet():
            return v("told-away" if event.away else "told-back", hero=hero)
        case ev.ProxySet():
            return v("told-proxy", hero=hero)
        case ev.SheetRevised():
            return v("told-revised", hero=event.sheet.name)
        case ev.DoneSaid():
            return v("told-done", hero=hero)
        case ev.ProjectExcused():
            return v("told-no-project", hero=hero)
        case ev.EpilogueTold() if not event.prose.is_empty:
            return v("told-epilogue", hero=hero)
    return None


def _course(v: Voice, table: Table, event: ev.Event) -> Markup | None:
    match event:
        case ev.GameCreated():
            return v("told-created", player=mention(event.organiser or event.scenarist), hash=event.seed_hash)
        case ev.GameBegan():
            return v("told-began")
        case ev.PackChanged():
            return v("told-pack", title=event.title or v.plain("pack-untitled"))
        case ev.LanguageSet():
            return Voice(event.language)("told-language")
        case ev.PaceSet():
            return v("told-pace", hours=event.hours)
        case ev.ShortSet():
            return v("length-short" if event.short else "length-full")
        case ev.AutoVerdictsSet():
            return v("told-auto-on" if event.on else "told-auto-off")
        case ev.PauseSet():
            return v("told-pause-asked" if event.asked else "told-paused" if event.paused else "told-resumed")
        case ev.HouseRulesSet():
            changed = (
                rule for rule in HOUSE_RULES if getattr(event.house, rule) != getattr(table.house, rule)
            )
            return v("told-house", rules=listed((house_rule(v, event.house, rule) for rule in changed), "; "))
        case ev.StageBegan():
            return v("told-stage", stage=v(f"stage-{event.stage}"), hint=v(f"stage-hint-{event.stage}"))
        case ev.Narrated() | ev.Said() | ev.Whispered():
            return speaker(v, table, event) + "\n" + quoted(event.prose, _BRIEF)
        case ev.FinaleBegan():
            return v("told-finale")
        case ev.GameEnded():
            farewell = v("told-ended", ending=ending_title(v, table))
            return listed(filter(None, [in_news(event.prose), farewell]), "\n")
        case ev.MoveUndone():
            return v("told-undone")
    return None
