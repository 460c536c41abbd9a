"""A declared action: help, the roll, real dice and special effort. Its step follows from the game."""

from bot import typed
from bot.cards.action import PAYMENTS
from bot.cards.live import walk_key
from bot.flow import Flow, Needs, Where
from bot.handlers.walk import roll_toast
from bot.turn import Oops, Turn
from bot.verbs import Verb
from rules import commands as do
from rules.deciding.sitting import own_hero
from rules.refusal import Reason, Refused
from rules.scene import Action
from storage.posts import Urgency

flow = Flow(Where.GROUP, Needs.GAME)


def _is_theirs(turn: Turn, action: Action) -> bool:
    hero = turn.table.heroes[action.hero]
    return turn.table.mover(hero).id == turn.user.id or turn.table.hero_of(turn.user.id) is hero


def _move(turn: Turn, command: do.Command) -> None:
    turn.play(command)
    turn.awaited = True


@flow.tap(Verb.ROLL)
async def roll(turn: Turn, action: int, warned: int) -> None:
    scene, found = turn.table.action(action)
    if _is_theirs(turn, found) and not (
        found.roll or warned or scene.pool(found) or found.declaration.secret
    ):
        turn.held.refresh(walk_key(action), Urgency.STEP, turn.user.id)
        turn.toast = turn.v.plain("toast-pool-changed")
        return
    _move(turn, do.RollDice(action))
    turn.toast = roll_toast(turn)


@flow.reply(Verb.FACES, media=True)
async def faces(turn: Turn, action: int) -> None:
    found = turn.table.find_action(action)
    # Somebody's comment on a card is table talk.
    if found and _is_theirs(turn, found[1]):
        _move(turn, do.TypeFaces(action, typed.faces(turn.text)))


@flow.tap(Verb.EFFORT)
async def effort(turn: Turn, action: int, payment: int) -> None:
    _move(turn, do.MakeEffort(action, typed.at(PAYMENTS, payment)))
    turn.toast = roll_toast(turn)


@flow.tap(Verb.KEEP)
async def keep(turn: Turn, action: int) -> None:
    _move(turn, do.KeepRoll(action))
    turn.answer("toast-kept")


@flow.tap(Verb.WITHDRAW)
async def withdraw(turn: Turn, action: int) -> None:
    _move(turn, do.Withdraw(action))
    turn.answer("ending-refunded")


@flow.tap(Verb.DECLINE, where=Where.ANYWHERE)
async def decline(turn: Turn, lead: int) -> None:
    hero = own_hero(turn.table, turn.user.id)
    if not turn.table.find_action(lead):
        raise Refused(Reason.HELP_CLOSED)
    _move(turn, do.DeclineHelp(lead, hero.id))
    turn.held.drop_drafts("ending-dropped", lambda draft: (draft.hero, draft.lead) == (hero.id, lead))
    turn.answer("toast-declined")


async def cancel(turn: Turn) -> None:
    """`/cancel` in a group: the sender's drafts or, with none, an action that they have not rolled."""
    if turn.held.drop_drafts("ending-dropped", lambda draft: draft.user == turn.user.id):
        return
    hero = turn.table.hero_of(turn.user.id)
    unrolled = [
        action for _, action in turn.table.actions() if hero and action.hero == hero.id and not action.roll
    ]
    if not unrolled:
        raise Oops("oops-nothing-to-cancel")
    turn.play(do.Withdraw(unrolled[-1].id))
