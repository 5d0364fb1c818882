"""Outside programs that some tests run a copy of their own of."""

import os
import shutil
from pathlib import Path

import pytest


def find_program(name, *folders):
    """Skip the test without it, unless NO_SKIPS says that it has to be there."""
    usual = [str(path) for folder in folders for path in sorted(Path("/").glob(folder))[::-1]]
    if found := shutil.which(name, path=os.pathsep.join([*usual, os.environ["PATH"]])):
        return Path(found).resolve()
    give_up = pytest.fail if os.environ.get("NO_SKIPS") else pytest.skip
    return give_up(f"{name} is not installed, so the tests that need it were not run")
