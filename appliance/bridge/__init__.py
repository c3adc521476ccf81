"""The game itself: seats, cards, boards, contracts and Law 77. Private."""

__all__: list[str] = []
