"""The console's screens for hosts, table money at the door, balances and the report."""

from playwright.sync_api import expect

from tests.support.drivers.money import balance, change_balance, set_rates, takings
from tests.support.drivers.room import PIN, add_member


def row(screen, name):
    return screen.page.get_by_role("listitem", name=name)


def tap(screen, name, key):
    row(screen, name).get_by_role("button", name=key, exact=True).click()


def test_an_evening_at_the_door_and_the_treasurers_report(devices, room, console):
    set_rates(console, host_rate=0)
    ids = room.name_everybody()
    change_balance(console, ids["Dilys"], 2000).raise_for_status()
    door, helper = (devices.console(room.address).sign_in(PIN) for _ in range(2))
    door.follow("Names")
    door.follow("Hosts and grading")
    tap(door, "Alun Brindley", "Host")
    door.shows("And Beti Cartwright?")
    door.look_at_both_sizes("money-hosts")
    door.tap("Not graded either")
    door.shows("Beti Cartwright: not graded.")

    for each in (door, helper):
        each.follow("Names")
        each.follow("Table money")
        each.shows("11 players still to pay £33.00")
    row(door, "Beti Cartwright").get_by_role("button", name="Card").dblclick()
    tap(helper, "Dilys Ellery", "Prepaid")
    tap(helper, "Emrys Fairbrass", "Voucher")
    expect(row(door, "Emrys Fairbrass")).to_contain_text("✓ Voucher")
    room.name(2, "NS", 0, person=add_member(console, "Emlyn Fairbank")).raise_for_status()
    door.shows("Paid £3.00, but is not charged")
    door.look_at_both_sizes("money-door")
    door.select("Or it was really paid by", "Emlyn Fairbank")
    door.tap("Count it for Emlyn Fairbank")
    door.shows("8 players still to pay")
    door.tap("Everybody else paid cash")
    helper.shows("Everybody has paid")
    tap(helper, "Keith Lockyer", "Undo")
    door.shows("1 player still to pay £3.00")
    paid = {each["method"]: each["amount"] for each in takings(room)["paid"]}
    assert paid == {"cash": 2100, "card": 300, "voucher": 300, "prepaid": 300}
    door.follow("Finish")
    door.shows("Table money is not settled for 1 player")
    room.finish()

    door.follow("Money")
    door.follow("National charges")
    door.fill("Charge for each player", "£0.45")
    door.fill("From", "2025-04-01")
    door.tap("Add this charge")
    door.shows("Code 10: £0.45 a player")
    door.look_at_both_sizes("money-national")
    door.follow("Balances")
    door.shows("Keith Lockyer")
    door.look_at_both_sizes("money-balances")
    door.follow("Keith Lockyer")
    door.fill("Amount paid in", "10")
    door.fill("Date", "2026-03-10")
    door.tap("Save")
    door.shows("£10.00 prepaid · £3.00 unpaid")
    door.look_at_both_sizes("money-account")
    door.page.get_by_text("If an entry was a mistake").click()
    door.page.get_by_role("button", name="Undo the top-up").click()
    door.shows("The entry is taken out.")
    assert balance(console, ids["Keith"]) == (0, 300)
    door.tap("Undo")
    door.shows("£10.00 prepaid · £3.00 unpaid")
    tap(door, "3 Mar 2026", "Prepaid")
    door.shows("£7.00 prepaid")
    assert balance(console, ids["Keith"]) == (700, 0)

    door.page.go_back()
    door.follow("Report")
    door.fill("From", "2026-03-01")
    door.page.get_by_label("To", exact=True).fill("2026-03-31")
    door.tap("Show")
    door.shows("1 Mar 2026 to 31 Mar 2026")
    assert ["Left for the club", "£27.60"] in door.rows(".sums")
    assert door.rows(".sums")[-1] == ["Received", "£57.00"]
    door.look_at_both_sizes("money-report")
    door.choose("Divide it up by", "Person")
    door.look_at_both_sizes("money-report-people")
    with door.page.expect_download() as saving:
        door.follow("Save this table as CSV")
    assert saving.value.suggested_filename == "table_money_people_20260301_20260331.csv"


def test_quick_taps_at_the_door_all_count_once_and_move_no_row(devices, room, console):
    set_rates(console)
    room.name_everybody()
    door = devices.console(room.address).sign_in(PIN)
    page = door.page
    page.set_viewport_size({"width": 360, "height": 900})
    page.goto(f"/director#/sessions/{room.id}/money")
    page.get_by_label("Only those still to pay").check()
    keys = page.get_by_role("button", name="Voucher")
    keys.first.evaluate("key => key.scrollIntoView({ block: 'center' })")
    spots = [keys.nth(at).bounding_box() for at in range(3)]

    def tap_each_twice():
        for spot in spots:
            page.mouse.dblclick(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)

    fourth = row(door, takings(room)["bills"][3]["name"])
    before = fourth.bounding_box()
    tap_each_twice()
    door.shows("9 players still to pay")
    tap_each_twice()  # These come late, when each row has its Undo.
    assert fourth.bounding_box() == before
    door.tap("Hide those who have just paid")
    expect(page.locator(".person-rows > li")).to_have_count(9)
    assert [len(each["payments"]) for each in takings(room)["bills"]] == [1] * 3 + [0] * 9


def test_a_pair_that_leaves_is_offered_its_marks(devices, room, console):
    room.name_everybody()
    room.play_round(1)
    room.play_round(2)
    director = devices.console(room.address).sign_in(PIN)
    director.shows("Tuesday Pairs")
    director.page.goto(director.page.url.partition("#")[0] + f"#/sessions/{room.id}/mend/A/gone")
    director.page.get_by_label("Which pair?").select_option(index=1)
    director.tap("Make this change")
    director.tap("Not graded")
    director.shows("Alun Brindley and Beti Cartwright: not graded.")
    director.look_at_both_sizes("money-leaving")
    marks = console.get(f"{room.path}/player-marks")
    assert [e["name"] for e in marks if e["ungraded"]] == ["Alun Brindley", "Beti Cartwright"]
