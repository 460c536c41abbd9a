"""What a simple, sensible player does next. It follows from the game alone, so anyone can take over."""

from aiogram.fsm.state import State

from bot.app.drafts import means_of, seal
from bot.cards.buttons.coauthor import PickName
from bot.cards.buttons.group import (
    Improve,
    ListIdeas,
    LookAtHero,
    LookAtIdea,
    PassRound,
    PickHero,
    PresentIdea,
    ShowFestival,
    WorkOff,
)
from bot.cards.buttons.lull import Done
from bot.cards.buttons.walk import (
    PAYMENTS,
    Declare,
    DeclineToHelp,
    DropDraft,
    Effort,
    GoToStep,
    Help,
    JoinIn,
    MarkFactor,
    PickAim,
    PickTalent,
    RollNow,
    SpendPoints,
    StakeSecret,
    WithdrawAction,
)
from bot.cards.live import BOARD, LULL, scene_key, walk_key
from bot.cards.steps import SIDE_STEPS, STEPS, Walk, route, standing_step, step_of
from bot.playground.emulator import Account, Message
from bot.playground.moves import Gesture, Key, along, forward, newest, press, reply
from bot.playground.sight import LINES, Sight
from rules.deck import fresh_ideas
from rules.outcome import End, awaited, reckon
from rules.pool import Choice, Means, payments
from rules.scene import Action, Payment, Scene
from rules.table import LAST_STAGE, Hero, Phase
from rules.text import say
from rules.waits import Wait, WaitKind, has_presented, open_moves
from storage.records import Draft

# The pool that a player builds up to, in dice.
HELP_POOL, TASK_POOL, PROJECT_POOL, JOINT_POOL = 2, 4, 5, 7
# A smaller pool is a fiasco too often to be worth bringing.
FEWEST_DICE = 4
_ORDER = (WaitKind.FACES, WaitKind.KEEP, WaitKind.ROLL, WaitKind.HELP, WaitKind.ACT)


def next_move(sight: Sight, person: Account, keen: bool) -> Gesture | None:
    """A `keen` player joins in and helps whenever they have the dice, needed or not."""
    table = sight.table
    if table.paused and table.phase is Phase.PLAYING:
        return None
    if draft := sight.draft(person):
        return _walk(sight, person, draft) or ways_out(sight, person)[0]
    hero = table.hero_of(person.id)
    if table.phase is Phase.PLAYING and not table.keeps_chair(person.id) and (not hero or hero.away):
        return _sit_down(sight, person, hero)
    due = [wait for wait in sight.waits if wait.user == person.id and wait.hero]
    due.sort(key=lambda wait: _ORDER.index(wait.kind) if wait.kind in _ORDER else len(_ORDER))
    moves = (_answer(sight, table.heroes[wait.hero], wait, keen) for wait in due)
    return next(filter(None, moves), None) or (_between_scenes(sight, person, hero) if hero else None)


def _between_scenes(sight: Sight, person: Account, hero: Hero) -> Gesture | None:
    """What a player does when nothing is asked of them but, at most, to say that they are done."""
    table = sight.table
    if not sight.quiet:
        return None
    # A scene that silence has let everyone off waits for whoever comes back.
    for wait in open_moves(table, person.id):
        if wait.kind is WaitKind.ACT:
            return _answer(sight, hero, wait, keen=False)
    asked = any((wait.kind, wait.hero) == (WaitKind.DONE, hero.id) for wait in sight.waits)
    if table.automatic and not asked:
        return None
    return _festival_work(sight, hero) or press("done", sight.cards.get(LULL), Done)


def _home(sight: Sight) -> Message | None:
    """The card that has the stage's own buttons."""
    return sight.cards.get(LULL) or sight.cards.get(BOARD)


