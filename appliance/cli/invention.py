"""Invented players and plausible results, for the demonstration and the simulation."""

from itertools import product
from random import Random

from appliance.bridge.cards import RANKS, SUITS

_FORENAMES = (
    "Alun Beti Carys Dilys Emrys Freda Gethin Hilda Idris Joyce Keith Lowri Mervyn Nesta Owen "
    "Peggy Rhodri Siân Trefor Una Vernon Winnie"
)
_SURNAMES = (
    "Applegarth Brindley Cartwright Dunmore Ellery Fairbrass Goodwin Hallam Ingleby Jessop "
    "Kettering Lockyer Maddock Norbury O’Dwyer Penhale Quarrie Rudland Stallard Tudway Umney Vosper"
)


def members(random: Random, count: int) -> list[dict[str, str]]:
    names = random.sample(list(product(_FORENAMES.split(), _SURNAMES.split())), count)
    return [
        {"forename": forename, "surname": surname, "national_id": str(900_001 + index)}
        for index, (forename, surname) in enumerate(names)
    ]


def outcome(deal: str, random: Random) -> dict[str, object]:
    """One table's result. Tables given the same `deal` reach much the same contract."""
    cards = Random(deal)
    side = cards.choice(["NS", "EW"])
    strain = cards.choice(["C", "D", "H", "H", "S", "S", "NT", "NT"])
    tricks = cards.choice([7, 8, 8, 9, 9, 10, 10, 10, 11, 12])
    if random.random() < 0.12:  # the other side bought it
        side, strain = "EW" if side == "NS" else "NS", random.choice(SUITS)
        tricks = 16 - tricks
    level = min(7, max(1, tricks - 6 + random.choice([-1, -1, 0, 0, 0, 1])))
    tricks = min(13, tricks + random.choice([-1, 0, 0, 0, 1]))
    doubled = random.random() < (0.3 if tricks < level + 6 else 0.02)
    return {
        "kind": "played",
        "contract": f"{level}{strain}{'X' * doubled}",
        "declarer": random.choice(side),
        "tricks": tricks,
        "lead": random.choice(RANKS) + random.choice(SUITS),
    }
