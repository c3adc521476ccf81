"""PDFs as a reader shows them."""

import pypdfium2


def pages(content):
    """Returns each page's size in millimetres, and its lines of text."""
    found = []
    for page in pypdfium2.PdfDocument(content):
        size = tuple(round(each * 25.4 / 72) for each in page.get_size())
        found.append((size, page.get_textpage().get_text_bounded().splitlines()))
    return found


def images_on_first_page(content):
    page = pypdfium2.PdfDocument(content)[0]
    return sum(isinstance(each, pypdfium2.PdfImage) for each in page.get_objects())
