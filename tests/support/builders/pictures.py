"""Makes picture files, for a club's logo."""

import io

from PIL import Image

RED, BLUE = (200, 0, 0), (0, 0, 200)


def two_colours(size=(200, 100)):
    """Returns a picture whose left half is red, and whose right half is blue."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1]))
    return picture


def saved(picture, form="PNG", **options):
    file = io.BytesIO()
    picture.save(file, form, **options)
    return file.getvalue()
