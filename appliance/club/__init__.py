"""The use cases: everything that a director, a table or a command can ask for. Only this layer
opens a transaction.
"""
