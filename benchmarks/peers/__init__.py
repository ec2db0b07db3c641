"""Other people's scorers, one module for each rule set. A module's `PEER` describes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from calculator.scoring.analysis import Scorer
from calculator.scoring.hand import Hand


class Question(NamedTuple):
    """The arguments of `analyse`, after the scorer."""

    hand: Hand
    situation: Any
    rules: Any


@dataclass(frozen=True)
class Peer:
    name: str
    scorer: Scorer[Any, Any]
    # From the query of a case file's line.
    question: Callable[[Mapping[str, Any]], Question]
    lifelike: Callable[[Random], Question]
    rare: Callable[[Random], Question]  # hands that reach every pattern
    # Each converts the tiles for the peer, and returns the call to time.
    scoring_call: Callable[[Question], Callable[[], object]]
    shanten_call: Callable[[Question], Callable[[], object]]
    # Describes how the two answers differ, or gives None when they agree.
    difference: Callable[[Question], str | None]
    clear_cache: Callable[[], object] = lambda: None


def typed_fields(defaults: Any, query: Mapping[str, Any]) -> dict[str, Any]:
    """The query's values for these fields, each as its default's type."""
    given = [field.name for field in fields(defaults) if field.name in query]
    return {name: type(getattr(defaults, name))(query[name]) for name in given}


def peer_for(rule_set: str) -> Peer:
    peer: Peer = import_module(f"{__name__}.{rule_set}").PEER
    return peer
