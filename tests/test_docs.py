"""The docs' examples are run, and their links followed.

An `http` block is a request line, perhaps a JSON body, an empty line, and the answer.
The answer may leave fields out.
"""

import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
EXAMPLES = [
    pytest.param(block, id=f"{doc.name}-{number}")
    for doc in PAGES
    for number, block in enumerate(re.findall(r"```http\n(.*?)```", doc.read_text("utf-8"), re.S))
]


def shown_part(answer, shown):
    if isinstance(shown, dict) and isinstance(answer, dict):
        return {key: shown_part(answer[key], shown[key]) for key in shown if key in answer}
    if isinstance(shown, list) and isinstance(answer, list) and len(answer) == len(shown):
        return [shown_part(*pair) for pair in zip(answer, shown, strict=True)]
    return answer


@pytest.mark.parametrize("block", EXAMPLES)
def test_example(client, block):
    request, shown = block.split("\n\n")
    line, _, body = request.partition("\n")
    method, url = line.split(" ", 1)
    response = client.generic(method, url, body.encode(), "application/json")
    expected = json.loads(shown)
    assert response.status_code == (400 if "errors" in expected else 200)
    assert shown_part(response.json(), expected) == expected


def anchors(doc):
    headings = re.findall("^#+ (.+)", doc.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("doc", PAGES, ids=lambda doc: doc.name)
def test_links_lead_to_files_and_headings(doc):
    prose = re.sub("`[^`\n]+`", "", doc.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = doc.parent / path if path else doc
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def names_in(described):
    """Every parameter and JSON key in a part of the OpenAPI description."""
    if isinstance(described, dict):
        yield from described.get("properties", ())
        yield from (parameter["name"] for parameter in described.get("parameters", ()))
        described = list(described.values())
    if isinstance(described, list):
        for part in described:
            yield from names_in(part)


def test_every_parameter_and_field_is_documented(client):
    text = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "presets.md"))
    documented = set(re.findall(r'[`"]([a-z_]+)\d?[`"]', text))
    names = {name.rstrip("01234") for name in names_in(client.get("/api/v1/openapi.json").json())}
    assert {"han", "hands_left"} <= names
    assert {name for name in names - documented if name and not name.startswith("value_")} == set()
