"""The club's logo is on every page and PDF that people read, and in no other program's file."""

import io
import re
import zipfile
from base64 import b64encode

from tests.support.builders.pictures import saved, two_colours
from tests.support.drivers import api
from tests.support.drivers.busy_club import furnish
from tests.support.oracles import pdfs

PAGE, PDF = r"\.htm$|/cards\?tables|kind=html", r"\.pdf|kind=pdf"


def exported(console, session):
    content = console.http.get(f"/console/sessions/{session}/export.zip").content
    archive = zipfile.ZipFile(io.BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def test_every_print_has_it_and_no_other_file_changes(address, console):
    pairs, teams, *_ = furnish(address, console).sessions
    before = exported(console, pairs)
    console.upload("/console/logo/upload", "logo.png", saved(two_colours())).raise_for_status()
    logo = console.http.get(console.get("/status")["logo"].removeprefix(api.PREFIX)).content

    after = exported(console, pairs)
    changed = {name for name in after if after[name] != before[name]}
    assert changed == {name for name in after if re.search(f"{PAGE}|{PDF}", name)}

    answers = api.everything_to_read(console, [pairs, teams]).items()
    files = {name: each.content for name, each in answers if each.is_success}
    files |= {name: after[name] for name in changed}
    pages, papers = ([name for name in files if re.search(kind, name)] for kind in (PAGE, PDF))
    assert len(pages) > 10
    assert len(papers) > 10
    assert [name for name in pages if files[name].count(b64encode(logo)) != 1] == []
    assert [name for name in papers if not pdfs.images_on_first_page(files[name])] == []
