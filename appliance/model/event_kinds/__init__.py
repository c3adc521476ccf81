"""The kinds of event, each as one object that states the rules in which it differs.

`event_kind.py` lists those rules, each kind has a module, and `contest.py` registers them. Code
elsewhere asks a session's `rules.kind` for the rule that it needs, and never which kind it is.

It may import the lower layers, `model.results`, and the packages below that one in pyproject.toml.
"""
