"""Entries, corrections, mishaps, movement changes and undo in any order, beside a simple model.

The model is a dictionary of what each table has on each board, with a note of what each action
changed. It shares no code with the product.
"""

from typing import NamedTuple
from uuid import uuid4

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from appliance.club.app import data_folder
from tests.support.drivers.paper import percents, worked_by_hand
from tests.support.drivers.room import Room, average, played
from tests.support.effort import times
from tests.support.oracles import independent_scoring

TABLES, PLANNED, FEWEST = 3, 3, 2


class Place(NamedTuple):
    round: int
    table: int
    second: bool  # of the round's two boards

    @property
    def board(self):
        return 2 * ((self.table + self.round - 2) % TABLES) + 1 + self.second

    @property
    def pairs(self):
        return self.table, 11 + (self.table - self.round) % TABLES

    @property
    def neighbour(self):
        return self._replace(second=not self.second)


EVERY_PLACE = [Place(r, t, s) for r in (1, 2, 3) for t in (1, 2, 3) for s in (False, True)]
places = st.sampled_from(EVERY_PLACE)
contracts = st.builds(
    lambda made, declarer: (made[0], declarer, made[1]),
    st.sampled_from(list(independent_scoring.SCORES)),
    st.sampled_from("NESW"),
)
averages = st.tuples(*[st.sampled_from([40, 50, 60])] * 2)


def as_json(score):
    return score and (played(*score) if len(score) == 3 else average(*score))


