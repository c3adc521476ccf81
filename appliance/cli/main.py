"""The commands and their options.

Each command imports what it needs when it runs, so that the others start quickly.
"""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from appliance import __version__
from appliance.cli.commands import deals_options, movement_options
from appliance.cli.commands.common_options import JsonOption
from appliance.errors import TrickboxError
from appliance.model.event_kinds.contest import Contest
from appliance.model.results.scoring_methods import MatchScoring, Method
from appliance.model.sessions.rules import Pooling, Scale, ShortBoards
from appliance.model.text import one_line

_app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_app.add_typer(movement_options.app, name="movement")
_app.add_typer(deals_options.app, name="deals")

_Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="The club's data folder. By default, your account's folder for data."
    ),
]
_Host = Annotated[str, typer.Option(help="The address to listen on.")]
_Port = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")]
_Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the files in.")]

_EVERY_INTERFACE = "0.0.0.0"
_PORT = 8077


def _show_version(asked: bool) -> None:
    if asked:
        print(f"trickbox {__version__}")
        raise typer.Exit


@_app.callback(invoke_without_command=True)
def _trickbox(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Duplicate bridge scoring for a club: phones in, upload files out.

    With no command, it opens the console in this computer's browser.
    """
    if context.invoked_subcommand is None:
        from appliance.cli.commands.default import open_console

        open_console(_folder(None), _PORT)


@_app.command("serve")
def _serve(data: _Data = None, host: _Host = _EVERY_INTERFACE, port: _Port = _PORT) -> None:
    """Run the service: / for tables, /director for the console, /display for the room."""
    from appliance.cli.runtime.server import serve_folder

    serve_folder(_folder(data), host, port)


@_app.command("demo")
def _demo(host: _Host = _EVERY_INTERFACE, port: _Port = _PORT) -> None:
    """Serve a throwaway club with invented members, some history and a session in play."""
    from appliance.cli.commands.demo import serve_demo

    serve_demo(host, port)


@_app.command("simulate")
def _simulate(
    out: _Out,
    tables: Annotated[float, typer.Option(help="From 2 to 40; 7.5 has a half table.")] = 7,
    seed: Annotated[int, typer.Option(help="The same seed plays the same night.")] = 1,
    kind: Annotated[
        Contest, typer.Option(case_sensitive=False, help="An individual may have 3.25 tables.")
    ] = Contest.PAIRS,
) -> None:
    """Play a whole night against a server of its own, and write the export folder."""
    from appliance.cli.commands.simulate import simulate

    _list_written(out, simulate(tables, seed, out, kind))


@_app.command("score")
def _score(
    file: Annotated[Path, typer.Argument(help="A USEBIO file from any program.")],
    as_json: JsonOption = False,
    method: Annotated[
        Method | None, typer.Option(case_sensitive=False, help="In place of the file's own.")
    ] = None,
    sections: Annotated[
        Pooling | None,
        typer.Option(help="By default, those playing the same board numbers are one field."),
    ] = None,
    butler_drop: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=10,
            help="Scores left out of a datum at each end. By default, one from four or more.",
        ),
    ] = None,
    short_boards: Annotated[
        ShortBoards | None, typer.Option(help="For a board with fewer scores than the others.")
    ] = None,
    small_groups: Annotated[
        bool | None,
        typer.Option(
            "--small-groups/--no-small-groups", help="The rule for three scores or fewer. On."
        ),
    ] = None,
    average_imps: Annotated[
        int | None, typer.Option(min=1, max=10, help="What average plus is worth. 2.")
    ] = None,
    masterpoints: Annotated[
        bool | None,
        typer.Option("--masterpoints/--no-masterpoints", help="By default, as the file says."),
    ] = None,
    scale: Annotated[
        Scale | None,
        typer.Option(case_sensitive=False, help="Of masterpoints, in place of the file's."),
    ] = None,
    matches: Annotated[
        MatchScoring | None,
        typer.Option(case_sensitive=False, help="For teams, in place of the file's own."),
    ] = None,
    vp_table: Annotated[
        str | None,
        typer.Option(help='For teams: the most IMPs for each VP from a draw up, as "0 2 4 7 10".'),
    ] = None,
    match_award: Annotated[
        int | None, typer.Option(min=0, help="Masterpoints for each match won. None.")
    ] = None,
) -> None:
    """Rescore a USEBIO file from its traveller lines, and say where its own totals differ."""
    from appliance.cli.commands.score import Overrides, rescore

    if scale and masterpoints is None:
        masterpoints = True
    if vp_table and matches is None:
        matches = MatchScoring.OWN
    for_pairs = (short_boards, small_groups, butler_drop, average_imps)
    overrides = Overrides(
        method, sections, masterpoints, scale, *for_pairs, matches, vp_table, match_award
    )
    rescore(file, overrides, as_json)


@_app.command("export")
def _export(
    out: _Out,
    session: Annotated[
        str | None,
        typer.Argument(help="YYYYMMDD or YYYYMMDD_suffix. By default, the one last started."),
    ] = None,
    data: _Data = None,
    session_file: Annotated[
        bool, typer.Option("--session-file", help="Write only the file for another Trickbox.")
    ] = False,
) -> None:
    """Write a session's upload files and reports."""
    from appliance.club.app import data_folder
    from appliance.club.export import export_folder, session_export
    from appliance.club.sessions import lifecycle

    with data_folder.open_for_reading(_folder(data)) as club:
        state = lifecycle.find_by_name(club, session)
        if session_file:
            files = dict([session_export.as_file(club, state.session.id)])
        else:
            files = export_folder.export(club, state)
    export_folder.write(files, out)
    _list_written(out, list(files))


@_app.command("import")
def _import(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="KBS's data.db, USEBIO files (or a folder or zip of them), session files, deals, "
            "member lists or movement files."
        ),
    ],
    data: _Data = None,
    preview: Annotated[
        bool, typer.Option("--preview", help="Say what would be done, and change nothing.")
    ] = False,
    skip_faulty: Annotated[
        bool,
        typer.Option("--skip-faulty", help="Take whatever is sound; name the rest."),
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Where a member's details differ, take the file's.")
    ] = False,
    columns: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="What each column holds: name,ignore,national_id,email"),
    ] = None,
    first_row: Annotated[
        int | None, typer.Option(min=1, help="The row of a list's first person.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="The name of a workbook's sheet.")] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A member list's character set, such as windows-1250."),
    ] = None,
    session: Annotated[
        str | None, typer.Option(help="The one that the deals are for: YYYYMMDD[_suffix].")
    ] = None,
    prefer: Annotated[
        Literal["here", "file"] | None,
        typer.Option(help="Which stands, where both copies of a session changed the same thing."),
    ] = None,
) -> None:
    """Load files into the club, wholly or not at all. Stop the service first."""
    from appliance.cli.commands.import_files import ImportOptions, load
    from appliance.formats.members.columns import parse_columns
    from appliance.formats.members.layout import MemberListChoices
    from appliance.formats.text import encoding_named

    choices = MemberListChoices(
        None if columns is None else parse_columns(columns),
        first_row,
        sheet,
        None if encoding is None else encoding_named(encoding),
    )
    load(
        files,
        _folder(data),
        ImportOptions(choices, skip_faulty, overwrite, preview, session, prefer),
    )


