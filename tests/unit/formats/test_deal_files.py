"""Reading and writing deal files in each format."""

import re
from dataclasses import replace

import pytest

from appliance.bridge.contracts import Strain
from appliance.bridge.records import Record, Tag
from appliance.bridge.seats import Seat
from appliance.errors import InvalidError
from appliance.formats import xml
from appliance.formats.deals import DealFormat, files, lin
from appliance.formats.usebio.reading import read_session
from appliance.model.results.outcomes import Played
from tests.support.builders import deals
from tests.support.builders.deals import SPADES, essay, eventful, only, pbn, six_boards
from tests.support.samples import sample

BOARDS = {
    **{f"bigdeal_2boards.{each}": 2 for each in ("pbn", "bri", "dge", "dlm", "dup")},
    **{f"dealconvert_16.{each}": 16 for each in ("pbn", "dup", "lin")},
    "bigdeal_with_analysis.pbn": 14,
    "bridgecomposer_36.pbn": 36,
    "bridgecomposer_latin1.pbn": 15,
    "bridgewebs_export_scoretable.pbn": 24,
    "dealmasterpro.pbn": 26,
}
ONE = f'[Board "1"]\n[Deal "{SPADES}"]\n'


def real(name):
    return files.read(sample(f"deals/{name}").read_bytes(), name)


def dealt(found):
    return {each.board: (each.dealer, each.vulnerable, each.deal) for each in found.records}


def cards(content):
    return {each.board: each.deal for each in files.read(content, "test").records}


def test_every_sample_is_read_and_twins_agree():
    assert {each.name for each in sample("deals").iterdir()} == BOARDS.keys()
    for name, boards in BOARDS.items():
        found = real(name)
        assert (len(dealt(found)), found.warnings, found.faults) == (boards, [], [])
        assert dealt(found) == dealt(real(name[:-3] + "pbn"))


@pytest.mark.parametrize("name", [each for each in BOARDS if each[-3:] not in ("pbn", "lin")])
def test_a_machines_file_is_written_as_its_own_program_wrote_it(name):
    def plain(content):
        return re.sub(rb"Headline=.*|\r", b"", content)

    written = files.write(DealFormat(name[-3:]), real(name[:-3] + "pbn").records)
    assert plain(written) == plain(sample(f"deals/{name}").read_bytes())


def test_dealmasters_one_is_never_a_count():
    record = real("dealmasterpro.pbn").records[0]
    assert [record.makeable.tricks(Seat.NORTH, each) for each in Strain] == [
        None,
        None,
        None,
        8,
        None,
    ]
    assert record.par is None
    written = files.write(DealFormat.PBN, [record])
    assert b"DoubleDummyTricks" not in written
    assert not re.search(rb" 1\r", written.partition(b"OptimumResultTable")[2])
    assert only(written).makeable == record.makeable


def test_par_is_what_the_files_say():
    compared = 0
    for record in (each for name in BOARDS for each in real(name).records if each.par):
        if said := re.fullmatch(r"(NS|EW) (-?\d+)", record.tag("OptimumScore")):
            assert record.par.score == int(said[2]) * (1 if said[1] == "NS" else -1)
            compared += 1
    assert compared == 67


def test_online_plays_give_the_contracts_and_tricks_of_their_travellers():
    content = sample("results/bboextractor_mp_halftable.xml").read_bytes()
    stories = [
        each.table_record
        for line in xml.parse(content).iter("LIN_DATA")
        for each in lin.read(line.text).records
    ]
    outcomes = [each.ns_outcome for each in read_session.read(content).session.results]
    played = [each for each in outcomes if isinstance(each, Played)]
    pairs = list(zip((each for each in stories if each.declared), played, strict=True))
    assert all(
        table_record.declared == (line.contract, line.declarer) for table_record, line in pairs
    )
    # Two plays stop short, with no claim.
    assert [
        table_record.tricks for table_record, line in pairs if table_record.tricks != line.tricks
    ] == [None, None]
    assert len(stories) == 144
    assert not files.read(content, "online.xml").faults


