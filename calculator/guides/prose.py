"""A guide's Markdown as HTML, with its examples and figures filled in. See docs/guides.md."""

import re
from collections.abc import Callable, Mapping
from dataclasses import asdict
from decimal import Decimal
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from markdown import Markdown
from markdown.preprocessors import Preprocessor

from calculator.guides.figures import render_inline, work_out
from calculator.guides.library import Guide, GuideError
from calculator.guides.part import Figure, default_rules, guide_part
from calculator.hand.part import hand_parts
from calculator.pay.part import pay_parts
from calculator.scoring.errors import RuleError
from calculator.scoring.notation import parse_tiles
from calculator.web.text import amount, amounts

# A worked example, a quoted figure, a pattern's name, tiles, and a link to another place.
MARKUP = re.compile(
    r"\{(?P<example>\w+)\}|\{(?P<fact>\w+(?:\.\w+)+)\}|\[\[(?P<pattern>\w+)\]\]"
    r"|`(?P<tiles>[^`]+)`(?P<stop>[,.;:)，。、；：）]?)|(?P<link>\]\(/)"
)
_EXTENSIONS = ("attr_list", "tables", "toc")


class Heading(NamedTuple):
    title: str
    summary: str


class Article(NamedTuple):
    html: SafeString
    contents: list[tuple[str, SafeString]]  # each section's anchor and title


class _Filler(Preprocessor):
    def __init__(self, fill: Callable[[re.Match[str]], str]) -> None:
        super().__init__()
        self.fill = fill

    def run(self, lines: list[str]) -> list[str]:
        return [MARKUP.sub(self.fill, line) for line in lines]


def _split(guide: Guide) -> tuple[Heading, str]:
    """The file opens with `title:` and `summary:` lines, then an empty one."""
    head, _blank, body = guide.source(str(get_language())).partition("\n\n")
    fields = dict(re.findall(r"^(\w+): *(.+)$", head, re.MULTILINE))
    if fields.keys() != set(Heading._fields):
        raise GuideError(f"{guide.slug}/{get_language()}.md must open with title: and summary:")
    return Heading(**fields), body


def heading(guide: Guide) -> Heading:
    return _split(guide)[0]


def figures(guide: Guide) -> dict[str, Figure]:
    worked = {}
    for name, example in guide.examples().items():
        try:
            worked[name] = work_out(example, guide.rules)
        except (GuideError, RuleError) as error:
            raise GuideError(f"{guide.slug}/examples.toml, {name}: {error}") from error
    return worked


def _rule_facts(rule_set_id: str) -> dict[str, Any]:
    hand = hand_parts().get(rule_set_id)
    return {
        "rule": {**asdict(default_rules(rule_set_id)), **guide_part(rule_set_id).constants},
        "value": {pattern.id: pattern.value for pattern in hand.scorer.patterns} if hand else {},
    }


def _quotable(guide: Guide, worked: Mapping[str, Figure]) -> dict[str, Any]:
    """`rule` and `value` are the guide's own rule set's; any other's lie under its id."""
    facts = {id_: _rule_facts(id_) for id_ in pay_parts()}
    facts |= facts.get(guide.rules, {})
    return facts | {name: figure.facts for name, figure in worked.items()}


def _quoted(path: str, facts: Any) -> str:
    for step in path.split("."):
        facts = facts[step]
    if isinstance(facts, tuple):
        return amounts(facts)
    return amount(facts) if isinstance(facts, int | Decimal) else str(facts)


def article(guide: Guide) -> Article:
    language, worked = get_language(), figures(guide)
    facts, markdown = _quotable(guide, worked), Markdown(extensions=_EXTENSIONS)

    def fill(mark: re.Match[str]) -> str:
        if name := mark["example"]:
            return markdown.htmlStash.store(worked[name].html)
        if path := mark["fact"]:
            return _quoted(path, facts)
        if id_ := mark["pattern"]:
            words = hand_parts()[guide.rules].names[id_]
            return f"[{words.name}]({reverse('patterns', args=[guide.rules])}#{id_})"
        if notation := mark["tiles"]:
            return markdown.htmlStash.store(render_inline(parse_tiles(notation), mark["stop"]))
        return f"](/{language}/"

    def checked(mark: re.Match[str]) -> str:
        try:
            return fill(mark)
        except (KeyError, TypeError, RuleError) as error:
            raise GuideError(f"{guide.slug}/{language}.md: cannot fill in {mark[0]}") from error

    # After Markdown has tidied the text, which would strip the placeholders of stashed HTML.
    markdown.preprocessors.register(_Filler(checked), "examples", priority=25)
    html = markdown.convert(_split(guide)[1])
    sections = markdown.toc_tokens
    return Article(SafeString(html), [(each["id"], SafeString(each["name"])) for each in sections])
