"""The system's DDS library, in a process of its own."""

from appliance.analysis.solver import Solver
from appliance.formats.deals import files
from tests.support.builders.deals import needs_dds
from tests.support.effort import times
from tests.support.samples import sample
from tools import measure_suspect_results


def test_dds_gives_the_published_tables():
    """The first board of a file. tools/measure_suspect_results.py compares them all."""
    needs_dds()
    published = [
        each
        for file in sorted(sample("deals").glob("*.pbn"))
        for each in files.read(file.read_bytes(), file.name).records[:1]
        if each.makeable
    ]
    assert len(published) > 4
    chosen = published[: times(2, thorough=None)]
    assert all(measure_suspect_results.agrees(e.makeable, Solver().solve(e.deal)) for e in chosen)
