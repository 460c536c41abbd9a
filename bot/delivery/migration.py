"""Following a group that has become a supergroup."""

from functools import partial

from bot.delivery.services import Services, transact
from bot.presenting import rooms
from storage.outbox import Outbox

# The ids of supergroups lie below this, and those of plain groups between it and 0.
SUPERGROUP = -1_000_000_000_000


async def follow_migration(services: Services, outbox: Outbox, old: int, new: int) -> None:
    # The posts move last: were we to crash before, Telegram would tell us again.
    await transact(services, partial(rooms.migrate, old=old, new=new), wake=False)
    await outbox.move(old, new)
    services.wake(new)
