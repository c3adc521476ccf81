"""Invented players and plausible results, for the demonstration and the simulation."""

from itertools import product
from random import Random

from appliance.bridge.cards import SUITS
from appliance.bridge.contracts import Strain
from appliance.bridge.deals import PACK, Deal
from appliance.bridge.makeable import estimate_tricks
from appliance.bridge.seats import Side

_FORENAMES = (
    "Alun Beti Carys Dilys Emrys Freda Gethin Hilda Idris Joyce Keith Lowri Mervyn Nesta Owen "
    "Peggy Rhodri Siân Trefor Una Vernon Winnie"
)
_SURNAMES = (
    "Applegarth Brindley Cartwright Dunmore Ellery Fairbrass Goodwin Hallam Ingleby Jessop "
    "Kettering Lockyer Maddock Norbury O’Dwyer Penhale Quarrie Rudland Stallard Tudway Umney Vosper"
)


def members(random: Random, count: int) -> list[dict[str, str]]:
    """Returns members with distinct invented names, as JSON for the console's route."""
    names = random.sample(list(product(_FORENAMES.split(), _SURNAMES.split())), count)
    return [
        {"forename": forename, "surname": surname, "national_id": str(900_001 + index)}
        for index, (forename, surname) in enumerate(names)
    ]


def deal(random: Random) -> Deal:
    return Deal.from_pack(random.sample(PACK, len(PACK)))


def outcome(cards: Deal, random: Random) -> dict[str, object]:
    """Returns a random result that is in keeping with the cards, as JSON."""
    side = max(Side, key=lambda each: sum(map(cards.points, each.seats)))
    if random.random() < 0.12:  # Sometimes the weaker side buys the contract.
        side = side.other
    # The side plays in its longest fit, and prefers a major to a minor of the same length.
    strain = Strain(max(SUITS, key=lambda suit: (cards.fit(side, suit), suit in "HS")))
    if strain in "CD" and estimate_tricks(cards, side, Strain.NOTRUMP) > 7.5:
        strain = Strain.NOTRUMP
    tricks = round(estimate_tricks(cards, side, strain))
    level = min(7, max(1, tricks - 6 + random.choice([-1, -1, 0, 0, 0, 1])))
    tricks = max(0, min(13, tricks + random.choice([-1, 0, 0, 0, 1])))
    doubled = random.random() < (0.3 if tricks < level + 6 else 0.02)
    declarer = random.choice(side.seats)
    return {
        "kind": "played",
        "contract": f"{level}{strain}X" if doubled else f"{level}{strain}",
        "declarer": declarer,
        "tricks": tricks,
        "lead": str(random.choice(cards.hand(declarer.after()))),
    }
