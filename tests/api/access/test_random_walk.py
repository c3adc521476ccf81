"""Whatever happens to the devices, no pair is given a board that it has yet to play.

The walk keeps its own account of who has played what and who can see each device. It takes only
the movement from the server.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random

import pytest

from tests.support.drivers.phones import Phone, Scoring, Tablet, fitting
from tests.support.drivers.room import change_settings, played
from tests.support.effort import times

MOVEMENTS = [
    (4, "howell-4x7-familiar", 7, 3, {}),
    (5, "mitchell-5", 5, 2, {"switches": [5]}),
    (3.5, "howell-4x7-familiar", 7, 2, {"missing_pair": 8}),
    (4, "relay-4", 4, 3, {}),
]
ROUNDS = times(4, thorough=7)


@dataclass(eq=False)
class Device:
    browser: Scoring
    table: int | None = None  # where it lies, if it is a table's tablet
    pair: str | None = None  # who carries it, otherwise
    honest: bool = True  # or else it has joined for a table or a player that is elsewhere
    online: bool = True
    keyed_in: int = 0  # the last round in which it was used to score
    queue: list = field(default_factory=list)


class Walk:
    def __init__(self, hall, random):
        self.hall, self.random, self.round = hall, random, 1
        self.devices, self.on_paper, self.to_happen = [], [], []
        self.played = defaultdict(set)  # the boards, by pair
        self.keyed_by_mistake = None
        self.seen, self.done = Counter(), Counter()

    @property
    def plan(self):
        return self.hall.room.section.layout.plan

    @property
    def sittings(self):
        return [each for each in self.plan.sittings if each.round == self.round]

    def viewers(self, device):
        return [device.pair] if device.pair else self.plan.at(self.round, device.table).entrants

    def at(self, sitting):
        here = (e for e in self.devices if e.table == sitting.table or e.pair in sitting.entrants)
        return [each for each in here if each.honest and each.browser.seated]

    def any_device(self, wanted=lambda device: True):
        joined = [each for each in self.devices if each.browser.seated and wanted(each)]
        return self.random.choice(joined or [None])

    # What the server gives a device

    def check(self, device):
        if not (device and device.online):
            return
        seated, pairs = device.browser.now, self.viewers(device)
        allowed = set.intersection(*(self.played[each] for each in pairs)) if pairs else None
        if not seated or allowed is None:
            return
        opened = {e["board"] for e in seated["after"] if e["traveller"] or e["diagram"]}
        opened |= {each["board"] for each in seated["travellers"]}
        entries = {e["board"] for name in ("after", "to_confirm", "disputes") for e in seated[name]}
        assert opened | (entries - {self.keyed_by_mistake}) <= allowed, (self.round, device)
        self.seen[seated["kind"]] += len(opened)

        elsewhere = [(b, pair) for pair, boards in self.played.items() for b in boards - allowed]
        if elsewhere:
            board, pair = self.random.choice(sorted(elsewhere))
            route = self.random.choice(["traveller", "deal", "explanation", "scorecard"])
            assert device.browser.ask(route, board=board, pair=pair).status_code == 403

    def send(self, device, route, body):
        """Through the device's queue. The server may refer or refuse what has gone stale."""
        device.queue.append((route, body))
        self.deliver(device)

    def deliver(self, device):
        while device.online and device.queue:
            route, body = device.queue.pop(0)
            assert device.browser.tell(route, **body).status_code in (200, 403, 409)

    def tap(self, device, route, round):
        if device.browser.seated and round <= len(device.browser.seated["rounds"]):
            table = device.browser.sitting(round)["table"]
            self.send(device, route, {"table": table, "round": round})

    # The bridge

    def play(self):
        for _ in self.sittings:
            self.claim_table()
            self.join_with_phone()
        while True:
            self.play_round()
            if self.round == min(ROUNDS, self.plan.rounds):
                return
            self.move()

    def play_round(self):
        tables = [each for each in self.sittings if each.in_play]
        to_play = {each: list(each.boards) for each in tables}
        turns = [each for each in tables for _ in each.boards]
        for sitting in self.random.sample(turns, len(turns)):
            for _ in range(2):
                self.something_happens()
            self.play_board(sitting, to_play[sitting].pop(0), to_play[sitting])

    def play_board(self, sitting, board, still_to_play):
        for pair in sitting.entrants:
            self.played[pair].add(board)
        scorers = [each for each in self.at(sitting) if self.knows(each, sitting)]
        self.random.shuffle(scorers)
        if self.random.random() < 0.6:
            scorers.sort(key=lambda each: each.table is None)
        if not scorers or self.random.random() < 0.1:
            self.on_paper.append((sitting.table, board))
            return
        if still_to_play and scorers[0].online and self.random.random() < 0.15:
            self.key_the_wrong_board(scorers[0], sitting, still_to_play[-1])
        for device in scorers[: self.random.choice([1, 1, 2])]:
            outcome = fitting(board, self.random.choice([10, 10, 10, 9]))
            offer = {"round": self.round, "board": board, "outcome": outcome}
            if device.online and self.random.random() < 0.3:
                device.browser.tell("half-confirmed", **offer)
                self.check(self.any_device())
            self.key(device, board, outcome, confirmed=self.random.random() < 0.95)
        for each in (scorers[0], self.random.choice(scorers)):
            self.check(each)

    def knows(self, device, sitting):
        """Whether its schedule has this sitting, which it may not if it has been offline."""
        stops = device.browser.seated["rounds"][self.round - 1 : self.round]
        true = (sitting.table, sitting.ns, sitting.ew, list(sitting.boards))
        return device.browser.seated["trust"] != "waiting" and any(
            (e["table"], e["ns"], e["ew"], device.browser.boards(self.round)) == true for e in stops
        )

    def key(self, device, board, outcome, **more):
        browser, device.keyed_in = device.browser, self.round
        if not browser.seated:  # It has just learnt that it was removed or taken over.
            return
        entry = {**browser.entry(self.round, board, outcome), "joined": browser.seated["joined"]}
        self.tap(device, "round", self.round)
        self.send(device, "results", entry | more)

    def key_the_wrong_board(self, device, sitting, board):
        """A later one, with no lead. The director erases it."""
        self.key(device, board, played())
        self.keyed_by_mistake = board
        for each in self.at(sitting):
            self.check(each)
        self.keyed_by_mistake = None
        self.hall.room.rule(sitting.table, board, None)
        for each in self.at(sitting):
            self.check(each)

    def move(self):
        """A tablet that the table has not used is left as it is, and so are some phones."""
        if self.round == 1 and self.hall.room.tables % 1 == 0:
            self.seat_late_pair()
        for each in self.devices:
            if each.table and each.keyed_in == self.round:
                self.leave_round(each)
        self.round += 1
        for each in self.devices:
            self.check(each)
        for each in self.random.sample(self.devices, len(self.devices)):
            if self.random.random() < 0.8:
                self.tap(each, "round", self.round)

    def leave_round(self, tablet):
        """Its pairs are shown the move, or they go straight on to the next round."""
        if self.random.random() < 0.5:
            self.tap(tablet, "round-over", self.round)
        else:
            self.tap(tablet, "round", self.round + 1)

    def seat_late_pair(self):
        offers = self.hall.room.offers("late", round=2)
        harmless = [each for each in offers if not (each["cancelled"] or each["replays"])]
        if harmless:
            self.hall.room.mend("late", harmless[0]["title"], round=2)
            self.hall.with_deals().name_everybody()
            self.done["seat_late_pair"] += 1

    # Everything else

    def something_happens(self):
        """The events are dealt like cards, so that even a short walk has every kind."""
        if not self.to_happen:
            self.to_happen = [
                *(self.free_table, self.remove_phone, self.run_ahead),
                *(self.claim_table, self.pose_as_another, self.type_paper) * 2,
                *(self.join_with_phone, self.accept_phone, self.go_offline, self.come_online) * 3,
            ]
            self.random.shuffle(self.to_happen)
        event = self.to_happen.pop()
        if device := event():
            self.done[event.__name__] += 1
            self.check(device)
        self.check(self.any_device())

    def add(self, device):
        self.devices.append(device)
        device.browser.refresh()
        return device

    def claim_table(self):
        """With the card, so it may take over."""
        table = self.random.choice(self.sittings).table
        return self.add(Device(self.hall.tablet(table), table=table))

    def free_table(self):
        if device := self.any_device(lambda each: each.table):
            self.hall.console.send(f"{self.hall.room.path}/tables/{device.table}/free")
        return device

    def any_player(self):
        sitting = self.random.choice([each for each in self.sittings if each.in_play])
        pair = self.random.choice(sitting.entrants)
        return sitting.table, pair, self.random.choice(self.hall.people[pair])

    def join_with_phone(self):
        table, pair, person = self.any_player()
        phone = self.hall.phone_of(person, table, card=self.random.random() < 0.8)
        return self.add(Device(phone, pair=pair))

    def pose_as_another(self):
        """Somebody picks a table or a name that is not theirs, perhaps with a copy of its card."""
        (table, _, person), (_, carrier, _) = self.any_player(), self.any_player()
        card = self.random.choice([None, self.hall.card(table)])
        kind, route = self.random.choice([(Tablet, "claim"), (Phone, "join")])
        browser = self.hall.device(kind)
        browser.tell(route, table=table, card=card, person=person)
        return self.add(Device(browser, pair=carrier, honest=False))

    def accept_phone(self):
        device = self.any_device(lambda e: e.pair and e.honest)
        if device:
            claim = device.browser.seated["claim"]
            there = next((e for e in self.sittings if device.pair in e.entrants), None)
            others = [each for each in self.at(there) if each.online] if there else []
            if others and self.random.random() < 0.5:
                self.random.choice(others).browser.tell("phones", phone=claim, accept=True)
            else:
                self.decide_on(claim, accept=True)
        return device

    def remove_phone(self):
        if device := self.any_device(lambda each: each.pair):
            self.decide_on(device.browser.seated["claim"], accept=False)
        return device

    def decide_on(self, claim, accept):
        self.hall.console.send(f"{self.hall.room.path}/devices/{claim}", {"accept": accept})

    def run_ahead(self):
        """Not in round 1, where it would leave no room for the late pair."""
        if device := self.any_device(lambda _: self.round > 1):
            self.tap(device, "round", self.round + self.random.choice([1, 2]))
        return device

    def go_offline(self):
        if device := self.any_device(lambda each: each.online and each.honest):
            device.online = False
        return device

    def come_online(self):
        if device := self.any_device(lambda each: not each.online):
            device.online = True
            self.done["late delivery"] += bool(device.queue)
            self.deliver(device)
        return device

    def type_paper(self):
        typed, self.on_paper = self.on_paper, []
        for table, board in typed:
            self.hall.room.rule(table, board, fitting(board))
        return self.any_device(lambda each: each.table in [table for table, _ in typed])


@pytest.mark.parametrize("seed", range(times(4, thorough=60)))
def test_no_pair_is_given_a_board_that_it_has_yet_to_play(open_hall, console, seed):
    *movement, options = MOVEMENTS[seed % len(MOVEMENTS)]
    change_settings(console, phones={"hold": "sharing" if seed % 8 > 3 else "never"})
    walk = Walk(open_hall(*movement, **options).with_deals(), Random(seed))

    walk.play()

    assert walk.seen["player"] > 40
    assert walk.seen["table"] > 0
    assert sum(map(bool, walk.done.values())) >= 10
