"""Choosing a channel for each radio, so that they do not drown each other out."""

from collections.abc import Collection

_APART = 5  # Channels that are closer than this overlap.
# Every country allows these, and every old tablet finds them. The first three do not overlap.
_EVERYWHERE = (1, 6, 11, 2, 3, 4, 5, 7, 8, 9, 10)


def free_channel(taken: Collection[int], preferred: int) -> int:
    """Returns the preferred channel if it overlaps none that is taken, or else the furthest."""

    def distance(channel: int) -> int:
        return min((abs(channel - each) for each in taken), default=_APART)

    return preferred if distance(preferred) >= _APART else max(_EVERYWHERE, key=distance)
