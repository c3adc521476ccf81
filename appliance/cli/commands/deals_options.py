"""The subcommands and options of `trickbox deals`."""

from pathlib import Path
from typing import Annotated

import typer

from appliance.cli.commands.common_options import JsonOption
from appliance.formats.deals import DealFormat

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Show, convert, deal and share hand records."
)

_File = Annotated[Path, typer.Argument(help="PBN, DUP, BRI, DGE, DLM, LIN, USEBIO or our XML.")]
_Analyse = Annotated[
    bool, typer.Option("--analyse", help="Work out the makeable contracts that the file lacks.")
]
_Board = Annotated[int | None, typer.Option(min=1, help="Only this one.")]


@app.command("show")
def _show(
    file: _File, board: _Board = None, analyse: _Analyse = False, as_json: JsonOption = False
) -> None:
    """Print a file's deals, with any auction, play and makeable contracts."""
    from appliance.cli.commands import deals

    deals.show(file, board, analyse, as_json)


@app.command("convert")
def _convert(
    file: _File,
    to: Annotated[
        DealFormat | None,
        typer.Option(case_sensitive=False, help="By default, as --out ends; or else PBN."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, standard output.")
    ] = None,
    board: _Board = None,
    analyse: _Analyse = False,
) -> None:
    """Write a file in another form. An illegal call or card is refused."""
    from appliance.cli.commands import deals

    deals.convert(file, to, out, board, analyse)


@app.command("link")
def _link(
    source: Annotated[
        str,
        typer.Argument(metavar="LINK|FILE|DEAL", help='A link, a file, or a deal such as "N:…".'),
    ],
    board: Annotated[
        int | None, typer.Option(min=1, max=9999, help="Which of a file's; or a deal's number.")
    ] = None,
    auction: Annotated[
        str | None, typer.Option(help='In place of any other, such as "1NT P 3NT P P P".')
    ] = None,
    contract: Annotated[
        str | None, typer.Option(help='In place of any auction and play, such as "4SX by E".')
    ] = None,
    declarer_south: Annotated[
        bool, typer.Option("--declarer-south", help="Turn the deal, the auction and the board.")
    ] = False,
    turn_back: Annotated[
        bool, typer.Option("--turn-back", help="Put a turned deal back as it was dealt.")
    ] = False,
    viewer: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The page that the link is to open.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Turn a deal into a link, or a link into PBN."""
    from appliance.cli.commands import deals

    changes = deals.LinkChanges(auction, contract, declarer_south, turn_back)
    deals.link(source, board, changes, viewer, as_json)


@app.command("new")
def _new(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the files in.")],
    boards: Annotated[int, typer.Option(help="From 1 to 99.")] = 36,
    name: Annotated[str, typer.Option(help="For the hand records' heading.")] = "Fresh deals",
    analyse: _Analyse = False,
) -> None:
    """Deal a fresh set, as PBN, DUP, BRI and DLM for a dealing machine and a PDF to print."""
    from appliance.cli.commands import deals

    deals.new(out, boards, name, analyse)
