"""`trickbox score`: rescores a USEBIO file."""

import json
import sys
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from appliance.cli.commands import overall_ranking
from appliance.cli.runtime.terminal import content_of
from appliance.errors import InvalidError, TrickboxError
from appliance.formats import limits
from appliance.formats.usebio.common import split_sessions
from appliance.formats.usebio.common.reading_warnings import WarningTopic
from appliance.formats.usebio.published import differences
from appliance.formats.usebio.reading import read_session
from appliance.formats.usebio.reading.event_totals import EventTotals
from appliance.messages import Message
from appliance.model.results.scoring_methods import MatchScoring, Method
from appliance.model.sessions.contest_rules import checked_for_contest
from appliance.model.sessions.rules import Pooling, Scale, ShortBoards
from appliance.model.sessions.session import Session
from appliance.scoring.figures import rounded
from appliance.scoring.matches.matches import MatchScore
from appliance.scoring.publication import Publication
from appliance.scoring.rankings.rankings import Ranking, RankingScope, Standing
from appliance.scoring.sessions.scored_session import ScoredSession, score_session


@dataclass(frozen=True)
class Overrides:
    """The scoring options that replace a file's own.

    Each is named as in `Rules` or `Conventions`. None keeps the file's value.
    """

    method: Method | None
    sections: Pooling | None
    masterpoints: bool | None
    scale: Scale | None
    short_boards: ShortBoards | None
    small_groups: bool | None
    butler_drop: int | None
    average_imps: int | None
    matches: MatchScoring | None = None
    vp_table: str | None = None
    match_award: int | None = None

    def applied_to(self, session: Session) -> Session:
        """Returns the session with these options, refusing any that do not suit its kind."""

        def changed(settings: Any) -> Any:
            given = {each.name: getattr(self, each.name, None) for each in fields(settings)}
            return replace(settings, **{k: v for k, v in given.items() if v is not None})

        kind = session.rules.kind
        if (self.matches or self.vp_table) and not kind.uses_match_scoring:
            raise InvalidError(
                Message(
                    "--matches and --vp-table are for teams. This is {contest}.",
                    contest=kind.name,
                )
            )
        if self.method and kind.ranks_by_matches:
            raise InvalidError(
                Message(
                    "--method is for pairs and individuals. This is {contest}.",
                    contest=kind.name,
                )
            )
        rules = checked_for_contest(changed(session.rules))
        return replace(session, rules=rules, conventions=changed(session.conventions))


def rescore(file: Path, overrides: Overrides, as_json: bool) -> None:
    """Prints the rankings of a USEBIO file, with a warning wherever its own figures differ."""
    content = content_of(file, limits.MOST_DOCUMENT_BYTES)
    try:
        split = split_sessions.split(content)
        if len(split.sessions) == 1:
            output = _rescored(split.sessions[0], overrides).output(as_json)
        else:
            output = _event_output(split, overrides, as_json)
    except TrickboxError as error:
        raise InvalidError(Message("{file}: {error}", file=file, error=error.message)) from error
    for warning in output.warnings:
        print(f"trickbox: warning: {file}: {warning}", file=sys.stderr)
    if as_json:
        print(json.dumps({**output.json, "warnings": [*map(str, output.warnings)]}, indent=1))
    else:
        print(output.text, end="")


class _Output(NamedTuple):
    """The command's output. Only one of `json` and `text` is filled in."""

    warnings: list[Message]
    json: dict[str, object]
    text: str = ""


class _Rescored(NamedTuple):
    """A session as it was read, and as it scores with the options given."""

    read: read_session.UsebioSession
    scored: ScoredSession
    warnings: list[Message]

    def output(self, as_json: bool) -> _Output:
        scored, publication = self.scored, Publication(self.scored, self.read.people)
        if not as_json:
            from appliance.reports.results import ranking_text

            withheld = "".join(f"\nNo masterpoints: {why}.\n" for why in scored.awards.withheld)
            return _Output(self.warnings, {}, ranking_text(publication) + withheld)
        whole: dict[str, object] = {
            "contest": scored.session.rules.contest,
            "method": scored.session.rules.match_scoring or scored.method,
            "rankings": [_ranking(publication, each) for each in publication.rankings],
            "other_rankings": [_ranking(publication, each) for each in publication.other_rankings],
            "no_masterpoints": list(map(str, scored.awards.withheld)),
            "matches": [_match(publication, each) for each in scored.matches],
        }
        return _Output(self.warnings, whole)


def _rescored(xml: split_sessions.SessionXml, overrides: Overrides) -> _Rescored:
    read = read_session.read_for_rescoring(xml)
    scored = score_session(overrides.applied_to(read.session))
    settled = WarningTopic.VP_SCALE if overrides.matches else None
    warnings = [each.message for each in read.warnings if each.topic is not settled]
    return _Rescored(read, scored, warnings + differences.warnings_for(read.published, scored))


def _event_output(split: split_sessions.SplitFile, overrides: Overrides, as_json: bool) -> _Output:
    """Returns each session's rankings, followed by the overall ranking."""
    sessions, warnings = [], []
    for number, xml in enumerate(split.sessions, 1):
        try:
            sessions.append(_rescored(xml, overrides))
        except TrickboxError as error:
            raise InvalidError(split_sessions.in_session(number, error.message)) from error
        warnings += [split_sessions.in_session(number, each) for each in sessions[-1].warnings]
    totals = EventTotals.from_file(split, [each.read for each in sessions])
    scored = [each.scored for each in sessions]
    rankings, unit = totals.rankings(scored), scored[0].ranking_unit
    warnings += totals.warnings(scored)
    if not rankings:
        warnings.append(Message("The sessions are scored differently, so they were not added up."))

    outputs = [each.output(as_json) for each in sessions]
    if not as_json:
        overall = overall_ranking.as_text(rankings, unit, len(sessions))
        return _Output(warnings, {}, "\n".join([*(each.text for each in outputs), *overall]))
    whole = outputs[0].json | {
        "rankings": overall_ranking.as_json(rankings, unit),
        "other_rankings": [],
        "no_masterpoints": ["they are not worked out for an event of several sessions"],
        "matches": [],
        "sessions": [each.json for each in outputs],
    }
    return _Output(warnings, whole)


def _ranking(publication: Publication, ranking: Ranking) -> dict[str, object]:
    awards = publication.scored.awards.points if ranking.scope is RankingScope.MAIN else {}
    rows = [_row(publication, row, awards.get(row.entrant.id)) for row in ranking.standings]
    return {"title": str(ranking.title), "scope": ranking.scope, "rows": rows}


def _match(publication: Publication, score: MatchScore) -> dict[str, object]:
    """Returns a match as JSON values. `margin` is net IMPs, board points or a percentage."""
    sides = [
        {
            "id": publication.number(each.entrant),
            "margin": _number(each.margin),
            "score": _number(each.points),
            "boards": [_number(swing.figure) for swing in each.swings],
        }
        for each in score.side_scores
    ]
    return {"round": score.match.round, "boards": score.match.boards, "sides": sides}


def _number(figure: Fraction | None) -> float | None:
    return None if figure is None else float(rounded(figure))


def _row(publication: Publication, row: Standing, masterpoints: int | None) -> dict[str, object]:
    entrant = row.entrant.id
    return {
        "id": row.entrant.number,
        "names": [each.name for each in publication.players(entrant) if each],
        "section": publication.scored.section_label(entrant),
        "place": row.place.number,
        "tied": row.place.tied,
        "score": float(rounded(row.score)),
        "percent": _number(row.percent),
        "masterpoints": masterpoints,
    }
