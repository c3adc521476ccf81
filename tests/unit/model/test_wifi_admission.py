"""The admission rule by itself: what holds for any crowd, and that everybody gets a turn."""

import random
from dataclasses import replace
from itertools import combinations
from math import inf
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.model.box.wifi_admission import (
    Admission,
    AwaitedDevice,
    ConnectedDevice,
    WifiDemand,
    decide,
)
from appliance.model.box.wifi_channels import free_channel
from tests.support.effort import times

ADDRESSES = "abcdefgh"
SECONDS = st.sampled_from([0, 10, 19, 21, 44, 46, 59, 61, 119, 121, 301, 5000])


@st.composite
def demands(draw):
    on_wifi = draw(st.lists(st.sampled_from(ADDRESSES), unique=True, min_size=2))
    devices = tuple(
        ConnectedDevice(
            each,
            connected_for=draw(SECONDS),
            quiet_for=draw(SECONDS | st.just(inf)),
            in_use_for=draw(SECONDS),
            identified=draw(st.booleans()),
            on_cable=draw(st.sampled_from([False, False, False, True])),
        )
        for each in on_wifi
    )
    limit = draw(st.sampled_from([None, *(len(on_wifi) + more for more in (-1, 0, 0, 0, 1, 2))]))
    needed = draw(st.frozensets(st.sampled_from(ADDRESSES), max_size=4))
    return WifiDemand(limit, devices, needed, draw(st.sampled_from(AwaitedDevice)))


@settings(max_examples=times(300, thorough=3000))
@given(st.lists(st.tuples(st.sampled_from([2, 6, 30, 60]), demands()), min_size=1, max_size=8))
def test_what_holds_whatever_comes(moments):
    decision, now = Admission(), 0
    for seconds, demand in moments:
        now += seconds
        before, decision = decision, decide(decision, demand, now)
        dropped = [each for each in demand.devices if each.address in decision.kept_out]
        free = inf if demand.limit is None else demand.limit - len(demand.devices)

        assert decision == decide(before, demand, now)
        assert not (decision.kept_out | decision.warned.keys()) & demand.needed
        assert len(dropped) <= max(0, 1 - free)
        if free > 1 or demand.awaited is AwaitedDevice.NOBODY:
            assert (decision.kept_out, decision.warned) == (frozenset(), {})
        for each in dropped:
            assert not each.on_cable
            assert each.connected_for >= 20
            assert each.quiet_for >= 45 or now - before.warned[each.address] >= 5
            assert each.quiet_for >= 300 or demand.awaited.is_needed


def full(*devices, needed="", awaited=AwaitedDevice.KNOWN_DEVICE):
    return WifiDemand(len(devices), devices, frozenset(needed), awaited)


def test_a_phone_in_a_pocket_gives_way_before_one_in_use():
    demand = full(
        ConnectedDevice("a", 900, quiet_for=3, identified=True),
        ConnectedDevice("b", 900, quiet_for=200, identified=True),
        ConnectedDevice("c", 900),
    )
    assert decide(Admission(), demand, 0).kept_out == {"c"}
    assert decide(Admission(), replace(demand, needed=frozenset("c")), 0).kept_out == {"b"}


def test_a_phone_in_use_is_told_first_and_is_spared_if_it_then_reports_a_result():
    demand = full(ConnectedDevice("a", 900, quiet_for=3, identified=True))
    warned = decide(Admission(), demand, 0)
    assert (set(warned.warned), warned.kept_out) == ({"a"}, set())
    assert decide(warned, demand, 6).kept_out == {"a"}
    assert decide(warned, replace(demand, needed=frozenset("a")), 6) == Admission()


@pytest.mark.parametrize(
    ("visitor", "stays"),
    [
        (ConnectedDevice("a", 59), True),
        (ConnectedDevice("a", 61), False),
        (ConnectedDevice("a", 170, quiet_for=10, in_use_for=119), True),
        (ConnectedDevice("a", 170, quiet_for=10, in_use_for=121), False),
        (ConnectedDevice("a", 19, identified=True), True),
        (ConnectedDevice("a", 21, identified=True), False),
    ],
)
def test_the_last_place_is_lent_for_long_enough_to_open_the_page_and_join(visitor, stays):
    assert (decide(Admission(), full(visitor), 0) == Admission()) is stays


@pytest.mark.parametrize(
    ("quiet_for", "awaited", "loan"),
    [
        (3, AwaitedDevice.KNOWN_DEVICE, 20),
        (3, AwaitedDevice.UNKNOWN_DEVICE, 60),
        (inf, AwaitedDevice.KNOWN_DEVICE, 120),
    ],
)
def test_a_page_left_open_does_not_get_the_long_loan_twice(quiet_for, awaited, loan):
    def comes_back_for(seconds):
        visitor = ConnectedDevice("a", seconds, quiet_for=3, in_use_for=seconds)
        return decide(dropped, full(visitor, awaited=awaited), 100 + seconds)

    first_visit = full(ConnectedDevice("a", 900, quiet_for, in_use_for=900))
    dropped = decide(decide(Admission(), first_visit, 0), first_visit, 6)
    assert dropped.kept_out == {"a"}
    assert (set(comes_back_for(loan - 1).warned), set(comes_back_for(loan).warned)) == (
        set(),
        {"a"},
    )


