import itertools
from contextlib import ExitStack, closing

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from tests.support.hurried import HURRIED  # noqa: E402
from tests.support.postgres import Cluster  # noqa: E402
from tests.support.server import Server  # noqa: E402

# The same examples on every run, and no failing for slowness on a busy machine.
settings.register_profile(
    "steady", deadline=None, derandomize=True, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by many tests, so without rate limits. Never stop it: use `own_server`."""
    with closing(Server(tmp_path_factory.mktemp("server"), "--no-rate-limit")) as shared:
        yield shared


@pytest.fixture(scope="session")
def hurried(tmp_path_factory):
    """A shared server whose stand-ins hardly pause."""
    folder = tmp_path_factory.mktemp("hurried")
    with closing(Server(folder, "--no-rate-limit", command=HURRIED)) as shared:
        yield shared
        assert shared.events("unexpected_error") == []


@pytest.fixture
def launch(tmp_path):
    """Starts servers for one test, each with a folder of its own: launch("--lan", env={})."""
    count = itertools.count()
    with ExitStack() as running:

        def start(*args, folder=None, **options):
            folder = folder or tmp_path / f"server-{next(count)}"
            return running.enter_context(closing(Server(folder, *args, **options)))

        yield start


@pytest.fixture
def own_server(launch):
    """A server that the test may kill and restart."""
    return launch("--no-rate-limit")


@pytest.fixture(scope="session")
def postgres():
    with closing(Cluster()) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test on both stores: None for SQLite, then an empty PostgreSQL database."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return None
