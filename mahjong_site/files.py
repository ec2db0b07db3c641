"""Where the site's own files lie, and what is made from them."""

import hashlib
import os
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/, static/ and locale/ inside the package; a checkout, beside it.
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent


def compile_catalogues() -> None:
    """Compile each catalogue that has changed. A wheel's come compiled."""
    if ROOT == PACKAGE:
        return
    for source in sorted(ROOT.glob("locale/*/LC_MESSAGES/django.po")):
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime < source.stat().st_mtime:
            draft = target.with_suffix(f".{os.getpid()}.mo")
            with source.open("rb") as text, draft.open("wb") as binary:
                write_mo(binary, read_po(text))
            draft.replace(target)


def release_id() -> str:
    """A digest of everything that shapes a page, the same on every server of one release."""
    sources = [PACKAGE.parent / "calculator", ROOT / "templates", ROOT / "static", ROOT / "locale"]
    paths = [path for folder in sources for path in sorted(folder.rglob("*.*"))]
    digest = hashlib.sha256()
    for path in [*paths, ROOT / "package.json"]:
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
