"""A movement's papers. The box has no printer, so they are downloaded or put on a stick."""

from appliance.club.hardware import Stamp
from appliance.club.sticks import StickDesk
from appliance.model.movement import Movement
from appliance.model.text import tables_in_words
from appliance.reports.papers import Paper


def pdf(paper: Paper, movement: Movement, club_name: str) -> bytes:
    from appliance.reports.papers.making import make

    return make(paper, movement, club_name)


def folder(movement: Movement, club_name: str) -> dict[str, bytes]:
    return {paper.file_name: pdf(paper, movement, club_name) for paper in Paper}


def to_stick(desk: StickDesk, movement: Movement, club_name: str) -> None:
    desk.require_stick()
    name = f"Cards for {tables_in_words(movement.size).replace('½', '.5')}, {movement.design.name}"
    stamp = Stamp(f"cards {movement.design.key} {movement.size} {movement.tables[0]}")
    desk.hand_over(name, stamp, folder(movement, club_name))
