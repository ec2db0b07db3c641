"""The glossary, from templates/guides/glossary.toml."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import get_language

from calculator.guides.library import folder, read_toml
from calculator.hand.aliases import search_names
from calculator.hand.part import hand_parts
from calculator.web.languages import TAGS

# "Triplet (pung)" and "刻子；香港：坎" hold two names each. A word before ： is a region.
_NAME = re.compile(r"([^、；：(),]+)(?=[、；(),]|$)")


class Term(NamedTuple):
    id: str
    words: str
    meaning: str
    translations: list[tuple[str, str]]  # each other language's tag, and its words
    names: str  # all that the search matches
    lists: list[tuple[str, str]]  # of a pattern: each rule set that has it, and its URL there


class Topic(NamedTuple):
    id: str
    title: str
    terms: list[Term]


def _term(id_: str, texts: Mapping[str, Sequence[str]]) -> Term:
    language = str(get_language())
    words, meaning = texts[language]
    others = {code: texts[code][0] for code in TAGS if code != language}
    names = [name.strip() for each in (words, *others.values()) for name in _NAME.findall(each)]
    names += texts.get("also", ())
    lists: dict[str, str] = {}
    for rule_set_id, part in hand_parts().items():
        for pattern in texts.get("patterns", ()):
            if pattern in part.names:
                names += search_names(pattern, part.names[pattern]).split("|")
                url = f"{reverse('patterns', args=[rule_set_id])}#{pattern}"
                lists.setdefault(str(part.rule_set.short_name), url)
    translations = [(TAGS[code], each) for code, each in others.items()]
    searched = "|".join(dict.fromkeys(name.lower() for name in names))
    return Term(id_, words, meaning, translations, searched, list(lists.items()))


def topics() -> list[Topic]:
    return [
        Topic(id_, terms.pop("title")[get_language()], [_term(*each) for each in terms.items()])
        for id_, terms in read_toml(folder() / "glossary.toml").items()
    ]
