"""The subcommands and options of `trickbox movement`."""

from pathlib import Path
from typing import Annotated

import typer

from appliance.cli.commands.common_options import JsonOption
from appliance.errors import InvalidError
from appliance.messages import Message

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Find, show and print movements."
)

_Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A club's data folder, to include its own.")
]
_SETS = typer.Option(min=1, max=4, help="How many identical sets of boards there are.")


@app.command("list")
def _list(
    tables: Annotated[float, typer.Option(help="From 2 to 40; 7.5 has a half table.")],
    boards: Annotated[
        str, typer.Option(metavar="LOW-HIGH", help="For the pairs who play most.")
    ] = "21-28",
    winners: Annotated[int | None, typer.Option(min=1, max=2, help="One or two.")] = None,
    sets: Annotated[int, _SETS] = 1,
    data: _Data = None,
    as_json: JsonOption = False,
) -> None:
    """List the pairs movements for a room, best first."""
    from appliance.cli.commands.movement import list_movements

    list_movements(tables, boards, winners, sets, data, as_json)


@app.command("show")
def _show(
    movement: Annotated[
        str,
        typer.Argument(metavar="KEY|FILE", help="A key from the list, or a KBS or EBUScore file."),
    ],
    number: Annotated[
        int | None, typer.Option(min=1, help="Which one, in a file of several.")
    ] = None,
    rounds: Annotated[int | None, typer.Option(help="How many to play.")] = None,
    boards_per_round: Annotated[int | None, typer.Option(help="How many in each.")] = None,
    missing: Annotated[int | None, typer.Option(help="The pair that is not there.")] = None,
    switch: Annotated[
        str | None, typer.Option(metavar="ROUNDS", help="To arrow-switch, such as 12,13; or none.")
    ] = None,
    skip_first_round: Annotated[
        bool, typer.Option("--skip-first-round", help="Start at round 2.")
    ] = False,
    ew_offset: Annotated[
        int | None, typer.Option(help="What East-West add to their table.")
    ] = None,
    pivot: Annotated[
        int | None, typer.Option(help="The swivel table, or the one that shares with the next.")
    ] = None,
    sets: Annotated[int | None, _SETS] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder in which to write the PDFs.")
    ] = None,
    data: _Data = None,
    as_json: JsonOption = False,
) -> None:
    """Show one movement, built in or from a file."""
    from appliance.cli.commands.movement import show

    given = {
        "rounds": rounds,
        "boards_per_round": boards_per_round,
        "missing_pair": missing,
        "switches": None if switch is None else _rounds(switch),
        "skip_first": skip_first_round,
        "ew_offset": ew_offset,
        "pivot": pivot,
        "copies": sets,
    }
    changes = {name: value for name, value in given.items() if value is not None}
    show(movement, number, changes, data, as_json, out)


@app.command("check")
def _check(file: Annotated[Path, typer.Argument(help="A KBS or EBUScore file.")]) -> None:
    """List the movements in a file, and every fault in them."""
    from appliance.cli.commands.movement import check

    check(file)


def _rounds(text: str) -> tuple[int, ...]:
    try:
        return () if text.lower() == "none" else tuple(map(int, text.split(",")))
    except ValueError as error:
        raise InvalidError(
            Message('--switch should be like 12,13 or none, and not "{text}".', text=text)
        ) from error
