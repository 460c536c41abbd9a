"""The desk: tasks, troubles, corrections, verdicts and what follows them."""

from msgspec.structs import replace

from bot import typed
from bot.cards import desk_scenes as cards
from bot.cards.desk import desk_card, task_card
from bot.cards.kit import hero_name
from bot.flow import Flow, Needs, Where
from bot.turn import Turn
from bot.verbs import Closing, Fix, Verb
from rules import commands as do
from rules.deciding.scenes import current
from rules.events import Dial
from rules.pack import Trouble
from rules.pool import choice_of
from rules.refusal import Reason, Refused
from rules.table import found
from rules.text import same

flow = Flow(Where.PRIVATE, Needs.SCENARIST)

# What a trouble of the Scenarist's own starts from.
OWN_DIFFICULTY, OWN_LIMIT = 6, 2


@flow.tap(Verb.TASK)
async def task(turn: Turn, hero: int) -> None:
    chosen = turn.table.hero(hero)
    if chosen not in turn.table.present:
        raise Refused(Reason.HERO_ABSENT, hero=chosen.name)
    turn.show(task_card(turn.scope, chosen))


@flow.tap(Verb.TASK_TEXT)
@flow.reply(Verb.TASK_TEXT)
async def task_text(turn: Turn, hero: int, difficulty: int) -> None:
    if turn.tapped:
        question = turn.v("ask-task", hero=hero_name(turn.v, turn.table.hero(hero)), difficulty=difficulty)
        turn.ask(question, Verb.TASK_TEXT, hero, difficulty)
    else:
        turn.play(do.AssignTask(hero, turn.text, difficulty))
        turn.done(desk_card(turn.scope))


@flow.tap(Verb.SCENES)
async def scenes(turn: Turn) -> None:
    turn.show(cards.scenes_card(turn.scope))


@flow.tap(Verb.SCENE)
async def scene(turn: Turn, scene_id: int) -> None:
    turn.show(cards.desk_scene_card(turn.scope, turn.table.scene(scene_id)))


def _back_to(turn: Turn, scene_id: int) -> None:
    still = turn.table.scenes.get(scene_id)
    turn.done(cards.desk_scene_card(turn.scope, still) if still else desk_card(turn.scope))


@flow.tap(Verb.ACTION)
async def action(turn: Turn, action_id: int) -> None:
    turn.show(cards.correction_card(turn.scope, *turn.table.action(action_id)))


@flow.tap(Verb.FIX)
async def fix(turn: Turn, action_id: int, part: int, item: int, value: int) -> None:
    in_scene, declared = turn.table.action(action_id)
    choice = choice_of(declared.declaration)
    corrected = {
        Fix.TALENT: choice.with_talent(item, bool(value)),
        Fix.POINTS: choice.with_points(item, value),
        Fix.SECRET: replace(choice, secret=bool(value)),
        Fix.WEAKNESS: replace(choice, weakness=bool(value)),
        Fix.MARK: choice.with_mark(item, bool(value)),
    }[typed.at(list(Fix), part)]
    turn.play(do.CorrectAction(action_id, corrected))
    turn.answer("toast-corrected")
    if turn.table.find_action(action_id):
        await action(turn, action_id)
    else:
        _back_to(turn, in_scene.id)


@flow.tap(Verb.STRIKE)
async def strike(turn: Turn, action_id: int) -> None:
    in_scene, _ = turn.table.action(action_id)
    turn.play(do.CancelAction(action_id))
    _back_to(turn, in_scene.id)


@flow.tap(Verb.BARRED)
async def barred(turn: Turn, scene_id: int) -> None:
    turn.show(cards.barred_card(turn.scope, turn.table.scene(scene_id)))


@flow.tap(Verb.ALLOW)
async def allow(turn: Turn, scene_id: int, hero: int, talent: int) -> None:
    turn.play(do.AllowTalent(scene_id, hero, talent))
    _back_to(turn, scene_id)


@flow.tap(Verb.DIFFICULTY)
@flow.reply(Verb.DIFFICULTY)
async def difficulty(turn: Turn, scene_id: int, value: int | None = None) -> None:
    if not turn.table.scene(scene_id).needs_difficulty:
        raise Refused(Reason.ALREADY_DONE)
    turn.play(do.SetNumber(Dial.DIFFICULTY, scene_id, 0, typed.number(turn.text) if value is None else value))


