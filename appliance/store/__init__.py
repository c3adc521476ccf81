"""The club's SQLite database, and its backups. Only this layer speaks SQL.

It may import `competitions`, `movements`, `scoring` and the layers below them.
"""
