"""USEBIO's HANDSET."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement

from appliance.bridge.cards import SUIT_WORDS, Card
from appliance.bridge.deals import SPADES_FIRST, Deal, cards_in
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat
from appliance.errors import InvalidError
from appliance.formats.deals import lin
from appliance.formats.deals.found import Found, board_number, on_board

_TAGS = {suit: SUIT_WORDS[suit].upper() for suit in SPADES_FIRST}


def read(root: Element) -> Found:
    """Files from online play have no HANDSET, but give each line as LIN."""
    found = Found()
    for element in root.iterfind(".//HANDSET/BOARD"):
        board = _number(element)
        with on_board(board):
            hands = dict(map(_hand, element.iterfind("HAND")))
            if any(hands.values()):
                found.records.append(Record.of(board, Deal.of(hands)))
    for element in () if found.records else list(root.iter("BOARD")):
        for line in element.iter("LIN_DATA"):
            played = lin.read(line.text or "", _number(element))
            found.records += played.records
            found.unread += played.unread
    return found


def element(records: Iterable[Record]) -> Element:
    handset = Element("HANDSET")
    for record in records:
        board = SubElement(handset, "BOARD")
        SubElement(board, "BOARD_NUMBER").text = str(record.board)
        for seat in Seat:
            hand = SubElement(board, "HAND")
            SubElement(hand, "DIRECTION").text = seat.word
            for suit, tag in _TAGS.items():
                SubElement(hand, tag).text = record.deal.holding(seat, suit)
    return handset


def _number(board: Element) -> int:
    return board_number(board.findtext("BOARD_NUMBER", "").strip())


def _hand(hand: Element) -> tuple[Seat, list[Card]]:
    direction = hand.findtext("DIRECTION", "").strip()
    if direction[:1].upper() not in tuple(Seat):
        raise InvalidError(f'"{direction[:20]}" is not a direction.')
    suits = (cards_in(suit, hand.findtext(tag, "")) for suit, tag in _TAGS.items())
    return Seat(direction[0].upper()), [card for suit in suits for card in suit]
