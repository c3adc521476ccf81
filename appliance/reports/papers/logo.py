"""Draws the club's logo in a PDF."""

import io

from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from appliance.model.settings.logo import Logo

_MOST_WIDTH = 3  # This is how many times as wide as its room is tall that a logo may be.
_GAP = 2.5 * mm


def logo_room(logo: Logo | None, height: float) -> float:
    """Returns the width that `draw_logo` takes, with the gap after it. No logo takes none."""
    if logo is None:
        return 0
    across, down = _image(logo).getSize()
    return height * min(_MOST_WIDTH, float(across / down)) + _GAP


def draw_logo(canvas: Canvas, logo: Logo | None, left: float, bottom: float, height: float) -> None:
    """Draws the logo, if there is one, in its own proportions."""
    if logo is None:
        return
    width = logo_room(logo, height) - _GAP
    canvas.drawImage(_image(logo), left, bottom, width, height, "auto", preserveAspectRatio=True)


def _image(logo: Logo) -> ImageReader:
    return ImageReader(io.BytesIO(logo.content))
