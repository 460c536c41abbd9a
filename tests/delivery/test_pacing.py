from hypothesis import given, settings
from hypothesis import strategies as st

from bot.delivery.pacing import LONGEST_LULL_WAIT_MS, LULL_MS, MINUTE_MS, Governor, wait_ms
from bot.playground.emulator.floods import Floods, Limits
from storage.outbox import WINDOW, Call
from storage.posts import Urgency

NOW = 1_000_000


def spread(count, by=0):
    return [Call(NOW - LULL_MS - 2000 * place, by) for place in range(count)]


def waiting(calls, by=1):
    return {urgency.name for urgency in Urgency if wait_ms(True, calls, NOW, urgency, by)}


def test_the_less_urgent_stop_first_as_the_minute_fills():
    assert waiting(spread(11)) == set()
    assert waiting(spread(12)) == {"MARK", "BOARD"}
    assert waiting(spread(17)) == waiting(spread(19)) == {"STEP", "MARK", "BOARD"}
    assert wait_ms(True, spread(20), NOW, Urgency.POST, 1) == spread(20)[-1].at + MINUTE_MS - NOW


def test_one_persons_edits_stop_before_the_tables():
    assert waiting(spread(6, by=1)) == {"MARK"}
    assert waiting(spread(10, by=1)) == {"MARK", "STEP"}
    assert waiting(spread(10, by=2)) == set()


def test_the_board_waits_for_a_lull_and_a_private_chat_has_no_minute():
    assert wait_ms(True, [Call(NOW - 1000, 0)], NOW, Urgency.BOARD, 0) == LULL_MS - 1000
    assert wait_ms(True, [Call(NOW - 1000, 0)], NOW, Urgency.BOARD, 0, LONGEST_LULL_WAIT_MS) == 0
    assert wait_ms(False, spread(20, by=1), NOW, Urgency.MARK, 1) == 0


wishes = st.tuples(st.sampled_from([0, 0, 0, 700, 9000]), st.sampled_from(Urgency), st.integers(0, 4))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from([-5, 5]), st.lists(st.tuples(wishes, st.integers(0, 1500)), min_size=40, max_size=80))
def test_no_order_of_calls_draws_a_429_even_if_they_lag_on_the_way(chat, asked):
    floods, calls, now, arrived = Floods(Limits()), [], 0, 0
    for (idle, urgency, by), lag in asked:
        now = max(now + idle, arrived)
        now += wait_ms(chat < 0, calls, now, urgency, by)
        calls, arrived = [Call(now, by), *calls][:WINDOW], now + lag
        floods.spend(chat, arrived / 1000)


def test_calls_that_fall_due_together_still_keep_under_thirty_a_second():
    governor = Governor()
    waits = [governor.admit(100.0) for _ in range(40)]
    assert waits.count(0) == 28
    assert waits[-1] > 1
    assert governor.admit(100.0 + waits[-1]) == 0
