"""The package as people install it, run outside the checkout."""

import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.client import play_on

ROOT = Path(__file__).parents[2]


def output(*command, **how):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **how).stdout


def install(requirement, target, **how):
    """The package alone: its dependencies are those of this environment."""
    alone = ["--no-deps", "--no-build-isolation", "--no-cache-dir", "--target", target]
    output(sys.executable, "-m", "pip", "install", "--quiet", *alone, requirement, **how)


def assert_serves(launch, target):
    env = {"PYTHONPATH": str(target)}
    where = "import hmtw_table; print(hmtw_table.__file__)"
    assert output(sys.executable, "-c", where, env=env).startswith(str(target))
    server = launch(command=[target / "bin" / "hmtw-table"], env=env)
    script = re.search(r'<script[^>]* src="(.*?)"', server.http.get("/").text)[1]
    assert server.http.get(script.removeprefix(".")).is_success
    assert server.http.get("/api/v1/rulebook").json()
    play_on(server.party("Ana"), random.Random(0), 10)


def test_the_sdist_makes_a_wheel_without_node_and_the_wheel_serves(launch, tmp_path):
    output(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=ROOT)
    (sdist,) = tmp_path.glob("*.tar.gz")
    install(sdist, tmp_path / "site", env={**os.environ, "PATH": str(tmp_path)})
    assert_serves(launch, tmp_path / "site")


def test_a_git_url_builds_the_client_and_serves(launch, tmp_path):
    # The files as they are now, committed or not, and nothing that git ignores.
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    repository = tmp_path / "repository"
    for name in output(*listing, cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=0"]
    for step in (["init", "-q"], ["add", "."], [*who, "commit", "-qm", "Everything"]):
        output("git", *step, cwd=repository)
    offline_first = {**os.environ, "npm_config_prefer_offline": "true"}
    install(f"git+{repository.as_uri()}", tmp_path / "site", env=offline_first)
    assert_serves(launch, tmp_path / "site")


def test_setting_up_leaves_the_systems_python_alone():
    # With no index, even a broken guard could install nothing.
    done = subprocess.run(
        [sys._base_executable, ROOT / "scripts" / "prepare.py"],
        env={"PIP_NO_INDEX": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "Run scripts/start" in done.stderr
