"""Letters, figures, dates, places and the order of names follow the language."""

import datetime
from decimal import Decimal
from itertools import pairwise

import pytest

from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.letters import HONOUR_LETTERS
from appliance.bridge.seats import Seat
from appliance.language import DateStyle, writing_in
from appliance.locale.catalogues import CatalogueLanguage, find_language
from appliance.messages import Message, translated
from appliance.model.alphabet import alphabetical
from appliance.model.phrases import ordinal, pair_count, with_semicolons, with_thousands

A_TUESDAY = datetime.date(2026, 3, 3)


def written(code, *values):
    return " ".join(translated(each, find_language(code)) for each in values)


@pytest.mark.parametrize(
    ("code", "seats", "honours", "contract", "card"),
    [
        ("en", "N E S W", "A K Q J", "3NTX", "KH"),
        ("fr", "N E S O", "A R D V", "3SAX", "RC"),
        ("nl", "N O Z W", "A H V B", "3SAX", "HH"),
        ("de", "N O S W", "A K D B", "3SAX", "KC"),
        ("es", "N E S O", "A K Q J", "3STX", "KC"),
        ("cy", "G Dn D Gn", "A B F J", "3DTX", "BCa"),
    ],
)
def test_bridges_letters(code, seats, honours, contract, card):
    assert written(code, *Seat) == seats
    assert written(code, *HONOUR_LETTERS.values()) == honours
    assert written(code, Contract.parse("3NTX"), Card.parse("KH")) == f"{contract} {card}"


@pytest.mark.parametrize(
    ("code", "figures", "full", "numeric", "places"),
    [
        ("en", "52.34 2,500", "Tuesday 3 March 2026", "03/03/2026", "1st 2nd 3rd 11th 21st"),
        ("fr", "52,34 2\u00a0500", "mardi 3 mars 2026", "03/03/2026", "1er 2e 3e 11e 21e"),
        ("nl", "52,34 2.500", "dinsdag 3 maart 2026", "03-03-2026", "1e 2e 3e 11e 21e"),
        ("de", "52,34 2.500", "Dienstag, 3. März 2026", "03.03.2026", "1. 2. 3. 11. 21."),
        ("es", "52,34 2.500", "martes, 3 de marzo de 2026", "03/03/2026", "1.º 2.º 3.º 11.º 21.º"),
        (
            "cy",
            "52.34 2,500",
            "Dydd Mawrth, 3 Mawrth 2026",
            "03/03/2026",
            "1af 2il 3ydd 11eg 21ain",
        ),
    ],
)
def test_figures_dates_and_places(code, figures, full, numeric, places):
    assert written(code, Decimal("52.34"), with_thousands(2500)) == figures
    assert written(code, Message.date(A_TUESDAY, DateStyle.FULL)) == full
    assert written(code, Message.date(A_TUESDAY)) == numeric
    assert written(code, *map(ordinal, (1, 2, 3, 11, 21))) == places
    assert all(written(code, Message.date(A_TUESDAY, each)) for each in DateStyle)


def test_a_count_takes_its_languages_plural_form():
    assert written("fr", *map(pair_count, (0, 1, 2))) == "0 paire 1 paire 2 paires"
    assert written("de", *map(pair_count, (0, 1, 2))) == "0 Paare 1 Paar 2 Paare"
    # A Welsh noun stays singular after a number, and its first letter changes after 2, 3 and 6.
    assert written("cy", *map(pair_count, (1, 2, 3, 4, 6))) == "1 pâr 2 bâr 3 phâr 4 pâr 6 phâr"


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", ["Chambers", "Cox", "de Wit", "Émery", "Evans", "Lloyd", "Lynch"]),
        ("cy", ["Cox", "Chambers", "Lynch", "Lloyd", "Morgan", "Rowlands", "Rhys"]),
        ("es", ["Munuera", "Muñoz", "Nuez", "Ñanco", "Ochoa"]),
        ("de", ["Müller", "Munk", "Straße", "Straub"]),
    ],
)
def test_names_are_sorted_by_the_languages_alphabet(code, names):
    with writing_in(find_language(code)):
        assert all(one < other for one, other in pairwise(map(alphabetical, names)))


def test_a_message_is_english_as_a_string_whoever_is_reading():
    message = Message("{percent}%", percent=Decimal("52.5"))
    with writing_in(find_language("fr")):
        assert (str(message), translated(message)) == ("52.5%", "52,5\u00a0%")


def test_french_has_a_space_before_a_semicolon():
    counts = with_semicolons(map(pair_count, (2, 3)))
    assert (str(counts), written("fr", counts)) == ("2 pairs; 3 pairs", "2 paires\u00a0; 3 paires")


def test_typed_text_that_a_translation_puts_first_keeps_its_small_letter():
    walkover = Message("Walkover to {team}", team="de Wit")
    assert written("fr", walkover) == "de Wit gagne par forfait"


def test_a_message_that_is_not_translated_yet_stays_in_english(tmp_path):
    (tmp_path / "server.po").write_text(
        'msgid "North"\nmsgstr "Nord"\n\n#, fuzzy\nmsgid "East"\nmsgstr "Ovest"\n\n'
        'msgid "South"\nmsgstr ""\n'
    )
    italian = CatalogueLanguage("it", tmp_path / "server.po")
    assert [translated(seat.word, italian) for seat in Seat] == ["Nord", "East", "South", "West"]
    assert translated(pair_count(2), italian) == "2 pairs"
