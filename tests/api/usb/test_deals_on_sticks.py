"""Loading deals from a USB stick, and writing a new set to one."""

from tests.support.builders.deals import pbn, six_boards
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
    load = f"{room.path}/deals/load"
    refusal(console.send(load, {"stick": stick_id, "id": "private.txt"}), 404)
    console.post(load, {"stick": stick_id, "id": "March/TUESDAY.PBN"})
    assert room.view["hands"]["sources"] == ["TUESDAY.PBN"]
    assert on.pi.mounted is None
