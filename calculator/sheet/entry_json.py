"""Entries as JSON, for the API, the stored log, the forms and exports: docs/game-api.md."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext as _

from calculator.scoring.entries import (
    Adjustment,
    Battle,
    Claim,
    Drawn,
    Entry,
    FalseWin,
    Kong,
    Penalty,
    PlayOn,
    Reseat,
    Stop,
    Won,
)
from calculator.scoring.payment import Amount
from calculator.sheet import limits
from calculator.sheet.json_values import (
    as_list,
    as_object,
    as_parameter,
    as_text,
    at,
    query_for,
    required,
)
from calculator.sheet.refusals import WORDING, SheetError, first_error
from calculator.web.api import Json
from calculator.web.complaints import not_one_of
from calculator.web.fields import Choice, Number, Parameter, Switch
from calculator.web.forms import TableForm
from calculator.web.inputs import Inputs
from calculator.web.schemas import Schema, array, either, record, whole

if TYPE_CHECKING:
    from calculator.sheet.part import SheetPart

Piece = Entry | Kong  # what one form records: an entry, or a part of a Sichuan hand


@dataclass(frozen=True, slots=True)
class KeptClaim(Claim[Any]):
    tiles: str = ""  # the Hand page's query, if the value came from there


class Key(NamedTuple):
    read: Callable[[Any], Any]
    schema: Schema
    attribute: str = ""  # where it is not the key's own name

    def of(self, attribute: str) -> "Key":
        return self._replace(attribute=attribute)


def _key(field: Parameter) -> Key:
    return Key(as_parameter(field), field.schema())


def _list_of(item: Key) -> Key:
    return Key(as_list(item.read), array(item.schema, 0, limits.LIST_LENGTH))


def _one_of(*words: str) -> Key:
    return _key(Choice("", [(word, word) for word in words]))


_COUNT = _key(Number("", 0, 999))
_DECIMAL = _key(Number("", -limits.AMOUNT, limits.AMOUNT, places=6))


def _player(value: object) -> int:
    """The game knows how many there are."""
    return value if type(value) is int and 0 <= value <= 9 else int(_COUNT.read(value))


def _amount(value: object) -> Amount:
    number: Amount = _DECIMAL.read(value)
    return int(number) if number == int(number) else number


def _ready_fan(value: object) -> tuple[tuple[int, int], ...]:
    pairs = as_list(lambda pair: (_player(pair[0]), _COUNT.read(pair[1])))
    return tuple(sorted(pairs([] if value == [] else list(as_object(value).items()))))


def _keys(**keys: Key) -> dict[str, Key]:
    return {name.rstrip("_"): key.of(key.attribute or name) for name, key in keys.items()}


PLAYER = whole(0, 4) | {"title": "Player"}
_PLAYER = Key(_player, PLAYER)
_PLAYERS = _list_of(_PLAYER)
_FROM = _PLAYER.of("discarder")
_AMOUNT = Key(_amount, _DECIMAL.schema)
_SWITCH = _key(Switch(""))
_READY_FAN = Key(_ready_fan, record({}, dict.fromkeys("0123", _COUNT.schema)))
# The first key of each kind tells it from the others. Wins and events are read by the codec.
_KEYS: Mapping[type, dict[str, Key]] = {
    KeptClaim: _keys(
        winner=_PLAYER,
        from_=_FROM,
        liable=_PLAYER,
        liable_yakuman=_key(Number("", 1, 6)),
        robbing_kong=_SWITCH,
        misnamed=_SWITCH,
        tiles=Key(as_text, {"type": "string", "maxLength": limits.TEXT_LENGTH}),
    ),
    Won: _keys(riichi=_PLAYERS, after_kong=_SWITCH, bettor=_PLAYER, backed=_PLAYER),
    Drawn: _keys(
        draw=_one_of("exhaustive", "abortive"), riichi=_PLAYERS, ready=_PLAYERS, nagashi=_PLAYERS
    ),
    FalseWin: _keys(
        false_win=_PLAYER.of("player"),
        ready=_SWITCH,
        intact=_PLAYERS,
        wrecker=_PLAYER,
        value=_key(Number("", 1, 9999)),
    ),
    Kong: _keys(kong=_one_of("claimed", "added", "late", "concealed"), player=_PLAYER, from_=_FROM),
    Battle: _keys(ready=_READY_FAN, pigs=_PLAYERS, false_wins=_PLAYERS, in_play=_SWITCH),
    Adjustment: _keys(adjustment=_list_of(_AMOUNT).of("changes")),
    Penalty: _keys(penalty=_PLAYER.of("player"), amount=_AMOUNT, paid_to=_one_of("each", "nobody")),
    Reseat: _keys(seats=_PLAYERS),
    Stop: {},
    PlayOn: {},
}
ENTRIES: Mapping[str, type] = {
    "wins": Won,
    "draw": Drawn,
    "false_win": FalseWin,
    "events": Battle,
    "adjustment": Adjustment,
    "penalty": Penalty,
    "seats": Reseat,
    "stop": Stop,
    "play_on": PlayOn,
}
EVENTS: Mapping[str, type] = {"wins": Won, "kong": Kong}
PIECES = {**ENTRIES, **EVENTS}
KEY_OF = {kind: key for key, kind in PIECES.items()}


@cache
def _defaults(kind: type) -> dict[str, Any]:
    return {field.name: field.default for field in fields(kind)}


def _read_keys(kind: type, source: Json) -> dict[str, Any]:
    defaults = _defaults(kind)
    return {
        key.attribute: required(source, name, key.read)
        for name, key in _KEYS[kind].items()
        if source.get(name) is not None or defaults[key.attribute] is MISSING
    }


def _write_keys(kind: type, value: object) -> Json:
    defaults = _defaults(kind)
    return {
        name: list(held) if isinstance(held, tuple) else held
        for name, key in _KEYS[kind].items()
        if (held := getattr(value, key.attribute)) != defaults[key.attribute]
    }


def entry_schema(rule_set_id: str, value: Mapping[str, Schema]) -> Schema:
    """What `Codec.read` reads. `value` holds the rule set's parameters for a win's value."""

    def of_kind(kind: type, marks: dict[str, Schema], more: Mapping[str, Schema] = {}) -> Schema:
        keys = {name: key.schema for name, key in _KEYS[kind].items()}
        needed = [n for n, key in _KEYS[kind].items() if _defaults(kind)[key.attribute] is MISSING]
        return record({name: keys[name] for name in needed} | marks, {**more, **keys})

    claims = array(of_kind(KeptClaim, {}, value), 1, limits.ENTRY_WINS)
    won = of_kind(Won, {"wins": claims}) | {"title": f"{rule_set_id}.Wins"}
    events = array(either(won, of_kind(Kong, {})), 0, limits.LIST_LENGTH)
    others = [
        of_kind(kind, {key: _KEYS[kind][key].schema if _KEYS[kind] else {"const": 1}})
        | {"title": kind.__name__}
        for key, kind in ENTRIES.items()
        if kind not in (Won, Battle)
    ]
    return either(won, of_kind(Battle, {"events": events}), *others)


class _NoTable(TableForm):
    pass


@lru_cache(maxsize=4096)  # a night has few different values, and a form is slow
def _stated_win(part: "SheetPart", rules: Any, query: tuple[tuple[str, str], ...]) -> Any:
    inputs = Inputs(dict(query), part.pay.win_form, _NoTable)
    if inputs.is_valid():
        with inputs.reporting(part.pay.error_messages):
            return inputs.form.stated_win(rules)
    raise first_error(inputs)


@dataclass(frozen=True)
class Codec:
    """A value is read by its rule set's Pay form, so the two accept the same."""

    part: "SheetPart"
    rules: Any

    def read(self, value: object, kinds: Mapping[str, type] = ENTRIES) -> Any:
        source = as_object(value)
        named = [key for key in kinds if source.get(key) is not None]
        if not named and "events" in kinds and source.keys() & _KEYS[Battle].keys():
            named = ["events"]  # a hand with no kong and no win
        if len(named) != 1:
            message = _("An entry has exactly one of these keys: {keys}.")
            raise SheetError("unknown_entry", message.format(keys=", ".join(kinds)))
        kind = kinds[key := named[0]]
        given = _read_keys(kind, source)
        if kind is Won:
            given["wins"] = required(source, key, as_list(self._claim, limits.ENTRY_WINS))
        elif kind is Battle and source.get(key) is not None:
            given[key] = required(source, key, as_list(lambda event: self.read(event, EVENTS)))
            if sum(len(each.wins) for each in given[key] if type(each) is Won) > limits.ENTRY_WINS:
                raise SheetError("hand_over", WORDING["hand_over"], key)
        elif kind in (Stop, PlayOn) and not at(key, _SWITCH.read, source[key]):
            raise SheetError("invalid", not_one_of(["1"]), key)
        return kind(**given)

    def _claim(self, value: object) -> KeptClaim:
        source = as_object(value)
        given = _read_keys(KeptClaim, source)
        query = query_for(source, self.part.pay.win_form.parameters())
        way = "discard" if "discarder" in given else "self"
        if query.setdefault("win", way) != way:
            message = _("A win on a discard has the key from, and a self-draw has not.")
            raise SheetError("win_disagrees", message, "win")
        return KeptClaim(win=_stated_win(self.part, self.rules, tuple(query.items())), **given)

    def write(self, piece: Piece) -> Json:
        written = _write_keys(type(piece), piece)
        match piece:
            case Won():
                return {"wins": [self._write_claim(claim) for claim in piece.wins], **written}
            case Battle():
                ready = {"ready": {str(p): fan for p, fan in piece.ready}} if piece.ready else {}
                return {"events": [self.write(each) for each in piece.events], **written, **ready}
            case Drawn():
                return {"draw": piece.draw, **written}
        return written or {KEY_OF[type(piece)]: True}

    def _write_claim(self, claim: Claim[Any]) -> Json:
        return _write_keys(KeptClaim, claim) | self.part.value_json(claim.win)
