"""Recordings as a device sends them, and the taps that make one."""

from itertools import count
from random import Random

from appliance.bridge import auction, boards, play
from appliance.bridge.contracts import Contract
from appliance.bridge.play import PlayedCard
from appliance.bridge.seats import Seat
from tests.support.builders.deals import eventful

NOTHING_YET = {"calls": [], "given": None, "spread": False, "cards": [], "tricks": None}


def call(seat, name, alerted=False):
    return {"seat": str(seat), "call": name, "alerted": alerted}


def card(seat, name, revoke=False):
    return {"seat": str(seat), "card": name and str(name), "revoke": revoke}


def orderly(board, deal, contract="4S", declarer="N", cards=52, tricks=None):
    """Returns a record in which declarer opens the contract, and all play their highest card."""
    dealer, seat = boards.dealer(board), Seat(declarer).after()
    names = [*["Pass"] * dealer.places_to(Seat(declarer)), contract, "Pass", "Pass", "Pass"]
    left, laid = {each: deal.hand(each) for each in Seat}, []
    for place in range(cards):
        led = laid[place - place % 4].card.suit if place % 4 else None
        chosen = next((each for each in left[seat] if each.suit == led), left[seat][0])
        left[seat].remove(chosen)
        laid.append(PlayedCard(seat, chosen))
        trumps = Contract.parse(contract).strain
        seat = play.winner(laid[-4:], trumps) if place % 4 == 3 else seat.after()
    return NOTHING_YET | {
        "calls": [call(each.seat, each.call) for each in auction.in_rotation(dealer, names)],
        "cards": [card(each.seat, each.card) for each in laid],
        "tricks": tricks,
    }


def irregular(seed):
    """Returns a board's `Record`, and a finished recording of it that has irregularities.

    In turn, seeds give a whole auction, a contract with no auction, and a card that nobody saw.
    """
    for each in map(eventful, count(1000 * seed)):
        table = each.table_record
        if len(table.cards) > 24 and len(list(table.irregularities(each.dealer))) > 2:
            break
    contract, declarer = table.declared
    made = NOTHING_YET | {
        "calls": [call(e.seat, e.call, e.annotation.note is not None) for e in table.calls],
        "cards": [card(e.seat, e.card, e.revoke) for e in table.cards],
        "tricks": play.tricks_won(table.cards, contract.strain, declarer.side),
    }
    if seed % 3 == 1:
        given = {"contract": str(contract), "declarer": str(declarer.after(2))}
        made |= {"calls": made["calls"][:2], "given": given, "spread": True}
    if seed % 3 == 2:
        unseen = next(at for at in range(5, 24) if at % 4 and not table.cards[at].revoke)
        made["cards"][unseen]["card"] = None
    return each, made


def taps(record, seed):
    """Returns each tap of a recorder who makes that record, with some wrong keys that are undone.

    A tap is a field of the record and its new item or value, or None for an undo.
    """
    random = Random(seed)
    steps = [("calls", each) for each in record["calls"]]
    steps += [(name, record[name]) for name in ("given", "spread") if record[name]]
    steps += [("cards", each) for each in record["cards"]]
    steps += [("tricks", record["tricks"])] if record["tricks"] is not None else []
    made = []
    for place, step in enumerate(steps):
        made.append(step)
        if random.random() < 0.06:
            back = min(place + 1, random.randint(1, 3))
            made += [*[None] * back, *steps[place + 1 - back : place + 1]]
    return made


def after_tap(record, tap):
    if tap is None:
        latest = ("tricks", "cards", "spread", "given", "calls")
        name = next(each for each in latest if record[each] != NOTHING_YET[each])
        is_list = isinstance(record[name], list)
        return record | {name: record[name][:-1] if is_list else NOTHING_YET[name]}
    name, value = tap
    return record | {name: [*record[name], value] if name in ("calls", "cards") else value}