class Evening(RuleBasedStateMachine):
    def __init__(self, club, address, console):
        super().__init__()
        self.club, self.console = club, console
        for earlier in console.get("/console/sessions"):
            console.post(f"/console/sessions/{earlier['id']}/remove")
        self.room = Room(address, console, TABLES)
        self.room.choose("mitchell-3", PLANNED).raise_for_status()
        self.room.claim_all()
        self.ids = {int(each["number"]): each["id"] for each in self.room.view["pairs"]}
        self.lines = {}  # by place: (contract, declarer, tricks), or two percentages
        self.rounds = PLANNED
        self.waiting = set()  # (place, contract) that the director has yet to decide on
        self.actions, self.sent = [], []

    def post(self, path, body, status=200, sender=None):
        sender, key = sender or self.console, uuid4().hex
        path = path if sender is not self.console else f"{self.room.path}/{path}"
        response = sender.send(path, body, key)
        assert response.status_code == status, response.text
        if status == 200 or path == "/table/results":
            self.sent.append((sender, path, body, key, status))
        return response.json()

    def changed(self, action, lines, settled=None):
        before = {place: self.lines.get(place) for place in lines}
        self.actions.append((action["id"], before, lines, settled))
        self.put(lines)

    def put(self, lines):
        self.lines = {place: line for place, line in (self.lines | lines).items() if line}

    def due(self, place):
        return place.round <= self.rounds

    def played_places(self):
        return sorted(place for place, line in self.lines.items() if len(line) == 3)

    def mishap(self, kind, place, awards=None, **more):
        mishap = {"kind": kind, "round": place.round, "table": place.table, **more}
        report = {"mishap": mishap, "awards": awards or {}}
        shown = self.console.post(f"{self.room.path}/remedy", report)
        return self.post("mishaps", {**report, "id": shown["id"]})

    @rule(entries=st.dictionaries(places, contracts, min_size=1, max_size=4))
    def tables_enter(self, entries):
        for place, contract in entries.items():
            if self.due(place):
                phone, standing = self.room.phones[place.table], self.lines.get(place)
                phone.refresh()
                entry = phone.entry(place.round, place.board, played(*contract))
                clashes = standing and standing != contract
                self.post("/table/results", entry, 409 if clashes else 200, phone)
                if clashes:
                    self.waiting.add((place, contract))
                elif not standing:
                    self.lines[place] = contract

    @rule(place=places, score=st.none() | contracts | averages)
    def director_enters_corrects_or_erases(self, place, score):
        if self.due(place) and (score or place in self.lines):
            play = self.room.play(place.table, place.board)
            ruling = {**play, "saw": play["revision"], "outcome": as_json(score)}
            self.changed(self.post("results", ruling), {place: score})

    @precondition(lambda self: self.waiting)
    @rule(pick=st.data(), use=st.booleans())
    def director_settles(self, pick, use):
        place, contract = entry = pick.draw(st.sampled_from(sorted(self.waiting)))
        referral = self.referrals()[place.table, place.board, contract]
        if use and not self.due(place):
            self.post(f"referrals/{referral}", {"use": True}, 409)
            return
        action = self.post(f"referrals/{referral}", {"use": use})
        self.waiting.remove(entry)
        self.changed(action, {place: contract} if use else {}, entry)

    @precondition(played_places)
    @rule(pick=st.data(), steps=st.integers(1, 3))
    def wrong_declarer(self, pick, steps):
        place = pick.draw(st.sampled_from(self.played_places()))
        contract, declarer, tricks = self.lines[place]
        real = "NESW"[("NESW".index(declarer) + steps) % 4]
        action = self.mishap("wrong_declarer", place, board=place.board, declarer=real)
        self.changed(action, {place: (contract, real, tricks)})

    @precondition(played_places)
    @rule(pick=st.data())
    def wrong_board(self, pick):
        place = pick.draw(st.sampled_from(self.played_places()))
        mine, other = self.lines[place], self.lines.get(place.neighbour)
        if other is None or (len(other) == 3 and other != mine):
            boards = {"entered": place.board, "board": place.neighbour.board}
            action = self.mishap("wrong_board", place, **boards)
            self.changed(action, {place: other, place.neighbour: mine})

    @rule(place=places, award=averages)
    def no_time(self, place, award):
        if self.due(place) and place not in self.lines:
            awards = dict(zip(map(self.ids.get, place.pairs), award, strict=True))
            action = self.mishap("lost", place, awards, boards=[place.board])
            self.changed(action, {place: award})

    @rule()
    def last_round_is_dropped_or_put_back(self):
        request = {"trouble": "rounds", "rounds": PLANNED + FEWEST - self.rounds}
        if any(place.round == PLANNED for place in self.played_places()):
            self.post("mends", {**request, "id": ""}, 422)
        else:
            (offer,) = self.console.get(f"{self.room.path}/mends", **request)
            self.post("mends", {**request, "id": offer["id"]})
            self.rounds = request["rounds"]
            self.put({place: None for place in self.lines if not self.due(place)})

    @precondition(lambda self: self.actions)
    @rule(pick=st.data())
    def undo(self, pick):
        action = pick.draw(st.sampled_from(self.actions[::-1]))
        id, before, after, settled = action
        untouched = all(self.lines.get(place) == line for place, line in after.items())
        fits = all(self.due(place) for place, line in before.items() if line)
        self.post("undo", {"id": id}, 200 if untouched and fits else 409)
        if untouched and fits:
            self.actions.remove(action)
            self.put(before)
            self.waiting |= {settled} - {None}

    @precondition(lambda self: self.sent)
    @rule(pick=st.data())
    def an_old_request_arrives_again(self, pick):
        sender, *request, status = self.sent[pick.draw(st.integers(0, len(self.sent) - 1))]
        assert sender.send(*request).status_code == status

    def referrals(self):
        found = {}
        for each in self.room.view["referrals"]:
            contract = tuple(each["outcome"][key] for key in ("contract", "declarer", "tricks"))
            found[each["table"], each["board"], contract] = each["id"]
        return found

    @invariant()
    def the_travellers_are_the_models(self):
        plays = self.console.get(f"{self.room.path}/plays")
        assert {(each["table"], each["board"]): each["outcome"] for each in plays} == {
            (place.table, place.board): as_json(self.lines.get(place))
            for place in filter(self.due, EVERY_PLACE)
        }
        assert self.referrals().keys() == {(p.table, p.board, c) for p, c in self.waiting}

    def teardown(self):
        """The rest is played. The ranking is the model's, and the disk holds all of it."""
        for place in filter(self.due, EVERY_PLACE):
            if place not in self.lines:
                self.tables_enter({place: ("2H", "NESW"[place.table], 8)})
        travellers = {}
        for place, score in self.lines.items():
            points = independent_scoring.ns_score(place.board, *score) if len(score) == 3 else score
            travellers.setdefault(place.board, []).append((*place.pairs, points))
        assert percents(self.room) == worked_by_hand(travellers)
        with data_folder.open_for_reading(self.club.folder) as afresh:
            assert afresh.tonight == self.club.tonight
        for phone in self.room.phones.values():
            phone.close()


def test_any_evening_ends_as_the_model_does(club, address, console):
    effort = settings(
        max_examples=times(8, thorough=300),
        stateful_step_count=30,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],  # shrinking takes minutes
    )
    run_state_machine_as_test(lambda: Evening(club, address, console), settings=effort)
