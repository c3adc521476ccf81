"""Reads and writes hand records.

It may import the lower layers, and the modules directly in `formats`.
"""

from enum import StrEnum

ENDINGS = (".pbn", ".dup", ".bri", ".dge", ".dlm", ".lin", ".xml")


class DealFormat(StrEnum):
    """The file formats in which deals can be written."""

    PBN = "pbn"
    NARRATIVE = "narrative"
    XML = "xml"
    LIN = "lin"
    DUP = "dup"
    BRI = "bri"
    DGE = "dge"
    DLM = "dlm"
    PDF = "pdf"
