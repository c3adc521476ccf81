"""A movement as PDFs to print. ReportLab is loaded only when one is made."""

from enum import StrEnum


class Paper(StrEnum):
    PLAN = "plan"
    TABLE_CARDS = "table_cards_a4"
    TABLE_CARDS_A6 = "table_cards_a6"
    GUIDE_CARDS = "guide_cards"
    TRAVELLERS = "travellers"
    NAME_SLIPS = "name_slips"

    @property
    def file_name(self) -> str:
        return f"{self}.pdf"
