"""Gives this folder's tests the fixtures for a box with mock hardware."""

from tests.support.box_fixtures import clubs_stick, night_of, services, stick

__all__ = ["clubs_stick", "night_of", "services", "stick"]
