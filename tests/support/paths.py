"""Where the project and the tests' own input files are."""

from pathlib import Path

PROJECT = Path(__file__).parents[2]
INPUTS = PROJECT / "tests/inputs"
