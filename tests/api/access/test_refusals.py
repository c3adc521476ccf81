"""The HTTP status that an error is given."""

import httpx
import pytest

from appliance import errors
from appliance.messages import Message
from tests.support.drivers.room import refusal


class NewInvalidError(errors.InvalidError):
    """An error that the web layer has never heard of."""


@pytest.mark.parametrize(
    ("error", "status"),
    [(NewInvalidError, 422), (errors.DamagedSessionError, 404), (errors.DamagedDataError, 503)],
)
def test_an_error_has_the_status_of_its_base_class(address, monkeypatch, error, status):
    def refuse():
        raise error(Message("Not now."))

    monkeypatch.setattr("appliance.web.public.routes.score_table", refuse)
    assert refusal(httpx.get(f"{address}/api/v1/scores"), status) == "Not now."
