"""Random walks over the keypad, checked after each step against a model and the API."""

from collections import Counter
from random import Random

import pytest

from calculator.scoring.hand import Hand
from calculator.scoring.notation import parse_hand, parse_tiles, write_hand, write_tiles
from calculator.scoring.tiles import NAMES, RED_FIVES, in_order, plain
from tests.browser.keypad import key, remove, settled, tap

# Hands whose score depends on the winning tile.
GOALS = {"riichi": "234m567p345678s88p", "mcr": "123456789m234p99s"}
SLOW = {"offline": False, "latency": 40, "downloadThroughput": -1, "uploadThroughput": -1}
SCREEN = """() => ({
    rack: [...document.querySelectorAll('#rack use')].map((use) => use.href.baseVal.slice(-2)),
    marked: document.querySelector('#rack .last use')?.href.baseVal.slice(-2),
    view: document.querySelector('.verdict').dataset.answer,
    total: document.querySelector('#total')?.textContent,
    title: document.title,
    loads: performance.timeOrigin,
})"""


def names(tiles):
    return [NAMES[tile] for tile in tiles]


class Player:
    """Enters one hand with slips, and keeps track of what the page has been told."""

    def __init__(self, page, rules, rng):
        self.page, self.rules, self.rng = page, rules, rng
        self.goal = Counter(names(parse_tiles(GOALS[rules])))
        self.tiles, self.indicators = [], []
        self.won = None  # the winning tile, once it has been given
        self.in_doubt = False  # whether the page may ask
        self.opened = None

    def add(self, tiles):
        self.tiles += tiles
        if len(self.tiles) == 14 and not self.won:
            self.in_doubt |= len(tiles) > 1
            self.won = None if self.in_doubt else tiles[0]

    def lacking(self):
        return sorted((self.goal - Counter(self.tiles)).elements())

    def tap_tile(self):
        slips = [tile for tile in ("1z", "2z", "1p", "9p") if tile not in self.tiles]
        tile = self.rng.choice(slips if slips and self.rng.random() < 0.2 else self.lacking())
        tap(self.page, f"tile {tile}")
        self.add([tile])

    def tap_run(self):
        for tile in self.lacking():
            run = [f"{int(tile[0]) + step}{tile[1]}" for step in range(3)]
            if set(run) <= set(self.lacking()):
                tap(self.page, f"run {tile}")
                self.add(run)
                break

    def take_out_another(self):
        others = Counter(self.tiles) - Counter([self.won])
        tile = min(others.keys() - self.goal.keys(), default=self.rng.choice(sorted(others)))
        remove(self.page, tile)
        self.tiles.remove(tile)

    def take_out_the_winning_tile(self):
        self.page.locator("#rack .last").click()
        self.tiles.remove(self.won)
        self.won, self.in_doubt = None, len(self.tiles) < 13
        if not self.in_doubt:
            self.tap_tile()

    def say_which_won(self):
        self.won, self.in_doubt = self.rng.choice(self.tiles), False
        tap(self.page, f"won {self.won}")

    def add_an_indicator(self):
        tile = ("3z", "4z", "5z")[len(self.indicators)]
        if key(self.page, "dora").get_attribute("aria-pressed") == "false":
            tap(self.page, "dora")
        tap(self.page, tile)
        self.indicators.append(tile)

    def type_the_hand(self):
        self.tiles = self.rng.sample(sorted(self.goal.elements()), 14)
        self.won, self.in_doubt = self.tiles[-1], False
        self.page.locator("#id-hand").fill(" ".join(self.tiles).upper())

    def clear_and_undo(self):
        tap(self.page, "clear clear")

    def change_the_way(self):
        tap(self.page, self.rng.choice(["win=self", "win=discard"]))

    def reload(self):
        self.page.reload()
        self.opened = None

    def step(self, asking):
        count = len(self.tiles)
        moves = {
            self.tap_tile: 6 * (count < 14),
            self.tap_run: 12 * (count < 12),
            self.take_out_another: (count > 11 and not asking) * (5 if count == 14 else 1),
            self.take_out_the_winning_tile: bool(self.won) * 2,
            self.say_which_won: 3 * (count == 14),
            self.add_an_indicator: self.rules == "riichi" and len(self.indicators) < 3,
            self.type_the_hand: count > 12,
            self.clear_and_undo: count > 0,
            self.change_the_way: 1,
            self.reload: 1,
        }
        self.rng.choices(list(moves), list(moves.values()))[0]()

    def check(self):
        query, screen = settled(self.page), self.page.evaluate(SCREEN)
        in_url = names(parse_hand(query.get("hand", "")).concealed)
        assert sorted(screen["rack"]) == sorted(in_url) == sorted(self.tiles)
        assert names(parse_tiles(query.get("dora", ""))) == self.indicators
        assert screen.get("marked") == self.won
        assert self.opened in (None, screen["loads"])
        self.opened = screen["loads"]
        if len(self.tiles) == 14:
            answer = self.page.request.get("/api/v1/hand", params=query).json()
            assert (screen["view"] == "which_tile") == ("winning_tile" in answer.get("errors", ()))
            total = f"{answer['total']:,}" if answer.get("state") == "win" else None
            assert screen.get("total") == total
            if self.won:
                assert in_url[-1] == self.won
            else:
                assert screen["view"] in ("which_tile", "not_won")
                assert "receives" not in screen["title"]
        return screen["view"]


