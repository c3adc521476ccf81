"""Makes the manual's pictures from the browser tests' screenshots, in the folder given."""

import sys
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageOps

_PICTURES = Path(__file__).parents[1] / "docs/pictures"
_GAP = 16
_WIDEST = 1600
_STRIPS: dict[str, tuple[int, *tuple[str, ...]]] = {
    "screens": (568, "small-table-contract", "small-table-traveller", "small-console-room"),
    "entering": (
        568,
        *("own-boards", "small-table-contract", "small-table-east", "own-go-to"),
    ),
    "own-phones": (568, "own-whose", "own-seat", "own-newcomer", "own-dispute"),
    "recording": (568, "record-boards", "record-auction", "record-play", "record-offered"),
    "exploring": (568, "explorer-card", "explorer-result", "explorer-board", "explorer-play"),
    "starting": (640, "console-new-session-360", "movement-advice-360", "movement-plan-360"),
    "directing": (760, "console-room-late", "needs-you", "mishaps"),
    "finishing": (760, "console-finish-missing", "console-files", "console-ranking"),
    "console": (760, "laptop-console-room"),
    "display": (1080, "display-round", "display-winners"),
}


def _strip(shots: Path, height: int, *names: str) -> Image.Image:
    whole = [Image.open(shots / f"{name}.png").convert("RGB") for name in names]
    framed = [ImageOps.expand(e.crop((0, 0, e.width, height)), 2, "#66736b") for e in whole]
    *lefts, end = accumulate((each.width + _GAP for each in framed), initial=0)
    strip = Image.new("RGB", (end - _GAP, framed[0].height), "white")
    for left, each in zip(lefts, framed, strict=True):
        strip.paste(each, (left, 0))
    strip.thumbnail((_WIDEST, _WIDEST))
    return strip.quantize(128, dither=Image.Dither.NONE)


if __name__ == "__main__":
    for name, (height, *screens) in _STRIPS.items():
        _strip(Path(sys.argv[1]), height, *screens).save(_PICTURES / f"{name}.png", optimize=True)
