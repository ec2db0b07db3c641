"""Static files under hashed names, so that browsers may keep them for good."""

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
