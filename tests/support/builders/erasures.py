"""Files that name a member who is then erased or merged."""

from uuid import uuid4

from tests.support.paths import INPUTS

NAME, NUMBER = "Wenna Garrowick", "731554"


def night(day, name=NAME, number=NUMBER):
    """Returns a USEBIO file, by name, in which the member plays with seven others.

    The session is on that day of February 2026.
    """
    text = (INPUTS / "visitor-week1.xml").read_text()
    changes = {"03/02/2026": f"{day:02}/02/2026", NAME: name, "88888888": number}
    for old, new in changes.items():
        text = text.replace(old, new)
    return {f"night{day}.xml": text.encode()}


def member_list(*rows):
    return "\n".join(["Surname,First name,National number,Email,Flags", *rows]).encode()


def send_list(console, route, content, **query):
    response = console.http.post(
        f"/console/member-list/{route}",
        params={"name": "members.csv", **query},
        content=content,
        headers={"Idempotency-Key": uuid4().hex},
    )
    return response.raise_for_status().json()


def everybody(console):
    """Returns all the members, by full name."""
    listed = console.get("/console/members", everybody=True)
    return {f"{each['forename']} {each['surname']}": each for each in listed}


def erase(console, name=NAME):
    console.post(f"/console/members/{everybody(console)[name]['id']}/erase")


def winners(console):
    """Returns the name of pair 1's first player in each session, oldest first."""
    views = (console.get(f"/console/sessions/{e['id']}") for e in console.get("/console/sessions"))
    return [view["pairs"][0]["names"][0] for view in views][::-1]


def is_in_the_data(club, *traces):
    """Whether any of the strings is in the bytes of the club's database files or logs."""
    files = (*club.folder.glob("trickbox.db*"), *club.folder.glob("*.log"))
    return any(trace.encode() in each.read_bytes() for each in files for trace in traces)
