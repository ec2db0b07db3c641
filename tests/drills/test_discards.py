"""The "what to discard" drill."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from mahjong.shanten import Shanten

from calculator.scoring.notation import parse_hand, write_hand
from calculator.scoring.tiles import NAMES


def linked(question):
    return dict(parse_qsl(urlsplit(question.solve().url).query))


def tiles_to_draw(counts):
    """By discard, the shanten and the copies that lower it, from the `mahjong` library."""

    def shanten(less, more=None):
        changed = [n - (tile == less) + (tile == more) for tile, n in enumerate(counts)]
        return Shanten().calculate_shanten(changed)

    return {
        NAMES[less]: (
            after := shanten(less),
            sum(4 - n for more, n in enumerate(counts) if n < 4 and shanten(less, more) < after),
        )
        for less in range(34)
        if counts[less]
    }


@pytest.mark.parametrize(("level", "shanten"), [("easy", 0), ("hard", 1), ("one_suit", 0)])
def test_the_right_discards_are_the_oracles(ask, level, shanten):
    for seed in range(12):
        question = ask("riichi", "discards", seed, level)
        found = tiles_to_draw(list(parse_hand(linked(question)["hand"]).counts))
        close = {tile: left for tile, (after, left) in found.items() if after == shanten}
        best = {tile for tile, left in close.items() if left == max(close.values())}
        (part,) = question.asks
        assert min(after for after, _left in found.values()) == shanten
        assert best < close.keys(), "there is a worse discard to be tempted by"
        marks = {each.value: part.mark({"discard": each.value}, False) for each in part.options}
        assert marks.keys() == found.keys()
        assert {tile for tile, mark in marks.items() if mark.right} == best
        assert all(mark.right or mark.why for mark in marks.values())


@pytest.mark.parametrize("rules", ["mcr", "hk"])
def test_with_a_minimum_the_right_discard_leaves_a_wait_that_can_win(client, ask, rules):
    for seed in range(8):
        question = ask(rules, "discards", seed)
        query, (part,) = linked(question), question.asks
        hand = parse_hand(query["hand"])
        ready = hand.without(NAMES.index(part.right[0]))
        waits = client.get("/api/v1/hand", query | {"hand": write_hand(ready)}).json()["waits"]
        states = {
            client.get(
                "/api/v1/hand", query | {"hand": write_hand(ready) + wait["tile"], "win": win}
            )
            .json()
            .get("state")
            for wait in waits
            for win in ("discard", "self")
        }
        assert "win" in states