def test_a_dropped_phone_is_let_in_as_soon_as_it_is_needed():
    others = (ConnectedDevice("b", 900), ConnectedDevice("c", 900))
    dropped = decide(Admission(), full(ConnectedDevice("a", 900), *others), 0)
    waiting = WifiDemand(3, others, frozenset(), AwaitedDevice.KNOWN_DEVICE)
    assert decide(dropped, waiting, 2).kept_out == {"a"}
    assert decide(dropped, replace(waiting, needed=frozenset("a")), 2).kept_out == set()


def test_a_phone_back_from_a_pocket_does_not_push_out_one_in_use():
    in_use = ConnectedDevice("b", 900, quiet_for=3, identified=True)
    dropped = decide(Admission(), full(ConnectedDevice("a", 900), in_use), 0)
    assert decide(dropped, full(ConnectedDevice("a", 10), in_use), 60).warned == {}
    assert decide(dropped, full(ConnectedDevice("a", 21), in_use), 71).kept_out == {"a"}


def crowd(seed, needed, spare, comes_at, awaited=AwaitedDevice.KNOWN_DEVICE):
    """Nineteen places are taken, and every device outside tries again every few seconds.

    Gives how long the last needed device waits, and the longest that any phone is kept out. If it
    is unknown, it has been in a pocket until then, and phones in pockets try once a minute.
    """
    chance = random.Random(seed)
    inside = [f"needed {each}" for each in range(needed - 1)]
    phones = [f"spare {each}" for each in range(spare)]
    in_use = set(chance.sample(phones, chance.randrange(spare)))
    is_known = awaited is AwaitedDevice.KNOWN_DEVICE
    wanted = frozenset([*inside, "late"] if is_known else inside)
    joined = dict.fromkeys([*inside, *phones][:19], -1000)
    decision, kept_out_for, longest = Admission(), {}, 0
    for now in range(0, comes_at + 3600, 2):
        trying = phones if is_known and now < comes_at else ["late", *phones]
        for each in chance.sample(trying, len(trying)):
            is_eager = is_known or (each == "late" and now >= comes_at)
            tries = chance.random() < 2 / (6 if is_eager else 60)
            if tries and len(joined) < 19 and each not in decision.kept_out:
                joined.setdefault(each, now)
        if "late" in joined and now >= comes_at:
            return now - comes_at, longest
        devices = tuple(
            ConnectedDevice(
                each, now - since, 5 if each in in_use else inf, identified=each in in_use
            )
            for each, since in joined.items()
        )
        decision = decide(decision, WifiDemand(19, devices, wanted, awaited), now)
        joined = {each: since for each, since in joined.items() if each not in decision.kept_out}
        kept_out_for = {each: kept_out_for.get(each, 0) + 2 for each in decision.kept_out}
        longest = max([longest, *kept_out_for.values()])
    return inf, longest


CROWDS = pytest.mark.parametrize(
    ("needed", "spare"), [(1, 36), (12, 12), (14, 22), (16, 24), (19, 18)]
)


@pytest.mark.long_sweep
@CROWDS
def test_a_needed_device_soon_gets_in_and_nobody_is_kept_out_for_long(needed, spare):
    runs = [crowd(seed, needed, spare, comes_at=1500 + 7 * seed) for seed in range(20)]
    assert max(wait for wait, _ in runs) <= 90
    assert max(kept_out for _, kept_out in runs) <= 80


@pytest.mark.long_sweep
@CROWDS
def test_among_strangers_it_waits_no_longer_than_their_loans_take(needed, spare):
    """The box cannot tell a needed phone from a stranger's until it has let that one in."""
    places = 19 - (needed - 1)
    waits = [crowd(seed, needed, spare, comes_at=0)[0] for seed in range(20)]
    assert max(waits) <= 120 + 66 * spare / places


@pytest.mark.long_sweep
@CROWDS
def test_a_phone_that_gave_way_from_a_pocket_gets_in_when_its_owner_tries(needed, spare):
    times_of_coming = ((seed, 1500 + 7 * seed) for seed in range(20))
    waits = [
        crowd(e, needed, spare, at, AwaitedDevice.UNKNOWN_DEVICE)[0] for e, at in times_of_coming
    ]
    assert median(waits) <= 60
    assert max(waits) <= 600


@pytest.mark.parametrize("preferred", range(1, 14))
def test_the_first_two_radios_never_overlap_and_no_two_share_a_channel(preferred):
    taken = []
    for _ in range(5):
        taken.append(free_channel(taken, preferred))
    assert (taken[0], abs(taken[0] - taken[1]) >= 5) == (preferred, True)
    assert all(a != b for a, b in combinations(taken, 2))
    assert max(taken[1:]) <= 11
