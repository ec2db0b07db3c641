"""The production server on a free loopback port, and a browser, for benchmarks and tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parent.parent


class Running(NamedTuple):
    url: str
    process: subprocess.Popen[str]
    printed: str


def chromium_path() -> str | None:
    """The headless build, where it is installed, takes half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port


def site_environment(data_dir: Path, **environment: str) -> dict[str, str]:
    """This process's variables, less those that would change the site's settings."""
    inherited = {
        name: text
        for name, text in os.environ.items()
        if not name.startswith("DJANGO_") and name not in ("DATABASE_URL", "HOST", "DEBUG")
    }
    own = {"PORT": str(free_port()), "DATA_DIR": str(data_dir), "PHONE_BUNDLE": "0"}
    return inherited | own | environment


@contextmanager
def running_site(
    data_dir: Path,
    command: Sequence[str] = (sys.executable, "-m", "mahjong_site.serve"),
    cwd: Path = ROOT,
    **environment: str,
) -> Iterator[Running]:
    """The server has its own process group, and logs to `server.log` in the data directory."""
    variables = site_environment(data_dir, **environment)
    data_dir.mkdir(parents=True, exist_ok=True)
    log = data_dir / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            cwd=cwd,
            env=variables,
            stdout=output,
            stderr=output,
            text=True,
            start_new_session=True,
        )
    try:
        url = f"http://127.0.0.1:{variables['PORT']}"
        if not wait_for(url, lambda: process.poll() is None):
            raise RuntimeError(f"The server did not start:\n{log.read_text()}")
        yield Running(url, process, log.read_text())
    finally:
        process.terminate()
        process.wait(20)


def wait_for(url: str, alive: Callable[[], bool] = lambda: True) -> bool:
    """Whether the site answers within five minutes, time enough to install it."""
    deadline = time.monotonic() + 300
    while alive() and time.monotonic() < deadline:
        try:
            urlopen(f"{url}/healthz", timeout=20).close()
        except OSError:
            time.sleep(0.1)
        else:
            return True
    return False
