"""Building the bundle beside a running server, once for each release."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from calculator.phone.bundle import Bundle


@contextmanager
def preparing_bundle() -> Iterator[None]:
    """Static files must have been collected. A stopped build goes on at the next start."""
    builder = None
    if settings.PHONE_BUNDLE and not Bundle.current():
        if shutil.which("npm"):
            builder = subprocess.Popen([sys.executable, "-m", "calculator.phone"])
        else:
            print("npm is not installed, so phones cannot install the site; all else works.")
    try:
        yield
    finally:
        if builder:
            builder.terminate()
            builder.wait()
