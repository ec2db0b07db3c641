"""GET /api/v1/hand. Its answers' types are in answer_types.py."""

from collections.abc import Iterable, Mapping

from django.http import HttpRequest

from calculator.hand.answer_types import (
    CompleteJson,
    DiscardJson,
    HintJson,
    NotCountedJson,
    NotWonJson,
    OneShortJson,
    PatternId,
    PatternJson,
    ReadingJson,
    ScoreJson,
    TilesJson,
    UsefulJson,
    WaitJson,
    WorthJson,
    merged,
)
from calculator.hand.part import hand_parts
from calculator.hand.scoring import Asked, read
from calculator.scoring.analysis import Complete, Hint, NotWon, OneShort, Score, ScoredWait
from calculator.scoring.distance import Useful
from calculator.scoring.notation import write_group, write_hand
from calculator.scoring.patterns import Item
from calculator.scoring.tiles import NAMES
from calculator.web.api import endpoint
from calculator.web.chooser import api_rule_set
from calculator.web.inputs import query_of


def _value(asked: Asked, score: Score) -> dict[str, int]:
    return {name: getattr(score.win, name) for name in asked.part.value_fields}


def _worth(asked: Asked, score: Score) -> WorthJson:
    paid = asked.part.pay.json(score.win, score.payment)
    return merged(WorthJson(state=score.state), _value(asked, score), paid)


def _pattern(asked: Asked, item: Item) -> PatternJson:
    name = str(asked.part.names[item.id].name)
    pattern = PatternJson(id=PatternId(item.id), name=name, value=item.value, times=item.times)
    if not asked.is_named:
        groups = asked.part.groups(item, asked.hand, asked.situation, asked.rules)
        pattern["tiles"] = [write_group(group) for group in groups]
    return pattern


def _score(asked: Asked, score: Score) -> ScoreJson:
    counted = ScoreJson(
        patterns=[_pattern(asked, item) for item in score.items],
        not_counted=[
            NotCountedJson(**_pattern(asked, item), because=cause) for item, cause in score.dropped
        ],
    )
    return merged(counted, _worth(asked, score), asked.part.complete_json(score, asked.rules))


def _reading(asked: Asked, score: Score) -> ReadingJson:
    reading = score.reading
    return ReadingJson(
        **_score(asked, score),
        shape=reading.shape,
        groups=[write_group(group) for group in reading.groups],
        winning_group=reading.won_in if reading.won_in >= 0 else None,
        wait=reading.wait,
    )


def _hint(asked: Asked, hint: Hint) -> HintJson:
    tile = None if hint.tile is None else NAMES[hint.tile]
    return merged(HintJson(kind=hint.kind, tile=tile), _worth(asked, hint.score))


def _complete(asked: Asked, complete: Complete) -> CompleteJson:
    return CompleteJson(
        **_reading(asked, complete.best),
        other_readings=[_reading(asked, score) for score in complete.others],
        hints=[_hint(asked, hint) for hint in complete.hints],
    )


def _useful(useful: Iterable[Useful]) -> list[UsefulJson]:
    return [UsefulJson(tile=NAMES[tile], left=left) for tile, left in useful]


def _wait(asked: Asked, wait: ScoredWait) -> WaitJson:
    described = WaitJson(
        tile=NAMES[wait.tile],
        left=wait.left,
        can_win=wait.easiest_win is not None,
        discard=_worth(asked, wait.on_discard),
        self=_worth(asked, wait.self_drawn),
        hints=[_hint(asked, hint) for hint in wait.remedies if hint.score.state == "win"],
    )
    return merged(described, _value(asked, wait.on_discard))


def _one_short(asked: Asked, short: OneShort) -> OneShortJson:
    described = OneShortJson(
        state=short.state,
        shanten=short.shanten,
        waits=[_wait(asked, wait) for wait in short.waits],
        useful=_useful(short.useful),
    )
    return merged(described, asked.part.ready_json(short))


def _not_won(asked: Asked, not_won: NotWon) -> NotWonJson:
    discards = [
        DiscardJson(
            tile=NAMES[discard.tile],
            shanten=discard.shanten,
            left=discard.left,
            useful=_useful(discard.useful),
            winning_left=discard.winning_left,
            waits=[_wait(asked, wait) for wait in discard.waits],
        )
        for discard in not_won.discards
    ]
    return NotWonJson(state=not_won.state, shanten=not_won.shanten, discards=discards)


@endpoint()
def hand(request: HttpRequest) -> Mapping[str, object]:
    query = query_of(request)
    asked = read(api_rule_set(query, hand_parts()).id, query)
    tiles = TilesJson(hand=write_hand(asked.hand))
    match asked.analysis:
        case Complete(best=score) if asked.is_named:
            return _score(asked, score)
        case Complete() as complete:
            return merged(_complete(asked, complete), tiles)
        case OneShort() as short:
            return merged(_one_short(asked, short), tiles)
        case NotWon() as not_won:
            return merged(_not_won(asked, not_won), tiles)
    raise asked.inputs.api_error()
