"""The weights of a ruling, as directors write them."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from appliance.errors import InvalidError
from appliance.messages import Figure, Message

_NUMBER = r"(\d{1,3}(?:[.,]\d{1,4})?|[.,]\d{1,4})"
_WEIGHT_PATTERN = re.compile(rf"{_NUMBER}(%|/[1-9]\d{{0,3}})?", re.ASCII)


def parse_weight(text: str) -> Fraction:
    """Parses `30%`, `20/60`, `1/3`, `⅓` or `0.3`."""
    plain = unicodedata.normalize("NFKC", text).replace("\u2044", "/").replace(" ", "")
    written = _WEIGHT_PATTERN.fullmatch(plain)
    if written is None:
        raise InvalidError(
            Message('"{text}" is not a weight. Give one such as 30%, 20/60 or 1/3.', text=text),
            field="weight",
        )
    number, out_of = written[1].replace(",", "."), written[2] or "/1"
    return Fraction(number) / (100 if out_of == "%" else int(out_of[1:]))


def written_weights(weights: Sequence[Fraction]) -> list[str]:
    """Formats the weights: all as percentages if that is exact, or else all as fractions."""
    if _are_exact_percentages(weights):
        return [_percentage(each) for each in weights]
    return [str(each) for each in weights]


def check_weights(weights: Sequence[Fraction]) -> None:
    """Raises `InvalidError` unless the weights are all positive and add up to 1."""
    if any(each <= 0 for each in weights):
        raise InvalidError(
            Message("A weight must be more than nothing. Remove that part."), field="weight"
        )
    if (whole := sum(weights, Fraction(0))) == 1:
        return
    sentences = [_wrong_total(whole, _are_exact_percentages(weights))]
    if abs(whole - 1) <= 0.011:
        sentences.append(Message("For thirds, use sixtieths or fractions."))
    raise InvalidError(Message.joined(sentences), field="weight")


def _wrong_total(whole: Fraction, in_percent: bool) -> Message:
    if in_percent:
        return Message("The weights add up to {total}, not 100%.", total=_percentage(whole))
    if (sixtieths := 60 * whole).denominator == 1:
        return Message(
            "The weights add up to {total} ({sixtieths} sixtieths), not 1.",
            total=whole,
            sixtieths=sixtieths,
        )
    return Message("The weights add up to {total}, not 1.", total=whole)


def _are_exact_percentages(weights: Sequence[Fraction]) -> bool:
    """Whether every weight can be written as a percentage with at most two places."""
    return all((10_000 * each).denominator == 1 for each in weights)


def _percentage(weight: Fraction) -> Figure:
    return Figure(f"{float(100 * weight):g}%")
