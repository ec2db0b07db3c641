"""Tiles as pictures, for every place. A page that shows any links static/tiles/tiles.css."""

from collections.abc import Iterable
from functools import cache

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext, pgettext_lazy

from calculator.scoring.hand import Group, Hand
from calculator.scoring.notation import PLANTS
from calculator.scoring.shapes import Reading, groups_as_held
from calculator.scoring.tiles import FLOWERS, HONOUR, NAMES, RED_FIVE, Tile, number, plain, suit
from calculator.web.caching import once_per_language

_SUITED = (
    pgettext_lazy("tile", "{number} characters"),
    pgettext_lazy("tile", "{number} dots"),
    pgettext_lazy("tile", "{number} bamboo"),
)
_NAMED = (
    pgettext_lazy("tile", "east"),
    pgettext_lazy("tile", "south"),
    pgettext_lazy("tile", "west"),
    pgettext_lazy("tile", "north"),
    pgettext_lazy("tile", "white dragon"),
    pgettext_lazy("tile", "green dragon"),
    pgettext_lazy("tile", "red dragon"),
    pgettext_lazy("tile", "spring"),
    pgettext_lazy("tile", "summer"),
    pgettext_lazy("tile", "autumn"),
    pgettext_lazy("tile", "winter"),
    pgettext_lazy("tile", "plum"),
    pgettext_lazy("tile", "orchid"),
    pgettext_lazy("tile", "chrysanthemum"),
    pgettext_lazy("tile", "bamboo flower"),
)
_PLANT_TILES = FLOWERS[4:]


def pictured(tile: Tile, plants: str = PLANTS) -> Tile:
    """Regions order the plants differently, and the sprite has them in one order."""
    if tile not in _PLANT_TILES:
        return tile
    return _PLANT_TILES[PLANTS.index(plants[tile - _PLANT_TILES[0]])]


def spoken(tile: Tile) -> str:
    """A tile's name in words."""
    if tile >= RED_FIVE:
        return gettext("red {tile}").format(tile=spoken(plain(tile)))
    if tile >= HONOUR:
        return str(_NAMED[tile - HONOUR])
    return _SUITED[suit(tile)].format(number=number(tile))


@once_per_language
def _spoken_names() -> list[str]:
    """By tile. A list of discards names hundreds, which took a tenth of its time."""
    return [spoken(tile) for tile in range(len(NAMES))]


def spoken_list(tiles: Iterable[Tile]) -> str:
    names = _spoken_names()
    return pgettext("between tiles", ", ").join(names[tile] for tile in tiles)


@cache
def _sprite_url() -> str:
    return static("tiles/tiles.svg")


def _row(faces: Iterable[tuple[str, str]], label: str) -> SafeString:
    """Each face is a symbol of the sprite and its CSS class."""
    sprite = _sprite_url()
    # Nothing here comes from a user, and a list of discards has hundreds of faces to escape.
    svgs = SafeString(
        "".join(
            f'<svg class="{css}"><use href="{sprite}#{symbol}"/></svg>' for symbol, css in faces
        )
    )
    return format_html('<span class="tiles" role="img" aria-label="{}">{}</span>', label, svgs)


def render_tiles(tiles: Iterable[Tile], plants: str = PLANTS, won: int | None = None) -> SafeString:
    """Loose tiles side by side, in the order given. `won` is the winning tile's place."""
    shown = [pictured(tile, plants) for tile in tiles]
    label = spoken_list(shown)
    if won is not None:
        label = gettext("{tiles}; won on {tile}").format(tiles=label, tile=spoken(shown[won]))
    faces = [(NAMES[tile], "tile won" if i == won else "tile") for i, tile in enumerate(shown)]
    return _row(faces, label)


def render_tile(tile: Tile, won: bool = False) -> SafeString:
    return render_tiles([tile], won=0 if won else None)


def _group(group: Group, won: int | None = None, plants: str = PLANTS) -> SafeString:
    """A claimed set has a tile turned, and a concealed kong its ends face down."""
    if not group.claimed and group.kind != "kong":
        return render_tiles(group.tiles, plants, won)
    first, *rest = [NAMES[tile] for tile in group.tiles]
    if group.claimed:
        label = gettext("claimed: {tiles}")
        faces = [(first, "tile turned"), *((name, "tile") for name in rest)]
    else:
        label = gettext("concealed kong: {tiles}")
        # A red five sorts first, so it stays in view.
        faces = [(name, "tile") for name in ("back", first, rest[0], "back")]
    return _row(faces, label.format(tiles=spoken_list(group.tiles)))


def render_groups(groups: Iterable[Group], plants: str = PLANTS) -> list[SafeString]:
    return [_group(group, plants=plants) for group in groups]


def render_reading(hand: Hand, reading: Reading) -> list[SafeString]:
    """A complete hand in its sets, with the winning tile marked: one for each group."""
    return [_group(group, won) for group, won in groups_as_held(hand, reading)]


def render_hand(hand: Hand, won: bool = True) -> list[SafeString]:
    """As it stands on the table. A full hand's last tile is set apart, and marked if it `won`."""
    before = len(hand.concealed) - (hand.size % 3 == 2)
    rows = [render_tiles(hand.concealed[:before])] if before else []
    rows += render_groups(hand.declared)
    return rows + [render_tile(tile, won) for tile in hand.concealed[before:]]
