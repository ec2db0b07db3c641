"""What an American table agrees on."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    pie: int = 0  # the most that a player can lose in one sitting; 0 is no limit
    pie_each_game: bool = False  # each game of the sitting starts a new pie
    players: int = 4  # with five, each in turn sits out and may bet
    rounds: int = 0  # 0: until the table stops
