"""The ways people write tiles, each rewritten as the one notation that `notation.py` parses.

That notation has digits with a suit letter, honours and flowers as single characters, brackets
and `+`. A space in it ends a run of digits, so that they cannot take the suit of what follows.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable

from calculator.scoring.errors import RuleError

HONOURS = "东南西北白发中"  # 1z to 7z

_NUMERALS = "〇一二三四五六七八九"
_CIRCLED = "⓪①②③④⑤⑥⑦⑧⑨"
_PICTURES = (  # in Unicode's order, from 🀀
    *"东南西北中发白",
    *(f" {number}{suit}" for suit in "msp" for number in range(1, 10)),
    *"梅蘭竹菊春夏秋冬",
)
_CHARACTERS = str.maketrans(
    dict(enumerate(_PICTURES, ord("🀀")))
    | {ord(circled): f" {number}p" for number, circled in enumerate(_CIRCLED)}
    | {ord(numeral): str(number) for number, numeral in enumerate(_NUMERALS)}
)
_HONOUR_LETTERS = dict(zip("eswnpfc", HONOURS, strict=True))
_LETTER_FIRST_TILES = {
    **dict(zip(("f1", "f2", "f3", "f4", "j3", "j2", "j1"), HONOURS, strict=True)),
    **{
        f"{letter}{number}": f" {number}{suit}"
        for letter, suit in zip("wbt", "mps", strict=True)
        for number in range(10)
    },
}
_INVISIBLE = ("Cf", "Mn", "Me")  # the marks that chat apps and emoji keyboards add

# Rows of a pattern and its replacement. They apply in order, and ignore case.
Spellings = Iterable[tuple[str, str | Callable[[re.Match[str]], str]]]

_SPELLINGS: Spellings = (
    (r"^\s*(?:https?://)?(?:www\.)?tenhou\.net/2/?\?[pq]=(\w*)(?:[&#]\S*)?\s*$", r"\1"),
    # Honours
    (r"(?:east|ton)(?:\s*wind)?|[东東][风風]?", "东"),
    (r"(?:south|nan)(?:\s*wind)?|南[风風]", "南"),
    (r"(?:west|shaa?(?!ku|tsu))(?:\s*wind)?|西[风風]", "西"),
    (r"(?:north|pei)(?:\s*wind)?|北[风風]", "北"),
    (r"white(?:\s*dragon)?|haku|白[板皮]", "白"),
    (r"green(?:\s*dragon)?|hatsu|[发發発][财財]?", "发"),
    (r"red(?:\s*dragon)?|chun|[红紅]中", "中"),
    # Suits. After circled digits, the word for dots only repeats what they say.
    ("[幺么][鸡雞]", "🀐"),
    (rf"(?<=[{_CIRCLED}])(?:\s*[筒饼餅]|(?-i:p(?!p)))", ""),
    ("man(?:zu)?|[万萬]", "m"),
    ("pin(?:zu)?|[筒饼餅]", "p"),
    ("sou(?:zu)?|[条條索]", "s"),
    ("字", "z"),
    ("花", "f"),
    ("兰", "蘭"),
    ("伍", "五"),
    # Red fives. A bare r is one by itself, so 5mr is one tile only as a word of its own.
    (r"\b5([mps])r\b", r"0\1"),
    (r"(?:r|aka\s*|[赤红紅]\s*)5", "0"),
    (r"[r赤红紅]\s*五", "〇"),
    (r"[r赤红紅]\s*⑤", "⓪"),
    (r"r(?=[0-9r\s]*[mps])|(?<=[0-9])r(?=[0-9])", "0"),
    # Separators. After a digit a dash may be a range, so it is left to be refused.
    (r"[\s。.;|/·_子]", ""),
    ("(?<![0-9])-", ""),
    ("、", ","),
    ("[【〔「]", "["),
    ("[】〕」]", "]"),
    # A concealed kong with its ends face down. In a suit, 0 is a red five instead.
    (r"[\[(](0([1-7])\2[0]z)[\])]", r"\1"),
    (r"(?<![0-9])0([1-7])\1[0]z", r"(\1\1\1\1z)"),
)

# Who gave a claimed set: 1 to 3, or 5 to 7 for a kong added to a triplet. It changes no score.
_SOURCE = re.compile(
    rf"(\[(?:[^][,]+(?=,)|[^][]+[0-9][mpsz]|[a-z{HONOURS}]{{3,4}})),?[1-35-7]\]", re.IGNORECASE
)
# Where sets name their source, or honours are letters, a kong without a source is concealed.
_KONG_WITHOUT_SOURCE = re.compile(r"\[((?:[0-9][mpsz]?){3}[0-9][mpsz]|(\D)\2{3})\]", re.IGNORECASE)
_RED_DRAGON_OR_FIVE = re.compile(r"(?<!red\W)(?<!red)red\s*5\s*[mps]", re.IGNORECASE)

# W1 B2 T3 F1 J1: every number follows its letter, and not all of them could have a suit after.
_LETTER_FIRST = re.compile(r"(?=.*[0-9](?![0-9mpsz]))(?:[wbtfj][0-9]+|[^0-9])+", re.IGNORECASE)
_LETTER_FIRST_SPELLINGS: Spellings = (
    ("([wbtfj])([0-9]+)", lambda run: "".join(run[1] + digit for digit in run[2])),
    ("[wbtfj][0-9]", lambda tile: _LETTER_FIRST_TILES.get(tile[0].lower(), tile[0])),
)

# Japanese plain text, 二三四④⑤⑥789, has no suit anywhere. 1w is pinyin for a suit, not a wind.
_ANY_SUIT = re.compile(f"[mz🀇-🀡]|[0-9{_NUMERALS}][psfw]", re.IGNORECASE)
_PLAIN_TEXT_SPELLINGS: Spellings = (("[0-9]+", r"\g<0>s"), (f"[{_NUMERALS}]+", r"\g<0>m"))

# Numerals beside digits look like two suits, so the first run may not take the second's.
_TWO_KINDS_OF_NUMBER = re.compile(
    "(?<=[一二三四五六七八九])(?=[1-9])|(?<=[1-9])(?=[一二三四五六七八九])"
)
_LETTERS = re.compile("([0-9][mpszf])|([eswnpfc]+)", re.IGNORECASE)


def respell(text: str, parameter: str, bare_numbers: bool = True) -> str:
    """Raises where the text could mean two things. `bare_numbers` allows Japanese plain text."""
    text = "".join(map(_normalize, text))
    if unclear := _RED_DRAGON_OR_FIVE.search(text):
        raise RuleError("ambiguous_red", parameter, text=unclear[0], suit=unclear[0][-1].lower())
    text = _apply(_SPELLINGS, text)
    text = _without_sources(text, parameter).replace(",", "")
    if _LETTER_FIRST.fullmatch(text):
        text = _apply(_LETTER_FIRST_SPELLINGS, text)
        if unknown := re.search("[fj][0-9]", text, re.IGNORECASE):
            raise RuleError("no_such_honour", parameter, tile=unknown[0].upper())
    elif bare_numbers and not _ANY_SUIT.search(text):
        text = _apply(_PLAIN_TEXT_SPELLINGS, text)
    text = _TWO_KINDS_OF_NUMBER.sub(" ", text).translate(_CHARACTERS)
    return _LETTERS.sub(_honours_from_letters, text).lower()


def _normalize(character: str) -> str:
    if unicodedata.category(character) in _INVISIBLE:
        return ""
    # NFKC gives full-width characters their plain form, but would take the circle off ①.
    return character if character in _CIRCLED else unicodedata.normalize("NFKC", character)


def _apply(spellings: Spellings, text: str) -> str:
    for pattern, replacement in spellings:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text


def _without_sources(text: str, parameter: str) -> str:
    for kong in _KONG_WITHOUT_SOURCE.finditer(text):
        if _SOURCE.search(text) or kong[1][0].lower() in _HONOUR_LETTERS:
            raise RuleError("ambiguous_kong", parameter, tiles=kong[1])
    return _SOURCE.sub(r"\1]", text)


def _honours_from_letters(found: re.Match[str]) -> str:
    """A suit letter after digits stays a suit. So does a lone small s, p or f, which is a slip."""
    if found[1] or found[2] in ("s", "p", "f"):
        return found[0]
    return "".join(_HONOUR_LETTERS[letter] for letter in found[2].lower())
