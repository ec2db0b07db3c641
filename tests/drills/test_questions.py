"""Every drill's questions, over many seeds."""

import os
import subprocess
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from urllib.parse import parse_qsl, urlsplit

import pytest

from calculator.drills.asks import NumberAsk
from calculator.drills.part import drills_parts
from calculator.hand.scoring import read
from calculator.pay import views as pay_page
from calculator.pay.part import pay_parts
from calculator.scoring.tiles import NAMES

FULL_WIDTH = str.maketrans("0123456789/", "０１２３４５６７８９／")
NOT_PATTERNS = {"flower_tiles"}


def linked(question):
    return dict(parse_qsl(urlsplit(question.solve().url).query))


def on_the_hand_page(rules, question):
    """The question's link, read as anyone's address is: an illegal hand is refused here."""
    asked = read(rules, linked(question))
    assert asked.inputs.errors() == {}
    return asked


def answers_by_the_calculator(rules, drill_id, question):
    if drill_id == "table":
        inputs, _rules, paid = pay_page.read(pay_parts()[rules], linked(question))
        assert inputs.errors() == {}
        assert not paid.payment.notices
        return {"payment": sorted(set(paid.payment.payments) - {0})}
    analysis = on_the_hand_page(rules, question).analysis
    if drill_id == "waits":
        return {"waits": sorted(NAMES[wait.tile] for wait in analysis.waits)}
    score = analysis.best
    assert score.state == "win" or drill_id == "yaku" or rules == "mcr"
    patterns = sorted({item.id for item in score.items} - NOT_PATTERNS) or ["none"]
    values = {name: [getattr(score.win, name, None)] for name in ("fu", "han", "faan", "tai")}
    return values | {
        "total": [getattr(score.win, "points", None)],
        "minimum": ["yes" if score.state == "win" else "no"],
        "payment": sorted(set(score.payment.payments) - {0}),
        "yaku": patterns,
        "fan": patterns,
    }


def check_figure(part, expected):
    assert list(part.right.amounts) == expected
    plain = [str(each) for each in expected]
    grouped = "-".join(f"{each:,}" for each in reversed(expected))
    for text in ("/".join(plain), grouped, "/".join(plain).translate(FULL_WIDTH), part.right.said):
        assert part.mark({part.name: text}, typed=True).right
    assert part.mark(dict(zip(part.names, plain, strict=True)), typed=True).right


@pytest.mark.parametrize(
    ("rules", "drill", "level"),
    [
        pytest.param(rules, drill, level.id, id=f"{rules}-{drill.id}-{level.id}")
        for rules, part in drills_parts().items()
        for drill in part.drills
        for level in drill.levels
        if drill.id != "discards"  # it offers the hand's own tiles: see test_discards.py
    ],
)
def test_a_thousand_seeds(rules, drill, level, ask):
    """Shared among a drill's levels. No place among four choices is right half the time."""
    places = defaultdict(Counter)
    first = [each.id for each in drill.levels].index(level)
    for seed in range(first, 1000, len(drill.levels)):
        question = ask(rules, drill.id, seed, level)
        expected = answers_by_the_calculator(rules, drill.id, question)
        assert question.asks
        for part in question.asks:
            values = [option.value for option in part.options]
            if isinstance(part, NumberAsk):
                check_figure(part, expected[part.name])
            else:
                assert sorted(part.right) == expected[part.name]
                assert part.mark({part.name: ",".join(expected[part.name])}, typed=False).right
            if part.several:
                assert set(part.right) < set(values) or len(part.right) == 9
                continue
            marks = [part.mark({part.name: value}, typed=False) for value in values]
            right = [mark.right for mark in marks]
            assert right.count(True) == 1
            assert {kind for mark in marks for kind in mark.missed} <= drill.kinds().keys()
            assert len({str(o.label) for o in part.options}) == (2 if part.name == "minimum" else 4)
            places[part.name][right.index(True)] += 1
    for name, counts in places.items():
        assert max(counts.values()) < (0.8 if name == "minimum" else 0.47) * counts.total(), name


def test_every_kind_can_be_practised_alone(each_level, ask):
    rules, drill, level = each_level
    for kind in drill.kinds():
        for seed in range(3):
            (part,) = ask(rules, drill.id, seed, level, (kind,)).asks
            if part.kind:
                assert part.kind == kind
            else:
                assert kind in [each for id_ in part.right for each in part.kinds[id_]]


@pytest.mark.parametrize("level", ["easy", "hard", "rare"])
def test_no_fu_is_asked_of_a_limit_hand(ask, level):
    limits = set()
    for seed in range(150):
        question = ask("riichi", "score", seed, level, preset="m_league")
        limit = on_the_hand_page("riichi", question).analysis.best.payment.base >= 2000
        assert ("fu" in [part.name for part in question.asks]) is not limit
        limits.add(limit)
    assert limits == {True, False}


def test_dora_and_honba_come_at_the_hard_level(ask):
    def seen(level):
        links = [linked(ask("riichi", "score", seed, level)) for seed in range(60)]
        reds = {"red five" for link in links if "0" in link["hand"]}
        return reds | {name for link in links for name in ("dora", "ura", "honba") if name in link}

    assert seen("easy") == set()
    assert seen("hard") == {"dora", "ura", "honba", "red five"}


