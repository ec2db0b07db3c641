"""The end of a game: Settle (final scores to results) and Overtake (what it takes to pass)."""
