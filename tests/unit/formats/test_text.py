"""Bytes become the text that was saved, whichever program saved it."""

import pytest

from appliance.errors import InvalidError
from appliance.formats import xml
from appliance.formats.text import decode, read

WESTERN = ["Zoë,Ash", "Søren,Åberg\r\n", "Éa,Ó Néill", "Siân,O’Neill,£5", "Irène,Muñoz,,,,,,,,", ""]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_short_western_list_is_never_taken_for_another_language(encoding):
    assert [decode(each.encode(encoding)) for each in WESTERN] == WESTERN


@pytest.mark.parametrize(
    ("declared", "saved", "name"),
    [
        ("windows-1250", "cp1250", "Jiří Vrbáček"),
        ("ISO-8859-2", "iso8859-2", "Łucja Śliwa"),
        ("windows-1251", "cp1251", "Анна Ясень"),
        ("macintosh", "mac-roman", "Zoë Müller"),
        ("windows-1250", "utf-8", "Jiří Vrbáček"),
        ("windows-1252", "utf-8", "Zoë O’Neill"),
        ("ISO-8859-1", "cp1252", "Zoë O’Neill"),
        ("UTF-8", "cp1252", "Zoë O’Neill"),
        ("UTF-8", "utf-16", "Zoë O’Neill"),
        ("UTF-16", "utf-8", "Zoë O’Neill"),
        ("no-such-thing", "cp1252", "Zoë O’Neill"),
    ],
)
def test_xml_is_read_whether_its_declaration_is_true_or_not(declared, saved, name):
    text = f'<?xml version="1.0" encoding="{declared}"?><a>{"<b/>" * 3000}<name>{name}</name></a>'
    assert xml.parse(text.encode(saved)).findtext("NAME") == name


def test_a_byte_that_windows_does_not_define_does_not_lose_the_file():
    assert decode(b"Zo\xeb \x81").startswith("Zoë ")


@pytest.mark.parametrize("saved", ["cp1250", "utf-8", "utf-16"])
def test_a_chosen_code_page_is_used_unless_the_file_is_unicode(saved):
    assert read("Šťastný, Jiří".encode(saved), "cp1250").text == "Šťastný, Jiří"


def test_a_chosen_encoding_that_cannot_be_right_is_refused():
    with pytest.raises(InvalidError, match="not in the character set utf-8"):
        read("Zoë Ash".encode("cp1252"), "utf-8")


def test_xml_in_utf_16_with_no_mark_is_refused_with_the_cause():
    with pytest.raises(InvalidError, match="no byte order mark"):
        xml.parse("<USEBIO></USEBIO>".encode("utf-16-le"))
