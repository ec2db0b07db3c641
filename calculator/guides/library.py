"""The guides on disk: a folder each, with its examples and a Markdown file for each language."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.template import engines

from calculator.hand.part import hand_parts


class GuideError(ValueError):
    """A mistake in a guide's files, worded for its writer."""


class Example(NamedTuple):
    kind: str
    rules: str  # empty if it belongs to no one rule set
    given: Mapping[str, Any]
    expect: Mapping[str, object]  # the value that the text is about, which the tests check


class Guide(NamedTuple):
    slug: str
    rules: str

    def source(self, language: str) -> str:
        return (_prose() / self.slug / f"{language}.md").read_text(encoding="utf-8-sig")

    def examples(self) -> dict[str, Example]:
        found = {}
        for kind, examples in _examples_file(self.slug).items():
            for name, keys in examples.items() if kind != "rules" else ():
                if name in found:
                    raise GuideError(f"{self.slug}: two examples are named {name}")
                rules, expect = keys.pop("rules", self.rules), keys.pop("expect", {})
                found[name] = Example(kind, rules, keys, expect)
        return found


def folder() -> Path:
    return Path(engines["django"].template_dirs[0], "guides")


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def _prose() -> Path:
    return folder() / "prose"


def _examples_file(slug: str) -> dict[str, Any]:
    return read_toml(_prose() / slug / "examples.toml")


@cache
def guides() -> dict[str, Guide]:
    """By slug. A rule set's own guide has its id for a slug."""
    slugs = sorted(path.parent.name for path in _prose().glob("*/examples.toml"))
    return {slug: Guide(slug, _examples_file(slug).get("rules", "")) for slug in slugs}


def with_pattern_lists() -> list[str]:
    return list(hand_parts())
