"""XML as people really save it. Nothing outside the file is ever loaded."""

import codecs
import re
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser

from appliance.errors import InvalidError
from appliance.formats import limits

_DECLARATION = re.compile(r"\s*<\?xml[^>]*\?>")
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")


class _Bounded(TreeBuilder):
    _depth = _elements = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        self._elements += 1
        if self._depth > limits.DEEPEST:
            raise InvalidError(f"The XML is nested more than {limits.DEEPEST} deep.")
        if self._elements > limits.MOST_ELEMENTS:
            raise InvalidError(f"The XML has more than {limits.MOST_ELEMENTS:,} elements.")
        return super().start(tag.rpartition("}")[2].upper(), attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)


def parse(content: bytes) -> Element:
    """The root element, with every tag in capitals and without a namespace."""
    limits.require_size(len(content), limits.DOCUMENT, "an XML file of results")
    text = decode(content).lstrip("\ufeff").rstrip("\0\x1a \t\r\n")
    if not text:
        raise InvalidError("The file is empty.")
    if not text.lstrip().startswith("<"):
        raise InvalidError("This is not an XML file.")
    # Blank the declaration, whose encoding no longer applies, but keep the line numbers.
    if declaration := _DECLARATION.match(text):
        text = "\n" * declaration.group().count("\n") + text[declaration.end() :]
    parser = XMLParser(target=_Bounded())
    try:
        parser.feed(text)
    except DefusedXmlException as error:
        raise InvalidError("The file defines XML entities, which are never expanded.") from error
    except ParseError as error:
        raise InvalidError(
            f"The XML is damaged at line {error.position[0]}: {ErrorString(error.code)}."
        ) from error
    try:
        root: Element = parser.close()
    except ParseError as error:  # it was sound as far as it went
        raise InvalidError(
            f"The file is cut off at line {error.position[0]}. Save or copy it again."
        ) from error
    return root


def decode(content: bytes) -> str:
    """Trust the bytes before the declaration, which an editor leaves unchanged when it saves."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32", errors="replace")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    if b"\0" in content[:2]:
        return content.decode("utf-16-le" if content[0] else "utf-16-be", errors="replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode(_legacy(content), errors="replace")


def _legacy(content: bytes) -> str:
    """The declared code page. Files that say Latin-1, UTF-8 or nothing are Windows-1252."""
    declared = _DECLARED_ENCODING.match(content)
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else ""
    except LookupError:
        name = ""
    return name if name.startswith(("cp", "iso8859-", "mac")) and name != "iso8859-1" else "cp1252"