@pytest.mark.parametrize("form", [each for each in DealFormat if each is not DealFormat.PDF])
def test_every_form_gives_its_deals_back(form):
    records = [Record.for_board(*each) for each in six_boards().items()]
    assert cards(files.write(form, records)) == six_boards()


def test_the_essays_example_converts_both_ways_card_for_card():
    def section(content):
        return " ".join(re.search(r'\[Play "."\]([^[]*)', content.decode())[1].split())

    columns, narrative = only(essay(deals.ESSAY_COLUMNS)), only(essay(deals.ESSAY_TRICKS))
    assert columns == narrative
    told, written = (
        files.write(DealFormat.NARRATIVE, [columns]),
        files.write(DealFormat.PBN, [narrative]),
    )
    assert (section(told), section(written)) == (deals.ESSAY_TRICKS, deals.ESSAY_COLUMNS)
    assert re.findall(r'\[(\w+) "', told.decode())[3:] == [
        *("Deal", "Auction", "Contract", "Declarer", "Play", "Result", "Score")
    ]
    assert b'[Play "C"]' in told
    assert b'[Play "S"]' in written
    assert b'[Score "NS 100"]' in told


def test_as_printed_its_sixth_trick_is_illegal():
    assert list(map(str, files.read(essay(deals.MISPRINTED), "essay").faults)) == [
        "Board 1: Trick 6 is illegal: East plays the 6 of diamonds, which was dealt to West."
    ]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("S: C2 CQ", "S: C2 HT", "West plays the 10 of hearts, but could follow to clubs"),
        ("E: SJ S7", "E: SK S7", "the king of spades, for the second time"),
        ('"5CX"', '"5C"', "ends in 5CX by East, but the contract is given as 5C by East"),
        ('"10"', '"12"', "given 12 tricks, but has won 4 with 7 to come"),
        ('Play "C"', 'Play "H"', 'gives trumps as "H"'),
        ("W: SQ SA", "W: SQ", "Trick 2 has 3 cards"),
        ("3H 5C", "3H 8C", '"8C" is not a call'),
    ],
)
def test_what_cannot_have_happened_is_reported(old, new, fault):
    found = files.read(essay(deals.ESSAY_TRICKS).replace(old.encode(), new.encode()), "essay")
    assert fault in str(found.faults[0])
    assert str(found.records[0].deal) == deals.ESSAY_DEAL


def test_irregularities_are_written_with_pbns_own_marks():
    text = f'{ONE}[Auction "N"] ^S 1H 1S ^I 1D 4S AP [Play "S"] E: HK H3 H4 H2 N: SA'
    record = only(text.encode())
    assert str(record.table_record.declared) == "4S by South"
    assert list(map(str, record.table_record.irregularities(record.dealer))) == [
        "East’s 1H was out of turn.",
        "West’s 1D was insufficient.",
        "East led out of turn to trick 1.",
        "North led out of turn to trick 2.",
    ]
    written = files.write(DealFormat.PBN, [record]).decode()
    assert '[Auction "N"]\r\n^S 1H 1S ^I 1D\r\n' in written
    assert '[Play "W"]\r\nH4 H2 ^L HK H3\r\n- ^L SA + -\r\n' in written


def test_any_record_goes_round_all_three_forms_without_loss():
    tags = (Tag("Event", 'Siân’s "Cup" \\'), Tag("MyTable", "A\\2R;B", (' 1 "x; y"', " 2 -")))
    seen = set()
    for first in map(eventful, range(300)):
        record = replace(first, tags=tags, comments=("Two\nlines",))
        for form in (DealFormat.PBN, DealFormat.NARRATIVE, DealFormat.XML, DealFormat.PBN):
            record = only(files.write(form, [record]))
            assert (
                replace(
                    record.table_record, stated=None, stated_tricks=None, stated_passed_out=False
                )
                == first.table_record
            )
            assert (record.deal, record.comments) == (first.deal, ("Two\nlines",))
            assert set(record.tags) >= set(tags)
            assert record.table_record.fault(record.deal) is None
        said = " ".join(map(str, record.table_record.irregularities(record.dealer)))
        seen |= set(re.findall("was out|insufficient|led out|revoked", said))
        seen.add(len(record.table_record.cards) % 4)
    assert seen >= {0, 1, 2, 3, "was out", "insufficient", "led out", "revoked"}


