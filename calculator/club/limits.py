"""A club's stated limits."""

MEMBERS = 500
GAMES = 25_000
SEASONS = 100
RULE_CHANGES = 200
TABLES = 30  # in one round
ROUNDS = 50  # in one night
PLAYERS = 48  # in one game, with its substitutes
LOG_BYTES = 50_000_000  # each change takes about 60
IMPORT_VALUES = 2_500_000
