"""The dates on which a session could have been played."""

import datetime

from appliance.errors import InvalidError
from appliance.messages import Message


def require_plausible_date(date: datetime.date, field: str | None = None) -> None:
    """Refuses a date whose year is not from 1950 to 2199, with an error on `field`."""
    if not 1950 <= date.year <= 2199:
        raise InvalidError(Message("The year cannot be {year}.", year=date.year), field=field)
