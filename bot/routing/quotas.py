"""What one person may have the bot keep. These refuse new input only: whatever is stored always opens."""

from bot.app.unit_of_work import Held
from bot.routing.request import Oops, Request
from bot.routing.sequels import EDIT, SEQUEL
from rules import events as ev
from rules.journal import events_of
from rules.table import Phase
from rules.waits import waits
from storage.change import encode
from storage.records import Record

KB, MB = 2**10, 2**20

# Of one Scenarist or organiser, finished ones included.
GAMES = 100
GAME_BYTES = 20 * MB
SCENARIST_BYTES = 100 * MB
# Past either, this much more is for short moves, and as much again for the finale.
RESERVE = 4 * MB
SHORT_MOVE = 2 * KB
PACK_BYTES = 1536 * KB
# These two are by the day.
UPLOADS = 50
KEPT_BYTES = 5 * MB

# Adding up a Scenarist's games takes a read of each, so short moves do it only once in this many bytes.
_STRIDE = 64 * KB


def check_may_start(request: Request) -> None:
    allowed = request.services.allowed_users
    if allowed and request.user.id not in allowed:
        raise Oops("oops-not-allowed", id=str(request.user.id))


async def check_upload(request: Request) -> None:
    """Before a file is fetched. One that turns out unreadable has cost as much, and counts too."""
    message = request.incoming.message
    if not (request.private and message and message.document):
        return
    if not await request.work.store.count_upload(request.user.id, message.message_id, UPLOADS):
        raise Oops("oops-quota-uploads", limit=UPLOADS)


async def check_quotas(request: Request) -> None:
    """Refuse what the handler has done if keeping it would pass a quota."""
    for held in list(request.work.games.values()):
        if held.moves and not held.deleted:
            await _check_games(request, held)
            await _check_bytes(request, held)
    if request.work.change.stashed > SHORT_MOVE:
        await _check_kept(request)


async def _check_kept(request: Request) -> None:
    """A later part or an edit stashes the whole text again. Only its own words count, and it always fits."""
    work, user, adds = request.work, request.user.id, request.intent.verb in (SEQUEL, EDIT)
    used = await work.store.quota_used(user, "kept")
    more = len(encode(request.prose)) if adds else work.change.stashed
    if used + more > KEPT_BYTES and not adds:
        raise Oops("oops-quota-kept")
    work.change.use_quota(user, "kept", used, more)


def make_way_for_deleting(request: Request) -> None:
    """On a full Redis every move waits, but a Scenarist must still find their way to Delete."""
    work, games = request.work, request.work.games.values()
    lasting = work.change.stashed > SHORT_MOVE or any(held.moves for held in games)
    if request.private and not lasting and any(held.table.in_charge.id == request.user.id for held in games):
        work.change.when_full = True


async def _other_games(request: Request, held: Held) -> list[Record]:
    """Those that have the same person in charge."""
    store, scenarist = request.work.store, held.table.in_charge.id
    found = [await store.record(game) for game in await store.games_of(scenarist) if game != held.id]
    return [each for each in found if each and each.game.table.in_charge.id == scenarist]


async def _check_games(request: Request, held: Held) -> None:
    scenarist, work = held.table.in_charge, request.work
    if scenarist.id == held.before.table.in_charge.id:
        return
    # Read first and checked by the commit, so that games begun at one moment count each other.
    begun = await work.store.quota_used(scenarist.id, "games")
    if len(await _other_games(request, held)) >= GAMES:
        raise Oops("oops-quota-games", limit=GAMES, player=request.v.short(scenarist.name, 40))
    work.change.use_quota(scenarist.id, "games", begun, 1)


def _is_ending(held: Held) -> bool:
    """Each of these happens once in a game, or once for a hero, so it needs no bound."""
    return any(
        isinstance(event, ev.FinaleBegan | ev.GameEnded)
        or (
            isinstance(event, ev.EpilogueTold) and any(w.hero == event.hero for w in waits(held.before.table))
        )
        for event in events_of(held.moves)
    )


async def _check_bytes(request: Request, held: Held) -> None:
    store, table = request.work.store, held.table
    before, more = held.old.size if held.old else 0, sum(len(encode(move)) for move in held.moves)
    uploaded = request.work.change.packs.get(table.pack, 0) if held.old else 0
    if uploaded > PACK_BYTES:
        raise Oops("oops-quota-pack", size=-(-uploaded // KB), limit=PACK_BYTES // KB)
    short, after = more + uploaded <= SHORT_MOVE, before + more
    new_scenarist = table.in_charge.id != held.before.table.in_charge.id
    adds_up = new_scenarist or not short or before // _STRIDE != after // _STRIDE
    if (after <= GAME_BYTES and not adds_up) or _is_ending(held):
        return
    reserve = RESERVE if short and not new_scenarist else 0
    if table.phase is not Phase.PLAYING:
        reserve = 2 * RESERVE
    if after > GAME_BYTES + reserve and not new_scenarist:
        raise Oops("oops-quota-game-over" if short else "oops-quota-game", megabytes=GAME_BYTES // MB)
    others = await _other_games(request, held)
    packs = {each.game.table.pack for each in others} | {table.pack}
    sizes = [uploaded if uploaded and each == table.pack else await store.pack_size(each) for each in packs]
    if after + sum(each.size for each in others) + sum(sizes) > SCENARIST_BYTES + reserve:
        name = request.v.short(table.in_charge.name, 40)
        raise Oops("oops-quota-person", player=name, megabytes=SCENARIST_BYTES // MB)
