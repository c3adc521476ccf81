"""The modules can be read in order, from the bottom up."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """An import inside a function, or only for type checking, counts like any other."""
    graph = grimp.build_graph("appliance", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    # A circle raises `CycleError`, which names the modules in it.
    in_order = list(TopologicalSorter(imports).static_order())
    assert "appliance.store.db.database" in in_order
