"""A throwaway PostgreSQL cluster, reached only through a socket in its own folder."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.client import eventually
from tests.support.programs import find_program


class Cluster:
    def __init__(self):
        self._programs = find_program("initdb", "usr/lib/postgresql/*/bin").parent
        self._folder = Path(tempfile.mkdtemp(prefix="hmtw-pg-"))
        # PostgreSQL will not run as root.
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(self._folder, user)
        self._how = {"user": user, "cwd": self._folder, "stdout": subprocess.DEVNULL}
        initdb = [self._programs / "initdb", "-D", "data", "-U", "host", "-A", "trust", "-N"]
        subprocess.run([*initdb, "-E", "UTF8", "--locale=C"], check=True, **self._how)
        self.start()

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-F", "-h", "", "-k", self._folder]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._how)
        eventually(self._is_ready)

    def _is_ready(self):
        try:
            return self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait(60)

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, database):
        return f"postgresql://host@/{database}?host={self._folder}"

    def execute(self, sql):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            return connection.execute(sql).statusmessage

    def new_database(self, name="one_test"):
        """An empty database. One that had this name is dropped, as each takes 8 MB."""
        self.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)
