"""What goes into the bundle's three archives. Nothing comes from the server's own settings."""

import json
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.utils.translation import to_locale

Files = dict[str, bytes]  # by their path in the archive

LIBRARIES = (
    "asgiref",
    "django",
    "django-csp",
    "django-template-partials",
    "markdown",
    "segno",
    "sqlparse",
    "typing-extensions",
)

# Large parts that the app never imports, by the start of their path.
UNUSED_IN_LIBRARIES = (
    "csp/tests/",
    "django/conf/app_template/",
    "django/conf/project_template/",
    "django/contrib/",
    "django/core/management/commands/",
    "django/db/backends/mysql/",
    "django/db/backends/oracle/",
    "django/db/backends/postgresql/",
    "django/db/migrations/",
    "django/test/",
)
UNUSED_IN_STDLIB = tuple(
    """
    _pydatetime _pyio _pyrepl/ bdb cProfile concurrent/interpreters/ configparser ctypes/ doctest
    encodings/cp encodings/euc encodings/iso encodings/mac_ ftplib http/cookiejar http/server
    imaplib mailbox modulefinder multiprocessing/dummy/ multiprocessing/managers
    multiprocessing/pool optparse pdb pickletools plistlib poplib pstats pydoc smtplib tarfile
    unittest/ wave wsgiref/ xml/dom/ xmlrpc/
    """.split()  # noqa: SIM905
)
USED_ALL_THE_SAME = ("django/contrib/__init__", "django/contrib/staticfiles/", "encodings/cp437")


def _used(names: Iterable[str], unused: tuple[str, ...]) -> list[str]:
    return [
        name for name in names if name.startswith(USED_ALL_THE_SAME) or not name.startswith(unused)
    ]


def standard_library(pyodide: Path) -> Files:
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in _used(archive.namelist(), UNUSED_IN_STDLIB)}


def libraries() -> Files:
    """Their code and licences. Markdown finds its extensions through its entry points."""
    files = {}
    for library in map(distribution, LIBRARIES):
        for name in _used((path.as_posix() for path in library.files or ()), UNUSED_IN_LIBRARIES):
            if name.endswith((".py", "/entry_points.txt", "/METADATA")) or "/LICENSE" in name:
                files[name] = Path(str(library.locate_file(name))).read_bytes()
    return files


def _folder(folder: Path, name: str) -> Files:
    return {
        f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in folder.rglob("*.*")
        if path.is_file() and path.suffix not in (".pyc", ".po")
    }


def app() -> Files:
    """The `calculator` package, with the files that calculator/phone/settings.py points to."""
    files = {
        **_folder(Path(__file__).parents[1], "calculator"),
        **_folder(settings.ROOT / "templates", "templates"),
        **_folder(settings.ROOT / "locale", "locale"),
        "static/staticfiles.json": Path(settings.STATIC_ROOT, "staticfiles.json").read_bytes(),
        "release.json": json.dumps(settings.RELEASE).encode(),
    }
    # gettext cannot read Django's own catalogues from inside an archive.
    for language, _name in settings.LANGUAGES:
        catalogue = f"{to_locale(language)}/LC_MESSAGES/django.mo"
        source = distribution("django").locate_file(f"django/conf/locale/{catalogue}")
        files[f"django-locale/{catalogue}"] = Path(str(source)).read_bytes()
    return files
