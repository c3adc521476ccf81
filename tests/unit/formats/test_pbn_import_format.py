"""PBN's import format, by the rules of version 2.1, and the ways in which real files break them."""

from itertools import permutations

import pytest

from appliance.errors import InvalidError
from appliance.formats.deals import files
from tests.support.builders.deals import SPADES, shuffled

A, B, C = SPADES, shuffled(2), shuffled(3)


def game(board, deal, *more):
    tags = [f'[Board "{board}"]'] * bool(board) + [f'[Deal "{deal}"]'] * bool(deal)
    return "\n".join([*tags, *more])


def read(*games, between="\n\n"):
    return files.read(between.join(games).encode(), "test")


def dealt(found):
    return [(each.board, each.deal) for each in found.records]


def warnings_of(found):
    return [str(each) for each in found.deal_warnings]


def tags(found, name):
    return [each.tag(name) for each in found.records]


@pytest.mark.parametrize("between", ["\n\n", "\n \t\n", "\n% a remark\n\n", "\n", " "])
@pytest.mark.parametrize("within", ["\n", ""])
def test_tags_come_in_any_order_and_may_be_repeated(between, within):
    def written(board, deal, order):
        own = ['[Room "Open"]', '[Room "IMP"]', f'[Board "{board}"]', f'[Deal "{deal}"]']
        return within.join(own[each] for each in order)

    for order in permutations(range(4)):
        games = (written(*each, order) for each in ((5, A), (9, B), (2, C)))
        found = read(*games, between=between)
        assert (dealt(found), warnings_of(found)) == ([(5, A), (9, B), (2, C)], []), order


def test_a_blank_line_ends_a_game_even_after_a_line_that_is_ignored():
    found = read(game(1, A, '[Contract "Pass"]', "% the other room"), '[Contract "Pass"]')
    assert dealt(found) == [(1, A), (1, A)]


def test_the_first_of_a_repeated_tag_counts_and_no_comment_is_lost():
    found = read(game(1, A, '[Dealer "S"]', '[Room "Open"]', '[Dealer "E"] {why}', '[Room "IMP"]'))
    (record,) = found.records
    assert (record.dealer, record.tag("Room"), record.comments) == ("S", "Open", ("why",))


@pytest.mark.parametrize(
    ("again", "warnings"),
    [
        ('[Board "4"]', []),
        (f'[Deal "{A}"]', []),
        ('[Board "5"]', ["Board 4: It has Board tags that differ. The first was used."]),
        (f'[Deal "{B}"]', ["Board 4: It has Deal tags that differ. The first was used."]),
    ],
)
def test_a_repeated_board_or_deal_is_ignored_with_a_warning_if_it_differs(again, warnings):
    found = read(game(4, A, again), game(6, C))
    assert (dealt(found), warnings_of(found)) == ([(4, A), (6, C)], warnings)


def test_a_tag_may_be_spread_over_lines_and_its_value_may_be_wrapped():
    wrapped = str(A).replace(" ", "\n", 2)
    found = read(f'[\n  Board\n"7"\n ][Deal"{wrapped}"]', game(8, B))
    assert (dealt(found), warnings_of(found)) == ([(7, A), (8, B)], [])


def test_escapes_and_comment_marks_in_a_value_are_text():
    found = read(game(1, A, r'[Event "a \"b\" \\ {c; %d [e]"] [Site "f\\"] ; {', '[Room "g"]'))
    (record,) = found.records
    assert [each.value for each in record.tags] == ['a "b" \\ {c; %d [e]', "f\\", "g"]


def test_a_game_inside_a_comment_is_not_read():
    found = read(
        game(1, A), "{ Not { used:\n" + game(2, B), "}", "{\n" + game(2, B) + "}", game(3, C)
    )
    assert (dealt(found), warnings_of(found)) == ([(1, A), (3, C)], [])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["a", None, "#", "#"], ["a", "", "a", "a"]),
        (["#", "a"], ["", "a"]),
        (["##a", None, "b", None], ["a", "a", "b", "b"]),
        (["a", "##", None, None], ["a", "a", "a", "a"]),
        (["##a", None, "#", None], ["a", "a", "a", ""]),
    ],
)
def test_values_are_inherited(written, meant):
    sites = (f'[Site "{each}"]' if each else "" for each in written)
    found = read(*(game(n, shuffled(n), site) for n, site in enumerate(sites, 1)))
    assert tags(found, "Site") == meant


def test_a_file_cannot_hand_on_tags_without_limit():
    with pytest.raises(InvalidError, match="At most 100 tags"):
        read(game(1, A, *(f'[Tag{n} "##a"]' for n in range(101))))


def test_a_heading_is_no_board():
    found = read('[Event "##Cup"]\n[Site "Hall"]', game(1, A), game(2, B))
    assert (dealt(found), tags(found, "Event")) == ([(1, A), (2, B)], ["Cup", "Cup"])


def test_cards_are_never_handed_on_to_another_board_unasked():
    found = read(game(1, f"##{A}"), game(2, None))
    assert (dealt(found), warnings_of(found)) == ([(1, A)], ["Board 2 has no cards."])


