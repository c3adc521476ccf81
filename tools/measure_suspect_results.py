"""How well wrong declarers are caught on real sessions, and whether published tables are right.

    python -m tools.measure_suspect_results SAMPLES

SAMPLES has the folders `results` and `deals`. In a tenth of the lines, chosen by a seed, the
declarer is moved one seat to the left or right. DDS takes a few minutes.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random

from appliance.analysis.solver import Solver
from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat
from appliance.errors import InvalidError
from appliance.formats.deals import files, pbn_tables
from appliance.formats.usebio.reading import read_session
from appliance.model.results.deals import DealtBoard
from appliance.model.results.outcomes import Played, lead_fits
from appliance.model.results.result import Result, pairs_seated
from appliance.scoring import suspect_results

_DEALS_APART = {"brian_mp_halftable_average_noneuberg.xml": "bridgewebs_export_scoretable.pbn"}
SEEDS = range(20)

Solve = Callable[[Deal], Makeable | None]


@dataclass(frozen=True)
class SampleSession:
    """A real session's deals and results."""

    deals: dict[int, Deal]
    lines: list[Result]


def sample_sessions(samples: Path) -> Iterator[SampleSession]:
    """Yields each sample session that has deals."""
    for file in sorted((samples / "results").iterdir()):
        source = samples / "deals" / _DEALS_APART[file.name] if file.name in _DEALS_APART else file
        try:
            records = files.read(source.read_bytes(), source.name).records
        except InvalidError:
            continue
        if file.suffix == ".pbn":
            lines = [line for each in records for line in _score_table(each)]
        else:
            lines = read_session.read(file.read_bytes()).session.results
        yield SampleSession({each.board: each.deal for each in records}, lines)


def measure(
    sessions: Iterable[SampleSession], seeds: Iterable[int], leads: bool, deals: bool, solve: Solve
) -> Counter[str]:
    """Swaps some declarers and counts those caught, totalled over every session and seed."""
    tally: Counter[str] = Counter()
    for evening, random in ((each, Random(seed)) for each in sessions for seed in seeds):
        lines = [each if leads else _changed(each, lead=None) for each in evening.lines]
        played = [n for n, each in enumerate(lines) if isinstance(each.ns_outcome, Played)]
        truth = {}
        for n in random.sample(played, round(len(played) / 10)):
            truth[lines[n].key] = was = lines[n].ns_outcome
            assert isinstance(was, Played)
            lines[n] = _changed(lines[n], declarer=was.declarer.after(random.choice((1, 3))))
        tally.update(sessions=1, lines=len(played), swapped=len(truth))
        known = evening.deals if deals else {}
        found = suspect_results.review(
            lines, {n: DealtBoard(each, solve(each)) for n, each in known.items()}
        )
        tally.update(alarms=len(found.boards))
        for suspect in found.results:
            real, fix, deal = (
                truth.get(suspect.result.key),
                suspect.fix,
                known.get(suspect.result.board),
            )
            if isinstance(real, Played):
                right = isinstance(fix, Played) and fix.declarer.side is real.declarer.side
                tally.update(caught=1, listed=suspect.pressing, fixed=right)
            elif deal and lead_fits(suspect.result.ns_outcome, deal) is False:
                tally.update(bad_leads=1, bad_leads_listed=suspect.pressing)
            else:
                tally.update(alarms=1)
    return tally


def _changed(line: Result, **changes: Seat | None) -> Result:
    if not isinstance(line.ns_outcome, Played):
        return line
    outcome = replace(line.ns_outcome, **changes)  # type: ignore[arg-type]
    return replace(line, ns_outcome=outcome, ew_outcome=outcome)


def _score_table(record: Record) -> Iterator[Result]:
    for row in (
        r for tag in record.tags if tag.name == "ScoreTable" for r in pbn_tables.rows_of(tag)
    ):
        if row["Result"].isdecimal() and row["Declarer"]:
            lead = Card.parse(row["Lead"]) if len(row["Lead"]) > 1 else None
            contract, declarer = Contract.parse(row["Contract"]), Seat(row["Declarer"])
            outcome = Played(contract, declarer, int(row["Result"]), lead)
            seats = pairs_seated(row["PairId_NS"], row["PairId_EW"])
            yield Result(record.board, seats, outcome, outcome)


def report(sessions: list[SampleSession], solve: Solve) -> None:
    """Prints the detection rates with and without deals, leads and DDS."""
    cases: dict[str, tuple[bool, bool, Solve]] = {
        "Deals, leads, DDS": (True, True, solve),
        "Deals and leads": (True, True, lambda _: None),
        "Deals and DDS": (False, True, solve),
        "Deals alone": (False, True, lambda _: None),
        "The field alone": (False, False, lambda _: None),
    }
    for name, case in cases.items():
        tally = measure(sessions, SEEDS, *case)
        shares = (f"{k} {tally[k] / tally['swapped']:.1%}" for k in ("caught", "listed", "fixed"))
        bad, listed = (tally[each] / len(SEEDS) for each in ("bad_leads", "bad_leads_listed"))
        print(
            f"{name}: {', '.join(shares)}; other alarms a session "
            f"{tally['alarms'] / tally['sessions']:.2f}; bad leads on untouched lines "
            f"{bad:.0f}, listed {listed:.0f}"
        )
    print(f"{len(sessions)} sessions, {tally['lines'] // len(SEEDS)} lines with a contract")


def agrees(published: Makeable, ours: Makeable | None) -> bool:
    """Whether a published table matches ours. It may omit counts of under seven tricks."""
    pairs = zip(published.counts, ours.counts, strict=True) if ours else ()
    return bool(ours) and all(a == b or (a is None and (b or 0) < 7) for a, b in pairs)


def compare_tables(samples: Path, solve: Solve) -> None:
    """Prints the published double dummy tables that differ from DDS."""
    for file in sorted((samples / "deals").iterdir()):
        records = files.read(file.read_bytes(), file.name).records
        if same := {r.board: agrees(r.makeable, solve(r.deal)) for r in records if r.makeable}:
            wrong = [board for board in same if not same[board]]
            print(f"{file.name}: {len(same)} tables; those that differ from DDS: {wrong or 'none'}")


if __name__ == "__main__":
    _samples, _solve = Path(sys.argv[1]), cache(Solver().solve)
    report(list(sample_sessions(_samples)), _solve)
    compare_tables(_samples, _solve)
