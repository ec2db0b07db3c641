"""Static files under hashed names, so that browsers may keep them for good."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

from django.core.files.base import ContentFile, File
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Django's own patterns for modules also match `import("...")` in JSDoc types.
_IMPORT = (
    r"""(?P<matched>\b(?P<keyword>from|import) "(?P<url>\.[^"]+\.js)";)""",
    """%(keyword)s "%(url)s";""",
)
# Comments are a third of the scripts, and a first visit should not pay for them.
# jsmin misreads a few constructs: tests/test_storage.py checks that no script has one.
_MINIFIERS = {".js": jsmin, ".css": cssmin}


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """`import` statements get the hashed names too."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (_IMPORT,)))
    max_post_process_passes = 12  # one for each level of imports

    def _save(self, name: str, content: "File[bytes]") -> str:
        if (minify := _MINIFIERS.get(PurePath(name).suffix)) and ".min." not in name:
            content = ContentFile(minify(b"".join(content.chunks())))
        saved: str = super()._save(name, content)
        return saved

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Only new files under their hashed names. Compressing all would take most of a start."""
        hashed = set(self.hashed_files.values())
        yield from super().compress_files(
            path for path in paths if path in hashed and not self.exists(f"{path}.gz")
        )