def ways_out(sight: Sight, person: Account, topic: str = "stuck") -> list[Gesture]:
    """How to leave a walk, the best way first. After a mere Cancel the same move would be due again."""
    if not (draft := sight.draft(person)):
        return []
    scene, leaving = sight.table.scenes.get(draft.scene), None
    if draft.lead:
        leaving = press(topic, sight.cards.get(walk_key(draft.lead)), DeclineToHelp)
    elif scene:
        leaving = press(topic, sight.cards.get(scene_key(scene)), PassRound)
    cancel = press(topic, sight.cards.get(walk_key(draft.id)), DropDraft)
    return [*filter(None, (leaving, cancel)), Gesture(topic, sight.group, text="/cancel")]


def _sit_down(sight: Sight, person: Account, away: Hero | None) -> Gesture | None:
    if away:
        return Gesture("return", sight.group, text="/join")
    if not (offers := sight.offers):
        return None
    if sight.solo:
        menu = newest(sight.group)
        shown = [move for each in offers if (move := press("solo-hero", menu, LookAtHero, each.ref))]
        if taking := press("solo-take", menu, PickHero):
            return taking
        if shown:
            return sight.whim("hero").choice(shown)
    # Seat n takes the pack's hero n, so that nobody takes the one meant for the visitor's seat.
    ref = -sight.rig.table.cast.index(person)
    offer = next((each for each in offers if each.ref == ref), offers[-1])
    return Gesture("join", sight.group, text=f"/join {say(offer.sheet.name, sight.table.language)}")


def _answer(sight: Sight, hero: Hero, wait: Wait, keen: bool) -> Gesture | None:
    card = sight.card(wait)
    match wait.kind:
        case WaitKind.FACES:
            scene, action = sight.table.action(wait.ref)
            dice = sight.whim((action.id, action.effort_chosen))
            return reply("faces", card, " ".join(str(dice.randint(1, 6)) for _ in scene.owed(action)))
        case WaitKind.KEEP:
            return _effort(sight, wait, card) or forward("keep", card)
        case WaitKind.ROLL:
            return _roll(sight, wait, card)
        case WaitKind.HELP:
            return press("help", card, Help if _will_help(sight, hero, wait, keen) else DeclineToHelp)
        case WaitKind.ACT if not sight.table.scenes[wait.scene].needs_difficulty:
            return press("scene", card, JoinIn if _will_act(sight, hero, wait, keen) else PassRound)
        case WaitKind.PRESENT if sight.quiet:
            return _present(sight, hero)
        case WaitKind.NAMING:
            proposal = reply("naming", card, _reward_name(sight))
            return press("naming", card, PickName) or proposal
        case WaitKind.EPILOGUE:
            return reply("epilogue", card, sight.line("epilogue", list(sight.table.heroes).index(hero.id)))
    return None


def _roll(sight: Sight, wait: Wait, card: Message | None) -> Gesture | None:
    """With no dice the action is withdrawn. Once a helper has rolled, the rules leave only the fiasco."""
    scene, action = sight.table.action(wait.ref)
    if action.declaration.has_dice(scene.help_dice(action)):
        return forward("roll", card)
    return press("empty", card, WithdrawAction) or press("no-dice", card, RollNow, action.id, True)


def _reward_name(sight: Sight) -> str:
    names = [sight.line("reward", turn) for turn in range(LINES["reward"])]
    taken = [each.name for each in sight.table.modifiers.values()]
    return min(names, key=taken.count)


def _present(sight: Sight, hero: Hero) -> Gesture | None:
    menu = newest(sight.group)
    # A preview is its reader's alone, and its Back button says who that is.
    own = press("present", menu, ListIdeas, sight.table.mover(hero).id)
    if own and (presenting := press("present", menu, PresentIdea)):
        return presenting
    if not press("present", menu, LookAtIdea):
        if fresh_ideas(sight.table, sight.pack):
            return press("present", _home(sight), ListIdeas)
        title = say(hero.name, sight.table.language)
        return Gesture("present", sight.group, text=f"/project {title}")
    ideas = [move for n in range(len(sight.pack.projects)) if (move := press("idea", menu, LookAtIdea, n))]
    return sight.whim(hero.id).choice(ideas)


