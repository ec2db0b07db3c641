import shutil

import pytest

from benchmarks.server import running_site
from tests.server.helpers import another_worker
from tools import postgres


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "a+b #1 %41"


@pytest.fixture(scope="session")
def site(site_dir):
    with running_site(site_dir) as site:
        yield site


@pytest.fixture(scope="session")
def elsewhere(site, site_dir):
    with another_worker(site_dir) as run:
        yield run


@pytest.fixture
def data_dir(site, site_dir, tmp_path):
    """For a server of the test's own. Its static files are ready, so it starts quickly."""
    shutil.copytree(site_dir / "static", tmp_path / "data/static")
    return tmp_path / "data"


@pytest.fixture
def postgresql():
    with postgres.cluster(postgres.binaries() or pytest.skip(postgres.MISSING)) as url:
        yield url
