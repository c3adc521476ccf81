"""The connection, the schema, and what keeps the file sound: checksums, the change log and sealed
sessions.

It may import the lower layers, and no other package of `store`.
"""
