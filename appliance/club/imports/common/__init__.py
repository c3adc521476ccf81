"""What both kinds of import need: questions for the scorer, matching people, and comparing
sessions.

It may import the lower layers, and no other package of `club.imports`.
"""