@_app.command("upload")
def _upload(
    target: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="A session's export folder, or any one file.")
    ],
    data: _Data = None,
    club: Annotated[str | None, typer.Option(help="The club's Bridgewebs code.")] = None,
    event: Annotated[str | None, typer.Option(help="Its id in the calendar, or new.")] = None,
    competitions: Annotated[bool, typer.Option(help="Send the folder's competition pages.")] = True,
    url: Annotated[str | None, typer.Option(help="In place of Bridgewebs' own address.")] = None,
) -> None:
    """Upload results, deals and competitions to Bridgewebs."""
    from appliance.cli.commands.upload import UploadOptions, upload

    upload(target, _folder(data), UploadOptions(club, event, competitions, url))


@_app.command("members")
def _members(
    data: _Data = None,
    as_json: JsonOption = False,
) -> None:
    """List the members, inactive ones too, but not the guests."""
    from appliance.cli.commands.members import list_members

    list_members(_folder(data), as_json)


@_app.command("ladders")
def _ladders(
    data: _Data = None,
    until: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="By default, the latest session.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Print the competitions as they stood on a day."""
    from appliance.cli.commands.ladders import print_ladders

    print_ladders(_folder(data), until, as_json)


@_app.command("reset-pin")
def _reset_pin(data: _Data = None) -> None:
    """Replace a forgotten PIN, and sign everybody out. Stop the service first."""
    from appliance.club.access import director_pin
    from appliance.club.app import data_folder

    data_folder.require_data(_folder(data))
    with data_folder.open_for_writing(_folder(data)) as club:
        pin = typer.prompt("New PIN", hide_input=True, confirmation_prompt=True)
        director_pin.change_pin(club, director_pin.new_token(), pin)
    print("The PIN has been changed.")


def _folder(data: Path | None) -> Path:
    from platformdirs import user_data_path

    return data or user_data_path("trickbox", appauthor=False)


def _list_written(out: Path, names: list[str]) -> None:
    for name in names:
        print(out / name)


def main() -> None:
    """Runs the command line. A refusal is printed as one line, with exit status 1."""
    for stream in (sys.stdout, sys.stderr):
        # Any name then prints on any terminal.
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        _app(prog_name="trickbox")
    except TrickboxError as error:
        print(f"trickbox: {one_line(str(error))}", file=sys.stderr)
        sys.exit(1)