@pytest.mark.parametrize(("rules", "seed", "slow"), [("riichi", 1, False), ("mcr", 2, True)])
def test_the_page_holds_what_it_was_told(page, rules, seed, slow):
    page.goto(f"/en/hand/?rules={rules}")
    if slow:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW)
    player, views = Player(page, rules, Random(seed)), ["empty"]
    for _ in range(45):
        player.step(asking=views[-1] == "which_tile")
        views.append(player.check())
    assert {"win", "ready", "not_won"} <= set(views)


def random_hand(rng):
    sets = ["[123m]", "[406p]", "[777z]", "[9999s]", "(1111p)", "(0555m)", "[345s]"]
    declared = parse_hand("".join(rng.sample(sets, rng.randrange(4)))).declared
    held = Counter(plain(tile) for group in declared for tile in group.tiles)
    wall = [kind for kind in range(34) for _ in range(4 - held[kind])]
    red = {plain(tile): tile for tile in RED_FIVES}
    tiles = rng.sample(wall, rng.randint(0, 17 - 3 * len(declared)))
    return Hand([red.get(tile, tile) if rng.random() < 0.3 else tile for tile in tiles], declared)


def test_the_script_spells_hands_as_python_does(page):
    rng = Random(3)
    hands = [random_hand(rng) for _ in range(500)]
    foreign = [
        "123",
        "123M",
        "123m 456p",
        "東東",
        "0110z",
        "[123m,1]",
        "123m+4m",
        "[123m",
        "8z",
        "1f",
    ]
    page.goto("/en/hand/")
    read = page.evaluate(
        """async (texts) => {
            const { readPieces, writePieces, writeTiles, byRank } = await
                import(document.querySelector('[href*="/notation."]').href);
            return texts.map(readPieces).map((pieces) => pieces && {
                concealed: pieces.filter((each) => !each.brackets).map((each) => each.tiles[0]),
                declared: pieces.filter((each) => each.brackets).map((each) => each.tiles),
                written: writePieces(pieces),
                loose: writeTiles(pieces.flatMap((each) => each.tiles).sort(byRank)),
            });
        }""",
        [*map(write_hand, hands), *foreign],
    )
    assert read[len(hands) :] == [None] * len(foreign)
    for hand, by_script in zip(hands, read, strict=False):
        assert parse_hand(by_script.pop("written")) == hand
        assert by_script == {
            "concealed": names(hand.concealed),
            "declared": [names(group.tiles) for group in hand.declared],
            "loose": write_tiles(in_order(hand.tiles)),
        }
