"""The rules for uploading an export folder, on a computer that may not have the club's data."""

from appliance.club.ports.bridgewebs import BridgewebsAccount, BridgewebsSite, UploadedFile
from appliance.formats.usebio.writing.without_boards import ranking_only


def stored_password_for(stored: BridgewebsAccount, code: str) -> str:
    """Returns the stored password, unless it was stored with another club's code."""
    return stored.password if stored.club in (code, "") else ""


def send_results(
    site: BridgewebsSite,
    account: BridgewebsAccount,
    results: UploadedFile,
    deals: UploadedFile | None,
    event: str,
    *,
    unreleased_heat: int | None,
) -> None:
    """Sends the results and any deals. For an unreleased ECATS heat, it sends only the ranking."""
    if unreleased_heat is not None:
        results, deals = UploadedFile(results.name, ranking_only(results.content)), None
    site.send_results(account, results, deals, event)
