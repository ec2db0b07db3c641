"""The sheet's stated limits."""

NAME_LENGTH = 24
TITLE_LENGTH = 60
ROSTER = 12
PEOPLE = 48  # with those whose arrival was undone
ENTRIES = 2_000  # hands and other entries in a sheet, or in one request to the API
GAMES = 200
RULE_CHANGES = 200
RECORDS = 12_000  # with every correction, undo and Sichuan event
LOG_BYTES = 4_000_000
IMPORT_VALUES = 1_000_000  # each costs a hundred bytes of memory, however short it is
LIST_LENGTH = PEOPLE  # any list in an entry, but a Sichuan hand's events
EVENTS = 128  # 血流成河 can have a win on every draw
ENTRY_WINS = 4  # on one discard, and on average in an entry
CLOCK_MINUTES = 600
FIELD_LENGTH = 5_000  # of a form; the longest spells out every table rule
TEXT_LENGTH = 1000  # any text in JSON; the longest is a win's tiles
AMOUNT = 1_000_000_000

SHEETS_PER_MINUTE = 120  # from one address
