"""The game itself: seats, cards, boards, contracts and Law 77."""