def _festival_work(sight: Sight, hero: Hero) -> Gesture | None:
    """After the last stage's trouble: work off the worst problem once, and improve a project once."""
    table = sight.table
    played = [scene.traits for scene in sight.stage_scenes]
    due = (
        table.phase is Phase.PLAYING and table.stage == LAST_STAGE and any(t.has_fiasco_limit for t in played)
    )
    if not due or table.scenes or _dice_left(Means(table, hero, None)) < JOINT_POOL:
        return None
    projects = [each for each in table.projects.values() if not each.improved]
    goal: Key
    if table.problems and not any(each.lowers_problem for each in played):
        goal = WorkOff, max(table.problems.values(), key=lambda each: each.rating).id
    elif projects and not any(each.improves_project for each in played):
        goal = Improve, max(projects, key=lambda each: each.modifier).id
    else:
        return None
    chosen = along("festival", newest(sight.group), [goal])
    return chosen or press("festival", _home(sight), ShowFestival)


def _free_talents(means: Means) -> dict[int, int]:
    return {n: means.hero.sheet.talents[n].strength for n in means.free_talents()}


def _dice_left(means: Means) -> int:
    """Resources are saved for after the first stage."""
    points = means.points() if means.table.stage > 1 else {}
    return means.build(Choice(tuple(_free_talents(means)), points)).pool()


def _spare_dice(means: Means) -> int:
    saving = means.table.stage == 1 and not has_presented(means.table, means.hero)
    return _dice_left(means) - (PROJECT_POOL if saving else 0)


def _is_safe(scene: Scene, lead: Action, dice: int) -> bool:
    """Whether the lead keeps a die even if all these show 1, or has none to lose."""
    now = scene.help_dice(lead)
    unrolled = sum(scene.pool(helper) for helper in scene.helpers(lead) if not helper.roll)
    return lead.declaration.has_dice(now - unrolled - dice) or not lead.declaration.has_dice(now)


def _will_help(sight: Sight, hero: Hero, wait: Wait, keen: bool) -> bool:
    scene, lead = sight.table.action(wait.ref)
    means = Means(sight.table, hero, scene, helping=True)
    wanted = (keen or not scene.helpers(lead)) and _is_safe(scene, lead, HELP_POOL)
    wanted = wanted or not lead.declaration.has_dice(scene.help_dice(lead))
    # An automatic helper spends no resources.
    talents = tuple(_free_talents(means))
    has_dice = bool(talents) and means.build(Choice(talents)).has_dice()
    return wanted and has_dice and _spare_dice(means) >= FEWEST_DICE


def _will_act(sight: Sight, hero: Hero, wait: Wait, keen: bool) -> bool:
    table, scene = sight.table, sight.table.scenes[wait.scene]
    if scene.hero == hero.id:
        return True
    if sight.solo:
        return _dice_left(Means(table, hero, scene)) > 0  # To pass would be to give up.
    if not keen and not scene.leads and awaited(table, scene) == [hero]:
        return True  # Somebody must try, or the rounds would never end.
    outcome = reckon(scene)
    if scene.traits.in_rounds:
        wanted = outcome.end is End.ANOTHER_ROUND
    elif scene.traits.lowers_problem:
        wanted = scene.problem in table.problems and outcome.total < table.problems[scene.problem].rating
    else:
        wanted = outcome.value <= 0 and len(scene.leads) < 2
    return (wanted or keen) and _spare_dice(Means(table, hero, scene)) >= FEWEST_DICE


