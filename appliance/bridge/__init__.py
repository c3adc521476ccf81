"""The game itself: seats, cards, boards, contracts and Law 77.

It may import only `errors` and `messages`.
"""
