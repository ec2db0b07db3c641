"""A finished bundle: the files that a phone downloads for one release."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from django.conf import settings


@dataclass(frozen=True)
class Bundle:
    release: str
    parts: dict[str, str]  # the URL of each part of the runtime, by its plain name
    sizes: dict[str, int]  # every URL to download, with its compressed size

    @classmethod
    def current(cls) -> Self | None:
        """None until this release's bundle is built."""
        index = index_path()
        return cls(**json.loads(index.read_bytes())) if index.exists() else None

    def to_json(self) -> str:
        return json.dumps(asdict(self))


def index_path() -> Path:
    return Path(settings.PHONE_DIR, f"release-{settings.RELEASE}.json")


def file_path(name: str) -> Path:
    return Path(settings.PHONE_DIR, "files", name)
