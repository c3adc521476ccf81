"""The service leaves ReportLab to another process, unless it cannot start one."""

import sys

import pypdfium2

from appliance.bridge.records import Record
from appliance.reports.papers import apart
from tests.support import deals


def text_of(pdf):
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def test_the_page_is_the_same_either_way(monkeypatch):
    order = [Record.of(1, deals.shuffled(1))], "Tuesday Pairs", "Clwb Môn"
    with monkeypatch.context() as here:
        here.delattr(apart, "_drawn")
        elsewhere = text_of(apart.hand_records(*order))
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    assert "Clwb Môn" in elsewhere
    assert text_of(apart.hand_records(*order)) == elsewhere
