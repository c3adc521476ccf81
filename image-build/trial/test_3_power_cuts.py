"""The emulator is killed while tables are sending results, and loses what it had not flushed."""

import os
import threading
from random import Random
from statistics import median

import httpx

from tests.support.drivers.room import Room, played
from trial.steps import set_up_by_the_card

CUTS = int(os.environ.get("CUTS", 20))
TABLES, ROUNDS, AT_ONCE = 13, 13, 3


def test_every_acknowledged_result_is_there_after_each_start(guest, figures):
    random, console = Random(20), set_up_by_the_card(guest)
    room = Room(guest.address, console, TABLES)
    room.choose(f"mitchell-{TABLES}", ROUNDS).raise_for_status()
    waiting = [
        (phone, phone.entry(round, due["board"], played(tricks=random.randrange(14))))
        for round in range(ROUNDS, 0, -1)
        for phone in (room.phones or room.claim_all().phones).values()
        for due in phone.sitting(round)["boards"]
    ]
    acknowledged, cut_off = [], []

    def send(enough, wanted):
        while waiting:
            phone, entry = job = waiting.pop()
            try:
                key = f"{entry['table']}-{entry['board']}"
                phone.send("/table/results", entry, key).raise_for_status()
            except httpx.TransportError:
                return cut_off.append(job), waiting.append(job)
            acknowledged.append(entry)
            if len(acknowledged) >= wanted:
                enough.set()
        return None

    for _ in range(CUTS):
        enough, wanted = threading.Event(), len(acknowledged) + random.randint(1, 12)
        tables = [threading.Thread(target=send, args=(enough, wanted)) for _ in range(AT_ONCE)]
        for each in tables:
            each.start()
        assert enough.wait(300)
        guest.cut_the_power()
        for each in tables:
            each.join()

        guest.switch_on()
        plays = console.get(f"{room.path}/plays")
        kept = {(each["table"], each["board"]): each["outcome"] for each in plays}
        for entry in acknowledged:
            assert kept[entry["table"], entry["board"]].items() >= entry["outcome"].items()
        assert console.get("/console/box")["recovery"] == ""
        assert guest.failed_units() == ""
        assert "check forced" in guest.shell.run("journalctl --boot --unit 'systemd-fsck@*'")

    assert len(cut_off) == CUTS * AT_ONCE
    figures["Power cuts"] = f"{CUTS}, with {len(acknowledged)} results acknowledged"
    figures["Start after a cut, s"] = round(median(guest.starts[1:]))
