"""The real page on Wi-Fi that drops, delays and repeats; in two tabs; and a week later."""

import re
from random import Random

import httpx
import pytest

from tests.browser.screens import Phone, together
from tests.support.drivers.room import Room, played
from tests.support.effort import times
from tests.support.oracles import independent_scoring


@pytest.fixture
def night(address, console):
    room = Room(address, console, 3)
    room.choose("mitchell-3", 3).raise_for_status()
    return room


@pytest.fixture
def phone(night, devices):
    phone = devices.phone(night.address)
    phone.take_table(1)
    phone.tap("Do this later")
    return phone


def verbs(club):
    with club.database.reading() as db:
        done = db.exec_driver_sql("SELECT verb FROM action").scalars().all()
    return done.count("enter"), done.count("refer")


class BadWifi:
    """Half of all requests go wrong. Those that are held back arrive later, in any order."""

    def __init__(self, address, seed):
        self._address, self._random, self._held = address, Random(seed), []
        self.troubles = set()

    def carry(self, route):
        sent = route.request
        url = re.sub(r"^http://[^/]+", self._address, sent.url)
        copy = httpx.Request(sent.method, url, headers=sent.all_headers(), content=sent.post_data)
        trouble = self._random.choice(["lost", "unanswered", "late", "twice", "busy", *[None] * 5])
        self.troubles.add(trouble)
        if trouble == "unanswered":
            self._deliver([copy])
        if trouble in ("late", "twice"):
            self._held.append(copy)
        if self._random.random() < 0.2:
            self.release()
        if trouble == "busy":
            route.fulfill(status=self._random.choice((429, 503)), json={"detail": "Wait."})
        elif trouble in (None, "twice"):
            route.continue_()
        else:
            route.abort()

    def release(self):
        held, self._held = self._held, []
        self._deliver(self._random.sample(held, len(held)))

    def _deliver(self, requests):
        with httpx.Client(trust_env=False, verify=False) as late:
            for each in requests:
                late.send(each)


@pytest.mark.parametrize("seed", range(times(1, thorough=10)))
def test_a_tables_night_arrives_whole_and_once(night, phone, club, seed):
    wifi, random, meant = BadWifi(night.address, seed), Random(seed), {}
    phone.page.route(re.compile("/api/v1/table"), wifi.carry)
    for round in (1, 2, 3):
        for board in (2 * round - 1, 2 * round):
            contract, tricks = random.choice(list(independent_scoring.SCORES))
            meant[board] = (contract, random.choice("NESW"), tricks, "KH")
            phone.enter(board, *meant[board])
            phone.tap("Next")
        if round < 3:
            phone.tap(f"Start round {round + 1}")
            phone.tap("Do this later")
    phone.page.unroute_all(behavior="wait")
    phone.page.wait_for_function("() => localStorage['trickbox.1.outbox'] === '[]'")
    wifi.release()
    assert len(wifi.troubles) > 3
    assert {board: night.play(1, board)["outcome"] for board in meant} == {
        board: played(*result) for board, result in meant.items()
    }
    assert verbs(club) == (6, 0)


def test_two_tabs_share_one_draft_and_one_queue(night, phone, club):
    context = phone.page.context
    other = Phone(context.new_page(), None, [], set())
    other.page.goto("/")
    other.at("Which board?")
    context.set_offline(True)
    together(phone.keys(1, "3NT", "S", 9))
    other.at("North, is this right?")
    together(other.confirmations())
    phone.tap("Next")
    phone.enter(2, "4S", "E", 10)
    other.shows("Board 2")
    context.set_offline(False)
    for tab in (phone, other):
        tab.at("Board 2 is saved")
    assert ([night.play(1, board)["score"] for board in (1, 2)], verbs(club)) == (
        [400, -420],
        (2, 0),
    )


def test_last_weeks_queue_goes_to_last_weeks_director(night, phone, console):
    phone.page.context.set_offline(True)
    phone.enter(1, "3NT", "S", 9)
    phone.shows("Not yet sent")
    night.finish()
    this_week = Room(night.address, console, 3, date="2026-03-10")
    this_week.choose("mitchell-3", 3).raise_for_status()
    phone.page.context.set_offline(False)
    phone.shows("the session had finished. The director has your entry.")
    phone.look("table-last-weeks-queue")
    assert [each["score"] for each in night.view["referrals"]] == [400]
    assert not this_week.play(1, 1)["entered"]
