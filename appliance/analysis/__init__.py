"""Double dummy analysis, by Bo Haglund and Søren Hein's DDS library.

It may import `model`, `bridge` and `errors`, and the other layers below it in pyproject.toml.
"""
