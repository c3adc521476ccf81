"""Trickbox: duplicate bridge scoring for a club.

The public interfaces are the `trickbox` command and the routes under `/api/v1`. Every module in
this package is private, and may change in any release.
"""

__all__ = ["__version__"]
__version__ = "0.1.0"
