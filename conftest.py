import pytest

pytest.register_assert_rewrite("tests.support")

pytest_plugins = ["tests.support.stuck_tests"]
