"""Whatever is done to the books, the report agrees with a tally that is kept beside them."""

import datetime
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count, pairwise
from random import Random

import pytest

from appliance.club.core import sealing
from appliance.club.members import member_merge, members
from appliance.club.money import balances, door_list, payments, prepaid, treasurers_report
from appliance.club.money.replacing_charges import charge_todays_rates
from appliance.club.seating import player_marks, player_names
from appliance.club.sessions import lifecycle, session_bin
from appliance.club.settings import club_settings
from appliance.errors import ConflictError, InvalidError
from appliance.model.money.entries import EntryKind, PaymentMethod
from appliance.model.people.person import Contact, Person
from appliance.model.results.result import Slot
from appliance.model.sessions.rules import Rules
from appliance.model.sessions.session import ClubDetails, Details
from tests.support.effort import times
from tests.support.oracles.storage import assert_sound

START = datetime.date(2026, 1, 6)
END = datetime.date(2026, 12, 31)


class Season:
    """A club at which things happen at random. `box` counts the money that really changes hands."""

    def __init__(self, club, seed):
        self.club, self.random, self._keys = club, Random(seed), count()
        self.box, self.done = Counter(), Counter()
        self.today, self.sessions, self.binned = START, [], []
        self.change_rates()
        names = (
            Person("", "Pat", f"Tolland{letter}", guest=letter in "ab") for letter in "abcdefghij"
        )
        self.people = [self.do(members.save, each, Contact()) for each in names]

    def do(self, use_case, *arguments):
        return use_case(self.club, f"key{next(self._keys)}", *arguments)

    def change_rates(self):
        old = self.club.settings
        names = ("member_rate", "guest_rate", "host_rate")
        rates = replace(old.members, **{each: self.random.randint(1, 500) for each in names})
        self.do(club_settings.save, replace(old, club=ClubDetails("Cwmderw"), members=rates))

    def next_night(self):
        for each in self.sessions:
            with suppress(ConflictError):
                self.do(lifecycle.finish, each)
        sealing.seal_finished_sessions(self.club)
        self.today += datetime.timedelta(days=7)
        self.sessions.append(self.do(lifecycle.start, Details("Pairs", self.today), Rules(), 2))
        for _ in range(8):
            with suppress(ConflictError):
                self.rename(self.sessions[-1])

    def any_session(self):
        return self.random.choice(self.sessions + self.sessions[-1:] * 3)

    def any_person(self):
        return self.club.people[self.random.choice(self.people)].id

    def bills(self, session_id):
        return door_list.of_session(self.club, self.club.session_state(session_id).session).bills

    def any_bill(self, session_id, wanted):
        if found := [each for each in self.bills(session_id) if wanted(each)]:
            return self.random.choice(found)
        raise LookupError

    def rename(self, session_id=None):
        session_id = session_id or self.any_session()
        pair = self.random.choice(self.club.session_state(session_id).session.listed)
        slot = Slot(pair.id, self.random.randrange(2))
        self.do(player_names.name_from_console, session_id, slot, self.any_person())

    def pay(self):
        session, method = self.any_session(), self.random.choice(list(PaymentMethod))
        bill = self.any_bill(session, lambda each: each.unpaid)
        self.do(payments.pay, session, bill.person.id, bill.unpaid, method, self.today)
        self.box[method] += bill.unpaid

    def pay_the_rest(self):
        session = self.any_session()
        unpaid = {each.person.id: each.unpaid for each in self.bills(session)}
        self.do(payments.pay_for_many, session, unpaid, PaymentMethod.CASH)
        self.box[PaymentMethod.CASH] += sum(each for each in unpaid.values() if each > 0)

    def undo(self):
        bill = self.any_bill(session := self.any_session(), lambda each: each.payments)
        self.do(payments.undo, session, [each.id for each in bill.payments])
        for each in bill.payments:
            self.box[each.method] -= each.amount

    def pass_on(self):
        giver = self.any_bill(session := self.any_session(), lambda each: each.unpaid < 0)
        taker = self.any_bill(session, lambda each: each.unpaid > 0)
        self.do(payments.pass_on, session, giver.person.id, giver.unpaid, taker.person.id)

    def change_balance(self):
        person, amount = self.any_person(), self.random.randint(1, 900)
        sign = self.random.choice([1, 1, -1, 0])
        kind = {1: EntryKind.TOP_UP, -1: EntryKind.REFUND, 0: EntryKind.CORRECTION}[sign]
        seen = balances.account(self.club, person).balance.prepaid
        self.do(prepaid.change_balance, person, seen, kind, amount, PaymentMethod.CARD, self.today)
        self.box[PaymentMethod.CARD] += sign * amount

    def mark(self):
        marks = {self.random.choice(["host", "free"]): self.random.random() < 0.7}
        self.do(player_marks.mark, self.any_session(), [self.any_person()], marks)

    def reopen(self):
        self.do(lifecycle.reopen, self.any_session())

    def charge_again(self):
        self.do(charge_todays_rates, self.any_session())

    def bin_or_restore(self):
        if self.binned:
            self.do(session_bin.restore, self.binned[0])
            self.sessions.insert(0, self.binned.pop())
        elif len(self.sessions) > 1:
            self.binned.append(self.sessions.pop(self.random.randrange(len(self.sessions))))
            self.do(session_bin.remove, self.binned[0])

    def merge(self):
        kept = self.do(members.save, Person("", "Pat", f"Newby{next(self._keys)}"), Contact())
        self.do(member_merge.merge, self.any_person(), kept)

    def step(self):
        often = [self.pay, self.pay, self.change_balance, self.rename, self.mark, self.pass_on]
        seldom = [self.pay_the_rest, self.undo, self.reopen, self.charge_again, self.change_rates]
        step = self.random.choice([*often * 2, *seldom, self.bin_or_restore, self.merge])
        with suppress(ConflictError, InvalidError, LookupError):
            step()
            self.done[step.__name__] += 1


