"""Turns a picture that somebody has chosen into a small logo.

Only the pixels are kept, so a photograph's place and date are left behind. Pillow is slow to load,
so import this module only when it is needed.
"""

import io
import struct
from math import ceil
from typing import BinaryIO

from PIL import ExifTags, Image, UnidentifiedImageError

from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.settings.logo import Logo

# A logo is inside every published page, so it is made smaller until it takes no more than this.
MOST_BYTES = 48_000
# These are in pixels. A logo that is printed 25 mm high then has over 300 to the inch.
WIDEST, TALLEST = 800, 320

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_MOST_PIXELS = 40_000_000  # Each takes four bytes of memory while the picture is read.
_WORKING_SIZE = 2 * WIDEST
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, struct.error)
# These put a picture the right way up, by the orientation that the camera recorded.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def read(file: BinaryIO, name: str) -> Logo:
    """Returns the picture upright, without any transparent margin, and small enough to store."""
    picture = _decoded(file, name)
    visible = picture.getchannel("A").getbbox()
    if visible is None:
        raise InvalidError(Message("{name} is blank. Choose another picture.", name=name))
    picture, scale = picture.crop(visible), 1.0
    while True:
        picture.thumbnail((WIDEST * scale, TALLEST * scale), Image.Resampling.LANCZOS)
        for logo in (_as_png(picture), _compressed(picture)):
            if len(logo.content) <= MOST_BYTES:
                return logo
        scale *= 0.85


def _decoded(file: BinaryIO, name: str) -> Image.Image:
    """Returns the picture, or an animation's first frame, upright and in RGBA."""
    too_large = Message("{name} has too many pixels. Choose a smaller copy of it.", name=name)
    try:
        with Image.open(file, formats=_FORMATS) as original:
            original.draft(None, (_WORKING_SIZE, _WORKING_SIZE))  # A JPEG can be read smaller.
            if original.width * original.height > _MOST_PIXELS:
                raise InvalidError(too_large)
            picture = _reduced(original)
            turn = _TURNS.get(original.getexif().get(ExifTags.Base.Orientation, 1))
    except UnidentifiedImageError as error:
        raise InvalidError(
            Message(
                "Trickbox cannot read {name} as a picture. Choose a PNG, JPEG, GIF or WebP file.",
                name=name,
            )
        ) from error
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise InvalidError(too_large) from error
    except _DAMAGE as error:
        raise InvalidError(
            Message(
                "{name} is damaged, or is only part of a picture. Choose another copy.", name=name
            )
        ) from error
    return picture if turn is None else picture.transpose(turn)


def _reduced(original: Image.Image) -> Image.Image:
    """Copies the pixels at a workable size. It takes a strip at a time, to save memory."""
    width, height = original.size
    factor = ceil(max(width, height) / _WORKING_SIZE)
    reduced = Image.new("RGBA", (ceil(width / factor), ceil(height / factor)))
    strip_height = 64 * factor
    for top in range(0, height, strip_height):
        strip = original.crop((0, top, width, min(height, top + strip_height)))
        if strip.mode == "I;16":  # Converting 16-bit greys would turn nearly all of them white.
            strip = strip.point(lambda grey: grey / 257)
        reduced.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    return reduced


def _as_png(picture: Image.Image) -> Logo:
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return Logo("image/png", file.getvalue())


def _compressed(picture: Image.Image) -> Logo:
    """Returns a JPEG, or a PNG of fewer colours if some of the picture is transparent."""
    least_opaque, _ = picture.getchannel("A").getextrema()
    if least_opaque != 255:
        return _as_png(picture.quantize())
    file = io.BytesIO()
    picture.convert("RGB").save(file, "JPEG", quality=88, subsampling=0)
    return Logo("image/jpeg", file.getvalue())
