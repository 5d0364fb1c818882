from contextlib import closing

import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def postgres_server(postgres, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("server"), postgres.new_database("shared")
    with closing(Server(folder, "--no-rate-limit", database_url=url)) as shared:
        yield shared


def _for_one_test(shared):
    shared.hang_up()
    before = len(shared.events("unexpected_error"))
    yield shared
    shared.hang_up()
    assert shared.events("unexpected_error")[before:] == []


@pytest.fixture
def site(server):
    """The shared server, for a test to which the kind of store cannot matter."""
    yield from _for_one_test(server)


@pytest.fixture(params=["server", "postgres_server"], ids=["sqlite", "postgres"])
def either(request):
    """A shared server on each store in turn."""
    yield from _for_one_test(request.getfixturevalue(request.param))


@pytest.fixture
def mortal(launch, database_url):
    """A server on each store in turn, which the test may kill."""
    return launch("--no-rate-limit", database_url=database_url)
