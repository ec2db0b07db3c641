"""The site in this process, on a data directory of its own."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.server import running_site, site_environment
from mahjong_site.serve import set_up


@contextmanager
def scratch_site() -> Iterator[Path]:
    """Yields the data directory. Modules that need Django can be imported only inside."""
    with tempfile.TemporaryDirectory() as folder:
        data_dir = Path(folder)
        with running_site(data_dir):  # a start makes the database and the static files
            variables = site_environment(data_dir)
        os.environ.clear()
        os.environ.update(variables)
        set_up()
        yield data_dir
