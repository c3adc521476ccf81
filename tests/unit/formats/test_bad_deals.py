"""One bad deal costs only itself in the other forms that number their boards, as in PBN."""

from xml.etree.ElementTree import tostring

import pytest

from appliance.bridge.deals import SPADES_FIRST
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat
from appliance.errors import InvalidError
from appliance.formats.deals import DealFormat, files, handset
from tests.support.builders.deals import SPADES, shuffled

DEALS = {1: shuffled(1), 2: SPADES, 3: shuffled(3)}
RECORDS = [Record.for_board(*each) for each in DEALS.items()]
USEBIO = b"<USEBIO>" + tostring(handset.element(RECORDS)) + b"</USEBIO>"


def lin(deal, *headings):
    seats = (Seat.SOUTH.after(n) for n in range(4))
    hands = ("".join(suit + deal.holding(seat, suit) for suit in SPADES_FIRST) for seat in seats)
    return f"md|3{','.join(hands)}|" + "".join(f"ah|{each}|" for each in headings) + "\n"


def dealt(found):
    return {each.board: each.deal for each in found.records}


@pytest.mark.parametrize(
    "content",
    [
        files.write(DealFormat.DLM, RECORDS).replace(b"Board 02", b"Bord 02"),
        files.write(DealFormat.XML, RECORDS).replace(b'dealer="E"', b""),
        USEBIO.replace(b"AKJ85", b"AKJ8"),
        "".join(lin(DEALS[n], f"Board {n}") for n in DEALS).replace("AKJ85", "AKJ8").encode(),
    ],
    ids=["DLM", "XML", "USEBIO", "LIN"],
)
def test_the_other_deals_are_read(content):
    found = files.read(content, "test")
    assert dealt(found) == {1: DEALS[1], 3: DEALS[3]}
    (warning,) = map(str, found.deal_warnings)
    assert warning.startswith("Board 2 was left out.")


def test_lin_takes_a_board_number_only_from_a_heading_that_gives_one():
    text = (
        lin(DEALS[1], "Round 2, Board 7", "Your aim: take 9 tricks")
        + lin(DEALS[2], "Donne 8")
        + lin(DEALS[3], "Make 3 more")
    )
    found = files.read(text.encode(), "test")
    assert dealt(found) == {7: DEALS[1], 8: DEALS[2], 9: DEALS[3]}
    (warning,) = map(str, found.deal_warnings)
    assert "no number for what was taken as board 9" in warning


@pytest.mark.parametrize("digits", [b"0123" * 39, b"20260303" * 9, b"99887766" * 16])
def test_other_files_of_digits_are_not_taken_for_bri(digits):
    with pytest.raises(InvalidError, match="not a kind of file that Trickbox reads"):
        files.read(digits, "test")


def test_one_board_keeps_its_own_warnings_and_those_about_the_whole_file():
    text = (
        f'[Board "1"]\n[Dealer "Q"]\n[Deal "{DEALS[1]}"]\n\n'
        f'[Board "10"]\n[Dealer "Z"]\n[Deal "{DEALS[2]}"]\n\n'
        f'[Deal "{DEALS[3]}"]\n\n'
        '[Board "12"]\n[Deal "N:AK"]\n'
    )
    found = files.read(text.encode(), "test")
    assert [each.board for each in found.warnings] == [None, 1, 10]
    first = found.only_board(1)
    assert ([each.board for each in first.warnings], first.left_out) == ([None, 1], [])
    assert [each.place.board for each in found.only_board(12).left_out] == [12]
