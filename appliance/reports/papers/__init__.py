"""A movement as PDFs to print. ReportLab is loaded only when one is made."""

from enum import StrEnum

from appliance.model.schedule.plan import Layout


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


class ContestPaper(StrEnum):
    """For teams and individuals."""

    PLAN = "plan"
    TABLE_CARDS = "table_cards"
    GUIDE_CARDS = "guide_cards"
    TRAVELLERS = "travellers"
    SCORECARDS = "scorecards"

    @property
    def file_name(self) -> str:
        return f"{self}.pdf"

    @staticmethod
    def of(layout: Layout) -> list["ContestPaper"]:
        """A Swiss has only what can be printed before its draws are known."""
        *others, scorecards = ContestPaper
        for_teams = bool(layout.team_of and (layout.running or layout.swiss))
        return others * bool(layout.running) + [scorecards] * for_teams
