"""Previews or saves a batch of files. Each file is imported wholly or not at all."""

import time
from collections import Counter
from collections.abc import Mapping
from contextlib import nullcontext, suppress

from appliance.club.core import long_changes, sealing
from appliance.club.core.club import Club, UnitOfWork
from appliance.club.imports.common.questions import (
    FileOutcome,
    ImportQuestions,
    ImportReport,
    NightStatus,
)
from appliance.club.imports.read_files import ImportBatch, Progress
from appliance.club.members import member_erasure
from appliance.errors import StorageError, TrickboxError
from appliance.model.text import counted

_OTHER_OUTCOMES = {
    NightStatus.RESTORED: ("Would bring back {} from the bin.", "Brought back {} from the bin."),
    NightStatus.KEPT: ("Would leave {} unchanged.", "Left {} unchanged."),
    NightStatus.IN_BIN: ("Would leave {} in the bin.", "Left {} in the bin."),
}


class _RollBackPreviewError(Exception):
    """Raised to roll back a preview's transaction."""


def preview(
    club: Club, batch: ImportBatch, progress: Progress, answers: Mapping[str, str] | None = None
) -> ImportReport:
    """Imports the batch in a transaction that is rolled back, and reports what would happen."""
    asking, outcomes = (
        ImportQuestions(answers or {}, rehearsal=True, is_one_night=batch.is_one_night),
        [],
    )
    is_large = len(batch.arrivals) > 1 or any(each.is_large for each in batch.arrivals)
    with (
        long_changes.scratch_copy(club) if is_large else nullcontext(club) as tried_on,
        suppress(_RollBackPreviewError),
        tried_on.transaction() as work,
    ):
        for index, each in enumerate(batch.arrivals):
            progress("Comparing with what is here", index / len(batch.arrivals))
            try:
                with tried_on.database.savepoint():
                    outcomes.append(each.import_into(UnitOfWork(tried_on, work.db), asking))
            except TrickboxError as error:
                outcomes.append(FileOutcome(each.name, fault=str(error)))
        raise _RollBackPreviewError
    return _report(batch, outcomes, asking)


def save(
    club: Club, batch: ImportBatch, answers: Mapping[str, str], progress: Progress
) -> ImportReport:
    """Imports the batch with the scorer's answers, in one transaction for each file."""
    asking, outcomes = ImportQuestions(answers, is_one_night=batch.is_one_night), []
    _seal(club)  # A long change can correct a sealed session even while results are coming in.
    for index, each in enumerate(batch.arrivals):
        progress(f"Saving {each.name}", index / len(batch.arrivals))
        try:
            with (
                long_changes.transaction_on_copy(club)
                if each.is_large
                else club.transaction() as work
            ):
                outcome = each.import_into(work, asking)
        except TrickboxError as error:
            outcome = FileOutcome(each.name, fault=str(error))
        outcomes.append(outcome)
        time.sleep(sealing.LONG_JOB_PAUSE)
        _seal(club)
    member_erasure.scrub_if_due(club)
    return _report(batch, outcomes, asking)


def _seal(club: Club) -> None:
    with suppress(StorageError):  # They stay unsealed, and the next backup tries again.
        sealing.seal_finished_sessions(club)


def _report(
    batch: ImportBatch, outcomes: list[FileOutcome], asking: ImportQuestions
) -> ImportReport:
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
