"""Which phone scores for which table, and which round it has reached."""

import hmac
from dataclasses import replace

from appliance.club.club import DIRECTOR, LOBBY, Club, Work, use_case
from appliance.club.ledger import Ledger, new_id
from appliance.errors import ConflictError, ForbiddenError, NotFoundError
from appliance.model.claims import Claim, Ending
from appliance.model.progress import furthest_round
from appliance.store import history, settings
from appliance.store.settings import Secret


def card_code(club: Club, table: int) -> str:
    """The secret in a table's QR code. It is the same every week, so cards are printed once."""
    with club.database.reading() as db:
        key = settings.secret(db, Secret.CARD_KEY)
    return hmac.new(key.encode(), f"table {table}".encode(), "sha256").hexdigest()[:16]


@use_case
def claim(work: Work, session_id: str, phone: str, table: int, card: str | None = None) -> None:
    """Take a free table; or, with the code from its card, take one over from another phone."""
    ledger = work.open_ledger(session_id)
    if not work.club.is_tonight(session_id):
        raise ConflictError("That session is over. Reload the page.")
    section = ledger.session.section_at.get(table)
    if section is None:
        raise NotFoundError(f"There is no table {table} in this session.")
    holder, own = ledger.holders.get(table), ledger.held_by(phone)
    if holder and holder is own:
        return
    if holder:
        _check_card(work.club, table, card)
        work.save_claim(session_id, replace(holder, ending=Ending.TAKEN_OVER))
    if own:
        work.save_claim(session_id, replace(own, ending=Ending.LEFT))
    round = _starting_round(ledger, table)
    work.save_claim(session_id, Claim(new_id(), section.id, table, phone, round))
    verb, did = ("take_over", "took over") if holder else ("claim", "joined")
    work.record(session_id, f"table {table}", verb, f"A phone {did} table {table} in round {round}")
    work.tell({LOBBY, table, own.table if own else table})


@use_case
def leave(work: Work, session_id: str, phone: str) -> None:
    if own := work.ledger(session_id).held_by(phone):
        give_up(work, session_id, own)


def give_up(work: Work, session_id: str, own: Claim) -> None:
    _end(work, session_id, own, Ending.LEFT)
    work.record(session_id, f"table {own.table}", "leave", f"A phone left table {own.table}")


@use_case
def free(work: Work, session_id: str, table: int) -> None:
    holder = work.ledger(session_id).holders.get(table)
    if holder is None:
        raise ConflictError(f"Table {table} has no phone, so it is already free.")
    _end(work, session_id, holder, Ending.FREED)
    work.record(session_id, DIRECTOR, "free", f"The director freed table {table}")


@use_case
def move_on(work: Work, session_id: str, phone: str, table: int, round: int) -> None:
    """Sent from a phone's queue, so it may come late: then there is nothing to do."""
    ledger = work.ledger(session_id)
    section = ledger.session.section_at.get(table)
    if plan := section and section.layout.plan:
        reach(work, ledger, phone, table, min(round, plan.rounds))


def reach(work: Work, ledger: Ledger, phone: str, table: int, round: int) -> None:
    """Only ever forwards: going back would show a traveller to pairs yet to play the board."""
    holder = ledger.holders.get(table)
    if holder and holder.phone == phone and round > holder.round:
        work.save_claim(ledger.session.id, replace(holder, round=round))
        work.tell([])


def held(ledger: Ledger, phone: str) -> Claim:
    own = ledger.held_by(phone)
    if own is None:
        raise ForbiddenError("This phone is not scoring for a table. Choose a table first.")
    return own


def round_of(ledger: Ledger, claim: Claim) -> int:
    """The claim's round, even if the movement has since been shortened."""
    plan = ledger.session.section_at[claim.table].layout.plan
    return min(claim.round, plan.rounds) if plan else 1


def lost_by(ledger: Ledger, phone: str) -> Claim | None:
    """The phone's last claim, if somebody else ended it."""
    last = next((c for c in reversed(list(ledger.claims.values())) if c.phone == phone), None)
    return last if last and last.ending in (Ending.TAKEN_OVER, Ending.FREED) else None


def changes_of_phone(club: Club, session_id: str) -> list[str]:
    """The log of take-overs and freed tables, latest first."""
    with club.database.reading() as db:
        return history.reasons(db, session_id, ("take_over", "free"))


def _check_card(club: Club, table: int, card: str | None) -> None:
    if card is None:
        raise ConflictError(
            f"Another phone is scoring table {table}. To take over, scan the card on that table, "
            "or ask the director to free it."
        )
    if not hmac.compare_digest(card.encode(), card_code(club, table).encode()):
        raise ForbiddenError(
            f"That is not this club's card for table {table}. Ask the director to free the table."
        )


def _starting_round(ledger: Ledger, table: int) -> int:
    """Where the last phone had got to. Freeing a table brings back one that ran far ahead."""
    section = ledger.session.section_at[table]
    earlier = [claim for claim in ledger.claims.values() if claim.table == table]
    first_due = next((each.round for each in section.layout.at_table(table) if each.in_play), 1)
    inherited = earlier[-1].round if earlier else min(first_due, furthest_round(section) + 1)
    if earlier and earlier[-1].ending is Ending.FREED:
        inherited = min(inherited, furthest_round(section) + 1)
    return max(inherited, furthest_round(section, table))


def _end(work: Work, session_id: str, claim: Claim, ending: Ending) -> None:
    work.save_claim(session_id, replace(claim, ending=ending))
    work.tell([LOBBY, claim.table])