@flow.tap(Verb.VERDICT)
@flow.reply(Verb.VERDICT)
async def verdict(turn: Turn, scene_id: int, round_: int, from_desk: int = 0) -> None:
    turn.play(do.AnnounceVerdict(scene_id, round_, turn.text))
    if from_desk:
        turn.show(desk_card(turn.scope))


@flow.tap(Verb.CLOSE)
async def close(turn: Turn, scene_id: int, round_: int, how: int, confirmed: int) -> None:
    closing, closed = typed.at(list(Closing), how), current(turn.table, scene_id, round_)
    if not confirmed:
        turn.show(cards.closing_card(turn.scope, closed, closing))
        return
    turn.play(
        {
            Closing.SETTLE: do.AnnounceVerdict(scene_id, round_, early=True),
            Closing.GIVE_UP: do.AnnounceVerdict(scene_id, round_, give_up=True),
            Closing.CANCEL_ROUND: do.CancelRound(scene_id, round_),
            Closing.CANCEL_SCENE: do.CancelScene(scene_id),
        }[closing]
    )
    turn.done(desk_card(turn.scope))


@flow.tap(Verb.RATE)
@flow.reply(Verb.RATE)
async def rate(turn: Turn, question: int, rating: int | None = None) -> None:
    turn.play(do.RateProblem(question, typed.number(turn.text) if rating is None else rating))


@flow.tap(Verb.AWARD)
async def award(turn: Turn, question: int) -> None:
    turn.play(do.AwardAdvantage(question))


@flow.tap(Verb.WAIVE)
async def waive(turn: Turn, question: int) -> None:
    turn.play(do.WaiveQuestion(question))


@flow.tap(Verb.TROUBLES)
async def troubles(turn: Turn, page: int) -> None:
    turn.show(cards.troubles_card(turn.scope, await turn.pack(), page))


@flow.tap(Verb.DECK)
async def deck(turn: Turn, place: int, tag: int) -> None:
    turn.show(cards.deck_card(turn.scope, place, typed.at((await turn.pack(tag)).troubles, place)))


@flow.tap(Verb.PREPARED)
async def prepared(turn: Turn, prepared_id: int) -> None:
    turn.show(cards.prepared_card(turn.scope, prepared_id, found(turn.scope.view.prepared.get(prepared_id))))


async def _prepare(turn: Turn, trouble: Trouble) -> None:
    if trouble not in turn.scope.view.prepared.values():
        turn.play(do.PrepareTrouble(trouble))
    known = turn.scope.view.prepared
    await prepared(turn, next((n for n, each in known.items() if each == trouble), max(known)))


@flow.tap(Verb.PREPARE)
async def prepare(turn: Turn, place: int, tag: int) -> None:
    if place < 0:
        turn.ask(turn.v("ask-trouble"), Verb.PREPARE)
    else:
        await _prepare(turn, typed.at((await turn.pack(tag)).troubles, place))


@flow.reply(Verb.PREPARE)
async def prepare_own(turn: Turn) -> None:
    title, _, about = turn.text.partition("\n")
    await _prepare(turn, Trouble(title, OWN_DIFFICULTY, OWN_LIMIT, max(2, turn.table.stage), about))


@flow.tap(Verb.TUNE)
async def tune(turn: Turn, prepared_id: int, difficulty_: int, limit: int) -> None:
    trouble = found(turn.scope.view.prepared.get(prepared_id))
    turn.play(do.PrepareTrouble(replace(trouble, difficulty=difficulty_, fiasco_limit=limit), prepared_id))
    await prepared(turn, prepared_id)


@flow.tap(Verb.DISCARD)
async def discard(turn: Turn, prepared_id: int) -> None:
    turn.play(do.PrepareTrouble(None, found(prepared_id or None)))
    await troubles(turn, 0)


@flow.tap(Verb.UNLEASH)
async def unleash(turn: Turn, ref: int, tag: int) -> None:
    """`ref` is a prepared trouble's id or, below 0, a place in the pack counted from −1."""
    pack = await turn.pack(tag if ref < 0 else None)
    trouble = typed.at(pack.troubles, -1 - ref) if ref < 0 else found(turn.scope.view.prepared.get(ref))
    drawn = next((n for n, each in enumerate(pack.troubles) if same(each.title, trouble.title)), None)
    if ref < 0 and drawn in turn.table.drawn:
        raise Refused(Reason.ALREADY_DONE)
    turn.play(do.OpenTrouble(trouble if ref < 0 else ref, drawn))
    turn.answer("toast-unleashed")
    turn.show(desk_card(turn.scope))
