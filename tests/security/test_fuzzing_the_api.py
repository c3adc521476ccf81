"""Requests made up from the OpenAPI document, with a real club's ids so that they get far in."""

import json
import logging
from collections import Counter
from random import Random
from urllib.parse import quote, urlencode
from uuid import uuid4

import httpx
import pytest

from appliance.club.app import data_folder
from tests.support.builders import deals
from tests.support.drivers import api
from tests.support.drivers.room import PIN
from tests.support.effort import times
from tests.support.oracles.fuzzing import ODD_TEXTS, ODD_VALUES, Crashes

# They would end the run, or never end. Each has tests of its own.
LEFT_OUT = {api.NEVER_ENDS, "/console/sign-out", "/console/backups/restore", "/table/leave"}
ALIASES = {
    "pair": ("ns", "ew", "one", "other", "stationary", "pairs"),
    "person": ("duplicate", "partnership"),
    "session": ("sessions",),
}
LIKELY = {
    "contract": ["4S", "3NT", "1CXX"],
    "lead": ["KH", "2C"],
    "deal": [str(deals.SPADES)],
    "weight": ["50%", "1/3"],
    "calls": ["Pass", "4S"],
    "text": ["1 11 4s n =", "a+-"],
    "pin": [PIN],
    "tricks": [7, 10],
    "percent": [40, 50, 60],
    "saw": [None],
}


class Inventor:
    def __init__(self, random, real):
        self.random, self.real = random, real | LIKELY
        self.real |= {alias: real[name] for name, aliases in ALIASES.items() for alias in aliases}
        self.real["key"] = [*real["key"], "mitchell-3", "howell-3x5"]
        self.oddness = 0

    def value(self, schema, name):
        schema, random = api.resolved(schema), self.random
        if random.random() < self.oddness:
            kinds = {"string": ODD_TEXTS, "integer": ODD_VALUES[2:11], "number": ODD_VALUES[2:13]}
            return random.choice(kinds.get(schema.get("type"), ODD_VALUES))
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.value(random.choice(options), name)
        if "enum" in schema or "const" in schema:
            return random.choice(schema.get("enum") or [schema["const"]])
        if schema.get("type") == "object":
            return self._object(schema)
        if schema.get("type") == "array":
            items = schema.get("prefixItems") or [schema["items"]] * random.randint(0, 3)
            return [self.value(each, name) for each in items]
        return self._plain(schema, self.real.get(name, []))

    def _object(self, schema):
        if "properties" not in schema:
            each, pairs = schema["additionalProperties"], self.real["pair"]
            return {self.random.choice(pairs): self.value(each, "percent") for _ in range(2)}
        return {
            name: self.value(each, name)
            for name, each in schema["properties"].items()
            if name in schema.get("required", ()) or self.random.random() < 0.4
        }

    def _plain(self, schema, real):
        kind = schema.get("type")
        fitting = [each for each in real if isinstance(each, int) == (kind == "integer")]
        usual = {
            "null": [None],
            "boolean": [True, False],
            "integer": [0, 1, 1, 2, 2, 3, 6],
            "number": [1, 2.5, 3, 4],
            "string": ["2026-03-17"] if schema.get("format") else ["Word", "1", "1-6"],
        }
        return self.random.choice((kind != "null" and fitting) or usual.get(kind, ODD_VALUES))

    def request(self, route):
        self.oddness = self.random.choice((0, 0.05, 0.3))
        path, query = (
            {
                each["name"]: self.value(each["schema"], each["name"])
                for each in route.parameters(place)
                if each.get("required") or self.random.random() < 0.4
            }
            for place in ("path", "query")
        )
        quoted = {k: quote(str(v), safe="", errors="replace") or "-" for k, v in path.items()}
        given = {name: value for name, value in query.items() if value is not None}
        address = f"{route.address(**quoted)}?{urlencode(given, doseq=True, errors='replace')}"
        return address, json.dumps(self.value(route.body, "")) if route.body else None


class Tracebacks(logging.Handler):
    def __init__(self):
        super().__init__()
        self.crashes, self.asked = Crashes(), None

    def emit(self, record):
        if record.exc_info:
            self.crashes.note(record.exc_info[1], self.asked)


@pytest.mark.parametrize("seed", range(times(1, thorough=40)))
def test_no_request_crashes_it_or_leaves_the_club_unreadable(busy, seed, monkeypatch):
    random, seen, statuses = Random(seed), Tracebacks(), Counter()
    monkeypatch.setattr(logging.getLogger("uvicorn.error"), "handlers", [seen])
    routes = [each for each in api.routes() if each.path not in LEFT_OUT]
    inventors = [Inventor(random, api.real_values(busy.console, each)) for each in busy.sessions]
    for inventor in inventors[::-1]:
        path = f"/console/sessions/{inventor.real['session'][0]}"
        for route in random.choices(routes, k=times(150, thorough=600)):
            if random.random() < 0.2:
                busy.console.send(f"{path}/restore")
                busy.console.send(f"{path}/reopen")
            address, body = inventor.request(route)
            seen.asked = (route.method, address.replace(path, "~"), body)
            browser = busy.phone if route.path.startswith("/table") else busy.console
            headers = {"Idempotency-Key": uuid4().hex, "Content-Type": "application/json"}
            try:
                response = browser.http.request(
                    route.method, address, content=body, headers=headers
                )
            except httpx.TimeoutException:
                pytest.fail(f"No answer to {seen.asked}")
            except httpx.TransportError:  # a crash closes the connection
                assert seen.crashes, seen.asked
                continue
            statuses[response.status_code] += 1
            if response.is_client_error:
                assert response.json()["detail"], seen.asked
        seen.asked = "reading afterwards"
        busy.console.send(f"{path}/restore")
        for part in ("", "/plays", "/rankings", "/history", "/results.htm"):
            statuses[busy.console.http.get(path + part).status_code] += 1
    seen.crashes.require_none()
    assert max(statuses) < 500
    assert statuses[200] > statuses.total() / 4
    with data_folder.open_for_reading(busy.club.folder) as afresh:
        assert afresh.tonight == busy.club.tonight