def test_pbn_as_programs_write_it():
    text = f"""% anything [Board "9"]
{{a comment

over a blank line, with [Board "8"] in it}}
[Event "Caf\xe9 "Open" pairs"]
[board " 3 "] ; to the end of the line
[Vulnerable "both"]
[Deal "{SPADES.to_pbn(Seat.WEST).replace("T", "10").lower()}"]
\x20
[Event "#"]
[Board "#"]
[Room "Closed"]

[Event "##Evening"]
[Board "4"]
[Deal "#"]
[Board "5"]
[Deal ""]
"""
    found = files.read(text.encode("latin-1"), "test")
    assert [(each.board, each.tag("Event"), each.deal) for each in found.records] == [
        (3, 'Café "Open" pairs', SPADES),
        (3, 'Café "Open" pairs', SPADES),
        (4, "Evening", SPADES),
    ]
    assert [str(each.message) for each in found.warnings] == [
        'Board 4: Its deal is "#", so it has the same cards as the deal before.',
        "Board 5 has no cards.",
    ]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig") + b"\x1a",
        lambda text: text.replace("\r\n", "\r").encode(),
        lambda text: text.replace("\r\n", "\r\r\n").encode(),
        lambda text: text.replace("\r\n", "\n\n").encode(),
        lambda text: text.replace("\r\n\r\n", "\r\n").encode(),
    ],
)
@pytest.mark.parametrize("form", [DealFormat.PBN, DealFormat.DLM])
def test_a_file_reads_the_same_however_it_is_saved(form, saved):
    records = [Record.for_board(*each) for each in six_boards().items()]
    assert cards(saved(files.write(form, records).decode())) == six_boards()


def test_lin_leaves_out_the_last_hand_and_may_come_as_a_link():
    text = (
        "md|3S46TQH38D279AC5JQ,S29H45TAD36TC478T,S58JKAH27D4QKC36A,|ah|Board 7|sv|b|"
        "mb|1S|an|five|mb|p|mb|4S!|mb|ppp|pc|HK|mc|10|"
    )
    record = only(text.encode())
    assert (record.board, record.deal, record.table_record.tricks) == (7, SPADES, 10)
    assert [each.annotation.note for each in record.table_record.calls[:3]] == ["five", None, ""]
    assert (
        only(b"https://example.org/v.html?lin=st%7C%7C" + text.replace("|", "%7C").encode())
        == record
    )


def machine(form):
    return files.write(form, [Record.for_board(*each) for each in six_boards().items()])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            ONE.replace("AKJ85", "AKQ85").encode(),
            "Board 1: The queen of spades is dealt twice, to North and South. "
            "The jack of spades is missing.",
        ),
        (ONE.replace("T874", "T87").encode(), "Board 1: The 4 of clubs is missing. West has 12"),
        (ONE.replace("T874", "T87X").encode(), 'Board 1: "XC" is not a card'),
        (ONE[:-20].encode(), "Line 2 is cut off"),
        (ONE.replace('"1"', '"one"').encode(), '"one" is not a board number'),
        (machine(DealFormat.BRI)[:300], "Board 3: The file is cut off"),
        (b"03" + machine(DealFormat.BRI)[2:], "Board 1: The queen of spades is dealt twice"),
        (
            machine(DealFormat.DUP).replace(b"AKJ85", b"AKJ95"),
            "Board 1: The 9 of spades is dealt twice",
        ),
        (b"Surname,Forename\n", "not a kind of file that Trickbox reads"),
        (b"", "The file is empty"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(InvalidError, match=f"^bad: .*{re.escape(cause)}"):
        files.read(content, "bad")


def test_a_form_that_would_renumber_the_boards_is_refused():
    records = files.read(pbn(six_boards()), "test").records[2:]
    with pytest.raises(InvalidError, match="cannot leave out board 1"):
        files.write(DealFormat.BRI, records)
    assert list(cards(files.write(DealFormat.DUP, records))) == [3, 4, 5, 6]
