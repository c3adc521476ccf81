"""The PDF of hand records."""

import pypdfium2

from appliance.bridge.records import Record
from appliance.model.settings.logo import Letterhead
from appliance.reports.papers.hand_records import hand_records
from tests.support.builders import deals


def test_the_page_names_the_session_and_the_club():
    pdf = hand_records(
        [Record.for_board(1, deals.shuffled(1))], "Tuesday Pairs", Letterhead("Clwb Môn")
    )
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert "Tuesday Pairs" in text
    assert "Clwb Môn" in text