def assert_reconciles(report):
    totals = report.totals
    assert totals.received == (
        (totals.due - totals.written_off)
        + (totals.unpaid_at_start - totals.unpaid_at_end)
        + (totals.overpaid_at_end - totals.overpaid_at_start)
        + (totals.prepaid_at_end - totals.prepaid_at_start)
        - totals.corrected
    )
    for name in ("due", "paid", "from_prepaid", "written_off"):
        by_session, by_person = (
            sum(getattr(each, name) for each in rows) for rows in (report.sessions, report.people)
        )
        assert by_session == by_person
    assert totals.received == sum(each.paid + each.topped_up for each in report.people)


@pytest.mark.parametrize("seed", range(times(2, thorough=30)))
def test_the_books_reconcile(club, seed):
    season = Season(club, seed)
    for _ in range(6):
        season.next_night()
        for _ in range(30):
            season.step()
        whole = treasurers_report.report(club, START, END)
        assert_reconciles(whole)
        assert all(each.received == season.box[each.method] for each in whole.methods)
    assert len(season.done) >= 10
    assert_sound(club)

    days = [START, *(START + datetime.timedelta(days=n) for n in (10, 21, 30)), END]
    parts = [
        treasurers_report.report(club, first, after - datetime.timedelta(days=1))
        for first, after in pairwise(days)
    ]
    for part in parts:
        assert_reconciles(part)
    assert sum(each.totals.received for each in parts) == whole.totals.received

    owed = Counter()
    for bill in (each for session in season.sessions for each in season.bills(session)):
        owed[bill.person.id] += bill.unpaid
    listed = {person.id: each for person, each in balances.of_everybody(club)}
    for row in whole.people:
        account = balances.account(club, row.id).balance
        assert account == listed.get(row.id, (0, 0)) == (row.prepaid, row.unpaid)
        assert account.prepaid >= 0
        assert account.unpaid == owed[row.id]
