"""Movements for teams and individuals, and the draw of a Swiss."""
