"""Double dummy, by Bo Haglund and Søren Hein's DDS. Private."""

__all__: list[str] = []
