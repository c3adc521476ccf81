"""The pictures that people have become small, upright logos, and other files are refused."""

import io
import random
import struct
import zlib

import pytest
from PIL import ExifTags, Image

from appliance.errors import InvalidError
from appliance.formats import logo_image
from tests.support.builders.pictures import BLUE, RED, saved, two_colours


def read(content):
    logo = logo_image.read(io.BytesIO(content), "logo")
    picture = Image.open(io.BytesIO(logo.content))
    assert logo.media_type == picture.get_format_mimetype()
    assert len(logo.content) <= logo_image.MOST_BYTES
    return picture


def colour_at(picture, x, y):
    return pytest.approx(picture.convert("RGB").getpixel((x, y)), abs=12)


@pytest.mark.parametrize(
    ("form", "mode"),
    [("PNG", "RGB"), ("PNG", "P"), ("GIF", "RGB"), ("WEBP", "RGB"), ("JPEG", "CMYK")],
)
def test_a_small_picture_keeps_its_size_and_colours(form, mode):
    picture = read(saved(two_colours().convert(mode, palette=Image.Palette.ADAPTIVE), form))
    assert picture.size == (200, 100)
    assert (colour_at(picture, 20, 50), colour_at(picture, 180, 50)) == (RED, BLUE)


def test_a_phones_photograph_is_turned_upright_and_says_nothing_of_the_phone():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Telltale"
    picture = read(saved(two_colours((4000, 3000)), "JPEG", exif=exif))
    assert picture.size == (240, 320)
    assert (colour_at(picture, 120, 20), colour_at(picture, 120, 300)) == (RED, BLUE)
    assert not picture.getexif()


def test_a_transparent_margin_is_cut_off_and_a_hole_stays_transparent():
    original = Image.new("RGBA", (3000, 3000))
    original.paste((*RED, 255), (1000, 1000, 2600, 1400))
    original.paste((0, 0, 0, 0), (1700, 1100, 1900, 1300))
    picture = read(saved(original, compress_level=1))
    assert picture.size == (800, 200)
    assert [picture.getpixel((x, 100))[3] for x in (100, 400)] == [255, 0]


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_picture_that_does_not_compress_is_still_made_small(mode):
    noise = Image.frombytes(mode, (400, 400), random.Random(1).randbytes(len(mode) * 400 * 400))
    picture = read(saved(noise))
    assert picture.has_transparency_data == (mode == "RGBA")
    assert picture.width == picture.height > 150


def test_a_scanners_sixteen_bit_grey_stays_grey():
    assert colour_at(read(saved(Image.new("I;16", (9, 9), 0x8080))), 4, 4) == (128, 128, 128)


def claiming_to_be(side):
    """Returns a small PNG whose heading says that it is a square of that many pixels."""
    png = saved(two_colours())
    heading = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + heading + struct.pack(">I", zlib.crc32(heading)) + png[33:]


REFUSED = {
    "empty": (b"", "Choose a PNG, JPEG, GIF or WebP"),
    "drawing": (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "Choose a PNG, JPEG, GIF or WebP"),
    "other format": (saved(two_colours(), "TIFF"), "Choose a PNG, JPEG, GIF or WebP"),
    "half a PNG": (saved(two_colours())[:150], "damaged"),
    "half a JPEG": (saved(two_colours(), "JPEG")[:-200], "damaged"),
    "blank": (saved(Image.new("RGBA", (9, 9))), "blank"),
    **{
        f"{side} square": (claiming_to_be(side), "too many pixels") for side in (7000, 10**4, 10**5)
    },
}


@pytest.mark.parametrize(("content", "why"), REFUSED.values(), ids=REFUSED)
def test_anything_else_is_refused_with_the_reason(content, why):
    with pytest.raises(InvalidError, match=why):
        logo_image.read(io.BytesIO(content), "logo")