def test_a_board_that_comes_again_inherits_its_own_cards():
    found = read(game(1, A), game(2, B), game(1, "#"), game(2, None))
    assert (dealt(found), warnings_of(found)) == ([(1, A), (2, B), (1, A), (2, B)], [])


@pytest.mark.parametrize("cards", [None, A, "#"])
@pytest.mark.parametrize("line_break", ["\n", "\n\n"])
def test_another_table_needs_no_board_number(cards, line_break):
    def played(contract):
        return f'[Declarer "N"]\n[Contract "{contract}"]'

    games = (game(4, A, played("1S")), game(None, cards, played("2S")), game(5, B, played("3S")))
    found = read("\n\n".join(games).replace("\n", line_break))
    assert (dealt(found), warnings_of(found)) == ([(4, A), (4, A), (5, B)], [])
    assert [str(each.table_record.declared.contract) for each in found.records] == [
        "1S",
        "2S",
        "3S",
    ]


def test_a_blank_line_inside_a_game_loses_nothing():
    found = read(game(1, A), '[Auction "N"]\n1S', "AP", game(2, B))
    assert (dealt(found), warnings_of(found)) == ([(1, A), (2, B)], [])
    assert str(found.records[0].table_record.declared) == "1S by North"


def test_a_number_and_cards_that_a_blank_line_divides_are_joined_with_a_warning():
    found = read(game(1, A), game(7, None), game(None, B))
    assert dealt(found) == [(1, A), (7, B)]
    assert str(found.warnings[0].message).startswith(
        "Board 7: A blank line comes between its number and"
    )


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_deals_with_no_numbers_are_counted_with_a_warning_and_a_bad_one_counts_too(between):
    found = read(game(None, A), game(None, str(B)[:-1]), game(None, C), between=between)
    assert dealt(found) == [(1, A), (3, C)]
    assert warnings_of(found)[0].startswith("Board 2 was left out.")
    assert "no number for what was taken as boards 1 and 3" in warnings_of(found)[1]


def test_a_deal_with_no_number_never_takes_another_boards():
    found = read(game(1, A), game(None, B), game(2, C))
    assert dealt(found) == [(1, A), (2, C)]
    assert warnings_of(found) == [
        "The deal at line 4 was left out. It has no board number, and another deal is board 2."
    ]


@pytest.mark.parametrize(
    "hand",
    [
        "SAKJ85.H72.DKQ4.CA63",
        "sakj85h72dkq4ca63",
        "♠AKJ85♥72♦KQ4♣A63",
        "C:A63.D:KQ4.H:72.S:AKJ85",
        "58JKA.27.4QK.36A",
    ],
)
def test_a_hand_may_name_its_suits(hand):
    assert dealt(read(game(1, str(A).replace("AKJ85.72.KQ4.A63", hand)))) == [(1, A)]


@pytest.mark.parametrize(
    ("bad", "warning"),
    [
        (game(2, str(A).replace("AKJ85", "AKJ8")), "Board 2 was left out. The 5 of spades is"),
        (game(2, "N:AKJ85.72.KQ4.A63 - - -"), "Board 2 was left out. 3 of the four hands are"),
        (game(2, str(B)[2:]), "dots between its spades, hearts, diamonds and clubs: N:AK52.Q73"),
        (game(2, B)[:-9], "Board 2 was left out. Line 5 is cut off or damaged."),
        (game("two", B), 'The deal at line 4 was left out. "two" is not a board number.'),
        (game(2, B).replace('"2"', "2"), "The deal at line 4 was left out. Line 4 is cut off"),
        (game(2, B).replace('"]\n', "] "), "The deal at line 4 was left out. Line 4 is cut off"),
    ],
)
def test_a_bad_deal_costs_only_itself_and_its_other_tables(bad, warning):
    found = read(game(1, A), bad + '\n[Contract "Pass"]', '[Contract "Pass"]', game(3, C))
    assert dealt(found) == [(1, A), (3, C)]
    (given,) = warnings_of(found)
    assert warning in given


@pytest.mark.parametrize(
    ("damage", "warning"),
    [
        ('[Event "Cup', "Line 3 is cut off or damaged. It was ignored."),
        ("{ never closed", "Line 3 is cut off or damaged. It was ignored."),
        ('[Dealer "X"]', 'Board 1: "X" is not a dealer, and was ignored.'),
        ('[Vulnerable "X"]', 'Board 1: "X" is not a vulnerability, and was ignored.'),
    ],
)
@pytest.mark.parametrize("later", ["", "{ closed }"])
def test_damage_beside_a_deal_costs_no_deal(damage, warning, later):
    found = read(game(1, A, damage), f'[Board "2"] {later}\n[Deal "{B}"]')
    assert (dealt(found), warnings_of(found)) == ([(1, A), (2, B)], [warning])


def test_a_value_that_is_never_closed_does_not_swallow_the_board_number():
    assert dealt(read(f'[Event "Cup] [Board "7"] [Deal "{A}"]')) == [(7, A)]
