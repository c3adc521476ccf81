"""Requests that come late, twice, out of order or at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from appliance.club.core.club import in_one_commit
from appliance.club.table import table_entries
from appliance.errors import ForbiddenError
from appliance.model.table.entry_outcomes import EntryTaken
from appliance.store.sessions import history
from appliance.web.table.routes import ResultEntry
from tests.support.drivers.paper import percents, worked_by_hand
from tests.support.drivers.room import Room, played
from tests.support.effort import times
from tests.support.oracles import independent_scoring


@pytest.mark.parametrize("seed", range(times(2, thorough=50)))
def test_a_whole_night_may_arrive_in_any_order_and_more_than_once(room, seed):
    random, requests, travellers = Random(seed), [], {}
    numbers = {each["id"]: int(each["number"]) for each in room.view["pairs"]}
    for table, phone in room.phones.items():
        for round in (1, 2, 3):
            sitting = phone.sitting(round)
            place = {"session": room.id, "table": table, "round": round}
            requests.append((phone, "/table/round", place, f"{table}/{round}"))
            for board in (each["board"] for each in sitting["boards"]):
                contract, tricks = random.choice(list(independent_scoring.SCORES))
                result = (contract, random.choice("NESW"), tricks)
                entry = phone.entry(round, board, played(*result))
                requests.append((phone, "/table/results", entry, f"{table}/{round}/{board}"))
                pairs = (numbers[sitting["ns"]], numbers[sitting["ew"]])
                travellers.setdefault(board, []).append(
                    (*pairs, independent_scoring.ns_score(board, *result))
                )
    requests += random.choices(requests, k=len(requests))
    random.shuffle(requests)
    with ThreadPoolExecutor(6) as network:
        answers = list(network.map(lambda each: each[0].send(*each[1:]), requests))
    assert {each.status_code for each in answers} == {200}
    assert (percents(room), room.view["referrals"]) == (worked_by_hand(travellers), [])
    actions = room.console.get(f"{room.path}/history", everything=True, most=1000)["entries"]
    assert sum(each["why"].startswith("Entered board") for each in actions) == 18
    assert {phone.refresh()["seated"]["round"] for phone in room.phones.values()} == {3}


def test_when_a_table_and_the_director_enter_at_once_neither_is_silently_lost(address, console):
    room = Room(address, console, 5)
    room.choose("mitchell-5", 5, 5).raise_for_status()
    room.claim_all()
    with ThreadPoolExecutor(2) as both:
        for play in console.get(f"{room.path}/plays", round=1):
            ruling = {**play, "saw": None, "outcome": played("3NT", "N", 9)}
            sends = [
                (console.send, f"{room.path}/results", ruling),
                (room.enter, play["table"], 1, play["board"], played("4S", "N", 10)),
            ]
            step = (1, -1)[play["board"] % 2]
            director, table = [e.result() for e in [both.submit(*s) for s in sends[::step]]][::step]
            stands = room.play(play["table"], play["board"])["outcome"]["contract"]
            waiting = [e for e in room.view["referrals"] if e["board"] == play["board"]]
            outcome = (director.status_code, table.status_code, stands, len(waiting))
            assert outcome in ((200, 409, "3NT", 1), (409, 200, "4S", 0))


@pytest.mark.parametrize("with_a_stranger", [False, True])
def test_results_that_share_a_commit_do_not_share_a_refusal(room, club, with_a_stranger):
    def change(table, holder):
        sent = ResultEntry(**room.phones[table].entry(1, 2 * table, played()))
        phone = club.tonight.tablet_claims[holder].phone
        return lambda work: table_entries.confirm(
            work, f"key-{table}", room.id, phone, sent.entry()
        )

    changes = [change(1, 1), change(2, 3 if with_a_stranger else 2), change(3, 3), change(1, 1)]
    told = club.changes
    first, second, *others = in_one_commit(club, changes)
    assert (first, *others) == (EntryTaken(),) * 3
    assert isinstance(second, ForbiddenError) if with_a_stranger else second == EntryTaken()
    assert club.changes - told == (2 if with_a_stranger else 1)
    with club.database.reading() as db:
        assert history.count_entries(db) == len(club.tonight.session.results) == 3 - with_a_stranger
