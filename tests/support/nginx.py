"""A real nginx in front of a server, under the prefix /worm/."""

import re
import socket
import subprocess
from pathlib import Path

from tests.support.client import eventually
from tests.support.programs import find_program
from tests.support.server import Site, some_port

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
CONFIG = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
    uwsgi_temp_path tmp; scgi_temp_path tmp;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


class Nginx(Site):
    """Its settings are the hosting page's own, so the page is tested too."""

    def __init__(self, folder, server, *, upgrade=True, idle_seconds=60):
        program = find_program("nginx", "usr/sbin")
        location = re.search(r"location /worm/ \{.*?\}", HOSTING.read_text("utf-8"), re.DOTALL)[0]
        location = location.replace("http://127.0.0.1:8078", server.url)
        location = re.sub(
            r"proxy_read_timeout .*", f"proxy_read_timeout {idle_seconds}s;", location
        )
        if not upgrade:
            location = re.sub(r"proxy_set_header (Upgrade|Connection) .*", "", location)
        while _answers(port := some_port()):
            pass
        (folder / "nginx.conf").write_text(CONFIG.format(port=port, location=location))
        self._process = subprocess.Popen(
            [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        )
        eventually(lambda: _answers(port))
        super().__init__(f"http://127.0.0.1:{port}/worm")

    def close(self):
        self._process.kill()
        self._process.wait()
        self.hang_up()
        self.http.close()


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
