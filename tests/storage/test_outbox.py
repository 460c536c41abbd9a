import json

import msgspec
import pytest

from storage.outbox import LEASE_MS, WINDOW, Due, Outbox, Receipt
from storage.posts import Shown, Stale, Urgency
from storage.timers import LONGEST_GAP, Timers
from tests.storage.saved import GROUP, commit, post

BOARD = Stale("g1", "board", Urgency.BOARD)


@pytest.fixture
def outbox(store):
    return Outbox(store, "one")


@pytest.fixture
def rival(store):
    return Outbox(store, "two")


@pytest.fixture
def nothing(store):
    return Receipt(store.change())


async def send(store, *texts, chat=GROUP):
    for text in texts:
        await commit(store, "post", post(text, chat))


async def drain(outbox, store, chat=GROUP):
    texts, receipt = [], Receipt(store.change())
    while backlog := await outbox.turn(chat, receipt):
        texts.append(backlog.post().order.card.html)
        receipt = Receipt(store.change(), backlog.head)
    return texts


async def test_posts_come_in_order_and_an_emptied_chat_is_let_go(store, outbox):
    await send(store, "a", "b", "b", "c")
    await send(store, "elsewhere", chat=7)
    assert sorted(await outbox.due(10)) == [GROUP, 7]
    assert await outbox.depth() == (5, 1000)
    assert await drain(outbox, store) == ["a", "b", "b", "c"]
    assert await outbox.due(10) == [7] and not await store.redis.exists(store.keys.lease(GROUP))


async def test_a_post_stays_until_its_receipt_and_a_repeated_receipt_takes_no_other(store, outbox, nothing):
    await send(store, "same", "same")
    head = (await outbox.turn(GROUP, nothing)).head
    assert (await outbox.turn(GROUP, nothing)).head == head
    second = (await outbox.turn(GROUP, Receipt(store.change(), head))).head
    assert (await outbox.turn(GROUP, Receipt(store.change(), head))).head == second != head


async def test_a_stale_card_is_cleared_only_at_the_revision_that_was_shown(store, outbox, nothing):
    await commit(store, "mark_stale", GROUP, BOARD, 1)
    drawn = (await outbox.turn(GROUP, nothing)).cards
    assert drawn == [Due(BOARD, 1, None)]
    await commit(store, "mark_stale", GROUP, BOARD, 2)
    notes = store.change()
    notes.note_shown("g1", GROUP, "board", Shown(5, 6))
    again = (await outbox.turn(GROUP, Receipt(notes, cards=drawn))).cards
    assert again == [Due(BOARD, 2, Shown(5, 6))]
    assert await outbox.turn(GROUP, Receipt(store.change(), cards=again)) is None
    assert await outbox.depth() == (0, None)


async def test_a_lease_keeps_other_workers_out_until_it_ends(store, redis, outbox, rival, nothing):
    await send(store, "a", "b")
    first = await outbox.turn(GROUP, nothing)
    assert await rival.due(10) == []
    await send(store, "c")
    assert await rival.turn(GROUP, nothing) is None
    assert 0 < await redis.pttl(store.keys.lease(GROUP)) <= LEASE_MS
    assert first.now < await redis.zscore(store.keys.due, GROUP) < first.now + 2 * LEASE_MS
    await redis.delete(store.keys.lease(GROUP))  # as when it runs out
    assert (await rival.turn(GROUP, nothing)).head == first.head
    # The old holder has lost the chat, but what it did deliver is noted.
    assert await outbox.turn(GROUP, Receipt(store.change(), first.head)) is None
    assert await drain(rival, store) == ["b", "c"]


async def test_only_its_holder_renews_or_releases_a_lease(store, redis, outbox, rival, nothing):
    await send(store, "a")
    await outbox.turn(GROUP, nothing)
    await outbox.renew([GROUP], 60_000)
    await rival.renew([GROUP], 1)
    await rival.release([GROUP])
    assert await redis.pttl(store.keys.lease(GROUP)) > LEASE_MS
    await outbox.release([GROUP, 7])
    assert await rival.due(10) == [GROUP]
    assert await drain(rival, store) == ["a"]


