import re

from calculator.hand.pictures import render_hand, render_tiles
from calculator.scoring.notation import parse_flowers, parse_hand


def faces(html):
    return [f"{tile}{style}" for style, tile in re.findall(r'class="tile( \w+)?".*?#(\w+)"', html)]


def test_a_hand_is_drawn_as_it_lies():
    rows = render_hand(parse_hand("789m1z[123s](5055p)[777z]1z"))
    assert [faces(row) for row in rows] == [
        ["7m", "8m", "9m", "1z"],
        ["1s turned", "2s", "3s"],
        ["back", "0p", "5p", "back"],
        ["7z turned", "7z", "7z"],
        ["1z won"],
    ]
    assert 'aria-label="concealed kong: red 5 dots, 5 dots, 5 dots, 5 dots"' in rows[2]


def test_the_third_plant_depends_on_the_region():
    west = parse_flowers("7f")
    assert 'aria-label="chrysanthemum"' in render_tiles(west)
    assert faces(render_tiles(west, plants="梅蘭竹菊")) == ["8f"]
