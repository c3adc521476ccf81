"""Reads the results that are packed inside a saved or published page."""

import json
import re
import zlib
from base64 import b64decode

_PACKED = re.compile(rb'(<script id="(?:reader|packed)" type="text/plain">)([^<]*)')


def unpacked(content):
    """Returns a file with any packed results written out, so that a search of it finds them."""
    if isinstance(content, str):
        return unpacked(content.encode()).decode()
    return _PACKED.sub(lambda found: found[1] + zlib.decompress(b64decode(found[2])), content)


def results_in(page):
    """Returns the `evening` and the `details` that a page gives its explorer."""
    content = page.encode() if isinstance(page, str) else page
    return json.loads(zlib.decompress(b64decode(_PACKED.findall(content)[-1][1])))


def plain_report(page):
    """Returns the part of a page that is shown with no scripts."""
    text = page if isinstance(page, str) else page.decode()
    return text[text.index('<main id="plain">') : text.index("</main>")]
