"""The club's SQLite database, and its backups. Only this layer speaks SQL."""
