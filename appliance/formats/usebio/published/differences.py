"""The warning that says where our figures differ from a file's, and which options remove that."""

from collections.abc import Sequence

from appliance.formats.usebio.published.matching_options import options_that_reproduce
from appliance.formats.usebio.published.published_figures import (
    FigureDifference,
    PublishedDifferences,
    PublishedFigures,
)
from appliance.messages import NO_MESSAGE, Message
from appliance.model.phrases import board_ranges, listed, with_semicolons
from appliance.model.results.entrants import EntrantKind
from appliance.model.results.scoring_methods import Unit
from appliance.scoring.sessions.scored_session import ScoredSession

# An import adds this to a warning.
PUBLISHED_ARE_KEPT = Message("The file’s own standings are the ones that count.")
_MOST_NAMED = 5
# Adding up lines that are rounded to one decimal place can move a total by this many per cent.
_LINES_ROUNDED = 0.15


def warnings_for(published: PublishedFigures, scored: ScoredSession) -> list[Message]:
    """Returns one warning if the figures differ, unless they are in different units."""
    if scored.ranking_unit is not published.rules.unit or published.agree_with(scored):
        return []
    found, party = published.differences(scored), scored.kind.contestant
    if found.totals:
        # Translators: This and "places" go in "The file’s own {figures} differ …".
        said = [describe_differences(Message("totals"), found.totals, party)]
    elif found.places:
        said = [describe_differences(Message("places"), found.places, party)]
    else:
        said = [Message("The file’s own figures differ from Trickbox’s.")]
    options = options_that_reproduce(
        [published], [scored], lambda tried: published.agree_with(tried[0])
    )
    if found.boards:
        said.append(Message("The points differ on {boards}.", boards=board_ranges(found.boards)))
    elif found.matches:
        said.append(_describe_matches(found.matches))
    elif found.totals and not options:
        said.append(_why_only_totals_differ(published, found))
    return [Message.joined([*said, advice(options)])]


def describe_differences(
    figures: Message, differences: Sequence[FigureDifference], party: EntrantKind
) -> Message:
    """Returns a sentence that says how many totals or places differ, and gives the first few."""
    first, *others = differences[:_MOST_NAMED]
    examples = [
        Message(
            "{entrant} has {theirs} in the file and {ours} here",
            theirs=first.theirs,
            ours=first.ours,
            entrant=party.numbered([first.number]),
        )
    ]
    examples += [
        Message(
            "{entrant} has {theirs} and {ours}",
            theirs=each.theirs,
            ours=each.ours,
            entrant=party.numbered([each.number]),
        )
        for each in others
    ]

    if len(differences) > _MOST_NAMED:
        return Message(
            "The file’s own {figures} differ from Trickbox’s for {contestants}, among them: "
            "{examples}.",
            figures=figures,
            contestants=party.counted(len(differences)),
            examples=with_semicolons(examples),
        )
    return Message(
        "The file’s own {figures} differ from Trickbox’s for {contestants}: {examples}.",
        figures=figures,
        contestants=party.counted(len(differences)),
        examples=with_semicolons(examples),
    )


def advice(options: str | None) -> Message:
    """Returns a sentence that names the options which reproduce the file's figures, if any."""
    if options:
        # Translators: "trickbox score" is a command, and stays as it is.
        return Message(
            "With {options}, trickbox score reproduces the file’s figures.", options=options
        )
    # Translators: "trickbox score" is a command, and stays as it is.
    return Message("No option of trickbox score reproduces the file’s figures.")


def _describe_matches(matches: Sequence[tuple[str, str]]) -> Message:
    named = listed(
        Message("{one} v {other}", one=one, other=other) for one, other in matches[:_MOST_NAMED]
    )
    if len(matches) == 1:
        return Message("The scores differ in the match {match}.", match=named)
    if len(matches) > _MOST_NAMED:
        return Message.plural(
            "The scores differ in {count} match, among them {matches}.",
            "The scores differ in {count} matches, among them {matches}.",
            count=len(matches),
            matches=named,
        )
    return Message.plural(
        "The scores differ in {count} match: {matches}.",
        "The scores differ in {count} matches: {matches}.",
        count=len(matches),
        matches=named,
    )


def _why_only_totals_differ(published: PublishedFigures, found: PublishedDifferences) -> Message:
    """Returns the likely reason why totals differ when no board or match does."""
    if not (published.lines or published.match_scores):
        return NO_MESSAGE
    if all(each.is_adjusted for each in found.totals):
        if published.lines:
            return Message(
                "Every board agrees, so the file’s totals probably include its handicaps or "
                "adjustments."
            )
        return Message(
            "Every match agrees, so the file’s totals probably include its handicaps or "
            "adjustments."
        )
    in_tenths = all(round(e, 1) == e for line in published.lines for e in line.points or ())
    is_small = published.rules.unit is Unit.MATCHPOINTS and found.totals[0].size < _LINES_ROUNDED
    if in_tenths and is_small:
        if published.lines:
            return Message(
                "Every board agrees to one decimal place, so the file probably adds up rounded "
                "points."
            )
        return Message(
            "Every match agrees to one decimal place, so the file probably adds up rounded points."
        )
    if published.lines:
        return Message(
            "Every board agrees, so the difference is in how the file’s totals were added up."
        )
    return Message(
        "Every match agrees, so the difference is in how the file’s totals were added up."
    )
