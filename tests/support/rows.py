"""A server's database, reached behind its back."""

import sqlite3
from contextlib import closing

import psycopg


def sql(server, statement, *values):
    """Run one statement, with `?` for each value, and return its rows."""
    if server.database_url:
        with psycopg.connect(server.database_url, options="-c search_path=hmtw_table") as database:
            cursor = database.execute(statement.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(server.data / "tables.sqlite3")) as database, database:
        return database.execute(statement, values).fetchall()
