"""A stand-in for Bridgewebs' API, on loopback, written from its published description."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

CODE, PASSWORD = "cwmderw", "s3cret &=+ é"


class Site:
    """The fake site's events, the requests that it has taken, and how it should fail.

    `fault` is given each request's fields, and may return a status and a body, or a way to fail.
    `HANG` never answers, `DRIP` never finishes, and `DROP` closes the connection at once. With
    `CUT`, the site takes the upload, but the connection is lost in the middle of its reply.
    """

    HANG, DRIP, DROP, CUT = "hang", "drip", "drop", "cut"
    NEW_EVENT = "20260303_new"

    def __init__(self):
        self.url, self.events, self.requests = "", {}, []
        self.dress = "{}"
        self.fault = lambda fields: None
        self.over = threading.Event()

    def uploads(self, transfer):
        sent = (each for each in self.requests if each.get("type") == "upload")
        return [each for each in sent if each["transfer"] == transfer]

    def answer(self, query, fields):
        if not (query.get("club") == fields.get("club") == CODE):
            return 200, "message = Invalid Club"
        if fields.get("password") != PASSWORD:
            return 200, f"message = Upload Unsuccessful: invalid password {fields.get('password')}"
        fault = self.fault(fields)
        if fault in (None, self.CUT):
            self.requests.append(fields)
            if fields.get("event_id") == self.NEW_EVENT:
                made = f"made_{len(self.events) + 1}"
                self.events[made] = {"title": "New event", "file": fields["filename"]}
        if fault:
            return fault
        if fields["type"] == "upload":
            return 200, self.dress.format("message = Upload Successful\n")
        events = {**self.events, self.NEW_EVENT: {"title": "Create New Event", "file": ""}}
        listed = f"message = Download Successful\njson = {json.dumps({'events': events})}\n"
        return 200, self.dress.format(listed)


@contextmanager
def running():
    """Serves a new `Site` on loopback, and yields it."""
    site = Site()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            assert self.headers["Content-Type"] == "application/x-www-form-urlencoded"
            form = self.rfile.read(int(self.headers["Content-Length"])).decode("ascii")
            fields = dict(parse_qsl(form, errors="surrogateescape"))
            reply = site.answer(dict(parse_qsl(urlsplit(self.path).query)), fields)
            if reply == site.HANG:
                site.over.wait()
            if reply in (site.HANG, site.DROP):
                return
            if reply == site.CUT:
                self.send_response(200)
                self.send_header("Content-Length", "1000")
                self.end_headers()
                self.wfile.write(b"message = Upload Successful")
                return
            self.send_response(200 if reply == site.DRIP else reply[0])
            self.send_header("Location", site.url)
            self.end_headers()
            while reply == site.DRIP and not site.over.wait(0.1):
                self.wfile.write(b" ")
            self.wfile.write(reply[1].encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # A client may give up before the reply.
        site.url = f"http://127.0.0.1:{server.server_port}/cgi-bin/bwx/api.cgi"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield site
        finally:
            site.over.set()
            server.shutdown()


def give_account(console, password=PASSWORD):
    """Saves the fake site's club code and password in the club's settings."""
    settings = console.get("/console/settings")["settings"]
    settings["club"]["bridgewebs_code"] = CODE
    console.post("/console/settings", {"settings": settings, "bridgewebs_password": password})