def _effort(sight: Sight, wait: Wait, card: Message | None) -> Gesture | None:
    """A lead rerolls a fiasco, and in the last stage any roll, except in their own task.

    A helper rerolls only when the lead is left with no dice.
    """
    scene, action = sight.table.action(wait.ref)
    ways = payments(sight.table, action)
    if not ways or not action.roll:
        return None
    if action.lead:
        lead = sight.table.action(action.lead)[1]
        wanted = not lead.declaration.has_dice(scene.help_dice(lead))
    else:
        wanted = not scene.own_task and (
            action.roll.is_fiasco(action.house.fiasco) or scene.stage == LAST_STAGE
        )
    if not wanted:
        return None
    way = Payment.EXPERIENCE if Payment.EXPERIENCE in ways else ways[0]
    return press("effort", card, Effort, action.id, PAYMENTS.index(way))


def _walk(sight: Sight, person: Account, draft: Draft) -> Gesture | None:
    table, card, slot = sight.table, sight.cards.get(walk_key(draft.id)), sight.record.live.slot(draft.id)
    assert slot
    means = means_of(table, draft)
    step, choice, scene = (
        standing_step(means, draft, step_of(slot.state)),
        means.usable(draft.choice),
        means.scene,
    )
    if not draft.text:
        return reply("what", card, sight.line("aid" if draft.lead else "deed", draft.id))
    if step in SIDE_STEPS:
        return press("aim", card, PickAim) or press("aim", card, GoToStep)
    wanted = _wanted_picks(sight, draft, means)
    if pick := wanted.get(step):
        return press(pick[0], card, *pick[1])
    later = [each for each in route(means, draft) if STEPS.index(each) > STEPS.index(step)]
    if any(each in wanted for each in later):
        return forward("onward", card)
    declaration = means.build(choice)
    if not declaration.has_dice():
        return ways_out(sight, person, "empty")[0]
    if draft.lead and not _is_safe(*table.action(draft.lead), declaration.pool()):
        return ways_out(sight, person, "risky")[0]
    first = not table.projects and scene is not None and scene.hero == draft.hero
    sturdy = declaration.has_dice(-HELP_POOL)
    calls = _is_shared(draft, means) and sturdy and (first or sight.whim(draft.id).random() < 0.15)
    sealed = seal(draft, declaration)
    call = press("call", card, Declare, draft.id, sealed, True) if calls else None
    return call or press("roll", card, Declare, draft.id, sealed, False)


def _is_shared(draft: Draft, means: Means) -> bool:
    return means.scene is not None and means.scene.traits.shared and not draft.lead


def _wanted_picks(sight: Sight, draft: Draft, means: Means) -> dict[State, tuple[str, Key]]:
    """For each step at which the player would pick something more, a hint's topic and the button."""
    table, choice, shared = sight.table, means.usable(draft.choice), _is_shared(draft, means)
    pool = (PROJECT_POOL if table.stage == 1 else JOINT_POOL) if shared else TASK_POOL
    short = (HELP_POOL if draft.lead else pool) - means.build(choice).dice()
    wanted: dict[State, tuple[str, Key]] = {}
    free = {n: dice for n, dice in _free_talents(means).items() if n not in choice.talents}
    if short > 0 and free:
        best = min(free, key=lambda n: abs(short - free[n]))
        wanted[Walk.talents] = "talents", (PickTalent, draft.id, best, True)
    unspent = [n for n, left in means.points().items() if choice.resources.get(n, 0) < left]
    if short > 0 and shared and table.stage > 1 and unspent:
        wanted[Walk.resources] = "resources", (SpendPoints, draft.id, unspent[0])
    # The story seldom has room for more than one advantage.
    advantages = [factor.id for factor, marked in means.offered() if factor.value > 0 and not marked]
    daring = table.stage > 1 or sight.whim((draft.id, "secret")).random() < 0.3
    if shared and advantages and table.stage > 1 and not choice.marks:
        wanted[Walk.extras] = "advantage", (MarkFactor, draft.id, sight.whim(draft.id).choice(advantages))
    elif shared and daring and not choice.secret and not means.secret_barred():
        wanted[Walk.extras] = "extras", (StakeSecret, draft.id, True)
    return wanted
