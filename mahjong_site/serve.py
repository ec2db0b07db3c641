"""The `mahjong-site` command: prepare the data directory, then serve."""

import os
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line
from django.db import OperationalError, connections
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from calculator.phone.preparing import preparing_bundle
from calculator.sheet.writing import checkpoint
from calculator.web.network import host_names
from mahjong_site.files import compile_catalogues

STOP_SECONDS = 5  # for requests under way to finish
# django-htmx ships several builds; compressing those that no page loads would slow the start.
UNUSED_STATIC_FILES = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


@contextmanager
def one_line_errors() -> Iterator[None]:
    """What the operator can mend needs no traceback."""
    try:
        yield
    except ImproperlyConfigured as error:
        sys.exit(f"Cannot start: {error}")
    except (OSError, OperationalError) as error:
        cause = str(error).partition("\n")[0]
        sys.exit(
            f"Cannot start: {cause}. Check that DATA_DIR can be written and has free space,"
            " and that any DATABASE_URL is right."
        )


def set_up() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
    with one_line_errors():
        compile_catalogues()
        django.setup()


def manage() -> None:
    set_up()
    if "runserver" in sys.argv:
        call_command("migrate", verbosity=0)
    execute_from_command_line(sys.argv)


def require_free_port(host: str, port: int) -> None:
    """The server shares its port among workers, so it would not notice another copy of itself."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    socket.create_server((host, port), family=family).close()


def raise_open_file_limit() -> int:
    """Each connection is an open file, and the usual limit is only 256 or 1,024."""
    if sys.platform == "win32":
        return 10_240
    import resource

    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (min(ceiling, 10_240), min(ceiling, 65_536)):  # macOS may refuse the second
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
            limit = wanted
    return limit


def collect_static_files() -> None:
    began = time.time() - 1  # the clock of a file system lags a little
    try:
        call_command(
            "collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED_STATIC_FILES
        )
    except BaseException:
        # The next start would take a half-written file for a finished one.
        for path in list(settings.STATIC_ROOT.rglob("*")):
            if path.is_file() and path.stat().st_ctime > began:
                path.unlink()
        raise


def close_database() -> None:
    """Leaves SQLite's one file complete, so that a copy of it is a backup."""
    checkpoint()
    connections.close_all()


def serve() -> None:
    host = os.environ.get("HOST") or "127.0.0.1"
    try:
        port = int(os.environ.get("PORT") or 8000)
        workers = int(os.environ.get("WORKERS") or 1)
        require_free_port(host, port)
    except (OSError, OverflowError, ValueError) as error:
        sys.exit(f"Cannot start: {error}. Check HOST, PORT and WORKERS.")

    os.environ["LISTENING_ON"] = host
    # glibc would give each thread a heap of its own, and each would grow to its busiest moment.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    set_up()
    with one_line_errors():
        call_command("migrate", verbosity=0)
        collect_static_files()
    close_database()

    server = Server(
        "mahjong_site.asgi:application",
        address=str(socket.getaddrinfo(host, port)[0][4][0]),
        port=port,
        # Not WSGI: that worker sleeps on a lock, where it can miss the signals that stop it.
        interface=Interfaces.ASGI,
        workers=workers,
        backpressure=raise_open_file_limit(),  # requests that wait must not keep others out
        websockets=False,
        log_level=LogLevels.error,  # its warnings are advice on thread counts
        respawn_failed_workers=True,  # or one that is killed would stop them all
        workers_kill_timeout=STOP_SECONDS,
    )
    urls = "".join(f"\n  http://{name}:{port}/" for name in host_names())
    server.on_startup(lambda: print(f"Serving (Ctrl-C stops it):{urls}", flush=True))
    server.on_shutdown(close_database)  # even if a worker had to be killed
    with preparing_bundle():
        server.serve()


def main() -> None:
    """With arguments, such as `backup FILE`, this is Django's command line."""
    if sys.argv[1:]:
        manage()
    else:
        serve()


if __name__ == "__main__":
    main()
