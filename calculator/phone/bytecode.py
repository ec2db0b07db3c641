"""Run by Pyodide when the bundle is built: source.zip to compiled.zip, in the current folder.

Bytecode more than halves a phone's start, and only the Python that will run it can write it.
"""

import py_compile
from pathlib import Path
from zipfile import ZipFile, ZipInfo


def compiled(name: str, source: bytes) -> bytes:
    scratch = Path("/tmp/module.py")  # in Pyodide's own memory
    scratch.write_bytes(source)
    py_compile.compile(
        str(scratch),
        f"{scratch}c",
        name,
        doraise=True,
        optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return Path(f"{scratch}c").read_bytes()


if __name__ == "__main__":
    # Not deflated: the download is compressed as a whole, and a phone then has nothing to inflate.
    with ZipFile("source.zip") as sources, ZipFile("compiled.zip", "w") as archive:
        for name in sources.namelist():
            if name.endswith(".py"):
                archive.writestr(ZipInfo(f"{name}c"), compiled(name, sources.read(name)))
            else:
                archive.writestr(ZipInfo(name), sources.read(name))
