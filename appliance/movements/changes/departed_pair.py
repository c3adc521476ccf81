"""Changes the movement for a pair that left or never came (White Book 2.4.4 and 2.4.7)."""

from dataclasses import replace

from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.schedule.movement import Absence
from appliance.model.text import counted
from appliance.movements.changes.section_in_play import MovementChange, SectionInPlay

_FEWEST_PAIRS = 3


def departure(evening: SectionInPlay, entrant: str, award: int) -> MovementChange:
    """Returns the change that takes a pair out of the remaining rounds.

    `award` is what the pair itself gets for the boards that it misses, if its scores stand.
    """
    old, pair, section = evening.movement, evening.pair_of(entrant), evening.section
    number = old.number(pair)
    if any(each.pair == pair and each.last >= old.rounds for each in old.absences):
        raise ConflictError(Message("Pair {number} has already left.", number=number))
    results = (each for each in section.results.values() if entrant in (each.ns, each.ew))
    played = sum(each.played for each in results)
    due = old.rounds_played[pair] * old.boards_per_round
    last = section.last_round_played.get(entrant, 0)
    if 2 * played >= due and played:
        return _after_half_way(evening, entrant, award, f"{played} of its {due} boards")

    if len(old.pairs) <= _FEWEST_PAIRS:
        raise ConflictError(Message("Too few pairs would be left to play. Finish the session."))
    others = tuple(each for each in old.absences if each.pair != pair)
    new = replace(old, absences=(*others, Absence(pair, cancelled=last)))
    if not played and old.missing_pair is None:
        new = replace(old, missing_pair=pair, absences=others)
    said = [
        f"Pair {number} played {counted(played, 'board')} of {due}, which is under half. So it is "
        "taken out of the session, and the scores made against it are cancelled."
        if played
        else f"Pair {number} is taken out of the session.",
        f"Announce: Whoever is due to meet pair {number} sits out. The boards move as usual.",
    ]
    title = f"Pair {number} {'left before half-way' if played else 'never came'}"
    return MovementChange(title, new, tuple(said), cancels_pair=entrant)


def _after_half_way(evening: SectionInPlay, entrant: str, award: int, share: str) -> MovementChange:
    old, pair, section = evening.movement, evening.pair_of(entrant), evening.section
    number, last = old.number(pair), section.last_round_played[entrant]
    plan = section.layout.plan
    to_come = [
        each.round
        for each in (plan.sittings if plan else ())
        if each.round >= last and entrant in each.entrants
        if any(section.is_due(play) for play in each.plays.values())
    ]
    if not to_come:
        raise ConflictError(Message("Pair {number} has no boards left to play.", number=number))
    new = replace(
        old, absences=(*old.absences, Absence(pair, min(to_come[0], last + 1), award=award))
    )
    said = (
        f"Pair {number} played {share}, which is at least half. So its scores stand.",
        f"Announce: Whoever is due to meet pair {number} sits out, and gets average plus. The "
        "boards move as usual.",
    )
    return MovementChange(f"Pair {number} left after half-way", new, said)
