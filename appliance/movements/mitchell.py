"""Mitchells: North-South stay, East-West move up a table, boards move down."""

from dataclasses import replace

from appliance.movements.designs import Design, Family, Meeting, Round

_USUAL = "North–South stay put, East–West move up one table and the boards move down one."


def mitchells(tables: int) -> list[Design]:
    """Each Mitchell for that many tables, for two winners and then for one."""
    if tables < 3:
        return []
    plain = [_odd(tables)] if tables % 2 else [_skip(tables), _share_and_relay(tables)]
    return plain + [replace(each, key=f"{each.key}-switch", arrow_switch=True) for each in plain]


def _odd(tables: int) -> Design:
    return Design(f"mitchell-{tables}", Family.MITCHELL, _rounds(tables, tables), _USUAL)


def _skip(tables: int) -> Design:
    half = tables // 2
    rounds = _rounds(tables, tables - 1, skip_after=half)
    return Design(f"skip-{tables}", Family.SKIP, rounds, _USUAL, skip_after=half)


def _share_and_relay(tables: int) -> Design:
    half = tables // 2
    rounds = _rounds(tables, tables, relay_after=half)
    return Design(f"relay-{tables}", Family.RELAY, rounds, _USUAL, relay_after=half)


def _rounds(
    tables: int, rounds: int, skip_after: int | None = None, relay_after: int | None = None
) -> tuple[Round, ...]:
    # East-West add 10 or 20 to their starting table, so that pair 13 started at table 3.
    ew_offset = -(-tables // 10) * 10

    def meeting(round: int, table: int) -> Meeting:
        skipped = skip_after is not None and round > skip_after
        beyond_relay = relay_after is not None and table > relay_after
        ew = (table - round - skipped) % tables + 1
        return Meeting(table, ew + ew_offset, (table + round - 2 + beyond_relay) % tables + 1)

    return tuple(
        tuple(meeting(round, table) for table in range(1, tables + 1))
        for round in range(1, rounds + 1)
    )
