"""Prints a measured figure beside its limit."""


def report(what: str, figure: float, unit: str, limit: float | None = None) -> None:
    verdict = "" if limit is None else f"{'within' if figure <= limit else 'OVER'} {limit:g}"
    print(f"{what:<58}{figure:8.2f} {unit:<6}{verdict}", flush=True)
