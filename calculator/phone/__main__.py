"""`python -m calculator.phone` builds the bundle. The server starts it: see `preparing`."""

import os
import sys
from subprocess import SubprocessError

import django

from calculator.phone.build import build

if hasattr(os, "nice"):
    os.nice(10)  # pages come first
django.setup()
try:
    build()
except KeyboardInterrupt:
    sys.exit(1)  # Ctrl-C stops the server too, and the next start goes on from here
except (OSError, SubprocessError) as error:
    said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
    sys.exit(f"Phones cannot install the site, as its bundle was not built: {said[-300:] or error}")
