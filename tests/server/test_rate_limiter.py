from ipaddress import IPv4Address, ip_address

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from picknight.engine import Refused
from picknight.server.limits import Limits, Rate
from picknight.server.rates import SITE_SHARE, RateLimiter, Visitors, intervals

NOW = 1_800_000_000_000


def granted(holder, now=NOW):
    try:
        holder.take("work", now)
    except Refused:
        return False
    return True


@given(st.integers(1, 300), st.integers(1, 3600), st.lists(st.integers(0, 5000), max_size=300))
def test_a_rate_gives_its_burst_and_never_more_than_it_earns(most, seconds, gaps):
    left = RateLimiter(intervals(Limits(work=Rate(most, seconds))))
    assert [granted(left) for _ in range(most + 1)] == [True] * most + [False]
    now, taken = NOW, 0
    for gap in gaps:
        taken += granted(left, now := now + gap)
    assert taken <= (now - NOW) / 1000 * most / seconds + 1
    assert all(granted(left, now + 2000 * seconds) for _ in range(most))


def test_a_clock_set_back_shuts_nobody_out():
    left = RateLimiter(intervals(Limits(work=Rate(2, 2))))
    assert granted(left)
    granted(left, NOW - 3_600_000)
    assert granted(left, NOW - 3_600_000 + 1000)


def test_ipv6_is_counted_by_the_64_and_by_the_48():
    visitors = Visitors(Limits(work=Rate(1, 60)))

    def successes(pattern):
        return sum(granted(visitors.at(ip_address(pattern % n))) for n in range(1, 50))

    assert successes("2001:db8:1:1::%x") == 1
    assert successes("2001:db8:2:%x::1") == SITE_SHARE
    assert successes("2001:db8:3%x::1") == successes("192.0.2.%d") == 49


def test_memory_is_bounded_and_forgets_nobody_who_has_a_socket():
    visitors = Visitors(Limits(work=Rate(1, 60), addresses=100))
    first = visitors.at(address := ip_address("2001:db8::1"))
    visitors.count_socket(first, 1)
    assert granted(first)
    for number in range(5000):
        visitors.at(IPv4Address(number))
    assert len(visitors) == 102
    assert not granted(visitors.at(address))
    visitors.count_socket(first, -1)
    assert len(visitors) == 100


@pytest.mark.parametrize(
    ("address", "shown"), [("192.0.2.7", "192.0.2.7"), ("2001:db8:1:2::9", "2001:db8:1:2::/64")]
)
def test_a_visitor_is_logged_as_its_address(address, shown):
    assert str(Visitors(Limits()).at(ip_address(address))) == shown


@given(st.integers(1, 50), st.integers(1, 20), st.just(30) | st.integers(1, 400))
@example(20, 5, 30)
def test_retrying_gets_what_the_rate_allows_and_no_more(most, seconds, every):
    left, times = RateLimiter(intervals(Limits(work=Rate(most, seconds)))), range(0, 10_001, every)
    taken = 0
    for time in times:
        taken += granted(left, NOW + time)
        assert taken <= most + time * most // (1000 * seconds)
    # A refusal costs nothing: a try succeeds whenever a whole interval has passed.
    assert taken >= min(len(times), times[-1] // (1000 * seconds / most + every))


@given(st.integers(1, 10**6), st.integers(1, 3600), st.integers(1, 10**6))
def test_an_overdrawn_rate_is_refused_for_just_the_wait_that_it_names(most, seconds, over):
    left = RateLimiter(intervals(Limits(work=Rate(most, seconds))))
    left.charge("work", NOW, most + over)
    with pytest.raises(Refused) as refusal:
        left.take("work", NOW)
    wait = refusal.value.details["wait"]
    assert wait == pytest.approx((over + 1) * 1000 * seconds / most, abs=1.01)
    assert wait < 2 or not granted(left, NOW + wait - 2)
    assert granted(left, NOW + wait + 1)
