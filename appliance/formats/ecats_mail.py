"""The e-mail to ECATS, as a file that a mail program opens ready to send."""

from collections.abc import Mapping
from email.message import EmailMessage
from email.policy import SMTP
from hashlib import sha256

from appliance.model.sessions.session import Session
from appliance.model.text import one_line

_ADDRESS = "results@simpairs.com"


def write(session: Session, attachments: Mapping[str, bytes]) -> bytes:
    """Returns the e-mail with its attachments. The mail program adds the date and sender."""
    club, details, mail = session.club, session.details, EmailMessage(SMTP)
    mail["To"] = _ADDRESS
    mail["Subject"] = one_line(f"{details.ecats_session} {club.country}")
    mail["X-Unsent"] = "1"  # This makes Outlook open it as a draft.
    name = one_line(club.ecats_name or club.name)
    mail.set_content(
        f"Results from {name}, played on {details.date:%d/%m/%Y}.", cte="quoted-printable"
    )
    for file, content in attachments.items():
        kind = "xml" if file.endswith(".xml") else "octet-stream"
        mail.add_attachment(content, "application", kind, filename=file)
    # The boundary is not random, so that the same results always make the same file.
    mail.set_boundary(sha256(b"".join(attachments.values())).hexdigest()[:32])
    return mail.as_bytes()
