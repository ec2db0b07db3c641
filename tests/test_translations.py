import re

import opencc
import pytest

from tools.messages import LOCALES, translations, used_messages

PLACEHOLDER = re.compile(r"\{\w*\}|%\(\w+\)[sd]")
# OpenCC prefers other forms of these, which are right in traditional mahjong writing.
ALSO_TRADITIONAL = set("台么吃游群峰床秘麻")
# Quoted in their own script.
QUOTED = ("麻雀の得点計算",)


@pytest.fixture(scope="module")
def used():
    return set(used_messages())


@pytest.mark.parametrize("locale", LOCALES)
def test_every_message_has_a_finished_translation(used, locale):
    assert used - translations(locale).keys() == set()


@pytest.mark.parametrize("locale", LOCALES)
def test_no_translation_is_left_over(used, locale):
    assert translations(locale).keys() - used == set(), "run `make messages`"


@pytest.mark.parametrize("locale", LOCALES)
def test_translations_keep_their_placeholders(locale):
    for (_context, source), text in translations(locale).items():
        english = source if isinstance(source, str) else source[-1]
        assert set(PLACEHOLDER.findall(text)) == set(PLACEHOLDER.findall(english)), english


def test_no_simplified_character_in_the_traditional_text():
    to_traditional = opencc.OpenCC("s2tw").convert
    wrong = {}
    for text in translations("zh_Hant").values():
        own_words = re.sub("|".join(QUOTED), "", text)
        if found := {c for c in set(own_words) - ALSO_TRADITIONAL if to_traditional(c) != c}:
            wrong[text] = found
    assert wrong == {}


def test_traditional_text_avoids_what_a_mechanical_conversion_gives():
    assert [
        text for text in translations("zh_Hant").values() if re.search("[臺髮麵喫閑]|麼九", text)
    ] == []


def test_no_traditional_character_in_the_simplified_text():
    to_simplified = opencc.OpenCC("t2s").convert
    texts = [re.sub("|".join(QUOTED), "", text) for text in translations("zh_Hans").values()]
    assert [text for text in texts if to_simplified(text) != text] == []
