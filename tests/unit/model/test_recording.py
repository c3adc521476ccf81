"""How much of a recording is shown and published beside a result that may disagree with it."""

from dataclasses import replace
from random import Random

import pytest

from appliance.bridge import links, play
from appliance.formats.deals import DealFormat, files
from appliance.model.results.outcomes import Played
from appliance.model.results.recording import Recording
from tests.support.builders.deals import eventful

FORMS = (DealFormat.PBN, DealFormat.NARRATIVE, DealFormat.XML, DealFormat.LIN)


def with_slips(seed):
    """Returns a record with some cards unseen and any number of tricks, or None with no play."""
    random, record = Random(seed), eventful(seed)
    table = record.table_record
    if not table.cards:
        return None
    cards = tuple(
        replace(each, card=None, revoke=False) if random.random() < 0.04 else each
        for each in table.cards
    )
    table = replace(table, cards=cards, stated_tricks=random.randint(0, 13), no_more_cards=True)
    return replace(record, table_record=table)


RECORDS = list(filter(None, map(with_slips, range(80))))


def as_published(record):
    table = record.table_record
    result = Played(*table.declared, table.stated_tricks)
    return replace(record, table_record=Recording(table).table_record(result, record.deal))


def read_back(form, record):
    (back,) = files.read(files.write(form, [record]), "play").records
    assert back.table_record.fault(back.deal) is None
    return back.table_record


@pytest.mark.parametrize("form", FORMS)
def test_whatever_is_published_reads_back_with_the_results_tricks_and_no_fault(form):
    for record in RECORDS:
        assert read_back(form, as_published(record)).tricks == record.table_record.stated_tricks


def test_a_link_to_it_reads_back_too():
    for record in map(as_published, RECORDS):
        assert links.read(links.write(record)).table_record.fault(record.deal) is None


def test_a_record_from_elsewhere_that_has_no_fault_has_none_as_lin():
    sound = [each for each in RECORDS if not each.table_record.fault(each.deal)]
    assert len(sound) > 20
    for record in sound:
        assert read_back(DealFormat.LIN, record).tricks == record.table_record.tricks


def test_no_side_is_shown_winning_more_tricks_than_the_result_gives_it():
    for record in map(as_published, RECORDS):
        table = record.table_record
        contract, declarer = table.declared
        # A revoke may cost its own trick and later ones. The last may have an unseen card.
        revoked = next((at for at, e in enumerate(table.cards) if e.revoke), len(table.cards) - 1)
        winners = play.winners(table.cards, contract.strain)[: max(0, revoked) // 4]
        won = sum(each.side is declarer.side for each in winners)
        assert won <= table.tricks <= 13 - (len(winners) - won)
