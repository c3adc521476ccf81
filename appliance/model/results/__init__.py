"""What happened on a board: who played it, the outcome, and the cards.

It may import the lower layers, and `model.people`.
"""
