"""A closed session's figures as plain columns, for whatever looks across many sessions."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, and_, delete, insert, select
from sqlalchemy.orm import aliased
from sqlmodel import col

from appliance.bridge.seats import Side
from appliance.model.outcomes import Played
from appliance.model.people import PersonId
from appliance.scoring.rankings import Scored
from appliance.store.tables import BoardSummaryRow, SessionRow, StandingPlayerRow, StandingRow

_Columns = dict[str, object]
_RECENT_SESSIONS = 12


def renew(db: Connection, scored: Scored) -> None:
    session_id = scored.session.id
    for table, rows in (
        (StandingRow, _standings(scored)),
        (StandingPlayerRow, _players(scored)),
        (BoardSummaryRow, _boards(scored)),
    ):
        db.execute(delete(table).filter_by(session_id=session_id))
        if values := [{"session_id": session_id, **row} for row in rows]:
            db.execute(insert(table), values)


def partners(db: Connection, person: PersonId) -> list[PersonId]:
    """Whom a person has partnered lately: the most frequent first, then the most recent."""
    own, other = aliased(StandingPlayerRow), aliased(StandingPlayerRow)
    same_pair = and_(
        col(own.session_id) == other.session_id, col(own.entrant_id) == other.entrant_id
    )
    query = (
        select(col(other.person_id))
        .join(own, same_pair)
        .join(SessionRow, col(SessionRow.id) == own.session_id)
        .where(col(own.person_id) == person, col(other.person_id) != person)
        .order_by(col(SessionRow.date).desc(), col(SessionRow.seq).desc())
        .limit(_RECENT_SESSIONS)
    )
    return [partner for partner, _ in Counter(db.scalars(query)).most_common()]


def _standings(scored: Scored) -> Iterator[_Columns]:
    for row in scored.standings.values():
        yield {
            "entrant_id": row.entrant.id,
            "number": row.entrant.number,
            "direction": row.entrant.direction,
            "place": row.place,
            "tied": row.tied,
            "boards": row.boards,
            "score": float(row.matchpoints),
            "percent": None if row.percent is None else float(row.percent),
        }


def _players(scored: Scored) -> Iterator[_Columns]:
    for section in scored.session.sections:
        for entrant in section.layout.entrants:
            for slot, person in enumerate(section.people_of(entrant.id)):
                if person:
                    yield {"entrant_id": entrant.id, "slot": slot, "person_id": person}


def _boards(scored: Scored) -> Iterator[_Columns]:
    top = scored.travellers.top
    for board, lines in scored.travellers.boards.items():
        for result, ns, ew in lines:
            sides = ((Side.NS, ns, result.points), (Side.EW, ew, result.ew_points))
            for side, matchpoints, points in sides:
                if matchpoints is None:
                    continue
                outcome = result.outcome(side)
                played = outcome if isinstance(outcome, Played) else None
                yield {
                    "entrant_id": result.entrant(side),
                    "board": board,
                    "side": side,
                    "contract": played and str(played.contract),
                    "declarer": played and played.declarer,
                    "tricks": played and played.tricks,
                    "lead": played and played.lead and str(played.lead),
                    "points": points,
                    "score": float(matchpoints),
                    "percent": float(100 * matchpoints / top) if top else None,
                }
