"""Each Chinese text keeps to its own script."""

import re
from pathlib import Path

import opencc
import pytest
from django.contrib.staticfiles import finders
from django.utils import translation

from calculator.guides import glossary
from calculator.guides.library import folder, guides, read_toml
from calculator.hand import aliases
from calculator.hand.part import hand_parts
from tests.test_translations import ALSO_TRADITIONAL

GLOSSARY = read_toml(folder() / "glossary.toml")
ENTRIES = [entry for topic in GLOSSARY.values() for entry in topic.values()]


def written_in(language):
    prose = "".join(guide.source(language) for guide in guides().values())
    return prose + "".join("".join(entry[language]) for entry in ENTRIES)


@pytest.mark.parametrize(
    ("language", "conversion", "allowed"),
    [("zh-hant", "s2tw", ALSO_TRADITIONAL), ("zh-hans", "t2s", {"萬"})],  # as the tiles have it
)
def test_no_character_of_the_other_script(language, conversion, allowed):
    convert = opencc.OpenCC(conversion).convert
    assert {each for each in set(written_in(language)) - allowed if convert(each) != each} == set()


def test_traditional_text_avoids_what_a_mechanical_conversion_gives():
    assert re.findall("[臺髮麵喫閑占]|麼九", written_in("zh-hant")) == []


def test_the_glossary_has_each_term_in_every_language():
    assert len(ENTRIES) > 60
    assert all(
        entry.keys() - {"also", "patterns"} == {"en", "zh-hans", "zh-hant"} for entry in ENTRIES
    )


def test_aliases_and_terms_name_patterns_that_exist():
    ids = {id_ for part in hand_parts().values() for id_ in part.names}
    assert {id_ for entry in ENTRIES for id_ in entry.get("patterns", ())} <= ids
    assert {id_ for row in aliases.OTHER_NAMES for id_ in row.split()} <= ids


def test_the_search_matches_every_name_in_either_script():
    script = Path(finders.find("hand/search.js")).read_text("utf-8")
    words = re.search("VARIANTS = `(.*?)`", script, re.S)[1].split()
    standard = {variant: word[0] for word in words for variant in word}
    with translation.override("zh-hant"):
        names = [term.names for topic in glossary.topics() for term in topic.terms]
        for part in hand_parts().values():
            names += [aliases.search_names(*pattern) for pattern in part.names.items()]
    converters = [opencc.OpenCC(way).convert for way in ("t2s", "s2tw")]
    unmatched = {
        each + convert(each)
        for each in set("".join(names))
        for convert in converters
        if standard.get(each, each) != standard.get(convert(each), convert(each))
    }
    assert unmatched == set()
