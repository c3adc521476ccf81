"""Reading USEBIO files, including faulty ones."""

import re
import socket

import pytest

from appliance.errors import InvalidError
from appliance.formats.usebio.reading.read_session import read
from appliance.scoring.sessions.scored_session import score_session
from tests.support.paths import INPUTS

CLEAN = (INPUTS / "three_tables.xml").read_text(encoding="utf-8")
# Top 4. Board 1 gives 2, 4, 0. Board 2 gives 3.5 and 0.5 by Neuberg, then 60% and 40%.
PERCENTS = [68.75, 56.25, 30, 45, 93.75, 6.25]


def percents(content):
    reading = read(content if isinstance(content, bytes) else content.encode())
    assert "Siân Applegarth" in {each.name for each in reading.people.values()}
    standings = score_session(reading.session).standings
    return [float(standings[pair].percent) for pair in reading.session.entrants]


def changed(pattern, replacement):
    text, count = re.subn(pattern, replacement, CLEAN, flags=re.DOTALL)
    assert count, pattern
    return text


SAVED_AS = {
    "clean": CLEAN,
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252, still declared as utf-8": CLEAN.encode("cp1252"),
    "blank lines first": f"\n\n{CLEAN}",
    "dos end mark": f"{CLEAN}\x1a",
    "padded values": changed(r">([^<\n]+)</", r">\n \1 </"),
    "namespace": changed("<USEBIO ", '<USEBIO xmlns="urn:example" '),
    "in a section": changed(
        "(<PARTICIPANTS>.*</BOARD>)", r"<SESSION><SECTION>\1</SECTION></SESSION>"
    ),
    "scores with a point": changed(r"(\d0)</SCORE>(?<!A6040</SCORE>)", r"\1.0</SCORE>"),
    "no contracts": changed("<CONTRACT>.*?(<SCORE>)", r"\1"),
    "contracts but no scores": changed(r"<SCORE>-?\d+</SCORE>", ""),
    "notrumps as N": changed("3NT", "3N"),
    "the same numbers both ways": changed(r"PAIR_NUMBER>1(\d)<", r"PAIR_NUMBER>\1<"),
    "no winner type": changed("<WINNER_TYPE>2</WINNER_TYPE>", ""),
    "false totals": changed("</DIRECTION>", "</DIRECTION><PERCENTAGE>1</PERCENTAGE>"),
}


@pytest.mark.parametrize("variant", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(variant):
    assert percents(SAVED_AS[variant]) == PERCENTS


def test_a_score_that_disagrees_with_its_contract_stands_with_a_warning():
    text = changed("<CONTRACT>4S<", "<CONTRACT>3S<")
    assert percents(text) == PERCENTS
    (warning,) = read(text.encode()).warnings
    assert "Board 1, pairs 1 and 11: 3S+1 by N scores 170" in str(warning.message)


REFUSED = {
    "The file is empty": "",
    "not an XML file": "#Version;std1",
    "not a USEBIO file": "<html></html>",
    "damaged at line 6": changed("Tuesday Pairs", "<Tuesday Pairs"),
    "KNOCKOUT, which cannot be scored": changed("MP_PAIRS", "KNOCKOUT"),
    "lists no teams": changed("MP_PAIRS", "TEAMS"),
    "no traveller lines": changed("<BOARD>.*</BOARD>", ""),
    'Board 1, pairs 1 and 11: "4 20" is not a score': changed(">420<", ">4 20<"),
    'Pair "9" is not among': changed("<NS_PAIR_NUMBER>3<", "<NS_PAIR_NUMBER>9<"),
    "Pair 1 is on this board twice": changed("<NS_PAIR_NUMBER>3<", "<NS_PAIR_NUMBER>1<"),
    "Pair 1 is listed twice": changed("<PAIR_NUMBER>2<", "<PAIR_NUMBER>1<"),
    "cannot take 14 tricks": changed(r"10</TRICKS>\s*<SCORE>420</SCORE>", "14</TRICKS>"),
    "entities": changed('dtd">', 'dtd" [<!ENTITY club "Cwmderw">]>'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(InvalidError, match=cause):
        read(REFUSED[cause].encode())


def test_a_file_cut_off_anywhere_says_so():
    whole = CLEAN.rstrip().encode()
    for length in range(1, len(whole)):
        with pytest.raises(InvalidError, match="cut off"):
            read(whole[:length])


def test_the_dtd_is_never_loaded(tmp_path):
    broken = tmp_path / "usebio.dtd"
    broken.write_text("<!this would stop any parser that read it")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        served = f"http://127.0.0.1:{listener.getsockname()[1]}/usebio.dtd"
        for address in (broken.as_uri(), served):
            assert percents(changed("usebio_v1_2.dtd", address)) == PERCENTS
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