def test_hands_look_like_real_play(ask):
    def scores(level):
        questions = [ask("riichi", "score", seed, level) for seed in range(200)]
        return [on_the_hand_page("riichi", question).analysis.best for question in questions]

    def share_with(yaku, scores):
        return sum(any(item.id in yaku for item in each.items) for each in scores) / len(scores)

    usual = scores("hard")
    assert sum(score.win.fu in (30, 40) for score in usual) > 0.7 * len(usual)
    # Tenhou's published statistics have 42%, 22% and 21%.
    for yaku, share in (("riichi", 0.42), ("tanyao", 0.22), ("pinfu", 0.21)):
        assert share_with({yaku}, usual) == pytest.approx(share, abs=0.08)
    rare = {"sanankou", "sankantsu", "junchan", "ryanpeikou", "honroutou", "sanshoku_doukou"}
    assert share_with(rare, usual) < 0.06 < 0.4 < share_with(rare, scores("rare"))


@pytest.mark.parametrize(
    ("rules", "drill_id", "table"),
    [
        ("riichi", "score", {"preset": "ema", "honba_value": "1500"}),
        ("riichi", "score", {"players": "3", "open_tanyao": "0", "local_yaku": "1"}),
        ("hk", "score", {"minimum": "5", "with_flowers": "1", "value_half_flush": "4"}),
        ("hk", "score", {"minimum": "0", "cap": "1"}),
        ("riichi", "table", {"kiriage": "1", "counted_yakuman": "0"}),
        ("hk", "score", {"unit": "0.01", "discard_pays": "half", "cap": "8", "table": "full"}),
        ("hk", "score", {"self_pays": "full", "cap": "13", "concealed_hand": "never"}),
        ("taiwan", "score", {"base": "0.5", "per_tai": "1000000", "any_wind": "1"}),
    ],
)
def test_table_rules_reach_the_answer_and_the_link(ask, rules, drill_id, table):
    for seed in range(60):
        question = ask(rules, drill_id, seed, "hard", **table)
        payment = question.asks[-1]
        check_figure(payment, answers_by_the_calculator(rules, drill_id, question)["payment"])
        assert len(payment.options) == 4
        assert linked(question).keys() >= table.keys()


@pytest.mark.parametrize(
    ("rules", "table"),
    [
        ("riichi", {"players": "3", "open_tanyao": "0", "local_yaku": "1"}),
        ("riichi", {"preset": "jpml_a"}),
        ("hk", {"minimum": "13", "cap": "13"}),
        ("hk", {"minimum": "0", "seven_pairs": "1"}),
        ("taiwan", {"base": "0"}),
        ("taiwan", {"base": "0", "per_tai": "0", "value_eight_pairs": "8"}),
        ("sichuan", {"players": "2", "suits": "2"}),
    ],
)
def test_every_drill_is_legal_under_unusual_rules(ask, rules, table):
    for drill in drills_parts()[rules].drills:
        for level, seed in product(drill.levels, range(4)):
            only = list(drill.kinds())[-1:] if seed == 0 else ()
            question = ask(rules, drill.id, seed, level.id, tuple(only), **table)
            assert all(len(part.options) > 1 for part in question.asks)
            assert question.asks
            assert linked(question).keys() >= table.keys()
            if drill.id != "table":
                on_the_hand_page(rules, question)


def test_three_players_can_ask_for_a_yaku_that_they_lack(ask):
    (part,) = ask("riichi", "yaku", 1, only=("sanshoku_doujun",), players="3").asks
    assert "sanshoku_doujun" not in part.right


def test_without_open_tanyao_an_open_hand_of_simples_has_no_yaku(ask):
    def open_tanyao(**table):
        questions = [ask("riichi", "yaku", seed, only=("tanyao",), **table) for seed in range(30)]
        return any("[" in linked(question)["hand"] for question in questions)

    assert open_tanyao()
    assert not open_tanyao(open_tanyao="0")


def test_a_taiwanese_replacement_is_not_called_a_kong(ask):
    questions = (ask("taiwan", "score", seed) for seed in range(1000))
    after_a_flower = next(
        each
        for each in questions
        if "after_kong" in linked(each) and "(" not in linked(each)["hand"]
    )
    labels = [str(given.label) for given in after_a_flower.givens]
    assert "On the replacement for a kong or a flower" in labels


def test_hong_kong_asks_for_the_faan_before_the_cap(ask):
    assert ask("hk", "score", 1).asks[0].label == "Faan, before the cap"


def test_one_suit_means_one_suit(ask):
    for rules in drills_parts():
        hand = linked(ask(rules, "waits", 1, "one_suit"))["hand"]
        assert hand[:-1].isdigit()
        assert len(hand[:-1]) == (16 if rules == "taiwan" else 13)


PAGES = """
import django, hashlib
django.setup()
from django.test import Client
from calculator.drills.part import drills_parts
client, digest = Client(HTTP_HOST="localhost"), hashlib.sha256()
for rules, part in drills_parts().items():
    for drill in part.drills:
        for level in drill.levels:
            for seed in range(5):
                page = client.get(f"/en/drills/{rules}/{drill.id}/?level={level.id}&seed={seed}")
                assert page.status_code == 200
                digest.update(page.content.partition(b"<main")[2])
print(digest.hexdigest())
"""


def test_a_seed_gives_the_same_question_in_every_process():
    def digest(hash_seed):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", PAGES], env=environment)

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(digest, "12")
    assert first == second
