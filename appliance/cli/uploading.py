"""`trickbox upload`."""

import datetime
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import typer

from appliance.cli.terminal import ask, can_ask, content_of, with_progress
from appliance.club import folder, uploading
from appliance.club.publishing import COMPETITIONS
from appliance.club.website import Account, Named, Website
from appliance.errors import ConflictError, InvalidError, NotFoundError, UplinkError
from appliance.formats.text import decode
from appliance.formats.usebio import history, reading, splitting
from appliance.model.session import UNDATED
from appliance.model.text import counted, listed
from appliance.uplink.bridgewebs import Bridgewebs

_PASSWORD = "TRICKBOX_BRIDGEWEBS_PASSWORD"
_NOTE, _RESULTS = "where_to_send.txt", "usebio_*.xml"


@dataclass(frozen=True)
class Options:
    club: str | None
    event: str | None
    competitions: bool
    url: str | None


def upload(target: Path, data: Path, options: Options) -> None:
    site = Bridgewebs.configured(options.url)
    results = _results_in(target) if target.is_dir() else target
    file = uploading.publishable(results.name, content_of(results, uploading.LARGEST))
    note = _note_in(results.parent)
    account = _account(data, options.club, note)
    try:
        if not history.recognises(file.content):
            site.send_document(account, file)
            print(f"Uploaded {file.name}.")
            return
        if "PROVISIONAL" in note:
            print("trickbox: warning: the session was not finished.", file=sys.stderr)
        beside = results.with_name(f"deals_{results.stem.removeprefix('usebio_')}.pbn")
        deals = Named(beside.name, content_of(beside)) if beside.is_file() else None
        event = _event(site, account, results, file) if options.event is None else options.event
        site.send_results(account, file, deals, "" if event == "new" else event)
    except UplinkError as error:
        raise UplinkError(f"{results}: {error}") from error
    print(f"Uploaded {listed(each.name for each in (file, deals) if each)}.", flush=True)
    pages = sorted((target / COMPETITIONS).glob("[!.]*.htm")) if options.competitions else []
    for page in with_progress(pages, "Uploading the competitions"):
        try:
            site.send_document(account, Named(page.name, content_of(page, uploading.LARGEST)))
        except UplinkError as error:
            raise UplinkError(f"{page}: {error} The results themselves are uploaded.") from error
    if pages:
        print(f"Uploaded {counted(len(pages), 'competition page')}.")


def _results_in(target: Path) -> Path:
    found = sorted(target.glob(_RESULTS))
    if len(found) == 1:
        return found[0]
    if found:
        raise InvalidError(f"{target}: it holds several sessions. Name one, such as {found[-1]}")
    within = sorted([*target.glob(f"*/{_RESULTS}"), *target.glob(f"*/*/{_RESULTS}")])
    advice = f' Name one session’s folder, such as "{within[-1].parent}".' if within else ""
    raise NotFoundError(f"{target}: there are no results to upload in this folder.{advice}")


def _note_in(target: Path) -> str:
    return decode(content_of(target / _NOTE)) if (target / _NOTE).is_file() else ""


def _account(data: Path, code: str | None, note: str) -> Account:
    """The stored password is only ever sent with the code that it is stored with."""
    try:
        with folder.visiting(data) as club:
            stored = uploading.account_of(club)
    except NotFoundError:
        stored = Account("", "")
    noted = re.search(r"\(club code (.+)\), choose", note)
    code = code or (noted[1] if noted else stored.club)
    if not code and can_ask():
        code = typer.prompt("The club's Bridgewebs code", err=True)
    if not code:
        raise InvalidError("The club’s Bridgewebs code is not known. Give it with --club.")
    password = os.environ.get(_PASSWORD) or (stored.password if stored.club in (code, "") else "")
    if not password and can_ask():
        password = typer.prompt(f"Bridgewebs password for {code}", hide_input=True, err=True)
    if not password:
        raise InvalidError(
            f"The Bridgewebs password for {code} is not known. Save it in the console’s settings, "
            f"or put it in {_PASSWORD}."
        )
    return Account(code, password)


def _event(site: Website, account: Account, path: Path, file: Named) -> str:
    events = site.events(account, _date_of(path, file))
    if (chosen := uploading.obvious(events, file.name)) is not None:
        return chosen
    offers = {
        e.id: e.title + " (it has results, which these replace)" * bool(e.file) for e in events
    }
    offers["new"] = "None of these"
    if can_ask():
        return ask("Which event in the calendar is this?", offers)
    choices = "; ".join(f"--event {id} for {title}" for id, title in offers.items())
    raise ConflictError(f"{path}: say which event in the calendar this is: {choices}.")


def _date_of(path: Path, file: Named) -> datetime.date:
    try:
        date = reading.details_of(splitting.split(file.content).event).date
    except InvalidError as error:
        raise InvalidError(f"{path}: {error}") from error
    if date == UNDATED:
        raise InvalidError(f"{path}: The file has no date.")
    return date
