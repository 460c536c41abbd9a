from tests.process.rig import until


async def drained(world):
    """Until no chat has anything to send, now or after a pause."""

    async def empty():
        return not await world.redis.exists(world.runtime.store.keys.due) and world.runtime.sender.idle

    await until(empty)


def errors(world):
    """The events logged as errors so far, which the test thereby expects."""
    found = [entry["event"] for entry in world.logs if entry["log_level"] == "error"]
    world.logs[:] = [entry for entry in world.logs if entry["log_level"] != "error"]
    return found


def metric(world, name, **labels):
    return world.runtime.services.metrics.registry.get_sample_value(name, labels) or 0


async def narrate(table, *lines):
    """Posts for the group that come of messages in private; they are not waited for."""
    sam = table.scenarist
    for line in lines:
        await sam.say(sam.private, line, reply_to=table.narration)


def told(table, word="tide"):
    """The numbers of the narrated lines `tide N` that the group shows, in order."""
    return [int(m.text.rpartition(word)[2]) for m in table.group.messages if m.from_bot and word in m.text]
