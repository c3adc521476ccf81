"""Reads and writes USEBIO's HANDSET element, which holds a session's deals."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

from appliance.bridge.cards import SUIT_WORDS, Card
from appliance.bridge.deals import SPADES_FIRST, Deal, parse_holding
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat
from appliance.errors import InvalidError
from appliance.formats.deals import lin
from appliance.formats.deals.found import DealPlace, ParsedDeals, board_number
from appliance.messages import Message

_TAGS = {suit: SUIT_WORDS[suit].upper() for suit in SPADES_FIRST}


def read_valid_deals(root: Element) -> ParsedDeals:
    """Reads the valid deals in a USEBIO file, and notes the others.

    Files from online play have no HANDSET, but give each line as LIN.
    """
    found = ParsedDeals()
    for count, element in enumerate(root.iterfind(".//HANDSET/BOARD"), 1):
        with found.skip_if_invalid(_place(element, count)):
            board = board_number(_number(element))
            hands = dict(map(_hand, element.iterfind("HAND")))
            if any(hands.values()):
                found.records.append(Record.for_board(board, Deal.from_hands(hands)))
    if found.records:
        return found
    for count, element in enumerate(root.iter("BOARD"), 1):
        for line in element.iter("LIN_DATA"):
            with found.skip_if_invalid(_place(element, count)):
                played = lin.read(line.text or "", board_number(_number(element)))
                found.records += played.records
                found.unread += played.unread
                found.left_out += played.left_out
    return found


def element(records: Iterable[Record]) -> Element:
    """Returns a HANDSET element that holds the deals."""
    handset = Element("HANDSET")
    for record in records:
        board = SubElement(handset, "BOARD")
        SubElement(board, "BOARD_NUMBER").text = str(record.board)
        for seat in Seat:
            hand = SubElement(board, "HAND")
            SubElement(hand, "DIRECTION").text = seat.english_word
            for suit, tag in _TAGS.items():
                SubElement(hand, tag).text = record.deal.holding(seat, suit)
    return handset


def _number(board: Element) -> str:
    return board.findtext("BOARD_NUMBER", "").strip()


def _place(board: Element, count: int) -> DealPlace:
    return DealPlace.of_deal(_number(board), count)


def _hand(hand: Element) -> tuple[Seat, list[Card]]:
    direction = hand.findtext("DIRECTION", "").strip()
    if direction[:1].upper() not in tuple(Seat):
        raise InvalidError(Message('"{direction}" is not a direction.', direction=direction[:20]))
    suits = (parse_holding(suit, hand.findtext(tag, "")) for suit, tag in _TAGS.items())
    return Seat(direction[0].upper()), [card for suit in suits for card in suit]
