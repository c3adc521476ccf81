"""Gathers a session's recorded tables as records, which any form that holds play can write."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.bridge.records import Record, Tag
from appliance.bridge.seats import Seat
from appliance.formats.deals import match_tags
from appliance.model.access.visibility import deals_are_public
from appliance.model.results.recording import Recording
from appliance.model.results.result import Result
from appliance.model.text import one_line
from appliance.scoring.publication import Publication


def records(publication: Publication) -> list[Record]:
    """Returns a record for each recorded table that may be published, by board.

    There is none until the deals are public, or if the club publishes no contracts. Every form
    needs a whole deal, so a table is left out unless the board has one or its own cards give one.
    """
    session, found = publication.session, []
    if not (deals_are_public(session) and session.club.publish_contracts):
        return []
    for result in sorted(session.results, key=lambda each: (each.board, each.table or 0)):
        section = session.section_of[result.ns]
        if recording := section.recordings.get(result.key):
            # After a board was fouled, the table held other cards.
            dealt = None if result.key in section.groups else publication.deals.get(result.board)
            deal = dealt.deal if dealt else recording.deal
            if deal and recording.ends_in(result.ns_outcome):
                table_record = section.table_record(result, deal)
                assert table_record
                if not dealt:  # A fouled table's play has not been checked against its own cards.
                    table_record = Recording(table_record).table_record(result.ns_outcome, deal)
                    assert table_record
                record = dealt or Record.for_board(result.board, deal)
                tags = tuple(table_tags(publication, result))
                found.append(replace(record, table_record=table_record, tags=tags))
    return found


def table_tags(publication: Publication, result: Result) -> Iterator[Tag]:
    """Yields the tags that say when and where a result was played, and by whom."""
    session = publication.session
    yield Tag("Event", session.details.title)
    yield Tag("Site", session.club.name)
    yield Tag("Date", f"{session.details.date:%Y.%m.%d}")
    if result.round and result.table:
        yield Tag("Round", str(session.section_of[result.ns].layout.announced_round(result.round)))
        yield Tag("Table", str(result.table))
    yield from match_tags.for_table(session, result)
    for seat, (pair, player) in zip(Seat, result.seats, strict=True):
        person = session.section_of[pair].people_in(pair, result.round or 1)[player]
        if person and pair in result.scorers:
            yield Tag(seat.english_word, one_line(publication.people[person].name))
