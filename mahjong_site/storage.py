"""Static files under hashed names, so that browsers may keep them for good."""

from collections.abc import Iterable, Iterator

from whitenoise.storage import CompressedManifestStaticFilesStorage

# Django's own patterns for modules also match `import("...")` in JSDoc types.
_IMPORT = (
    r"""(?P<matched>\b(?P<keyword>from|import) "(?P<url>\.[^"]+\.js)";)""",
    """%(keyword)s "%(url)s";""",
)


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """`import` statements get the hashed names too."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (_IMPORT,)))
    max_post_process_passes = 12  # one for each level of imports

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Only new files under their hashed names. Compressing all would take most of a start."""
        hashed = set(self.hashed_files.values())
        yield from super().compress_files(
            path for path in paths if path in hashed and not self.exists(f"{path}.gz")
        )
