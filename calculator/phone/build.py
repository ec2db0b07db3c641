"""Build this release's bundle from npm's Pyodide and the installed site."""

import gzip
import json
import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import brotli
from django.conf import settings
from django.contrib.staticfiles.storage import ManifestStaticFilesStorage
from django.urls import reverse

from calculator.phone import sources
from calculator.phone.bundle import Bundle, file_path, index_path

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
BYTECODE_SCRIPT = Path(__file__).with_name("bytecode.py")
RUN_IN_PYODIDE = """
const [module, script] = process.argv.slice(1);
const env = { PYTHONNODEBUGRANGES: "1" }; // column numbers are a tenth of the download
const pyodide = await (await import(module)).loadPyodide({ env });
pyodide.mountNodeFS("/work", process.cwd());
pyodide.FS.chdir("/work");
pyodide.runPython(script);
"""


def _run(program: str, *arguments: str, folder: Path) -> None:
    command = [shutil.which(program) or program, *arguments]  # on Windows npm is npm.cmd
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=900)


def _install_pyodide() -> Path:
    version = json.loads((settings.ROOT / "package.json").read_bytes())["dependencies"]["pyodide"]
    folder = Path(settings.PHONE_DIR, f"pyodide-{version}")
    if not (folder / "package-lock.json").exists():  # npm writes it last
        folder.mkdir(parents=True, exist_ok=True)
        _run(
            "npm", "install", "--prefix=.", "--ignore-scripts", f"pyodide@{version}", folder=folder
        )
    return folder / "node_modules" / "pyodide"


def _compile(pyodide: Path, files: sources.Files) -> bytes:
    with TemporaryDirectory() as scratch:
        with ZipFile(Path(scratch, "source.zip"), "w") as archive:
            for name, content in sorted(files.items()):
                archive.writestr(name, content)
        arguments = (pyodide / "pyodide.mjs").as_uri(), BYTECODE_SCRIPT.read_text("utf-8")
        _run("node", "--input-type=module", "-e", RUN_IN_PYODIDE, *arguments, folder=Path(scratch))
        return Path(scratch, "compiled.zip").read_bytes()


def _write_whole(path: Path, content: bytes) -> None:
    """A build that is stopped, or runs beside another, leaves no half-written file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=settings.PHONE_DIR) as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)


def _publish(name: str, inputs: object, make: Callable[[], bytes]) -> str:
    """A file is named after its inputs, so neither a build nor a phone fetches it twice."""
    published = f"{sha256(repr(inputs).encode()).hexdigest()[:12]}.{name}"
    if not file_path(published).exists():
        content = make()
        _write_whole(file_path(f"{published}.gz"), gzip.compress(content, 6, mtime=0))
        _write_whole(file_path(f"{published}.br"), brotli.compress(content, quality=9, lgwin=24))
        _write_whole(file_path(published), content)
    return published


def _static_sizes() -> dict[str, int]:
    storage, sizes = ManifestStaticFilesStorage(), {}
    for name, hashed in storage.hashed_files.items():
        sent = f"{hashed}.br" if storage.exists(f"{hashed}.br") else hashed
        sizes[storage.url(name)] = storage.size(sent)
    return sizes


def _delete_older(published: tuple[str, ...]) -> None:
    for path in file_path("").iterdir():
        if not path.name.startswith(published):
            path.unlink()
    for path in index_path().parent.glob("release-*.json"):
        if path != index_path():
            path.unlink()


def build() -> None:
    pyodide = _install_pyodide()
    version = pyodide.parents[1].name
    published = {
        name: _publish(name, version, (pyodide / name).read_bytes) for name in PYODIDE_FILES
    }
    for name, files in (
        ("stdlib.zip", sources.standard_library(pyodide)),
        ("libraries.zip", sources.libraries()),
        ("app.zip", sources.app()),
    ):
        inputs = version, RUN_IN_PYODIDE, BYTECODE_SCRIPT.read_bytes(), sorted(files.items())
        published[name] = _publish(name, inputs, partial(_compile, pyodide, files))

    parts = {name: reverse("phone-file", args=[file]) for name, file in published.items()}
    sizes = {parts[name]: file_path(f"{published[name]}.br").stat().st_size for name in parts}
    bundle = Bundle(settings.RELEASE, parts, sizes | _static_sizes())
    _write_whole(index_path(), bundle.to_json().encode())
    _delete_older(tuple(published.values()))
