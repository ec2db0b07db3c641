"""The minifier does not parse JavaScript, so a parser checks what it makes of our scripts."""

import pytest
import tree_sitter_javascript
from django.core.files.base import ContentFile
from tree_sitter import Language, Parser

from mahjong_site.files import ROOT
from mahjong_site.storage import StaticFiles

PARSER = Parser(Language(tree_sitter_javascript.language()))


def tokens(node):
    if node.type == "comment":
        return []
    return [token for child in node.children for token in tokens(child)] or [node.text]


@pytest.fixture
def survives(tmp_path):
    storage = StaticFiles(location=tmp_path)

    def check(source):
        saved = (tmp_path / storage.save("script.js", ContentFile(source))).read_bytes()
        assert len(saved) < len(source)
        return tokens(PARSER.parse(saved).root_node) == tokens(PARSER.parse(source).root_node)

    return check


def test_every_script_keeps_its_tokens(survives):
    scripts = sorted((ROOT / "static").rglob("*.js"))
    assert scripts
    assert [script.name for script in scripts if not survives(script.read_bytes())] == []


@pytest.mark.parametrize(
    "source", [rb"const is = (path) => /^\/a\//.test(path);", b"const text = `${x && `a, b`}`;"]
)
def test_the_check_catches_what_the_minifier_gets_wrong(survives, source):
    assert not survives(source)
