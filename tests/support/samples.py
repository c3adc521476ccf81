"""Other programs' real files, which are not ours to copy into the project."""

from pathlib import Path

import pytest

_FOLDER = Path(__file__).parents[3] / "shared" / "samples"


def sample(name):
    """Returns the path of a sample file, or skips the test if the samples are absent."""
    if not _FOLDER.is_dir():
        pytest.skip("other programs' sample files are not in ../shared/samples")
    return _FOLDER / name