@pytest.mark.parametrize("retry", [True, False])
async def test_a_held_chat_keeps_its_posts_and_delays_no_other(store, redis, outbox, nothing, retry):
    await send(store, "a")
    now = (await outbox.turn(GROUP, nothing)).now
    await outbox.hold(GROUP, 600, retry=retry)
    await send(store, "b")
    await send(store, "free", chat=7)
    assert await outbox.turn(GROUP, nothing) is None
    assert await outbox.due(10) == [7] and not await store.redis.exists(store.keys.lease(GROUP))
    wakes = await redis.zscore(store.keys.due, GROUP)
    assert wakes == (pytest.approx(now + 600_000, abs=30_000) if retry else None)
    await commit(store, "lift_hold", GROUP)
    assert GROUP in await outbox.due(10)
    assert await drain(outbox, store) == ["a", "b"]


async def test_workers_share_the_slots_and_a_refusal_books_none(outbox, rival):
    assert await outbox.reserve(GROUP, 1, 100_000, 250_000) == 0
    assert 70_000 < await rival.reserve(7, 2, 100_000, 250_000) <= 100_000
    assert await outbox.reserve(GROUP, 3, 100_000, 150_000) is None
    assert 170_000 < await rival.reserve(GROUP, 4, 100_000, 250_000) <= 200_000
    _, (later, earlier), _ = await outbox.load(GROUP)
    assert (earlier.by, later.by, later.at - earlier.at) == (1, 4, 200_000)


async def test_a_chat_remembers_only_its_latest_calls(store, outbox, nothing):
    for by in range(WINDOW + 5):
        await outbox.reserve(GROUP, by, 0, 1000)
    await send(store, "a")
    assert [call.by for call in (await outbox.turn(GROUP, nothing)).calls] == list(range(WINDOW + 4, 4, -1))


async def test_a_migrated_groups_posts_go_ahead_of_the_supergroups(store, outbox):
    await send(store, "a", "b")
    await commit(store, "mark_stale", GROUP, BOARD, 1)
    await send(store, "c", chat=-1009)
    await outbox.move(GROUP, -1009)
    assert await drain(outbox, store) == []
    assert await drain(outbox, store, -1009) == ["a", "b", "c"]


async def test_a_receipt_finds_its_post_behind_migrated_ones_and_its_notes_count_once(store, outbox, nothing):
    await send(store, "old")
    await send(store, "new", chat=-1009)
    receipt = Receipt(store.change(), (await outbox.turn(-1009, nothing)).head)
    receipt.notes.post(post("follows", -1009))
    await outbox.move(GROUP, -1009)
    await outbox.turn(-1009, receipt)
    await outbox.turn(-1009, receipt)
    assert await drain(outbox, store, -1009) == ["old", "follows"]


@pytest.mark.parametrize("id_first", [True, False])
async def test_a_receipt_takes_only_its_own_post_whatever_the_order_of_fields(
    store, outbox, nothing, id_first
):
    for text in ("a", "b", "c"):
        fields = list(msgspec.to_builtins(post(f"{'alike ' * 10}{text}")).items())
        stored = json.dumps(dict(fields if id_first else reversed(fields)))
        await store.redis.rpush(store.keys.posts(GROUP), stored)
    receipt = Receipt(store.change(), (await outbox.turn(GROUP, nothing)).head)
    await outbox.turn(GROUP, receipt)
    await outbox.turn(GROUP, receipt)
    assert [text[-1] for text in await drain(outbox, store)] == ["b", "c"]


async def test_games_fall_due_in_order_until_they_are_rescheduled(store):
    timers = Timers(store)
    assert await timers.earliest() is None
    for game, when in (("late", 300), ("soon", 100), ("never", 50), ("never", 0)):
        await commit(store, "schedule", game, when)
    assert (await timers.earliest(), await timers.beat(99), await timers.beat(100)) == (100, [], ["soon"])
    assert await timers.beat(300) == ["soon", "late"]
    await timers.postpone("soon", 400)
    await timers.postpone("never", 1)
    assert await timers.beat(399) == ["late"]


async def test_a_long_gap_between_any_workers_beats_is_downtime_once(store):
    async def lost_after(now, **how):
        await Timers(store).beat(now, **how)
        return (await store.glance("")).lost

    assert await lost_after(10_000) == 0
    assert await lost_after(10_000 + LONGEST_GAP) == 0
    assert await lost_after(15_000 + LONGEST_GAP) == 5000
    assert await lost_after(10_000) == 5000  # a worker whose clock is behind
    assert await lost_after(15_001 + LONGEST_GAP) == 5000
    assert await lost_after(90_000, count_gap=False) == 5000
    assert await lost_after(91_000) == 6000
