"""KBS databases, laid out as its manual and source describe them."""

import datetime
import json
import sqlite3
from contextlib import closing
from random import Random

from appliance.cli.simulation import fake_data

_OLD = {"scorebridge": 0, "map": 1, "trav": 2, "score": 3, "setup": 4, "web": 5, "ecats": 6}
MAP, TRAV, SCORE, SETUP, ECATS, CONTACT = 1, 2, 3, 4, 6, 10


def database(path, records, old=False):
    """Writes a KBS database. Each record is a session's key, a type and a value."""
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = [(key, kind, v if isinstance(v, bytes) else json.dumps(v)) for key, kind, v in records]
    with closing(sqlite3.connect(path)) as db, db:
        if not old:
            db.execute("CREATE TABLE Data (sess TEXT, type INTEGER, json TEXT)")
            db.executemany("INSERT INTO Data VALUES (?, ?, ?)", rows)
        for table, number in _OLD.items() if old else ():
            db.execute(f"CREATE TABLE {table} (sess TEXT UNIQUE PRIMARY KEY, json TEXT)")
            own = [(key, text) for key, kind, text in rows if kind == number]
            db.executemany(f"INSERT INTO {table} VALUES (?, ?)", own)
    return path


def contact(*names):
    """Returns KBS's member list, numbered from 1. A name may be followed by `/` and flags."""
    rows = []
    for number, each in enumerate(names, 1):
        name, _, flags = each.partition("/")
        forename, _, surname = name.rpartition(" ")
        rows.append([number, surname, forename, "", "", "", flags])
    return ["Id,Surname,Forename", *rows]


def score(*rankings):
    """Returns KBS's record of a session's rankings.

    Each ranking maps a pair, such as `1_2`, to a percentage, or to that and an award.
    """
    array, number = [], 0
    for ranking in rankings:
        figures = {k: v if isinstance(v, tuple) else (v, 0) for k, v in ranking.items()}
        percents = [percent for percent, _ in figures.values()]
        array.append([])
        for pair, (percent, award) in figures.items():
            number += 1
            place = 1 + sum(each > percent for each in percents)
            array[-1].append(
                {
                    "pair": pair,
                    "matchpair": str(number),
                    "pos": f"{place}{'=' * (percents.count(percent) > 1)}",
                    "percent": f"{percent:.2f}",
                    "score": f"{2 * percent:.2f}",
                    "master": award,
                }
            )
    return {"array": array, "maxmp": None}


def invented_club(weeks, seed=8, last=datetime.date(2026, 2, 24)):
    """Returns the KBS records of a club that plays on Tuesdays and some Fridays.

    Its forty members mostly keep their partners.
    """
    random = Random(seed)
    people = fake_data.members(random, 40)
    records = [("0", CONTACT, contact(*(f"{p['forename']} {p['surname']}" for p in people)))]
    skill = {number: random.gauss(0, 4) for number in range(1, 41)}
    for week in range(weeks):
        for days in (0, 4)[: 1 + (week % 3 == 0)]:
            seats = [
                n
                for pair in random.sample(range(20), random.randint(9, 16))
                for n in (2 * pair + 1, 2 * pair + 2)
            ]
            seats[:7] = random.sample(seats[:7], 7)
            pairs = [sorted(seats[at : at + 2]) for at in range(0, len(seats), 2)]
            made = [
                (f"{a}_{b}", round(random.gauss(50 + (skill[a] + skill[b]) / 2, 6), 2))
                for a, b in pairs
            ]
            fields = [made[::2], made[1::2]] if len(made) > 11 else [made]
            step = 10 if len(fields) > 1 else 6
            rankings = [
                {
                    pair: (percent, max(0, step * (-(-len(each) // 3) - at)))
                    for at, (pair, percent) in enumerate(sorted(each, key=lambda row: -row[1]))
                }
                for each in fields
            ]
            day = last - datetime.timedelta(weeks=week, days=days)
            records.append((f"{day:%Y%m%d}", SCORE, score(*rankings)))
    return records
