"""Hand records. The readers and writers are loaded only when a file is."""

from enum import StrEnum

ENDINGS = (".pbn", ".dup", ".bri", ".dge", ".dlm", ".lin", ".xml")


class Form(StrEnum):
    """Those that can be written."""

    PBN = "pbn"
    NARRATIVE = "narrative"
    XML = "xml"
    DUP = "dup"
    BRI = "bri"
    DGE = "dge"
    DLM = "dlm"
    PDF = "pdf"
