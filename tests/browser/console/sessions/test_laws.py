"""The index of the Laws, and the checklists."""

from playwright.sync_api import expect

from tests.support.drivers.room import PIN

# From section E of the Welsh Bridge Union's guide: its name for the infraction, and its law.
SECTION_E = {
    "Wrong Board": 15,
    "Missing Card": 14,
    "Incorrect Number Of Cards": 13,
    "Change Of Call": 25,
    "Insufficient Bid": 27,
    "Pass Out Of Rotation": 30,
    "Bid Out Of Rotation": 31,
    "Double Out Of Rotation": 32,
    "Inadmissible Double": 36,
    "Simultaneous Calls": 33,
    "Exposed Card during Auction": 24,
    "Mistaken Explanation": 75,
    "Unauthorised Information": 16,
    "Lead Restrictions": 26,
    "Card Played": 45,
    "Exposed Card - Declarer": 48,
    "Exposed Card - Defender": 49,
    "Penalty Card": 50,
    "Play Out Of Turn - Defender": 57,
    "Lead Out Of Turn - Declarer": 55,
    "Opening Lead": 54,
    "Revoke - Not Established": 62,
    "Revoke - Established": 64,
    "Simultaneous Leads/Plays": 58,
    "Defective Trick": 67,
    "Incomplete/Erroneous Card from Dummy": 46,
    "Claims/Concessions": 70,
    "Dummy's Rights": 42,
    "law 64B": 64,
}


def test_each_infraction_in_the_guide_leads_to_its_law(room, devices):
    director = devices.console(room.address).sign_in(PIN)
    director.follow("Which law?")
    director.shows("no substitute")
    director.look_at_both_sizes("laws")
    for infraction, law in SECTION_E.items():
        director.fill("What happened?", infraction)
        director.shows(f"Law {law}")
        assert director.page.locator("summary").count() <= 4, infraction
    director.fill("What happened?", "change of call")
    director.lacks("Law 27")  # where the guide's section C sends it
    director.fill("What happened?", "opening lead")
    director.shows("five choices")
    director.look("laws-found")
    director.fill("What happened?", "(offside")
    director.shows("Nothing here matches")


def test_a_tick_outlasts_a_reload(room, devices):
    director = devices.console(room.address).sign_in(PIN)
    director.follow("Checklists: before and after play")
    director.page.get_by_label("The law book is to hand").check()
    director.page.reload()
    expect(director.page.get_by_role("checkbox", checked=True)).to_have_count(1)
    director.look_at_both_sizes("checklists")
