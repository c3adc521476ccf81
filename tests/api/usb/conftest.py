"""Runs this folder's tests on a box with mock hardware."""

from tests.support.box_fixtures import clubs_stick, night_of, services, stick

__all__ = ["clubs_stick", "night_of", "services", "stick"]
