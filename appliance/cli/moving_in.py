"""The part of `trickbox import` that takes history and session files, each wholly or not at all."""

import sys
from collections.abc import Iterator
from pathlib import Path

from appliance.cli.terminal import ask, can_ask, content_of, progress_bar
from appliance.club.club import Club
from appliance.club.imports import files, taking
from appliance.club.imports.asking import ImportReport, Question
from appliance.club.imports.files import Batch, Loose
from appliance.errors import ConflictError, InvalidError
from appliance.model.text import counted, listed, one_line

_MOST_NAMED = 5


def sort_out(given: list[Path]) -> tuple[list[Loose], list[Path]]:
    """The history, with what belongs beside it; and then the other files."""
    history, others, kbs = list[Loose](), [], False
    for path in given:
        if path.is_dir():
            history += _within(path)
            continue
        content_of(path, 0)  # or says why it cannot be read
        if files.recognises(file := _loose(path, found=False)):
            history.append(file)
            if files.is_kbs(file):
                kbs = True
                history += _beside(path)
        else:
            others.append(path)
    lists = [each for each in others if kbs and files.is_contact(_loose(each, found=False))]
    history += [_loose(each, found=False) for each in lists]
    if not (history or others):
        raise InvalidError(f"{given[0]}: the folder is empty.")
    return history, [each for each in others if each not in lists]


def read(history: list[Loose], skip_faulty: bool) -> Batch:
    try:
        with progress_bar() as progress:
            return files.read(history, skip_faulty, progress)
    except InvalidError as error:
        raise InvalidError(f"{Path(history[0].path).parent}: {error}") from error


def take(club: Club, batch: Batch, prefer: str | None, preview: bool, skip_faulty: bool) -> None:
    with progress_bar() as progress:
        report = taking.rehearse(club, batch, progress)
    if not preview:
        answers = {each.id: _answer(each, prefer) for each in report.questions}
        with progress_bar() as progress:
            report = taking.take(club, batch, answers, progress)
    for question in report.questions if preview or not can_ask() else ():
        print(_unasked(question, prefer), file=sys.stderr)
    for each in report.files:
        for note in each.notes:
            print(one_line(f"{each.name}: {note}"), file=sys.stderr)
    failed = all(each.fault for each in report.files)
    if (others := report.passed_over) and not failed:
        more = [f"{len(others) - _MOST_NAMED} more"] * (len(others) > _MOST_NAMED)
        named = listed([*others[:_MOST_NAMED], *more])
        print(f"Passed over {counted(len(others), 'other file')}: {named}.", file=sys.stderr)
    if not failed:
        print("Preview only. " * preview + report.summary)
    faults = _faults(report)
    for fault in faults if skip_faulty else faults[:-1]:
        print(f"trickbox: {one_line(fault)}", file=sys.stderr)
    if faults and not skip_faulty:
        raise InvalidError(faults[-1])


def _faults(report: ImportReport) -> list[str]:
    advice = " --skip-faulty takes the other sessions."
    return [
        f"{each.name}: {each.fault} Nothing in it was imported.{advice * each.can_skip}"
        for each in report.files
        if each.fault
    ]


def _answer(question: Question, prefer: str | None) -> str:
    if question.usual is None and prefer:
        return prefer
    if can_ask():
        return ask(question.text, {e.value: e.text for e in question.answers}, question.usual)
    if question.usual is None:
        raise ConflictError(
            f"{_unasked(question, None)} Nothing was imported. Choose on the console, or with "
            "--prefer here or --prefer file."
        )
    return question.usual


def _unasked(question: Question, prefer: str | None) -> str:
    taken = question.usual or prefer
    said = (each.text + " (taken)" * (each.value == taken) for each in question.answers)
    return one_line(f"{question.text} {'; or '.join(said)}.")


def _loose(path: Path, found: bool) -> Loose:
    return Loose(path.absolute().as_posix(), lambda: path.open("rb"), found)


def _within(top: Path) -> Iterator[Loose]:
    for path in sorted(top.rglob("*")):
        if path.is_file() and not files.is_hidden(path.relative_to(top).as_posix()):
            yield _loose(path, found=True)


def _beside(database: Path) -> Iterator[Loose]:
    for name in (files.CONTACT, *(f"{database.name}-{each}" for each in files.LOGS)):
        if (path := database.with_name(name)).is_file():
            yield _loose(path, found=True)
