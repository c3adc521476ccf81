"""Previews or saves a batch of files. Each file is imported wholly or not at all."""

import time
from collections import Counter
from collections.abc import Mapping
from contextlib import nullcontext, suppress

from appliance.club.core import long_changes, sealing
from appliance.club.core.club import Club, Work
from appliance.club.imports.common.questions import Asking, FileOutcome, ImportReport, NightStatus
from appliance.club.imports.read_files import Batch, Progress
from appliance.club.members import member_erasure
from appliance.errors import StorageError, TrickboxError
from appliance.model.text import counted

_OTHER_OUTCOMES = {
    NightStatus.RESTORED: ("Would bring back {} from the bin.", "Brought back {} from the bin."),
    NightStatus.KEPT: ("Would leave {} unchanged.", "Left {} unchanged."),
    NightStatus.IN_BIN: ("Would leave {} in the bin.", "Left {} in the bin."),
}


class _OnlyRehearsingError(Exception):
    """Raised to roll back a preview's transaction."""


def rehearse(
    club: Club, batch: Batch, progress: Progress, answers: Mapping[str, str] | None = None
) -> ImportReport:
    """Imports the batch in a transaction that is rolled back, and reports what would happen."""
    asking, outcomes = Asking(answers or {}, rehearsal=True, is_one_night=batch.is_one_night), []
    is_large = len(batch.arrivals) > 1 or any(each.is_large for each in batch.arrivals)
    with (
        long_changes.copy_of(club) if is_large else nullcontext(club) as tried_on,
        suppress(_OnlyRehearsingError),
        tried_on.working() as work,
    ):
        for index, each in enumerate(batch.arrivals):
            progress("Comparing with what is here", index / len(batch.arrivals))
            try:
                with tried_on.database.attempt():
                    outcomes.append(each.put_in(Work(tried_on, work.db), asking))
            except TrickboxError as error:
                outcomes.append(FileOutcome(each.name, fault=str(error)))
        raise _OnlyRehearsingError
    return _report(batch, outcomes, asking)


def take(club: Club, batch: Batch, answers: Mapping[str, str], progress: Progress) -> ImportReport:
    """Imports the batch with the scorer's answers, in one transaction for each file."""
    asking, outcomes = Asking(answers, is_one_night=batch.is_one_night), []
    _seal(club)  # A long change can correct a sealed session even while results are coming in.
    for index, each in enumerate(batch.arrivals):
        progress(f"Saving {each.name}", index / len(batch.arrivals))
        try:
            with long_changes.working(club) if each.is_large else club.working() as work:
                outcome = each.put_in(work, asking)
        except TrickboxError as error:
            outcome = FileOutcome(each.name, fault=str(error))
        outcomes.append(outcome)
        time.sleep(sealing.PAUSE)
        _seal(club)
    member_erasure.scrub_if_due(club)
    return _report(batch, outcomes, asking)


def _seal(club: Club) -> None:
    with suppress(StorageError):  # They stay unsealed, and the next backup tries again.
        sealing.seal_finished_sessions(club)


def _report(batch: Batch, outcomes: list[FileOutcome], asking: Asking) -> ImportReport:
    files = batch.refused + outcomes
    added, changed, known, people = (
        sum(getattr(each, name) for each in files)
        for name in ("added", "changed", "known", "people")
    )
    would = asking.rehearsal
    new = [counted(n, noun) for n, noun in ((added, "session"), (people, "member")) if n]
    said = [f"{'Would import' if would else 'Imported'} {' and '.join(new)}."] * bool(new)
    said += [f"{'Would change' if would else 'Changed'} {counted(changed, 'session')}."] * bool(
        changed
    )
    tally = Counter(night.status for each in files for night in each.nights)
    for status, (before, afterwards) in _OTHER_OUTCOMES.items():
        if tally[status]:
            said.append((before if would else afterwards).format(counted(tally[status], "session")))
    said = said or ["There is nothing new."] * (not all(each.fault for each in files))
    said += [f"The club already had {counted(known, 'session')}."] * bool(known)
    if refused := sum(bool(each.fault) for each in files):
        said.append(f"{counted(refused, 'file')} {'cannot' if would else 'could not'} be imported.")
    return ImportReport(" ".join(said), files, batch.passed_over, list(asking.asked.values()))
