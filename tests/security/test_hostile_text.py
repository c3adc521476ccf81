"""Markup, formulas, separators and line breaks in all that is typed, and in all that is read."""

import csv
import io
import json
import re
import zipfile
from html.parser import HTMLParser
from xml.etree import ElementTree

from tests.support.drivers import api
from tests.support.drivers.busy_club import furnish
from tests.support.oracles import pdfs

HOSTILE = """=1;@2,"'</script><xmp x=\n{:.7}&[\\"""


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.names, self.scripts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.names.update([tag, *(name for name, _ in attributes)])
        self._is_json = ("type", "application/json") in attributes

    def handle_data(self, text):
        if self.cdata_elem == "script" and self._is_json:
            self.scripts.append(json.loads(text))


def check_page(content):
    assert "xmp" not in Markup(content.decode()).names


def check_xml(content):
    assert not [each for each in ElementTree.fromstring(content).iter() if "xmp" in each.tag]


def check_lines(content):
    assert not re.search(rb"x=\s*[\r\n]+\s*\w+&", content)


def check_cells(content):
    check_lines(content)
    lines = content.decode("utf-8-sig", errors="replace").splitlines()
    for separator in ";,\t":
        cells = {cell for row in csv.reader(lines, delimiter=separator) for cell in row}
        assert not [each for each in cells if re.match(r"\s*(=1|@2)", each)]


def check_pbn(content):
    check_lines(content)
    for line in content.splitlines():
        if line.startswith(b"["):
            assert re.fullmatch(rb'\[\w+ "([^"\\]|\\.)*"\]', line) or b"Table " in line


def check_pdf(content):
    assert pdfs.pages(content)


CHECKS = {
    r"\.html?$|/cards\?tables|kind=html": check_page,
    r"\.(xml|svg)$": check_xml,
    r"\.csv$|/[CPRE]\.TXT$": check_cells,
    r"\.(pbn|narrative)$|kind=pbn": check_pbn,
    r"\.pdf|kind=pdf": check_pdf,
    r"\.(txt|eml|dlm|dup|bri|dge|lin)$|kind=lin": check_lines,
    r"(\.trickbox-session|/file)$": json.loads,
}


def files_in(answers):
    for address, response in answers.items():
        assert response.status_code < 500, address
        assert "<xmp" not in repr(response.headers), address
        if address.endswith("export.zip") and response.is_success:
            archive = zipfile.ZipFile(io.BytesIO(response.content))
            assert all(re.fullmatch(r"[\w.-]+(/[\w.-]+)?", e) for e in archive.namelist())
            yield from ((f"{address}/{each}", archive.read(each)) for each in archive.namelist())
        elif response.is_success and "json" not in response.headers["content-type"]:
            yield address, response.content


def test_it_stays_text_in_every_page_and_file(address, console):
    club = furnish(address, console, HOSTILE.format)
    answers = api.everything_to_read(console, club.sessions)
    reached = set()
    for name, content in files_in(answers):
        if not name.endswith("/backups/download"):
            try:
                (check,) = [each for kind, each in CHECKS.items() if re.search(kind, name)]
                check(content)
            except Exception as error:
                error.add_note(name)
                raise
            if b"xmp" in content or check is check_pdf:
                reached.add(check)
    assert reached == set(CHECKS.values())
