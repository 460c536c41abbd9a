"""Taking or declining an offer. A tap on one that no longer holds does nothing."""

from bot.cards.buttons.desk import TakeOffer
from bot.cards.buttons.desk_scenes import Lift
from bot.routing.flow import Flow
from bot.routing.request import Oops, Request
from bot.routing.rights import Needs, Where
from rules import commands as do
from rules.pool import fingerprint
from rules.waits import OFFERS, WaitKind

flow = Flow(Where.PRIVATE, Needs.SCENARIST)


@flow.tap(TakeOffer, needs=Needs.IN_CHARGE)
@flow.reply(TakeOffer, media=True)
async def on_take_offer(request: Request, data: TakeOffer) -> None:
    offers = (wait for wait in request.scope.view.waits() if wait.kind in OFFERS)
    wait = next((each for each in offers if fingerprint(each.key) == data.fingerprint), None)
    if not wait:
        raise Oops("oops-offer-over")
    match wait.kind:
        case WaitKind.BEGIN:
            await request.run(do.Begin())
        case WaitKind.ABSENT:
            await request.run(do.KeepWaiting(wait.ref) if data.declined else do.SetAway(wait.ref, True))
        case WaitKind.WON:
            await request.run(do.AnnounceVerdict(wait.scene, wait.ref, request.post_prose(), early=True))
        case WaitKind.HOPELESS:
            await request.run(do.AnnounceVerdict(wait.scene, wait.ref, request.post_prose(), give_up=True))


@flow.tap(Lift)
async def on_lift(request: Request, data: Lift) -> None:
    await request.run(do.LiftState(data.question))
