"""Bring the virtual environment and the client's bundle up to date; `--dev` adds the tools."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import bundle
from bundle import ROOT


def pip(*requirements: str) -> None:
    print("Installing Python packages...", file=sys.stderr)
    quiet = ["--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *quiet, "-c", "constraints.txt", *requirements],
        cwd=ROOT,
        # The bundle is built below, where Node stays available for the next change.
        env={**os.environ, "HATCH_BUILD_NO_HOOKS": "true"},
        check=True,
    )


def prepare(dev: bool) -> None:
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    venv = Path(sys.prefix)
    bundle.when_changed(inputs, venv / ".inputs", lambda: pip("-e", "."))
    if not bundle.has_node():
        bundle.when_changed(inputs, venv / ".inputs-node", lambda: pip(bundle.NODE_PACKAGE))
    if dev:
        project = tomllib.loads(inputs[0].read_text(encoding="utf-8"))
        tools = project["dependency-groups"]["dev"]
        tools += project["project"]["optional-dependencies"]["postgres"]
        bundle.when_changed(inputs, venv / ".inputs-dev", lambda: pip(*tools))
        bundle.install()
    bundle.build()


if __name__ == "__main__":
    if sys.prefix == sys.base_prefix:
        sys.exit("This would install into the system's Python. Run scripts/start or scripts/test.")
    try:
        prepare(dev="--dev" in sys.argv)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Setting up stopped, because this failed: {' '.join(error.cmd)}")
