"""The words in which history is stored, including those that another version wrote."""

import pytest

from appliance.model.sessions.actors import DIRECTOR, TableActor, UnknownActor
from appliance.model.sessions.history import ReferralReason
from appliance.model.sessions.verbs import Verb
from appliance.store.codecs import action_text, referral_text


@pytest.mark.parametrize(
    ("stored", "actor", "shown"),
    [
        ("director", DIRECTOR, "Director"),
        ("table 12", TableActor(12), "Table 12"),
        ("table 3's earlier phone", TableActor(3, earlier_phone=True), "Table 3's earlier phone"),
        ("table 3's robot", UnknownActor("table 3's robot"), "Table 3's robot"),
    ],
)
def test_an_actor_is_stored_and_shown(stored, actor, shown):
    assert action_text.decode_actor(stored) == actor
    assert action_text.encode_actor(actor) == stored
    assert str(actor.name) == shown


@pytest.mark.parametrize("reason", ReferralReason)
def test_every_reason_for_a_referral_is_read_back(reason):
    assert referral_text.decode_reason(referral_text.encode_reason(reason)) is reason


def test_an_unknown_reason_is_shown_and_stored_in_its_own_words():
    reason = referral_text.decode_reason("the {moon} was full")
    assert str(reason.message) == referral_text.encode_reason(reason) == "the {moon} was full"


def test_an_unknown_verb_is_listed_and_changes_the_files_but_cannot_be_undone():
    verb = Verb.from_stored("knock_out")
    assert (verb.is_routine, verb.changes_a_file, verb.undoable) == (False, True, False)
