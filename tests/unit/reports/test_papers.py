"""The PDFs in other languages, in two at once, and in large print."""

import re

import pytest
from reportlab.pdfbase.pdfmetrics import getFont

from appliance.bridge.makeable import Makeable
from appliance.bridge.records import Record
from appliance.language import ENGLISH
from appliance.locale.catalogues import find_language
from appliance.locale.pseudo_language import PSEUDO
from appliance.model.settings.logo import Letterhead
from appliance.reports.papers import Paper, lettering
from appliance.reports.papers.hand_records import hand_records
from appliance.reports.papers.page_sizes import make
from tests.support.builders import deals
from tests.support.builders.movements import movement
from tests.support.oracles import pdfs

HOWELL = "howell-5x9-familiar"
LETTERS = "àâäáçéèêëíîïìñóôöòùúûüÿýŷỳŵẃẁẅœæßĳ"
SIGNS = "¿¡«»„“”‘’–−•·½ºª€\u00a0"
BLACK, RED = (0, 0, 0), (179, 21, 27)


def club(*languages):
    return Letterhead("", None, languages)


def records(languages, large=False):
    board = Record.for_board(1, deals.shuffled(1), Makeable.parse("a7896a78963654736547"))
    return hand_records([board] * 3, "", club(*languages), large)


@pytest.mark.parametrize("font", [lettering.PLAIN, lettering.BOLD])
def test_the_typeface_has_every_letter_of_every_language(font):
    pseudo = PSEUDO.template("abcdefghijklmnopqrstuvwxyz" + "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    wanted = lettering.printed(LETTERS + LETTERS.upper() + SIGNS + pseudo + "\u2011")
    assert [each for each in wanted if ord(each) not in getFont(font).face.charToGlyph] == []


@pytest.mark.parametrize("paper", Paper)
def test_a_longer_language_leaves_no_english_and_never_overprints(paper):
    howell = movement(HOWELL, missing_pair=1)
    assert re.findall("[A-Za-z]+", pdfs.text_of(make(paper, howell, club(PSEUDO)))) == []
    assert pdfs.misplaced_words(make(paper, howell, club(PSEUDO, ENGLISH))) == []


@pytest.mark.parametrize("large", [False, True])
def test_hand_records_have_the_languages_own_letters(large):
    pdf = records([PSEUDO], large)
    assert re.findall("[A-WYZa-wyz]+", pdfs.text_of(pdf)) == []  # An x is a double.
    assert pdfs.misplaced_words(pdf) == []


@pytest.mark.parametrize("paper", [Paper.TABLE_CARDS, Paper.GUIDE_CARDS, Paper.TRAVELLERS])
def test_a_card_has_both_languages_with_the_main_one_first(paper):
    text = pdfs.text_of(make(paper, movement(HOWELL), club(PSEUDO, ENGLISH)))
    word = "Contract" if paper is Paper.TRAVELLERS else "Round"
    assert text.index(PSEUDO.template(word)) < text.index(word)


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("en", "Boards go to table 5."),
        ("fr", "Les étuis vont à la table 5."),
        ("es", "Los estuches van a la mesa 5."),
    ],
)
def test_a_table_card_says_where_the_boards_go_in_a_whole_sentence(code, sentence):
    pdf = make(Paper.TABLE_CARDS, movement("mitchell-5"), club(find_language(code)))
    assert sentence in pdfs.text_of(pdf)


def test_a_plan_has_the_singular_for_one_board():
    text = pdfs.text_of(make(Paper.PLAN, movement("mitchell-5", length=1), club(ENGLISH)))
    assert re.findall(r"Boards? \d", text) == [f"Board {each}" for each in range(1, 6)]


def test_a_howell_that_is_cut_short_has_no_number_of_rounds_in_its_name():
    text = pdfs.text_of(make(Paper.PLAN, movement("howell-3x10", rounds=5), club(ENGLISH)))
    assert "Double Howell, 3 tables" in text


@pytest.mark.parametrize("paper", [Paper.TABLE_CARDS_LARGE, Paper.GUIDE_CARDS_LARGE])
def test_large_print_cards_are_black_and_at_least_18_points(paper):
    sizes, colours = pdfs.type_on_first_page(make(paper, movement(HOWELL), club(ENGLISH)))
    assert min(sizes) >= 18
    assert colours == {BLACK}


def test_large_print_goes_on_to_another_page_rather_than_shrink():
    long = movement("mitchell-25", rounds=25, length=1)
    pdf = make(Paper.GUIDE_CARDS_LARGE, long, club(ENGLISH))
    assert min(pdfs.type_on_first_page(pdf)[0]) >= 18
    _, first_sheet = pdfs.pages(pdf)[0]
    assert [
        int(line.split()[0]) for line in first_sheet if line[0].isdigit() and "E–W" in line
    ] == [*range(1, 26)]


def test_large_print_hand_records_are_two_to_a_page():
    pdf = records([ENGLISH], large=True)
    sizes, colours = pdfs.type_on_first_page(pdf)
    assert min(sizes) >= 18
    assert colours == {BLACK, RED}
    assert len(pdfs.pages(pdf)) == 2
