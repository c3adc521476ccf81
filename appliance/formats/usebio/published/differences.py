"""The warning that says where our figures differ from a file's, and which options remove that."""

from collections.abc import Sequence

from appliance.formats.usebio.published.matching_options import options_that_reproduce
from appliance.formats.usebio.published.published_figures import (
    FigureDifference,
    PublishedDifferences,
    PublishedFigures,
)
from appliance.model.results.scoring_methods import Unit
from appliance.model.text import counted, listed, spanned
from appliance.scoring.sessions.scored_session import ScoredSession

PUBLISHED_ARE_KEPT = "The file’s own standings are the ones that count."  # An import adds this.
_MOST_NAMED = 5
# Adding up lines that are rounded to one decimal place can move a total by this many per cent.
_LINES_ROUNDED = 0.15


def warnings_for(published: PublishedFigures, scored: ScoredSession) -> list[str]:
    """Returns one warning if the figures differ, unless they are in different units."""
    if scored.ranking_unit is not published.rules.unit or published.agree_with(scored):
        return []
    found, noun = published.differences(scored), scored.kind.noun
    if found.totals or found.places:
        said = [
            describe_differences(
                "totals" if found.totals else "places", found.totals or found.places, noun
            )
        ]
    else:
        said = ["The file’s own figures differ from Trickbox’s."]
    options = options_that_reproduce(
        [published], [scored], lambda tried: published.agree_with(tried[0])
    )
    if found.boards:
        said.append(f"The points differ on {spanned('board', found.boards)}.")
    elif found.matches:
        said.append(f"The scores differ in {_matches(found.matches)}.")
    elif found.totals and not options:
        said += _why_only_totals_differ(published, found)
    return [" ".join([*said, advice(options)])]


def describe_differences(what: str, differences: Sequence[FigureDifference], noun: str) -> str:
    """Returns a sentence that says how many totals or places differ, and gives the first few."""
    first, *others = differences[:_MOST_NAMED]
    named = [f"{noun} {first.number} has {first.theirs} in the file and {first.ours} here"]
    named += [f"{noun} {each.number} has {each.theirs} and {each.ours}" for each in others]
    whose = counted(len(differences), noun) + ", among them" * (len(differences) > _MOST_NAMED)
    return f"The file’s own {what} differ from Trickbox’s for {whose}: {'; '.join(named)}."


def advice(options: str | None) -> str:
    """Returns a sentence that names the options which reproduce the file's figures, if any."""
    if options:
        return f"With {options}, trickbox score reproduces the file’s figures."
    return "No option of trickbox score reproduces the file’s figures."


def _matches(matches: Sequence[str]) -> str:
    if len(matches) == 1:
        return f"the match {matches[0]}"
    joint = ", among them" if len(matches) > _MOST_NAMED else ":"
    return f"{len(matches)} matches{joint} {listed(matches[:_MOST_NAMED])}"


def _why_only_totals_differ(published: PublishedFigures, found: PublishedDifferences) -> list[str]:
    """Returns the likely reason why totals differ when no board or match does."""
    if not (published.lines or published.match_scores):
        return []
    agrees = f"Every {'board' if published.lines else 'match'} agrees"
    if all(each.is_adjusted for each in found.totals):
        return [f"{agrees}, so the file’s totals probably include its handicaps or adjustments."]
    in_tenths = all(round(e, 1) == e for line in published.lines for e in line.points or ())
    is_small = published.rules.unit is Unit.MATCHPOINTS and found.totals[0].size < _LINES_ROUNDED
    if in_tenths and is_small:
        return [f"{agrees} to one decimal place, so the file probably adds up rounded points."]
    return [f"{agrees}, so the difference is in how the file’s totals were added up."]
