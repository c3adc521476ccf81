"""The pages for developers name only files that exist, and the rules that they state hold."""

import ast
import re
from collections import Counter

import pytest

from tests.support.paths import PROJECT

# A page may give a path from any of these folders.
ROOTS = [PROJECT / each for each in ("", "appliance", "appliance/club", "webclient")]


@pytest.mark.parametrize(
    "page", ["CONTRIBUTING.md", "docs/architecture.md", "docs/box-internals.md", "docs/security.md"]
)
def test_each_source_file_that_a_page_names_exists(page):
    named = re.findall(r"\w+/[\w/-]+\.(?:py|tsx?)\b", (PROJECT / page).read_text("utf-8"))
    assert named
    assert [each for each in named if not any((root / each).exists() for root in ROOTS)] == []


def test_no_class_name_is_used_twice():
    names = Counter(
        node.name
        for path in (PROJECT / "appliance").rglob("*.py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    assert len(names) > 500
    assert [name for name, count in names.items() if count > 1] == []
