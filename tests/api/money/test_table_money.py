"""Taking table money, prepaid balances, and what later changes do to the books."""

import csv

import pytest

from appliance.club.core import sealing
from appliance.store.db import sealed_sessions
from appliance.store.db.connection import driver
from appliance.web.http.request_language import LANGUAGE_HEADER
from tests.support.drivers.imports import bring_in
from tests.support.drivers.money import (
    MONEY,
    account,
    balance,
    bill,
    change_balance,
    mark,
    pay,
    pay_the_rest,
    report,
    set_rates,
    takings,
)
from tests.support.drivers.room import Room, add_member, refusal, upload
from tests.support.oracles.storage import assert_sound, sealed_ids


def next_night(room, date, *people, **details):
    later = Room(room.address, room.console, 3, date=date, **details)
    for at, person in enumerate(people):
        later.name(at // 2 + 1, "NS", at % 2, person=person).raise_for_status()
    return later


def edit_member(console, person, **changes):
    member = console.get(f"/console/members/{person}")["member"]
    console.post("/console/members", member | changes)


def test_a_hand_worked_month(room, console, ids):
    for since, amount in (("2025-04-01", 40), ("2026-03-10", 45)):
        console.post(f"{MONEY}/national-charges", {"code": "10", "since": since, "amount": amount})
    edit_member(console, ids["Beti"], guest=True)
    edit_member(console, ids["Carys"], flags=["discounted"])
    mark(room, ids["Dilys"], host=True)
    change_balance(console, ids["Alun"], 1000).raise_for_status()
    pay(room, ids["Alun"], "prepaid").raise_for_status()
    pay(room, ids["Beti"], "card").raise_for_status()
    pay_the_rest(room)
    unpaid = [each["id"] for who in ("Emrys", "Freda") for each in bill(room, ids[who])["payments"]]
    console.post(f"{room.path}/takings/undo", {"ids": unpaid})
    room.finish()
    second = next_night(room, "2026-03-10", ids["Alun"], ids["Emrys"])
    assert bill(second, ids["Emrys"])["unpaid_elsewhere"] == 300
    pay(room, ids["Emrys"], date="2026-03-10").raise_for_status()
    pay(second, ids["Alun"], "prepaid").raise_for_status()
    assert takings(second)["same_day"] == [{"method": "cash", "amount": 300}]
    second.finish()
    pay(room, ids["Freda"], "written_off", date="2026-04-02").raise_for_status()

    march = report(console, "2026-03-01", "2026-03-31")
    # The first night has 9 members at 3.00, a guest at 4.50, one at 2.00 and a host at 0.50.
    assert [(e["players"], e["due"], e["unpaid"], e["national"]) for e in march["sessions"]] == [
        (12, 3400, 300, 12 * 40),
        (2, 600, 300, 2 * 45),
    ]
    received = {each["method"]: each["received"] for each in march["methods"]}
    assert received == {"cash": 7 * 300 + 200 + 50, "card": 1450, "transfer": 0, "voucher": 0}
    totals = march["totals"]
    assert (totals["left"], totals["prepaid_at_end"], totals["unpaid_at_end"]) == (3430, 400, 600)
    april = report(console, "2026-04-01", "2026-04-30")["totals"]
    assert (april["left"], april["unpaid_at_start"], april["unpaid_at_end"]) == (-300, 600, 300)
    assert [e["prepaid"] for e in account(console, ids["Alun"])["statement"]] == [400, 700, 1000]

    edit_member(console, ids["Alun"], forename="=1+1")
    period = {"first": "2026-03-01", "last": "2026-03-31"}
    tables = {
        by: list(csv.reader(response.content.decode("utf-8-sig").splitlines()))
        for by in ("sessions", "methods", "people")
        if (response := console.http.get(f"{MONEY}/report/{by}.csv", params=period))
    }
    assert ",".join(tables["sessions"][1]) == (
        "2026-03-03,Tuesday Pairs,10,12,34.00,28.00,3.00,0.00,3.00,4.80,29.20"
    )
    assert tables["methods"][2] == ["Card", "4.50", "10.00", "0.00", "14.50"]
    assert tables["people"][1][:5] == ["'=1+1 Brindley", "2", "6.00", "0.00", "6.00"]


def test_nobody_pays_twice_and_no_phone_undoes_another(room, console, ids):
    seen = {each["person"]: each["unpaid"] for each in takings(room)["bills"]}
    first, retry = (pay(room, ids["Alun"], "card", "tap", unpaid=300).json() for _ in range(2))
    assert first == retry
    assert "has already paid" in refusal(pay(room, ids["Alun"], unpaid=300), 409)
    mark(room, ids["Beti"], host=True)
    assert "changed to £0.50" in refusal(pay(room, ids["Beti"], unpaid=300), 409)
    rest = console.post(f"{room.path}/takings/pay-many", {"unpaid": seen, "method": "cash"})
    assert len(rest["ids"]) == 10
    for _ in range(2):
        console.post(f"{room.path}/takings/undo", rest)
    assert takings(room)["paid"] == [{"method": "card", "amount": 300}]


def test_a_balance_pays_what_it_can_and_never_goes_below_nothing(room, console, ids):
    alun = ids["Alun"]
    assert "nothing prepaid" in refusal(pay(room, alun, "prepaid"), 409)
    top_up = change_balance(console, alun, 100).json()
    assert "just changed to £1.00" in refusal(change_balance(console, alun, 100, prepaid=0), 409)
    assert "Only £1.00" in refusal(change_balance(console, alun, 101, "refund"), 422)
    assert "from 0.01" in refusal(change_balance(console, alun, -5), 422)
    assert "cash, card" in refusal(change_balance(console, alun, 5, method="prepaid"), 422)
    pay(room, alun, "prepaid").raise_for_status()
    assert balance(console, alun) == (0, 200)
    assert "since spent" in refusal(console.send(f"{MONEY}/balances/{alun}/undo", top_up), 409)
    change_balance(console, alun, 250, "correction").raise_for_status()
    change_balance(console, alun, 50, "refund").raise_for_status()
    assert balance(console, alun) == (200, 200)


def test_later_rates_and_flags_leave_a_finished_night_alone(room, console, ids):
    room.finish()
    before = report(console)
    set_rates(console, member_rate=999, guest_rate=999, host_rate=999)
    edit_member(console, ids["Alun"], flags=["free"])
    assert report(console) == before
    room.reopen()
    assert report(console) == before
    room.name(1, "NS", 1, person=add_member(console, "Una Vosper", guest=True)).raise_for_status()
    room.finish()
    mark(room, ids["Carys"], host=True)
    assert report(console)["totals"]["due"] == 10 * 300 + 450 + 50
    assert takings(room)["due_at_todays_rates"] == 11 * 999
    console.post(f"{room.path}/takings/todays-rates")
    assert report(console)["totals"]["due"] == 11 * 999


@pytest.mark.parametrize("route", ["todays-rates", "leave-out"])
def test_replaced_rates_flags_and_charges_can_be_put_back(room, console, ids, route):
    room.finish()
    set_rates(console, member_rate=999)
    edit_member(console, ids["Alun"], flags=["free"])
    before = takings(room), report(console)
    change = console.post(f"{room.path}/takings/{route}")
    assert report(console) != before[1]
    console.post(f"{room.path}/takings/restore-charges", change)
    assert (takings(room), report(console)) == before
    refusal(console.send(f"{room.path}/takings/restore-charges", change), 409)
    room.reopen()  # It is charged afresh from the rates and flags that came back.
    assert (takings(room)["due"], bill(room, ids["Alun"])["unpaid"]) == (12 * 300, 300)


def test_charges_are_not_put_back_over_a_later_change(room, console, ids):
    room.finish()
    set_rates(console, member_rate=999)
    for route, later_change in (
        ("leave-out", lambda: mark(room, ids["Carys"], host=True)),
        ("todays-rates", lambda: console.post(f"{room.path}/takings/todays-rates")),
        ("todays-rates", lambda: pay(room, ids["Alun"]).raise_for_status()),
    ):
        change = console.post(f"{room.path}/takings/{route}")
        later_change()
        before = takings(room)
        refused = console.send(f"{room.path}/takings/restore-charges", change)
        assert "since been changed" in refusal(refused, 409)
        assert takings(room) == before


def test_a_kind_of_night_has_its_own_rates(room, console, ids):
    settings = console.get("/console/settings")["settings"]
    night = {"title": "Gentle", "weekday": 1, "rates": {"member_rate": 100, "host_rate": 25}}
    console.post("/console/settings", {"settings": settings | {"nights": [night]}})
    (saved,) = console.get("/console/settings")["settings"]["nights"]
    console.post(f"{room.path}/night", {"night": saved["id"]})
    mark(room, ids["Alun"], host=True)
    assert takings(room)["due"] == console.get(f"{room.path}/money")["total"] == 11 * 100 + 25


def test_a_night_from_before_the_rates_stays_out_until_it_is_put_in(room, console):
    ids = room.name_everybody()
    room.finish()
    set_rates(console)
    room.reopen()
    room.finish()
    assert (takings(room)["status"], report(console)["sessions_left_out"]) == ("outside", 1)
    console.post(f"{room.path}/takings/todays-rates")
    assert balance(console, ids["Alun"]) == (0, 300)
    paid = pay(room, ids["Alun"]).json()
    assert "Undo those first" in refusal(console.send(f"{room.path}/takings/leave-out"), 409)
    console.post(f"{room.path}/takings/undo", paid)
    console.post(f"{room.path}/takings/leave-out")
    assert console.get(f"{MONEY}/balances")["people"] == []


def test_a_payment_under_a_wrong_name_is_shown_and_can_be_passed_on(room, console, ids):
    pay(room, ids["Alun"], "card").raise_for_status()
    una = add_member(console, "Una Vosper", flags=["discounted"])
    room.name(1, "NS", 0, person=una).raise_for_status()
    assert (bill(room, ids["Alun"])["rate"], bill(room, ids["Alun"])["unpaid"]) == (None, -300)
    console.post(f"{room.path}/takings/pass-on", {"person": ids["Alun"], "unpaid": -300, "to": una})
    pay(room, ids["Alun"], "prepaid").raise_for_status()
    assert (balance(console, ids["Alun"]), balance(console, una)) == ((100, 0), (0, 0))
    assert report(console)["totals"]["received"] == 300


def test_the_club_may_keep_the_money_of_somebody_who_was_taken_out(room, console, ids):
    pay(room, ids["Alun"]).raise_for_status()
    room.name(1, "NS", 0).raise_for_status()
    pay(room, ids["Alun"], "written_off").raise_for_status()
    totals = report(console)["totals"]
    assert (totals["received"], totals["due"], totals["left"]) == (300, 3300, 3600)
    assert balance(console, ids["Alun"]) == (0, 0)


def test_money_outlasts_a_practice_session_the_bin_a_merge_and_an_erasure(room, console, ids):
    alun, beti = ids["Alun"], ids["Beti"]
    pay_the_rest(room)
    room.finish()
    before, details = report(console), room.view["details"]
    console.post(f"{room.path}/details", details | {"practice": True, "version": None})
    assert balance(console, alun) == (0, -300)
    console.post(f"{room.path}/details", details | {"version": None})
    console.post(f"{room.path}/remove")
    assert (balance(console, alun), report(console)["totals"]["received"]) == ((300, 0), 3600)
    console.post(f"{room.path}/restore")
    assert report(console) == before

    console.post(f"{room.path}/remove")
    again = next_night(room, "2026-03-04", alun)
    pay_the_rest(again, "prepaid")
    again.finish()
    assert "1 player has since been used" in console.post(f"{room.path}/restore")["remark"]
    assert (balance(console, alun), balance(console, beti)) == ((0, 300), (0, 0))

    kept = add_member(console, "Alan Brindley")
    change_balance(console, kept, 500).raise_for_status()
    console.post(f"/console/members/{kept}/merge", {"duplicate": alun})
    console.post(f"/console/members/{kept}/erase")
    assert console.get(f"{MONEY}/balances")["people"] == [
        {"person": kept, "name": "Former Player", "prepaid": 500, "unpaid": 300}
    ]
    pay(room, kept, "prepaid").raise_for_status()
    assert report(console)["totals"]["received"] == 3600 + 500


class TestSealedMoney:
    @pytest.fixture
    def before(self, club, room, console, ids):
        """The year's report, once a night with a top-up and one unpaid player has been sealed."""
        change_balance(console, ids["Alun"], 1000).raise_for_status()
        pay(room, ids["Beti"], "card").raise_for_status()
        pay_the_rest(room)
        undone = [each["id"] for each in bill(room, ids["Carys"])["payments"]]
        console.post(f"{room.path}/takings/undo", {"ids": undone})
        room.play_out().finish()
        next_night(room, "2026-03-10", practice=True).finish()
        found = report(console)
        sealing.seal_finished_sessions(club)
        assert room.id in sealed_ids(club)
        return found

    def test_it_leaves_the_working_tables_and_is_in_a_backup(
        self, club, room, console, ids, before
    ):
        with club.database.reading() as db:
            assert driver(db).execute("SELECT * FROM money_entry").fetchall() == []
            indexed = driver(db).execute("SELECT person FROM sealed_money WHERE settled = 0")
            assert {person for (person,) in indexed} == {ids["Alun"], ids["Carys"]}
        assert report(console) == before
        backup = console.http.get("/console/backups/download").content
        pay(room, ids["Carys"]).raise_for_status()
        assert_sound(club)
        assert report(console)["totals"]["unpaid_at_end"] == 0
        console.post("/console/backups/restore", upload(console, backup).json())
        assert report(console) == before

    def test_it_is_kept_when_a_file_brings_back_a_damaged_session(
        self, club, room, console, before
    ):
        content = console.http.get(f"{room.path}/file").content
        with club.database.writing() as db:
            sealed_sessions.remove_content(driver(db), sealed_sessions.every(driver(db))[room.id])
        for each in (club.folder / "backups" / "sessions").rglob("*"):
            each.unlink()
        bring_in(console, {"night.trickbox-session": content})
        assert report(console) == before


def test_the_door_list_follows_the_readers_alphabet_but_the_spreadsheet_does_not(
    room, console, ids
):
    for first_name, surname in (("Alun", "Lloyd"), ("Beti", "Lynch"), ("Carys", "Émond")):
        edit_member(console, ids[first_name], surname=surname)

    def order(path, language):
        period = {"first": "2026-03-01", "last": "2026-03-31"}
        text = console.http.get(path, params=period, headers={LANGUAGE_HEADER: language}).text
        return sorted(("Lloyd", "Lynch", "Émond"), key=text.index)

    assert order(f"{room.path}/takings", "en") == ["Émond", "Lloyd", "Lynch"]
    assert order(f"{room.path}/takings", "cy") == ["Émond", "Lynch", "Lloyd"]
    assert order(f"{MONEY}/report/people.csv", "cy") == ["Émond", "Lloyd", "Lynch"]
