"""What the commands share: the terminal, and running the server.

It may import the lower layers, and `cli.simulation`.
"""
