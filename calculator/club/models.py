"""What a club stores. Its links, its version and the ids of its changes are in its `Log`."""

from datetime import date, datetime, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from calculator.club.figures import Result, result_from_json
from calculator.club.periods import Season
from calculator.club.roster import Roster
from calculator.models import Log
from calculator.sheet import table_rules
from calculator.sheet.part import SheetPart, sheet_parts
from calculator.sheet.table_rules import TableRules

NIGHT_ENDS = timedelta(hours=6)


class Club(models.Model):
    log = models.OneToOneField(Log, models.CASCADE)
    name = models.TextField()
    rule_set = models.CharField(max_length=16)
    rules_history = models.JSONField()  # table rules, spelled out; the last are in force
    zone = models.CharField(max_length=64)
    minimum = models.PositiveIntegerField(default=0)  # of games, to be ranked over all time
    members = models.JSONField(default=list)  # of roster.Member
    here = models.JSONField(default=list)  # the members who were last ticked
    season_rows = models.JSONField(default=list)  # of periods.Season
    game_count = models.PositiveIntegerField(default=0)

    rounds: "models.Manager[Round]"
    sheets: "models.Manager[ClubSheet]"
    games: "models.Manager[Game]"
    totals: "models.Manager[Totals]"

    def __str__(self) -> str:
        return f"club {self.pk}"

    @property
    def part(self) -> SheetPart:
        return sheet_parts()[self.rule_set]

    @cached_property
    def table(self) -> TableRules:
        return table_rules.required(self.part, self.rules_history[-1])

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.members)

    @property
    def seasons(self) -> list[Season]:
        """The latest first."""
        seasons = [Season(**row) for row in self.season_rows]
        return sorted(seasons, key=lambda season: season.start, reverse=True)

    def night_of(self, moment: datetime) -> date:
        return (moment.astimezone(ZoneInfo(self.zone)) - NIGHT_ENDS).date()

    @property
    def tonight(self) -> date:
        return self.night_of(timezone.now())


class Round(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="rounds")
    night = models.DateField()
    number = models.PositiveSmallIntegerField()  # in its night, from 1
    waiting = models.JSONField(default=list)  # the members who sit it out

    tables: "models.Manager[ClubSheet]"

    def __str__(self) -> str:
        return f"round {self.number}"


class ClubSheet(models.Model):
    """A sheet whose games count in a club, and how it stood when it was last read."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="sheets")
    log = models.ForeignKey(Log, models.SET_NULL, null=True, related_name="+")
    version = models.PositiveIntegerField(default=0)  # of the log; 0 once that is deleted
    sealed_writing = models.CharField(max_length=32)  # see seals.py
    sealed_watching = models.CharField(max_length=32)
    is_own = models.BooleanField(default=False)  # the club started it
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="tables")
    number = models.PositiveSmallIntegerField(default=0)  # of its table, in that round
    people = models.JSONField(default=dict)  # by the person's id: their name there, and member
    night = models.DateField()  # this and the rest are of its latest game
    seats = models.JSONField(default=list)  # of members
    scores = models.JSONField(default=list)  # by seat, as text
    has_begun = models.BooleanField(default=False)
    in_play = models.BooleanField(default=True)
    latest_game = models.CharField(max_length=40)
    closed_game = models.CharField(max_length=40)  # it counts as it stands, finished or not

    games: "models.Manager[Game]"

    class Meta:
        constraints = (models.UniqueConstraint(fields=("club", "log"), name="sheet_once"),)

    def __str__(self) -> str:
        return f"table {self.number}"


class Game(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="games", db_index=False)
    night = models.DateField()
    sheet = models.ForeignKey(ClubSheet, models.SET_NULL, null=True, related_name="games")
    origin = models.CharField(max_length=32)  # names a sheet's game; "" for final scores
    rules = models.PositiveSmallIntegerField(default=0)  # an index of the club's rules_history
    extras = models.JSONField(default=dict)  # Settle's parameters, for final scores
    result_rows = models.JSONField()  # of figures.Result, by starting seat
    players = models.TextField()  # as in ",3,17,4,0,", to find a member's games
    apart = models.BooleanField(default=False)  # a three-player game
    in_play = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)

    class Meta:
        indexes = (
            models.Index(fields=("club", "night"), name="game_night"),
            models.Index(fields=("club", "origin"), name="game_origin"),
        )

    def __str__(self) -> str:
        return f"game {self.pk}"

    @property
    def results(self) -> list[Result]:
        return [result_from_json(row) for row in self.result_rows]

    @property
    def counts(self) -> bool:
        return not (self.in_play or self.removed)


class Totals(models.Model):
    """The sum of one period's games, kept up to date as each is added, corrected or removed."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="totals", db_index=False)
    period = models.CharField(max_length=16)  # a periods.Period's id
    apart = models.BooleanField()
    figures = models.JSONField(default=dict)  # by member, a figures.Figures

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("club", "period", "apart"), name="totals_once"),
        )

    def __str__(self) -> str:
        return f"totals of {self.period}"
