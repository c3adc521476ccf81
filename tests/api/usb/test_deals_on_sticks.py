"""Loading deals from a USB stick, and writing a new set or a session's analysis to one."""

from appliance.formats import session_file
from tests.support.builders.deals import easy, load, needs_dds, pbn, six_boards
from tests.support.drivers.room import refusal
from tests.support.fakes.sticks import files_on


def test_deals_are_loaded_from_a_stick_and_a_fresh_set_goes_on_one(on, room, console, stick):
    (stick / "March").mkdir()
    (stick / "March/TUESDAY.PBN").write_bytes(pbn(six_boards()))
    (stick / "private.txt").write_text("not offered")
    stick_id = on.pi.insert(stick)
    on.tick()
    fresh = console.post("/console/deal-sets", {"name": "10 March", "boards": 24})["id"]
    console.post(f"/console/deal-sets/{fresh}/stick")
    on.tick()
    assert len(files_on(stick)["Trickbox/Deals for 10 March/deals.dup"]) == 24 * 156

    offered = console.get("/console/deal-sets")["on_sticks"]
    assert offered == [{"stick": stick_id, "path": "March/TUESDAY.PBN"}]
    path = f"{room.path}/deals/load"
    refusal(console.send(path, {"stick": stick_id, "id": "private.txt"}), 404)
    console.post(path, {"stick": stick_id, "id": "March/TUESDAY.PBN"})
    assert room.view["hands"]["sources"] == ["TUESDAY.PBN"]
    assert on.pi.mounted is None


def leads_on(stick):
    (file,) = stick.rglob("*.trickbox-session")
    return session_file.read(file.read_bytes()).opening_leads


def test_the_first_write_after_the_finish_has_the_last_rounds_leads(on, club, room, clubs_stick):
    needs_dds()
    load(room, {6: easy(6)})
    on.services.double_dummy_job.poll(club)
    room.play_out().finish()
    on.tick()
    assert leads_on(clubs_stick) == {easy(6).holders: str(club.tonight.session.opening_leads(6))}
    assert not on.services.double_dummy_job.do_next(club)


def test_a_stick_is_written_again_once_late_leads_are_ready(on, club, room, clubs_stick):
    needs_dds()
    room.play_out().finish()
    # With its own table, only the leads can tell the two versions apart.
    load(room, f'[Board "1"][Deal "{easy(1)}"][DoubleDummyTricks "{"76666" * 4}"]'.encode())
    on.tick()
    assert leads_on(clubs_stick) == {}
    on.services.double_dummy_job.poll(club)
    on.tick()
    assert list(leads_on(clubs_stick)) == [easy(1).holders]
